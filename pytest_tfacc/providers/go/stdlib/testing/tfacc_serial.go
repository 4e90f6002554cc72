package testing

import "os"

// tfaccIsSerial turns t.Parallel off. Subtests then run in the same order each time, as a cassette needs.
var tfaccIsSerial = os.Getenv("TFACC_GO_TEST") != ""
