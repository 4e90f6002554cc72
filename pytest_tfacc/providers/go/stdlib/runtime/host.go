// Package runtime declares what tfacc_clock.go uses of the real one, so that go vet can check it.
package runtime

import "sync/atomic"

type g struct {
	m        *struct{ traceback uint8 }
	writebuf []byte
}

const stwUnknown = 0

var (
	sched      struct{ npidle, nmspinning atomic.Int32 }
	gomaxprocs int32

	getg            func() *g
	nanotime        func() int64
	netpollBreak    func()
	startTheWorld   func(struct{})
	stopTheWorld    func(reason uint8) struct{}
	systemstack     func(func())
	timeSleepUntil  func() int64
	tracebackothers func(*g)
)
