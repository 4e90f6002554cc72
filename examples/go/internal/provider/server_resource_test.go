package provider_test

import (
	"fmt"
	"testing"

	random "github.com/hashicorp/terraform-plugin-testing/helper/acctest"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"

	"example.com/terraform-provider-demo/internal/acctest"
)

// The provider waits 10 s for a server to start, and then polls every 5 s.
func TestAccServer_power(t *testing.T) {
	for _, power := range []bool{true, false} {
		t.Run(fmt.Sprint(power), func(t *testing.T) {
			resource.ParallelTest(t, resource.TestCase{
				PreCheck:                 func() { acctest.PreCheck(t) },
				ProtoV6ProviderFactories: acctest.Factories,
				CheckDestroy:             checkDestroyed("/servers/"),
				Steps: []resource.TestStep{{
					Config: fmt.Sprintf(`
resource "demo_server" "test" {
  name  = %q
  power = %t
}`, random.RandomWithPrefix("tf-acc"), power),
					Check: resource.TestCheckResourceAttr("demo_server.test", "power", fmt.Sprint(power)),
				}},
			})
		})
	}
}
