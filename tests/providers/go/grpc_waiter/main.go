// This program polls a gRPC server as providers do. It is built in the example's module, which has gRPC compiled.
//
// Usage: grpc_waiter serve, or grpc_waiter ADDRESS CASE...
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"time"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"
	health "google.golang.org/grpc/health/grpc_health_v1"

	"example.com/waiter/tfplugin6"
)

const slow = 200 * time.Millisecond

type server struct {
	health.UnimplementedHealthServer
}

func (server) Check(context.Context, *health.HealthCheckRequest) (*health.HealthCheckResponse, error) {
	time.Sleep(slow)
	return &health.HealthCheckResponse{}, nil
}

func (server) Watch(_ *health.HealthCheckRequest, stream health.Health_WatchServer) error {
	stream.SendHeader(nil)
	time.Sleep(slow)
	return stream.Send(&health.HealthCheckResponse{})
}

var cases = map[string]func(context.Context, health.HealthClient) error{
	"call": func(ctx context.Context, client health.HealthClient) error {
		_, err := client.Check(ctx, &health.HealthCheckRequest{})
		return err
	},
	"stream": func(ctx context.Context, client health.HealthClient) error {
		stream, err := client.Watch(ctx, &health.HealthCheckRequest{})
		if err == nil {
			_, err = stream.Recv()
		}
		return err
	},
}

func poll(client health.HealthClient, ask func(context.Context, health.HealthClient) error) string {
	for range 2 {
		time.Sleep(100 * time.Second)
		ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
		err := ask(ctx, client)
		cancel()
		if err != nil {
			return err.Error()
		}
	}
	return "ok"
}

func main() {
	if os.Args[1] == "serve" {
		listener, _ := net.Listen("tcp", "127.0.0.1:0")
		serving := grpc.NewServer()
		health.RegisterHealthServer(serving, server{})
		go serving.Serve(listener)
		fmt.Println(listener.Addr())
		io.Copy(io.Discard, os.Stdin)
		return
	}
	connection, _ := grpc.NewClient(os.Args[1], grpc.WithTransportCredentials(insecure.NewCredentials()))
	for _, name := range os.Args[2:] {
		start := time.Now()
		result := tfplugin6.Serve(func() string { return poll(health.NewHealthClient(connection), cases[name]) })
		json.NewEncoder(os.Stdout).Encode(map[string]any{"result": result, "seconds": time.Since(start).Seconds()})
	}
}
