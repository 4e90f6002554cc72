package time

import (
	"runtime"
	"syscall"
	_ "unsafe" // For go:linkname.
)

var tfaccClock, _ = syscall.Getenv("TFACC_GO_CLOCK")

//go:linkname tfaccSkipped runtime.tfaccSkipped
func tfaccSkipped() int64

// tfaccNow adds the skipped time to a reading of the clocks.
// The wall clock moves too, or a deadline that went through UTC or Unix would allow more polls than it really does.
// It stays true for a server that may check the time in a signature.
func tfaccNow(sec int64, nsec int32, mono int64) (int64, int32, int64) {
	skipped := tfaccSkipped()
	if skipped == 0 || mono == 0 {
		return sec, nsec, mono
	}
	// Only on linux/amd64 does the reading come past the runtime's clock. Elsewhere it has the skipped time already.
	mono = runtimeNano()
	if tfaccClock == "skip-monotonic" {
		return sec, nsec, mono
	}
	nanoseconds := int64(nsec) + skipped
	return sec + nanoseconds/1e9, int32(nanoseconds % 1e9), mono
}

// tfaccDelay puts off the ping that the plugin's gRPC server sends after two quiet hours.
// The clock would skip the wait for its reply, and the server would hang up.
func tfaccDelay(delay Duration) Duration {
	if delay != 2*Hour || tfaccClock == "" {
		return delay
	}
	const pinger = "google.golang.org/grpc/internal/transport.(*http2Server).keepalive"
	callers := make([]uintptr, 1)
	runtime.Callers(3, callers)
	if caller, _ := runtime.CallersFrames(callers).Next(); caller.Function == pinger {
		return 1<<63 - 1
	}
	return delay
}
