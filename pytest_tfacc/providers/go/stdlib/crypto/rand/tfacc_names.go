package rand

import (
	"io"
	_ "math/rand/v2" // It holds these functions.
	_ "unsafe"       // For go:linkname.
)

//go:linkname tfaccIsSeeded math/rand/v2.tfaccIsSeeded
func tfaccIsSeeded() bool

//go:linkname tfaccDraw math/rand/v2.tfaccDraw
func tfaccDraw() uint64

//go:linkname tfaccCaller math/rand/v2.tfaccCaller
func tfaccCaller() (name string, isNaming bool)

func init() {
	if tfaccIsSeeded() {
		Reader = tfaccReader{Reader}
	}
}

// tfaccReader is seeded only for what a test makes up, such as a UUID. All else stays truly random.
type tfaccReader struct{ real io.Reader }

func (reader tfaccReader) Read(buffer []byte) (int, error) {
	if _, isNaming := tfaccCaller(); !isNaming {
		return reader.real.Read(buffer)
	}
	for index := range buffer {
		buffer[index] = byte(tfaccDraw())
	}
	return len(buffer), nil
}
