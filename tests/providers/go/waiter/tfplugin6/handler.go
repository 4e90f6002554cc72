// Package tfplugin6 puts on the stack the frame by which the clock knows that a provider is serving a call.
package tfplugin6

//go:noinline
func _Provider_Apply_Handler(work func() string) string { return work() }

// Serve does work as if in a call.
func Serve(work func() string) string { return _Provider_Apply_Handler(work) }
