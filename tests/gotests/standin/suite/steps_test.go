// These tests pass with Terraform too. The Python tests beside this module run them on both, and compare each command.
package suite

import (
	"fmt"
	"regexp"
	"testing"

	"example.com/suite/box"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/knownvalue"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/statecheck"
	"github.com/hashicorp/terraform-plugin-testing/terraform"
	"github.com/hashicorp/terraform-plugin-testing/tfjsonpath"
	"github.com/hashicorp/terraform-plugin-testing/tfversion"
)

var (
	boxes  = map[string]func() (tfprotov6.ProviderServer, error){"box": providerserver.NewProtocol6WithError(box.Provider{})}
	crates = map[string]func() (*schema.Provider, error){"crate": box.Crate}
)

func run(t *testing.T, steps ...resource.TestStep) {
	t.Helper()
	resource.UnitTest(t, resource.TestCase{ProtoV6ProviderFactories: boxes, ProviderFactories: crates, Steps: steps})
}

func thing(name string) string {
	return fmt.Sprintf(`resource "box_thing" "a" { name = %q }`, name)
}

func before(checks ...plancheck.PlanCheck) resource.ConfigPlanChecks {
	return resource.ConfigPlanChecks{PreApply: checks}
}

func rich(zone, port string) string {
	return fmt.Sprintf(`
resource "crate_item" "lid" {
  name = %[2]q
  lid { colors = ["red", "blue"] }
  lifecycle { create_before_destroy = true }
}
resource "box_thing" "a" {
  name   = "rich"
  zone   = %[1]q
  size   = 12345678901234567890.5
  secret = "s3"
  tags   = { lid = crate_item.lid.id, hidden = sensitive("é<>") }
  extra  = { list = [1, "two", crate_item.lid.id] }
  rule { port = %[2]q }
  lifecycle {
    postcondition {
      condition     = self.id != ""
      error_message = "No id."
    }
  }
}
data "box_label" "now" { text = "a b" }
data "box_label" "later" { text = box_thing.a.id }
check "quiet" {
  assert {
    condition     = length(data.box_label.now.words) == 1
    error_message = "Too many words."
  }
}
output "ids" { value = [box_thing.a.id, "known"] }
output "id" { value = box_thing.a.id }
output "secret" {
  value     = box_thing.a.secret
  sensitive = true
}`, zone, port)
}

func TestChanges(t *testing.T) {
	id := tfjsonpath.New("id")
	run(t,
		resource.TestStep{
			Config: rich("north", "80"),
			ConfigPlanChecks: before(
				plancheck.ExpectUnknownValue("box_thing.a", id),
				plancheck.ExpectSensitiveValue("box_thing.a", tfjsonpath.New("tags").AtMapKey("hidden")),
				plancheck.ExpectUnknownOutputValue("id"),
			),
			ConfigStateChecks: []statecheck.StateCheck{
				statecheck.ExpectIdentityValueMatchesState("box_thing.a", id),
				statecheck.ExpectSensitiveValue("box_thing.a", tfjsonpath.New("secret")),
				statecheck.ExpectKnownOutputValue("id", knownvalue.StringExact("richnorth")),
			},
		},
		resource.TestStep{
			Config:           rich("south", "443"),
			ConfigPlanChecks: before(plancheck.ExpectResourceAction("crate_item.lid", plancheck.ResourceActionCreateBeforeDestroy)),
			Check:            resource.TestCheckResourceAttr("data.box_label.later", "words.0", "richsouth"),
		},
		resource.TestStep{Config: thing("rich"), PlanOnly: true, ExpectNonEmptyPlan: true},
		resource.TestStep{Config: rich("south", "443"), Destroy: true, Check: resource.TestCheckResourceAttrSet("box_thing.a", "id")},
	)
}

func TestDriftAndTaint(t *testing.T) {
	rename := func() {
		found, _ := box.Things.Load("drifts")
		changed := found.(box.Thing)
		changed.Name = types.StringValue("drifted")
		box.Things.Store("drifts", changed)
	}
	const moved = `
resource "box_thing" "b" { name = "drifts" }
moved {
  from = box_thing.a
  to   = box_thing.b
}`
	run(t,
		resource.TestStep{Config: thing("drifts")},
		resource.TestStep{Config: thing("drifts"), PreConfig: rename, PlanOnly: true, ExpectError: regexp.MustCompile(`~ name = "drifted" -> "drifts"`)},
		resource.TestStep{RefreshState: true, ExpectNonEmptyPlan: true, Check: resource.TestCheckResourceAttr("box_thing.a", "name", "drifted")},
		resource.TestStep{
			Config:           thing("drifts"),
			Taint:            []string{"box_thing.a"},
			ConfigPlanChecks: before(plancheck.ExpectResourceAction("box_thing.a", plancheck.ResourceActionReplace)),
		},
		resource.TestStep{Config: moved},
		resource.TestStep{Config: moved, PreConfig: func() { box.Things.Delete("drifts") }, PlanOnly: true, ExpectNonEmptyPlan: true},
	)
}

