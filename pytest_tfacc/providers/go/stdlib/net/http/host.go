// Package http declares what the tfacc_*.go files use of the real one, so that go vet can check them.
package http

import "net/http"

type (
	Request   = http.Request
	Transport = http.Transport
)

var ProxyFromEnvironment = http.ProxyFromEnvironment
