package http

// A Go test may get its responses inside its own process, from go-vcr or an httptest server.
// The recorder never sees those calls, so it is sent a copy of each.

import (
	"bytes"
	"context"
	"io"
	"net/url"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	_ "unsafe" // For go:linkname.
)

const tfaccLargestCopy = 16 << 20

//go:linkname tfaccIsOwnPort net.tfaccIsOwnPort
func tfaccIsOwnPort(port int) bool

var (
	tfaccMirror      = tfaccOpenMirror()
	tfaccMirrorMutex sync.Mutex
)

func tfaccOpenMirror() *os.File {
	descriptor, err := strconv.Atoi(os.Getenv("TFACC_GO_MIRROR"))
	if err != nil {
		return nil
	}
	os.Unsetenv("TFACC_GO_MIRROR")
	syscall.CloseOnExec(descriptor)
	return os.NewFile(uintptr(descriptor), "tfacc-mirror")
}

// Who responded to a request.
const (
	tfaccInMemory = iota
	tfaccOwnServer
	tfaccElsewhere // A server outside the process, or a client inside this one that has sent its own copy.
)

type (
	tfaccExchangeKey struct{}
	tfaccExchange    struct {
		target    string
		responder atomic.Int32
	}
)

func tfaccIsOwnServer(target *url.URL) bool {
	port, _ := strconv.Atoi(target.Port())
	return tfaccIsLoopback(target) && tfaccIsOwnPort(port)
}

// tfaccNoteTransport is told of each request that reaches a real transport.
func tfaccNoteTransport(request *Request) {
	if exchange, ok := request.Context().Value(tfaccExchangeKey{}).(*tfaccExchange); ok && request.URL != nil {
		if tfaccIsOwnServer(request.URL) {
			exchange.responder.Store(tfaccOwnServer)
		} else {
			exchange.responder.Store(tfaccElsewhere)
		}
	}
}

// tfaccRoundTrip stands for each client's call of its transport.
func tfaccRoundTrip(transport RoundTripper, request *Request) (*Response, error) {
	if tfaccMirror == nil {
		return transport.RoundTrip(request)
	}
	exchange := &tfaccExchange{target: request.Method + " " + request.URL.Path}
	if outer, ok := request.Context().Value(tfaccExchangeKey{}).(*tfaccExchange); ok && outer.target == exchange.target {
		outer.responder.Store(tfaccElsewhere)
	}
	request = request.WithContext(context.WithValue(request.Context(), tfaccExchangeKey{}, exchange))
	sent := &tfaccCopy{ReadCloser: request.Body}
	_, isFile := request.Body.(*os.File) // A matcher may ask for that type.
	if request.Body != nil && request.Body != NoBody && request.GetBody == nil && !isFile {
		request.Body = sent
	}
	isCopied := request.Body == io.ReadCloser(sent)
	response, err := transport.RoundTrip(request)
	responder := exchange.responder.Load()
	if err != nil || response == nil || responder == tfaccElsewhere || response.StatusCode == StatusSwitchingProtocols {
		return response, err
	}
	if request.GetBody != nil {
		if again, err := request.GetBody(); err == nil {
			sent = &tfaccCopy{ReadCloser: again}
			io.Copy(io.Discard, sent)
			again.Close()
		}
	} else if isCopied && responder == tfaccInMemory {
		io.Copy(io.Discard, sent)
	}
	tfaccFollowBody(response, responder == tfaccInMemory, func(received []byte) {
		tfaccSend(
			strconv.Itoa(int(responder)), request.Method, request.URL.String(), tfaccText(request.Header), sent.text(),
			strconv.Itoa(response.StatusCode), tfaccText(response.Header), string(received),
		)
	})
	return response, nil
}

// tfaccFollowBody calls done with the whole body: at once, unless that could mean waiting for a stream.
func tfaccFollowBody(response *Response, isInMemory bool, done func([]byte)) {
	if response.Body == nil {
		done(nil)
		return
	}
	body := response.Body
	if !isInMemory && response.ContentLength < 0 {
		received := &tfaccCopy{ReadCloser: body}
		received.atEnd = sync.OnceFunc(func() { done([]byte(received.text())) })
		response.Body = received
		return
	}
	start, _ := io.ReadAll(io.LimitReader(body, tfaccLargestCopy))
	response.Body = struct {
		io.Reader
		io.Closer
	}{io.MultiReader(bytes.NewReader(start), body), body}
	done(start)
}

// tfaccCopy keeps what is read through it.
type tfaccCopy struct {
	io.ReadCloser
	atEnd func()
	mutex sync.Mutex
	kept  []byte
}

func (c *tfaccCopy) Read(buffer []byte) (int, error) {
	count, err := c.ReadCloser.Read(buffer)
	c.mutex.Lock()
	if len(c.kept) < tfaccLargestCopy {
		c.kept = append(c.kept, buffer[:count]...)
	}
	c.mutex.Unlock()
	if err != nil && c.atEnd != nil {
		c.atEnd()
	}
	return count, err
}

func (c *tfaccCopy) Close() error {
	if c.atEnd != nil {
		c.atEnd()
	}
	return c.ReadCloser.Close()
}

func (c *tfaccCopy) text() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	return string(c.kept)
}

func tfaccText(header Header) string {
	var text bytes.Buffer
	header.Write(&text)
	return text.String()
}

// tfaccSend writes each field after a line with its length.
// It waits for one byte in return, so that the call is noted under the operation that made it.
func tfaccSend(fields ...string) {
	var message []byte
	for _, field := range fields {
		message = append(append(strconv.AppendInt(message, int64(len(field)), 10), '\n'), field...)
	}
	tfaccMirrorMutex.Lock()
	defer tfaccMirrorMutex.Unlock()
	if _, err := tfaccMirror.Write(message); err == nil {
		tfaccMirror.Read(make([]byte, 1))
	}
}
