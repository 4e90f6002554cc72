// Package time declares what tfacc_clock.go uses of the real one, so that go vet can check it.
package time

import "time"

type Duration = time.Duration

const Hour = time.Hour

var runtimeNano func() int64
