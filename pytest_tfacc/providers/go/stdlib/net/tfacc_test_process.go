package net

import (
	"errors"
	"os"
	"sync"
	_ "unsafe" // For go:linkname.
)

var (
	tfaccIsTest   = os.Getenv("TFACC_GO_TEST") != ""
	tfaccIsSealed = os.Getenv("TFACC_GO_TEST") == "sealed"
	tfaccOwnPorts sync.Map
)

// tfaccMayDial keeps a replayed Go test on this machine, whatever client it uses.
func tfaccMayDial(peer Addr) error {
	var host IP
	switch peer := peer.(type) {
	case *TCPAddr:
		if host = peer.IP; tfaccIsOwnPort(peer.Port) && (host.IsLoopback() || host.IsUnspecified()) {
			return nil
		}
	case *UDPAddr:
		host = peer.IP
	case *IPAddr:
		host = peer.IP
	}
	if tfaccIsSealed && len(host) > 0 && !host.IsLoopback() && !host.IsUnspecified() {
		return errors.New("tfacc: a replay connects only to loopback, and this client goes past the recorder")
	}
	tfaccNoteDial(peer)
	return nil
}

// tfaccNoteListener notes a server that a Go test runs itself, as with httptest. It runs on replay too.
func tfaccNoteListener(local Addr) {
	if address, ok := local.(*TCPAddr); ok && tfaccIsTest {
		tfaccOwnPorts.Store(address.Port, true)
	}
}

//go:linkname tfaccIsOwnPort
func tfaccIsOwnPort(port int) bool {
	_, isOwn := tfaccOwnPorts.Load(port)
	return isOwn
}
