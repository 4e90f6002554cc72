package provider_test

import (
	"fmt"
	"net/http"
	"testing"

	random "github.com/hashicorp/terraform-plugin-testing/helper/acctest"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/terraform"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"

	"example.com/terraform-provider-demo/internal/acctest"
)

const group = "demo_instance_group.test"

func groupConfig(name, zone string, interfaces ...string) string {
	blocks := ""
	for _, each := range interfaces {
		blocks += fmt.Sprintf(`
  external_ip {
    interface   = %q
    delete_rule = "never"
  }`, each)
	}
	return fmt.Sprintf(`
resource "demo_instance_group" "test" {
  name  = %q
  zones = [%q]
%s
}`, name, zone, blocks)
}

func TestAccInstanceGroup_basic(t *testing.T) {
	name := random.RandomWithPrefix("tf-acc")
	resource.ParallelTest(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/instance-groups/"),
		Steps: []resource.TestStep{
			{Config: groupConfig(name, "north-a", "nic0")},
			{
				Config: groupConfig(name, "south-b", "nic0", "nic1"),
				ConfigStateChecks: []statecheck.StateCheck{
					statecheck.ExpectKnownValue(group, tfjsonpath.New("zones").AtSliceIndex(0), knownvalue.StringExact("south-b")),
				},
			},
			{ResourceName: group, ImportState: true, ImportStateVerify: true},
		},
	})
}

func TestAccInstanceGroup_disappears(t *testing.T) {
	resource.ParallelTest(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/instance-groups/"),
		Steps: []resource.TestStep{{
			Config: groupConfig(random.RandomWithPrefix("tf-acc"), "north-a"),
			Check: func(state *terraform.State) error {
				id := state.RootModule().Resources[group].Primary.ID
				return acctest.Call(http.MethodDelete, "/instance-groups/"+id, nil, nil)
			},
			ExpectNonEmptyPlan: true,
		}},
	})
}