func TestImports(t *testing.T) {
	config := "resource \"box_thing\" \"a\" {\n name = \"kept\"\n tags = { a = \"b\" }\n rule { port = \"1\" }\n}\n" +
		`resource "crate_item" "other" { name = "other" }`
	resource.UnitTest(t, resource.TestCase{
		TerraformVersionChecks:   []tfversion.TerraformVersionCheck{tfversion.RequireAbove(tfversion.Version1_12_0)},
		ProtoV6ProviderFactories: boxes,
		ProviderFactories:        crates,
		Steps: []resource.TestStep{
			{Config: config},
			{ResourceName: "box_thing.a", ImportState: true, ImportStateVerify: true},
			{ResourceName: "box_thing.a", ImportState: true, ImportStateKind: resource.ImportBlockWithID},
			{ResourceName: "box_thing.a", ImportState: true, ImportStateKind: resource.ImportBlockWithResourceIdentity},
			{ResourceName: "box_thing.a", ImportState: true, ImportStateKind: resource.ImportBlockWithID, GenerateConfig: true},
			{ResourceName: "box_thing.a", ImportState: true, ImportStateId: "nothing", ExpectError: regexp.MustCompile("non-existent remote object")},
		},
	})
}

func TestImportThatPersists(t *testing.T) {
	const config = `resource "crate_item" "a" { name = "found" }`
	run(t,
		resource.TestStep{Config: config, ResourceName: "crate_item.a", ImportState: true, ImportStateId: "found", ImportStatePersist: true},
		resource.TestStep{Config: config, PlanOnly: true},
		resource.TestStep{ResourceName: "crate_item.a", ImportState: true, ImportStateId: "a+b", ImportStateCheck: func(all []*terraform.InstanceState) error {
			if len(all) != 2 {
				return fmt.Errorf("imported %d objects", len(all))
			}
			return nil
		}},
	)
}

func TestFilesAndVariables(t *testing.T) {
	t.Setenv("TF_VAR_ports", "[8, 9]")
	t.Setenv("TF_VAR_names", `["overridden"]`)
	t.Setenv("TF_VAR_undeclared", "x")
	one, two := config.StringVariable("one"), config.StringVariable("two")
	run(t,
		resource.TestStep{
			ConfigDirectory: config.StaticDirectory("testdata/directory"),
			ConfigVariables: config.Variables{"names": config.ListVariable(one, two)},
			Check:           resource.TestCheckResourceAttr("box_thing.each.1", "size", "8"),
		},
		resource.TestStep{
			ConfigFile:       config.StaticFile("testdata/directory/main.tf"),
			ConfigVariables:  config.Variables{"names": config.ListVariable(one)},
			ConfigPlanChecks: before(plancheck.ExpectResourceAction("box_thing.each[1]", plancheck.ResourceActionDestroy)),
		},
	)
}

// The framework cannot read a state with modules, so the last step takes them away again.
func TestModules(t *testing.T) {
	const config = `
module "m" {
  source = "./testdata/modules/inner"
  count  = 2
  name   = "m${count.index}"
}
output "id" { value = module.m[1].id }`
	resource.UnitTest(t, resource.TestCase{Steps: []resource.TestStep{
		{
			ProtoV6ProviderFactories: boxes,
			ConfigFile:               inFile(t, config),
			ConfigPlanChecks:         before(plancheck.ExpectResourceAction(`module.m[1].box_thing.inner["y"]`, plancheck.ResourceActionCreate)),
			ConfigStateChecks:        []statecheck.StateCheck{statecheck.ExpectKnownOutputValue("id", knownvalue.StringExact("m1-x"))},
		},
		{ProtoV6ProviderFactories: boxes, Config: "# nothing"},
	}})
}

func TestExternalProviders(t *testing.T) {
	const config = `
resource "random_integer" "n" {
  min = 7
  max = 7
}
resource "box_thing" "a" { name = "n${random_integer.n.result}" }`
	random := func(constraint string) map[string]resource.ExternalProvider {
		return map[string]resource.ExternalProvider{"random": {Source: "hashicorp/random", VersionConstraint: constraint}}
	}
	resource.UnitTest(t, resource.TestCase{Steps: []resource.TestStep{
		{ExternalProviders: random("3.6.0"), ProtoV6ProviderFactories: boxes, Config: config},
		{
			ExternalProviders:        random("~> 3.7"),
			ProtoV6ProviderFactories: boxes,
			Config:                   config,
			ConfigPlanChecks:         before(plancheck.ExpectEmptyPlan()),
			Check:                    resource.TestCheckResourceAttr("box_thing.a", "name", "n7"),
		},
	}})
}
