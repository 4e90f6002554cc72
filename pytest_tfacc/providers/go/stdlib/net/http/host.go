// Package http declares what the tfacc_*.go files use of the real one, so that go vet can check them.
package http

import "net/http"

type (
	Header       = http.Header
	Request      = http.Request
	Response     = http.Response
	RoundTripper = http.RoundTripper
	Transport    = http.Transport
)

const StatusSwitchingProtocols = http.StatusSwitchingProtocols

var (
	NoBody               = http.NoBody
	ProxyFromEnvironment = http.ProxyFromEnvironment
)
