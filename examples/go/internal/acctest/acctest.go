// Package acctest holds what the acceptance tests share.
package acctest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"example.com/terraform-provider-demo/internal/cloud"
	"example.com/terraform-provider-demo/internal/provider"
)

// Factories serves the provider inside the test's process.
var Factories = map[string]func() (tfprotov6.ProviderServer, error){
	"demo": func() (tfprotov6.ProviderServer, error) {
		server, err := provider.NewServer(context.Background())
		if err != nil {
			return nil, err
		}
		return server(), nil
	},
}

// PreCheck stops a test that has no credentials.
func PreCheck(t *testing.T) {
	if os.Getenv("DEMO_TOKEN") == "" {
		t.Fatal("DEMO_TOKEN must be set for acceptance tests")
	}
}

// Call asks the API itself, past the provider.
func Call(method, path string, body, result any) error {
	endpoint := cmp.Or(os.Getenv("DEMO_ENDPOINT"), "https://api.demo.test")
	client := cloud.Client{Endpoint: endpoint, Token: os.Getenv("DEMO_TOKEN")}
	return client.Call(context.Background(), method, path, body, result)
}

// Gone fails if the API still has the object.
func Gone(path string) error {
	err := Call(http.MethodGet, path, nil, nil)
	if errors.Is(err, cloud.ErrNotFound) {
		return nil
	}
	return cmp.Or(err, fmt.Errorf("%s still exists", path))
}
