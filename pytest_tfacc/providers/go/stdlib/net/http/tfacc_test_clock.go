package http

import (
	"os"
	"strings"
)

var (
	tfaccIsTest = os.Getenv("TFACC_GO_TEST") != ""

	// Both frameworks for acceptance tests are in this function for as long as the CLI runs.
	tfaccRunningCLI = "helper/resource.runProviderCommand("

	// These wait for the CLI, or for a request to a server that the test runs itself.
	tfaccTestListening = []string{"terraform-exec/tfexec.", "net/http.(*Server).Serve(", "net/http.(*connReader)."}
)

// tfaccIsOwnTurn says whether the process is at work, and not waiting for us to go on.
// A Go test also works between the CLI's commands, as in a Check that polls.
func tfaccIsOwnTurn(stacks string) bool {
	if tfaccHasAny(stacks, tfaccWorking) {
		return true
	}
	return tfaccIsTest && !strings.Contains(stacks, tfaccRunningCLI) && !strings.Contains(stacks, "terraform-exec/tfexec.")
}

// tfaccIsIdleInTest knows the goroutines that only a Go test has.
func tfaccIsIdleInTest(stack string) bool {
	state, frames, _ := strings.Cut(stack, "\n")
	isWaiting := strings.Contains(state, "[IO wait") || strings.Contains(state, "[syscall")
	return tfaccIsTest && isWaiting && tfaccHasAny(frames, tfaccTestListening)
}

// tfaccHasOtherChild leaves out the CLI, which is a Go test's child and waits for the provider.
func tfaccHasOtherChild(stacks string) bool {
	return !(tfaccIsTest && strings.Contains(stacks, tfaccRunningCLI)) && tfaccHasChild()
}
