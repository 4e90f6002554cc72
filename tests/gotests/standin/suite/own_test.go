// These tests are about what the stand-in does in place of the CLI.
package suite

import (
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func TestOneThing(t *testing.T) {
	run(t,
		resource.TestStep{Config: thing("immortal") + "\n" + `resource "crate_item" "b" { name = box_thing.a.id }`},
		resource.TestStep{ResourceName: "box_thing.a", ImportState: true, ImportStateVerify: true},
		resource.TestStep{Config: thing("bad-tags"), ExpectError: regexp.MustCompile("Bad tags")},
		resource.TestStep{RefreshState: true, ExpectError: regexp.MustCompile("not empty|Bad tags")},
	)
}

func TestWrongExpectation(t *testing.T) {
	run(t, resource.TestStep{Config: thing("right"), Check: resource.TestCheckResourceAttr("box_thing.a", "name", "wrong")})
}

func TestInParallel(t *testing.T) {
	for _, name := range []string{"p", "q", "r", "s"} {
		t.Run(name, func(t *testing.T) {
			resource.ParallelTest(t, resource.TestCase{
				IsUnitTest:               true,
				ProtoV6ProviderFactories: boxes,
				Steps: []resource.TestStep{
					{Config: thing(name), Check: resource.TestCheckResourceAttr("box_thing.a", "id", name)},
					{ResourceName: "box_thing.a", ImportState: true, ImportStateVerify: true},
				},
			})
		})
	}
}

func TestBackend(t *testing.T) {
	run(t, resource.TestStep{Config: "terraform {\n backend \"local\" {}\n}"})
}

func TestStateStore(t *testing.T) {
	run(t, resource.TestStep{StateStore: true, Config: "terraform {\n state_store \"box_files\" {\n provider \"box\" {}\n}\n}"})
}

func TestMissingRelease(t *testing.T) {
	resource.UnitTest(t, resource.TestCase{
		ExternalProviders: map[string]resource.ExternalProvider{"random": {Source: "hashicorp/random", VersionConstraint: "2.0.0"}},
		Steps:             []resource.TestStep{{Config: `resource "random_pet" "p" {}`}},
	})
}

// Only a real CLI can run the second step.
func TestFallback(t *testing.T) {
	const remote = `
data "terraform_remote_state" "own" {
  backend = "local"
  config  = { path = "terraform.tfstate" }
}
resource "box_thing" "b" { name = "b-${data.terraform_remote_state.own.outputs.id}" }`
	run(t,
		resource.TestStep{Config: rich("east", "22")},
		resource.TestStep{Config: rich("east", "22") + remote, Check: resource.TestCheckResourceAttr("box_thing.b", "name", "b-richeast")},
	)
}
