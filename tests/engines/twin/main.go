// terraform-provider-twin offers one resource twice: on SDKv2 with protocol 5, and on the framework with
// protocol 6. It has no API, and gives the same response to the same request.
package main

import (
	"log"
	"os"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5/tf5server"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
)

const address = "registry.terraform.io/example/twin"

func main() {
	if err := serve(os.Getenv("TWIN_SDK")); err != nil {
		log.Fatal(err)
	}
}

func serve(sdk string) error {
	if sdk == "framework" {
		return tf6server.Serve(address, providerserver.NewProtocol6(frameworkProvider{}))
	}
	return tf5server.Serve(address, newSDKServer)
}
