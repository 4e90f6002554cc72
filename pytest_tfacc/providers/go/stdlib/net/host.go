// Package net declares what the tfacc_*.go files use of the real one, so that go vet can check them.
package net

import "net"

type (
	Addr    = net.Addr
	IP      = net.IP
	IPAddr  = net.IPAddr
	TCPAddr = net.TCPAddr
	UDPAddr = net.UDPAddr
)
