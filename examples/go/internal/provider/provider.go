// Package provider is half way through a move from SDKv2 to the framework, as many providers are.
package provider

import (
	"cmp"
	"context"
	"errors"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-mux/tf5to6server"
	"github.com/hashicorp/terraform-plugin-mux/tf6muxserver"

	"example.com/terraform-provider-demo/internal/cloud"
)

// NewServer serves both halves as one provider.
func NewServer(ctx context.Context) (func() tfprotov6.ProviderServer, error) {
	sdk, err := tf5to6server.UpgradeServer(ctx, newSDKProvider().GRPCProvider)
	if err != nil {
		return nil, err
	}
	mux, err := tf6muxserver.NewMuxServer(ctx,
		providerserver.NewProtocol6(frameworkProvider{}),
		func() tfprotov6.ProviderServer { return sdk },
	)
	if err != nil {
		return nil, err
	}
	return mux.ProviderServer, nil
}

func newClient(endpoint, token string) (*cloud.Client, error) {
	token = cmp.Or(token, os.Getenv("DEMO_TOKEN"))
	if token == "" {
		return nil, errors.New("set token in the provider block, or DEMO_TOKEN")
	}
	endpoint = cmp.Or(endpoint, os.Getenv("DEMO_ENDPOINT"), "https://api.demo.test")
	return &cloud.Client{Endpoint: endpoint, Token: token}, nil
}
