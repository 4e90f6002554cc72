package rand

import (
	_ "math/rand/v2" // It holds these functions.
	_ "unsafe"       // For go:linkname.
)

//go:linkname tfaccIsSeeded math/rand/v2.tfaccIsSeeded
func tfaccIsSeeded() bool

//go:linkname tfaccDraw math/rand/v2.tfaccDraw
func tfaccDraw() uint64

//go:linkname tfaccIsTime math/rand/v2.tfaccIsTime
func tfaccIsTime(seed int64) bool
