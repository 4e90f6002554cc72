package rand

// A Go test makes up its names with random numbers. They follow from a seed that its cassette keeps.

import (
	"runtime"
	"strings"
	"sync"
	"syscall"
	"time"
	_ "unsafe" // For go:linkname.
)

var (
	tfaccSeed, _ = syscall.Getenv("TFACC_GO_SEED")
	tfaccMutex   sync.Mutex
	tfaccDrawn   = map[string]uint64{}
)

//go:linkname tfaccIsSeeded
func tfaccIsSeeded() bool { return tfaccSeed != "" }

// tfaccDraw gives each calling function a series of its own.
// So the jitter of a retry, of which a replay has fewer, does not shift the names that come after it.
//
//go:linkname tfaccDraw
func tfaccDraw() uint64 {
	caller, _ := tfaccCaller()
	tfaccMutex.Lock()
	tfaccDrawn[caller]++
	count := tfaccDrawn[caller]
	tfaccMutex.Unlock()
	hash := uint64(14695981039346656037) // FNV-1a, and then SplitMix64.
	for _, letter := range []byte(tfaccSeed + " " + caller) {
		hash = (hash ^ uint64(letter)) * 1099511628211
	}
	hash += count * 0x9e3779b97f4a7c15
	hash = (hash ^ hash>>30) * 0xbf58476d1ce4e5b9
	hash = (hash ^ hash>>27) * 0x94d049bb133111eb
	return hash ^ hash>>31
}

// tfaccCaller names the function that wants a random number, as in "acctest.RandInt".
// The import path is left out, so that a move from one SDK's acctest to another's keeps the names.
// isNaming says that a test asks, itself or through a helper for names. Keys and TLS never do.
//
//go:linkname tfaccCaller
func tfaccCaller() (name string, isNaming bool) {
	counters := make([]uintptr, 32)
	frames := runtime.CallersFrames(counters[:runtime.Callers(2, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		if name == "" && tfaccOnlyPassesOn(frame.Function) {
			continue
		}
		if name == "" {
			name, _, _ = strings.Cut(frame.Function[strings.LastIndex(frame.Function, "/")+1:], ".func")
			owner, _, _ := strings.Cut(name, ".")
			isNaming = owner == "acctest" || strings.HasSuffix(owner, "uuid")
			if strings.HasSuffix(frame.File, "_test.go") {
				return name, true
			}
		}
		if strings.HasSuffix(frame.File, "_test.go") {
			return name, isNaming
		}
	}
	return name, false
}

func tfaccOnlyPassesOn(function string) bool {
	for _, prefix := range [...]string{"math/rand.", "math/rand/v2.", "crypto/rand.", "io.", "encoding/binary."} {
		if strings.HasPrefix(function, prefix) {
			return true
		}
	}
	return false
}

// tfaccIsTime says whether a seed is the present time, in seconds or in a smaller unit, give or take a day.
//
//go:linkname tfaccIsTime
func tfaccIsTime(seed int64) bool {
	if !tfaccIsSeeded() {
		return false
	}
	now := time.Now().Unix()
	for _, unit := range [...]int64{1, 1e3, 1e6, 1e9} {
		if apart := seed/unit - now; -86400 < apart && apart < 86400 {
			return true
		}
	}
	return false
}

func tfaccOwnSeed(seed uint64) uint64 {
	if tfaccIsTime(int64(seed)) {
		return tfaccDraw()
	}
	return seed
}
