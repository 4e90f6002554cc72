// These tests are still on SDKv2's own helper/resource, which cannot share a binary with terraform-plugin-testing.
package sdktests

import (
	"fmt"
	"net/http"
	"testing"

	random "github.com/hashicorp/terraform-plugin-sdk/v2/helper/acctest"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/resource"
	"github.com/hashicorp/terraform-plugin-sdk/v2/terraform"

	"example.com/terraform-provider-demo/internal/acctest"
)

func TestAccConnection_renamedInTheConsole(t *testing.T) {
	name, path := "tf-acc-"+random.RandString(8), ""
	config := fmt.Sprintf(`
resource "demo_connection" "test" {
  name = %q
  type = "shared"
}`, name)
	resource.Test(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             func(*terraform.State) error { return acctest.Gone(path) },
		Steps: []resource.TestStep{
			{
				Config: config,
				Check: resource.TestCheckResourceAttrWith("demo_connection.test", "id", func(id string) error {
					path = "/connections/" + id
					return nil
				}),
			},
			{
				PreConfig: func() {
					if err := acctest.Call(http.MethodPatch, path, map[string]string{"name": name + "-x"}, nil); err != nil {
						t.Fatal(err)
					}
				},
				Config: config,
				Check:  resource.TestCheckResourceAttr("demo_connection.test", "name", name),
			},
			{ResourceName: "demo_connection.test", ImportState: true, ImportStateVerify: true},
		},
	})
}
