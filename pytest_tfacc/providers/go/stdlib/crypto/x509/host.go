// Package x509 declares what tfacc_trust.go uses of the real one, so that go vet can check it.
package x509

type (
	CertPool      struct{ systemPool bool }
	VerifyOptions struct{ Roots *CertPool }
)

func (pool *CertPool) Clone() *CertPool { return pool }

func (*CertPool) AppendCertsFromPEM([]byte) bool { return false }
