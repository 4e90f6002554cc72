// Grpcclient makes gRPC calls as a provider would, and prints one line for each.
//
//	grpcclient tls|plain ADDRESS METHOD=TEXT...
//
// The methods belong to the service test.Things. Watch is a server stream that is read to its end, Peek is
// one that is left after its first message, Chat is bidirectional, and any other is unary.
package main

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/credentials/insecure"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/wrapperspb"
)

const retries = `{"methodConfig": [{"name": [{}], "retryPolicy": {
	"maxAttempts": 3, "initialBackoff": "0.01s", "maxBackoff": "0.01s", "backoffMultiplier": 1,
	"retryableStatusCodes": ["UNAVAILABLE", "UNKNOWN", "INTERNAL", "ABORTED", "RESOURCE_EXHAUSTED"]}}]}`

func call(conn *grpc.ClientConn, method, text string) (got []string, trailer metadata.MD, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Second)
	defer cancel()
	path, reply := "/test.Things/"+method, new(wrapperspb.StringValue)
	if method != "Watch" && method != "Peek" && method != "Chat" {
		if err = conn.Invoke(ctx, path, wrapperspb.String(text), reply, grpc.Trailer(&trailer)); err == nil {
			got = []string{reply.Value}
		}
		return got, trailer, err
	}
	stream, err := conn.NewStream(ctx, &grpc.StreamDesc{ServerStreams: true, ClientStreams: method == "Chat"}, path)
	if err != nil {
		return nil, nil, err
	}
	// An error of sending shows when the reply is read.
	_ = stream.SendMsg(wrapperspb.String(text))
	for err = stream.RecvMsg(reply); err == nil; err = stream.RecvMsg(reply) {
		got = append(got, reply.Value)
		switch {
		case method == "Peek":
			return got, nil, nil
		case method == "Chat" && len(got) < 3:
			_ = stream.SendMsg(reply)
		case method == "Chat":
			_ = stream.CloseSend()
		}
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return got, stream.Trailer(), err
}

func main() {
	security := insecure.NewCredentials()
	if os.Args[1] == "tls" {
		security = credentials.NewTLS(&tls.Config{})
	}
	conn, err := grpc.NewClient("passthrough:///"+os.Args[2],
		grpc.WithTransportCredentials(security), grpc.WithDefaultServiceConfig(retries))
	if err != nil {
		log.Fatal(err)
	}
	defer conn.Close()
	for _, argument := range os.Args[3:] {
		method, text, _ := strings.Cut(argument, "=")
		got, trailer, err := call(conn, method, text)
		outcome := status.Convert(err)
		fmt.Println(strings.TrimSpace(fmt.Sprint(outcome.Code(), got, trailer.Get("x-note"), " ", outcome.Message())))
	}
}
