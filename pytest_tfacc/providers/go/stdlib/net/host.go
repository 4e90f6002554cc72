// Package net declares what tfacc_clock.go uses of the real one, so that go vet can check it.
package net

import "net"

type Addr = net.Addr
