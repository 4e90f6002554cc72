package provider_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/plancheck"
	"github.com/hashicorp/terraform-plugin-testing/tfversion"

	"example.com/terraform-provider-demo/internal/acctest"
)

func TestAccReboot_afterUpdate(t *testing.T) {
	step := func(name string, reboots int) resource.TestStep {
		return resource.TestStep{
			Config: fmt.Sprintf(`
action "demo_reboot" "test" {
  config {
    server_id = demo_server.test.id
  }
}

resource "demo_server" "test" {
  name = %q

  lifecycle {
    action_trigger {
      events  = [after_update]
      actions = [action.demo_reboot.test]
    }
  }
}`, name),
			ConfigPlanChecks: resource.ConfigPlanChecks{PreApply: []plancheck.PlanCheck{expectInvocations(reboots)}},
			Check:            resource.TestCheckResourceAttr("demo_server.test", "power", "true"),
		}
	}
	resource.Test(t, resource.TestCase{
		PreCheck:                 func() { acctest.PreCheck(t) },
		TerraformVersionChecks:   []tfversion.TerraformVersionCheck{tfversion.SkipBelow(tfversion.Version1_14_0)},
		ProtoV6ProviderFactories: acctest.Factories,
		CheckDestroy:             checkDestroyed("/servers/"),
		Steps:                    []resource.TestStep{step("web", 0), step("www", 1)},
	})
}

// expectInvocations is a plan check of how many actions the plan will run.
type expectInvocations int

func (e expectInvocations) CheckPlan(_ context.Context, req plancheck.CheckPlanRequest, resp *plancheck.CheckPlanResponse) {
	if found := len(req.Plan.ActionInvocations); found != int(e) {
		resp.Error = fmt.Errorf("the plan invokes %d actions, expected %d", found, e)
	}
}
