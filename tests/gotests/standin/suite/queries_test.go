package suite

import (
	"regexp"
	"testing"

	"github.com/hashicorp/terraform-plugin-testing/config"
	"github.com/hashicorp/terraform-plugin-testing/helper/resource"
	"github.com/hashicorp/terraform-plugin-testing/querycheck"
)

const listedThings = `
resource "box_thing" "a" {
  name   = "listed-a"
  size   = 1.5
  secret = "hunter-two"
  extra  = { deep = [1, "two"] }
  rule { port = "80" }
}
resource "box_thing" "b" { name = "listed-b" }`

const thingQuery = `
provider "box" {}
variable "prefix" { type = string }

list "box_thing" "whole" {
  provider         = box
  include_resource = true
  config { prefix = var.prefix }
}
list "box_thing" "each" {
  for_each = toset([for found in list.box_thing.whole.data : found.display_name])
  provider = box
  limit    = 5
  config { prefix = each.key }
}`

func TestQueries(t *testing.T) {
	query := func(prefix string) resource.TestStep {
		variables := config.Variables{"prefix": config.StringVariable(prefix)}
		return resource.TestStep{Query: true, Config: thingQuery, ConfigVariables: variables}
	}
	found, forbidden := query("listed"), query("forbidden")
	found.QueryResultChecks = []querycheck.QueryResultCheck{
		querycheck.ExpectLength("box_thing.whole", 2),
		querycheck.ExpectTotalLengthForMatching(regexp.MustCompile(`box_thing\.each`), 2),
	}
	forbidden.ExpectError = regexp.MustCompile("Cannot list.*It is forbidden")
	run(t,
		resource.TestStep{Config: listedThings},
		found,
		forbidden,
		resource.TestStep{
			Query:       true,
			Config:      `list "box_thing" "whole" { provider = box }`,
			ExpectError: regexp.MustCompile("Missing config block"),
		},
	)
}
