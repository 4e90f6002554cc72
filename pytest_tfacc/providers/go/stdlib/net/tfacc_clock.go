package net

import (
	"os"
	"strings"
	"sync/atomic"
	_ "unsafe" // For go:linkname.
)

var (
	tfaccWatching = os.Getenv("TFACC_GO_CLOCK") != ""
	// The URLs of the proxy and the local endpoints.
	tfaccRecorder = os.Getenv("HTTPS_PROXY") + " " + os.Getenv("TFACC_GO_ENDPOINTS") + " "
	tfaccBypassed atomic.Bool
)

// tfaccNoteDial notes a connection to anything but the recorder. Such a server is live, and needs real time.
func tfaccNoteDial(peer Addr) {
	if !tfaccWatching || peer == nil {
		return
	}
	address := peer.String()
	if !strings.Contains(tfaccRecorder, address+" ") && !strings.Contains(tfaccRecorder, address+"/") {
		tfaccBypassed.Store(true)
	}
}

//go:linkname tfaccHasBypassed
func tfaccHasBypassed() bool { return tfaccBypassed.Load() }
