// SDKv2's own test framework declares the same flags as terraform-plugin-testing, so it needs a package of its own.
package sdktests

import (
	"regexp"
	"testing"

	"example.com/suite/box"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/resource"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
)

func TestSteps(t *testing.T) {
	const first = `resource "crate_item" "a" { name = "a" }`
	const second = "resource \"crate_item\" \"a\" {\n name = \"a\"\n lid { colors = [\"red\", \"blue\"] }\n}"
	resource.UnitTest(t, resource.TestCase{
		ProviderFactories: map[string]func() (*schema.Provider, error){"crate": box.Crate},
		Steps: []resource.TestStep{
			{Config: first, Check: resource.TestCheckResourceAttr("crate_item.a", "id", "a")},
			{ResourceName: "crate_item.a", ImportState: true, ImportStateVerify: true},
			{Config: second, PlanOnly: true, ExpectNonEmptyPlan: true},
			{Config: second, Taint: []string{"crate_item.a"}, Check: resource.TestCheckTypeSetElemAttr("crate_item.a", "lid.0.colors.*", "red")},
			{RefreshState: true},
			{Config: `resource "crate_item" "a" {}`, ExpectError: regexp.MustCompile(`The argument "name" is required`)},
			{Config: second, Destroy: true},
		},
	})
}
