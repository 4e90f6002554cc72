package provider_test

import (
	"fmt"
	"testing"

	random "github.com/hashicorp/terraform-plugin-testing/helper/acctest"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/querycheck"
	"github.com/hashicorp/terraform-plugin-testing/querycheck/queryfilter"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
	"github.com/hashicorp/terraform-plugin-testing/tfversion"

	"example.com/terraform-provider-demo/internal/acctest"
)

const groupQuery = `
list "demo_instance_group" "near" {
  provider         = demo
  include_resource = true
  config {
    zone = %q
  }
}

list "demo_instance_group" "far" {
  provider = demo
  config {
    zone = "nowhere"
  }
}`

func TestAccInstanceGroup_list(t *testing.T) {
	// A zone of its own keeps the groups of other tests out of the list.
	name, zone := random.RandomWithPrefix("tf-acc"), "listed-a"
	near := "demo_instance_group.near"
	resource.ParallelTest(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		TerraformVersionChecks:   []tfversion.TerraformVersionCheck{tfversion.SkipBelow(tfversion.Version1_14_0)},
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/instance-groups/"),
		Steps: []resource.TestStep{
			{
				Config: groupConfig(name, zone, "nic0"),
				ConfigStateChecks: []statecheck.StateCheck{
					statecheck.ExpectIdentityValueMatchesState(group, tfjsonpath.New("id")),
				},
			},
			{
				Query:  true,
				Config: fmt.Sprintf(groupQuery, zone),
				QueryResultChecks: []querycheck.QueryResultCheck{
					querycheck.ExpectLength(near, 1),
					querycheck.ExpectLength("demo_instance_group.far", 0),
					querycheck.ExpectIdentity(near, map[string]knownvalue.Check{"id": knownvalue.NotNull()}),
					querycheck.ExpectResourceKnownValues(near, queryfilter.ByDisplayName(knownvalue.StringExact(name)),
						[]querycheck.KnownValueCheck{
							{Path: tfjsonpath.New("zones").AtSliceIndex(0), KnownValue: knownvalue.StringExact(zone)},
						}),
				},
			},
			{ResourceName: group, ImportState: true, ImportStateKind: resource.ImportBlockWithResourceIdentity},
			{
				ResourceName:    group,
				ImportState:     true,
				ImportStateKind: resource.ImportBlockWithResourceIdentity,
				GenerateConfig:  true,
			},
		},
	})
}
