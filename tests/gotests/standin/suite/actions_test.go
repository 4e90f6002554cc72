package suite

import (
	"fmt"
	"regexp"
	"testing"

	"example.com/suite/box"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/terraform"
	"github.com/hashicorp/terraform-plugin-testing/tfversion"
)

func knocking(name string) string {
	return fmt.Sprintf(`
action "box_knock" "front" {
  config {
    door = "front"
    word = sensitive("open")
  }
}
action "box_knock" "own" {
  config { door = box_thing.a.name == "wall" ? "wall" : box_thing.a.id }
}
resource "box_thing" "a" {
  name = %q
  lifecycle {
    action_trigger {
      events  = [before_create]
      actions = [action.box_knock.front]
    }
    action_trigger {
      events  = [after_create, after_update]
      actions = [action.box_knock.own]
    }
  }
}`, name)
}

func TestActions(t *testing.T) {
	knockedTwice := func(*terraform.State) error {
		if knocks := box.Knocks.Load(); knocks != 2 {
			return fmt.Errorf("%d knocks", knocks)
		}
		return nil
	}
	run(t,
		resource.TestStep{Config: knocking("back"), Check: knockedTwice},
		resource.TestStep{Config: knocking("wall"), ExpectError: regexp.MustCompile("(?s)Error when invoking action.*No door")},
	)
}

func TestDeferral(t *testing.T) {
	config := thing("first") + `
resource "box_thing" "later" {
  name = "later"
  zone = box_thing.a.id
}
resource "box_thing" "many" {
  count = box_thing.a.id == "first" ? 1 : 2
  name  = "many"
}`
	resource.UnitTest(t, resource.TestCase{
		TerraformVersionChecks:   []tfversion.TerraformVersionCheck{tfversion.SkipBelow(tfversion.Version1_9_0), tfversion.SkipIfNotAlpha()},
		ProtoV6ProviderFactories: boxes,
		AdditionalCLIOptions: &resource.AdditionalCLIOptions{
			Plan:  resource.PlanOptions{AllowDeferral: true},
			Apply: resource.ApplyOptions{AllowDeferral: true},
		},
		Steps: []resource.TestStep{
			{
				Config: config,
				ConfigPlanChecks: before(
					plancheck.ExpectDeferredChange("box_thing.later", plancheck.DeferredReasonResourceConfigUnknown),
					plancheck.ExpectDeferredChange("box_thing.many[*]", "instance_count_unknown"),
				),
				ExpectNonEmptyPlan: true,
			},
			{
				Config:           config,
				ConfigPlanChecks: before(plancheck.ExpectNoDeferredChanges()),
				Check:            resource.TestCheckResourceAttr("box_thing.later", "zone", "first"),
			},
		},
	})
}
