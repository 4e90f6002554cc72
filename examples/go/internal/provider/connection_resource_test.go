package provider_test

import (
	"fmt"
	"net/http"
	"regexp"
	"testing"

	random "github.com/hashicorp/terraform-plugin-testing/helper/acctest"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/terraform"

	"example.com/terraform-provider-demo/internal/acctest"
	"example.com/terraform-provider-demo/internal/cloud"
)

const connection = "demo_connection.test"

func connectionConfig(name, kind, vlans string) string {
	return fmt.Sprintf(`
resource "demo_connection" "test" {
  name  = %q
  type  = %q
  vlans = %s
}`, name, kind, vlans)
}

func checkConnectionName(name string) resource.TestCheckFunc {
	return func(state *terraform.State) error {
		var found cloud.Connection
		id := state.RootModule().Resources[connection].Primary.ID
		if err := acctest.Call(http.MethodGet, "/connections/"+id, nil, &found); err != nil {
			return err
		}
		if found.Name != name {
			return fmt.Errorf("the API calls it %q, and not %q", found.Name, name)
		}
		return nil
	}
}

func TestAccConnection_basic(t *testing.T) {
	name := random.RandomWithPrefix("tf-acc")
	resource.ParallelTest(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/connections/"),
		Steps: []resource.TestStep{
			{
				Config: connectionConfig(name, "shared", "[100]"),
				Check:  checkConnectionName(name),
			},
			{
				Config: connectionConfig(name, "shared", "[200]"),
				Check:  resource.TestCheckResourceAttr(connection, "vlans.0", "200"),
			},
			{
				Config: connectionConfig(name, "dedicated", "[200]"),
				ConfigPlanChecks: resource.ConfigPlanChecks{PreApply: []plancheck.PlanCheck{
					plancheck.ExpectResourceAction(connection, plancheck.ResourceActionReplace),
				}},
			},
		},
	})
}

func TestAccConnection_tooManyVLANs(t *testing.T) {
	name := random.RandomWithPrefix("tf-acc")
	resource.ParallelTest(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/connections/"),
		Steps: []resource.TestStep{
			{Config: connectionConfig(name, "shared", "[100]")},
			{
				Config:      connectionConfig(name, "shared", "[100, 101, 102]"),
				ExpectError: regexp.MustCompile("at most 2 VLANs"),
			},
		},
	})
}
