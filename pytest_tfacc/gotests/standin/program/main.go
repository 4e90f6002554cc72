// This program stands in for the Terraform CLI. It hands its folder, arguments and environment to
// the server at $TFACC_STAND_IN, and ends with the server's response.
//
// A test runs it dozens of times, so it leaves out the net package, which is slow to load.
package main

import (
	"encoding/binary"
	"io"
	"os"
	"strconv"
	"strings"
	"syscall"
)

func main() {
	status, err := relay(os.Getenv("TFACC_STAND_IN"))
	if err != nil {
		os.Stderr.WriteString("pytest-tfacc's stand-in for the CLI got no response: " + err.Error() +
			"\nIt works only inside a test that `pytest --tfacc` runs.\n")
		status = 1
	}
	os.Exit(status)
}

func relay(socket string) (int, error) {
	folder, err := syscall.Getwd()
	if err != nil {
		return 0, err
	}
	descriptor, err := syscall.Socket(syscall.AF_UNIX, syscall.SOCK_STREAM, 0)
	if err != nil {
		return 0, err
	}
	if err := syscall.Connect(descriptor, &syscall.SockaddrUnix{Name: socket}); err != nil {
		return 0, err
	}
	server := os.NewFile(uintptr(descriptor), socket)

	// No word can hold a NUL.
	words := append([]string{folder, strconv.Itoa(len(os.Args) - 1)}, os.Args[1:]...)
	if _, err := server.WriteString(strings.Join(append(words, os.Environ()...), "\x00")); err != nil {
		return 0, err
	}
	if err := syscall.Shutdown(descriptor, syscall.SHUT_WR); err != nil {
		return 0, err
	}

	// The status, the lengths of stdout and stderr, and then those two.
	var head [9]byte
	if _, err := io.ReadFull(server, head[:]); err != nil {
		return 0, err
	}
	for index, stream := range []*os.File{os.Stdout, os.Stderr} {
		text := make([]byte, binary.BigEndian.Uint32(head[1+4*index:]))
		if _, err := io.ReadFull(server, text); err != nil {
			return 0, err
		}
		if _, err := stream.Write(text); err != nil {
			return 0, err
		}
	}
	return int(head[0]), nil
}
