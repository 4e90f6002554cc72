// Package x509 declares what tfacc_trust.go uses of the real one, so that go vet can check it.
package x509

import "crypto/x509"

type CertPool = x509.CertPool
