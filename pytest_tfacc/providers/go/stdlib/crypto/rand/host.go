// Package rand declares what tfacc_names.go uses of the real one, so that go vet can check it.
package rand

import "io"

var Reader io.Reader
