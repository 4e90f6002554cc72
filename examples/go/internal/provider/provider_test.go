package provider_test

import (
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/terraform"

	"example.com/terraform-provider-demo/internal/acctest"
)

// checkDestroyed asks the API for each object that the state held.
func checkDestroyed(collection string) resource.TestCheckFunc {
	return func(state *terraform.State) error {
		for _, each := range state.RootModule().Resources {
			if err := acctest.Gone(collection + each.Primary.ID); err != nil {
				return err
			}
		}
		return nil
	}
}
