package runtime

import _ "unsafe" // For go:linkname.

// tfaccSkew is how far the monotonic clock is ahead. It changes only while the world is stopped.
var tfaccSkew int64

// tfaccLooksPutOff counts those since the last look. Only the goroutine that moves the clock uses it.
var tfaccLooksPutOff int

const (
	tfaccMostLooksPutOff = 4
	// A nearer timer is not worth stopping the world for.
	tfaccShortestJump = 2e6
	// Ten years. A timer beyond that means "never", and would bring the clock close to overflowing.
	tfaccMostSkew = 10 * 365 * 24 * 3600 * 1e9
)

//go:linkname tfaccSkipped
func tfaccSkipped() int64 { return tfaccSkew }

// tfaccJump moves the clock to the next timer if mayJump, given the stacks of all other goroutines, agrees.
// The world stays stopped from the look to the jump, so nothing can wake in between. mayJump must not block.
//
//go:linkname tfaccJump
func tfaccJump(buffer []byte, mayJump func(stacks []byte) bool) bool {
	if tfaccUntilTimer() == 0 || tfaccPutsOffLook() {
		return false
	}
	stopped := stopTheWorld(stwUnknown)
	self, size := getg(), 0
	systemstack(func() {
		system := getg()
		system.m.traceback = 1 // Whatever GOTRACEBACK says, leave out the runtime's own goroutines.
		system.writebuf = buffer[0:0:len(buffer)]
		tracebackothers(self)
		size = len(system.writebuf)
		system.writebuf, system.m.traceback = nil, 0
	})
	by := int64(0)
	if size < len(buffer) && mayJump(buffer[:size]) {
		by = tfaccUntilTimer()
	}
	if by > 0 {
		tfaccSkew += by
		// A thread in the poller, or on its way there, would sleep for all of the delay that it worked out before.
		netpollBreak()
	}
	startTheWorld(stopped)
	return by > 0
}

// tfaccPutsOffLook spares a provider that seems busy from being stopped. It may seem so each time that we
// ask, and yet be idle, so the look is only put off.
func tfaccPutsOffLook() bool {
	// Waking the caller has set another thread spinning, in search of work that is not there.
	seemsBusy := sched.npidle.Load()+sched.nmspinning.Load() < gomaxprocs-1
	if seemsBusy && tfaccLooksPutOff < tfaccMostLooksPutOff {
		tfaccLooksPutOff++
		return true
	}
	tfaccLooksPutOff = 0
	return false
}

// tfaccUntilTimer is the time to the next timer, or 0 if that is not one to jump to.
func tfaccUntilTimer() int64 {
	wait := timeSleepUntil() - nanotime()
	if wait < tfaccShortestJump || wait > tfaccMostSkew-tfaccSkew {
		return 0
	}
	return wait
}
