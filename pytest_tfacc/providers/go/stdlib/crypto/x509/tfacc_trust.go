package x509

import "os"

var tfaccRouted, tfaccBundle = os.Getenv("TFACC_GO_ROUTE") != "", os.Getenv("SSL_CERT_FILE")

// tfaccRoots adds the recorder's CA to the system's roots, since Go on macOS ignores SSL_CERT_FILE.
// There, Go tries added roots once the keychain has refused a certificate.
func tfaccRoots(roots *CertPool, err error) (*CertPool, error) {
	if tfaccRouted && err == nil {
		if bundle, err := os.ReadFile(tfaccBundle); err == nil {
			roots.AppendCertsFromPEM(bundle)
		}
	}
	return roots, err
}
