// relay runs a provider, and writes down each request on its way there.
//
//	relay LOG PROVIDER
//
// A line of LOG is a method's path, a space, and the request in base64.
package main

import (
	"bufio"
	"encoding/base64"
	"fmt"
	"io"
	"log"
	"net"
	"os"
	"os/exec"
	"strings"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/emptypb"
)

func main() {
	requests := must(os.OpenFile(os.Args[1], os.O_APPEND|os.O_CREATE|os.O_WRONLY, 0o600))
	provider := exec.Command(os.Args[2])
	provider.Stderr = os.Stderr
	output := must(provider.StdoutPipe())
	if err := provider.Start(); err != nil {
		log.Fatal(err)
	}
	handshake := must(bufio.NewReader(output).ReadString('\n'))
	socket := strings.Split(handshake, "|")[3]
	upstream := must(grpc.NewClient("unix:"+socket, grpc.WithTransportCredentials(insecure.NewCredentials())))
	server := grpc.NewServer(grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		return forward(stream, upstream, requests)
	}))
	go server.Serve(must(net.Listen("unix", socket+"r")))
	fmt.Print(strings.Replace(handshake, socket, socket+"r", 1))
	if err := provider.Wait(); err != nil {
		log.Fatal(err)
	}
}

// forward needs no message types, since an Empty keeps the fields that it does not know.
func forward(stream grpc.ServerStream, upstream *grpc.ClientConn, requests io.Writer) error {
	method, _ := grpc.MethodFromServerStream(stream)
	var message emptypb.Empty
	if err := stream.RecvMsg(&message); err != nil {
		return err
	}
	fmt.Fprintln(requests, method, base64.StdEncoding.EncodeToString(must(proto.Marshal(&message))))
	call, err := upstream.NewStream(stream.Context(), &grpc.StreamDesc{ServerStreams: true}, method)
	if err == nil {
		err = call.SendMsg(&message)
	}
	for err == nil {
		if err = call.RecvMsg(&message); err == nil {
			err = stream.SendMsg(&message)
		}
	}
	if err == io.EOF {
		return nil
	}
	return err
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}
