package http

// The goroutine that moves the clock starts here because every provider imports this package.

import (
	"os"
	"strings"
	"syscall"
	"time"
	"unsafe"
)

//go:linkname tfaccJump runtime.tfaccJump
func tfaccJump(buffer []byte, mayJump func(stacks []byte) bool) bool

//go:linkname tfaccHasBypassed net.tfaccHasBypassed
func tfaccHasBypassed() bool

var (
	// The generated handlers of the plugin protocol. One is on a stack while the provider works for us.
	tfaccWorking = []string{"tfplugin5._Provider_", "tfplugin6._Provider_"}

	// What a goroutine can wait for that only another goroutine or a timer brings about.
	tfaccWaits = []string{"[sleep", "[select", "[chan ", "[sync.", "[coroutine"}

	// These wait on a channel too, but for a server. An HTTP/2 stream has its doRequest until the body has come.
	tfaccAwaitingServer = []string{
		"net/http.(*Transport).roundTrip(", "net/http.(*persistConn).roundTrip(",
		"lientStream).doRequest(", "ClientConn).roundTrip(", "ClientConn).RoundTrip(", "ClientConn).Ping(",
		// A gRPC client that calls, has a stream open, connects, or may be waiting for the reply to a ping.
		"grpc.invoke(", "grpc.(*clientStream).", "grpc.newClientStream", "ewHTTP2Client(", "(*http2Client).keepalive(",
	}

	// The handler of a streaming call waits in these for us to send its request, or to read its results.
	tfaccAwaitingUs = []string{"grpc.(*serverStream).RecvMsg(", "grpc.(*serverStream).SendMsg("}

	// These read from outside for as long as they live, with nothing due.
	tfaccListening = []string{
		"net/http.(*persistConn).readLoop(", "lientConnReadLoop).run(", "transport.(*http2Client).reader(",
		"grpc.(*Server).Serve(", "transport.(*http2Server).HandleStreams(", "go-plugin.copyChan(",
	}
)

func init() {
	if os.Getenv("TFACC_GO_CLOCK") != "" {
		go tfaccSkipWaits()
	}
}

func tfaccSkipWaits() {
	const shortest, longest = time.Millisecond, 8 * time.Millisecond
	buffer := make([]byte, 1<<20)
	for pause := longest; !tfaccHasBypassed(); pause = min(pause+shortest/2, longest) {
		time.Sleep(pause)
		if tfaccJump(buffer, tfaccMayJump) {
			pause = shortest / 2
		}
	}
}

// tfaccMayJump runs while the world is stopped, so it neither blocks nor allocates.
func tfaccMayJump(dump []byte) bool {
	stacks := unsafe.String(unsafe.SliceData(dump), len(dump))
	if tfaccHasBypassed() || !tfaccIsOwnTurn(stacks) {
		return false
	}
	for rest := strings.TrimSpace(stacks); rest != ""; {
		var stack string
		if stack, rest, _ = strings.Cut(rest, "\n\n"); !tfaccIsIdle(stack) && !tfaccIsIdleInTest(stack) {
			return false
		}
	}
	return !tfaccHasOtherChild(stacks)
}

// tfaccIsIdle says whether only time can wake a goroutine. Whatever is not known to be idle counts as busy.
func tfaccIsIdle(stack string) bool {
	state, frames, _ := strings.Cut(stack, "\n")
	switch {
	case tfaccHasAny(state, tfaccWaits):
		awaitsUs := tfaccHasAny(frames, tfaccWorking) && tfaccHasAny(frames, tfaccAwaitingUs)
		return !awaitsUs && !tfaccHasAny(frames, tfaccAwaitingServer)
	case strings.Contains(state, "[semacquire"): // Also the state of one that waits for the world to start.
		return strings.Contains(frames, "sync.(*WaitGroup).Wait(")
	case strings.Contains(state, "[IO wait"):
		return tfaccHasAny(frames, tfaccListening)
	case strings.Contains(state, "[syscall"):
		return strings.Contains(frames, "os/signal.signal_recv(")
	}
	return false
}

// tfaccHasChild finds a subprocess that no goroutine waits for, as when the provider polls for what it does.
func tfaccHasChild() bool {
	const anyChild, onlyLook = 0, syscall.WEXITED | syscall.WNOHANG | syscall.WNOWAIT
	var info [16]uint64
	_, _, err := syscall.RawSyscall6(syscall.SYS_WAITID, anyChild, 0, uintptr(unsafe.Pointer(&info)), onlyLook, 0, 0)
	return err != syscall.ECHILD
}

func tfaccHasAny(text string, parts []string) bool {
	for _, part := range parts {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}
