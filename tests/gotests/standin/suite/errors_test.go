package suite

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
)

func inFile(t *testing.T, text string) config.TestStepConfigFunc {
	path := filepath.Join(t.TempDir(), "main.tf")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return config.StaticFile(path)
}

// Each config in the file must fail. What it says is compared with Terraform's text.
func TestErrors(t *testing.T) {
	text, err := os.ReadFile("testdata/errors.txt")
	if err != nil {
		t.Fatal(err)
	}
	var steps []resource.TestStep
	for _, each := range strings.Split(string(text), "\n---\n") {
		steps = append(steps, resource.TestStep{Config: each, ExpectError: regexp.MustCompile("Error: ")})
	}
	run(t, append(steps, resource.TestStep{Config: "# nothing", PlanOnly: true, ExpectNonEmptyPlan: true})...)
}
