package x509

import "os"

var tfaccRouted, tfaccBundle = os.Getenv("TFACC_GO_ROUTE") != "", os.Getenv("SSL_CERT_FILE")

// tfaccRoots adds the recorder's CA to the system's roots, since Go on macOS ignores SSL_CERT_FILE.
func tfaccRoots(roots *CertPool, err error) (*CertPool, error) {
	// Any other pool was read from that file.
	if !tfaccRouted || err != nil || !roots.systemPool {
		return roots, err
	}
	if bundle, err := os.ReadFile(tfaccBundle); err == nil {
		roots = roots.Clone() // The pool that stands for the keychain has no tables to add to.
		roots.AppendCertsFromPEM(bundle)
	}
	return roots, nil
}

// tfaccNameRoots gives a client that names no roots the system's.
// Only for named roots does Go try the added ones, once the keychain has refused a certificate.
func tfaccNameRoots(options *VerifyOptions, system *CertPool) {
	if tfaccRouted && options.Roots == nil {
		options.Roots = system
	}
}
