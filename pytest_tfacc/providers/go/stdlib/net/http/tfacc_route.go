package http

import (
	"context"
	"crypto/x509"
	"net"
	"net/url"
	"os"
	"strings"
	"sync"
	"time"
)

var (
	tfaccRoute       = os.Getenv("TFACC_GO_ROUTE")
	tfaccDirect      = os.Getenv("TFACC_GO_DIRECT")
	tfaccRecorder, _ = url.Parse(os.Getenv("HTTPS_PROXY"))
	tfaccDialers     sync.Map // By transport, whether its dialer leads to the recorder.
)

// tfaccProxy gives the recorder for a request that its transport would send directly, or nil to leave it so.
func tfaccProxy(transport *Transport, request *Request) *url.URL {
	if tfaccRoute == "" || tfaccRecorder == nil || tfaccRecorder.Host == "" {
		return nil
	}
	if !tfaccIsRecorded(request) || request.Header.Get("Upgrade") != "" {
		return nil
	}
	if request.URL.Scheme == "https" && tfaccHasOwnTLS(transport, request.URL) {
		return nil
	}
	if !tfaccDialsRecorder(transport) {
		return nil
	}
	return tfaccRecorder
}

func tfaccIsRecorded(request *Request) bool {
	target := request.URL
	if tfaccIsLoopback(target) {
		for _, entry := range strings.Split(tfaccDirect, ",") {
			if entry = strings.TrimSpace(entry); entry == "*" || entry == target.Host || entry == target.Hostname() {
				return false
			}
		}
		return tfaccRoute == "with-loopback" && target.Host != tfaccRecorder.Host && !tfaccIsOwnServer(target)
	}
	// SDKs look for the machine's own credentials there, and expect to fail quietly on most machines.
	host := strings.TrimSuffix(target.Hostname(), ".")
	if net.ParseIP(host).IsLinkLocalUnicast() || host == "metadata.google.internal" {
		return false
	}
	proxy, _ := ProxyFromEnvironment(request)
	return proxy != nil
}

func tfaccIsLoopback(target *url.URL) bool {
	return target.Hostname() == "localhost" || net.ParseIP(target.Hostname()).IsLoopback()
}

// tfaccHasOwnTLS says whether the client would refuse the recorder, or the server would.
func tfaccHasOwnTLS(transport *Transport, target *url.URL) bool {
	if transport.DialTLSContext != nil || transport.DialTLS != nil {
		return true
	}
	config := transport.TLSClientConfig
	switch {
	case config == nil:
		return false
	case len(config.Certificates) > 0 || config.GetClientCertificate != nil:
		return true
	case config.VerifyPeerCertificate != nil || config.VerifyConnection != nil:
		return true
	case config.InsecureSkipVerify:
		return tfaccIsLoopback(target)
	case config.RootCAs == nil:
		return false
	}
	system, err := x509.SystemCertPool()
	return err != nil || !system.Equal(config.RootCAs)
}

// tfaccDialsRecorder tries a transport's own dialer once. It may lead to a unix socket or into a tunnel.
func tfaccDialsRecorder(transport *Transport) bool {
	dial := transport.DialContext
	if dial == nil && transport.Dial != nil {
		dial = func(_ context.Context, network, address string) (net.Conn, error) {
			return transport.Dial(network, address)
		}
	}
	if dial == nil {
		return true
	}
	if known, ok := tfaccDialers.Load(transport); ok {
		return known.(bool)
	}
	// Not the request's context, which may have ended, and would trace this connection as the request's.
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	connection, err := dial(ctx, "tcp", tfaccRecorder.Host)
	if err != nil || connection == nil {
		return false
	}
	defer connection.Close()
	peer := connection.RemoteAddr()
	arrived := peer != nil && peer.String() == tfaccRecorder.Host
	tfaccDialers.Store(transport, arrived)
	return arrived
}
