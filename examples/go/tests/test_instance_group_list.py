GROUPS = """
resource "demo_instance_group" "north" {
  name  = "${var.tfacc_name}-north"
  zones = ["north-a", "north-b"]

  external_ip {
    interface   = "nic0"
    delete_rule = "never"
  }
}

resource "demo_instance_group" "south" {
  name  = "${var.tfacc_name}-south"
  zones = ["south-a"]
}
"""

IN_A_ZONE = """
list "demo_instance_group" "north" {
  provider         = demo
  include_resource = true

  config {
    zone = "north-b"
  }
}
"""


def test_groups_are_listed_as_they_are_read(tfacc):
    made = tfacc.apply(GROUPS)
    tfacc.query()

    found = tfacc.query(IN_A_ZONE, expect={"demo_instance_group.north": ["demo_instance_group.north"]})

    [north] = found.lists["demo_instance_group.north"]
    assert north.display_name == f"{tfacc.name}-north"
    assert north.identity == made.state.identities["demo_instance_group.north"]
    assert north.resource == made.state["demo_instance_group.north"]
    tfacc.import_("demo_instance_group.north", id=north.identity, generate_config=True)
