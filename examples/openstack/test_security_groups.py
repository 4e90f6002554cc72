"""Nova lists a server's security groups in an order of its own.

Early releases kept `security_groups` as a list, so about half of all servers with two groups had a diff that
no apply could remove. This release keeps a set, and must still read the states that those releases wrote.
"""

import requests

NOVA = "https://nova.openstack.test/v2.1"
IMAGE = "70a599e0-0000-4000-8000-000000000001"
GROUP = "openstack_compute_secgroup_v2"
SERVER = "openstack_compute_instance_v2.server"

CONFIG = f"""
variable "groups" {{}}

resource "openstack_compute_secgroup_v2" "web" {{
  name        = "web"
  description = "The web group"
}}

resource "openstack_compute_secgroup_v2" "admin" {{
  name        = "admin"
  description = "The admin group"
}}

resource "openstack_compute_instance_v2" "server" {{
  name            = "server"
  image_id        = "{IMAGE}"
  flavor_id       = "2"
  security_groups = var.groups
  depends_on      = [openstack_compute_secgroup_v2.web, openstack_compute_secgroup_v2.admin]
}}
"""


def test_the_order_of_the_groups_makes_no_diff(tfacc):
    """Whichever order Nova picks, one of the two configs has the other, and a list would show a diff."""
    tfacc.apply(CONFIG, vars={"groups": ["web", "admin"]})
    tfacc.apply(CONFIG, vars={"groups": ["admin", "web"]}, actions={})


def test_a_state_from_the_days_of_the_list_loads(tfacc):
    """It has format 1, and both `web` and `web.0`, as a change of `count` could leave them."""
    with tfacc.api():
        resources = {
            f"{GROUP}.web": create_group("web"),
            f"{GROUP}.web.0": create_group("twin"),
            f"{GROUP}.admin": create_group("admin"),
            SERVER: create_server("admin", "web"),
        }
    tfacc.load_state({"version": 1, "serial": 1, "modules": [{"path": ["root"], "resources": resources}]})

    tfacc.apply(CONFIG, vars={"groups": ["web", "admin"]}, actions={f"{GROUP}.web[0]": "delete"})


def create_group(name):
    """Makes it in Nova, and returns its entry in a state of format 1."""
    fields = {"name": name, "description": f"The {name} group"}
    response = requests.post(f"{NOVA}/os-security-groups", json={"security_group": fields})
    id_ = response.json()["security_group"]["id"]
    return {"type": GROUP, "primary": {"id": id_, "attributes": {"id": id_, **fields}}}


def create_server(*groups):
    """Makes it in Nova, and returns its entry in a state of format 1, with the groups as a list."""
    fields = {"name": "server", "imageRef": IMAGE, "flavorRef": "2"}
    fields["security_groups"] = [{"name": name} for name in groups]
    id_ = requests.post(f"{NOVA}/servers", json={"server": fields}).json()["server"]["id"]
    attributes = {
        "id": id_,
        "name": "server",
        "image_id": IMAGE,
        "flavor_id": "2",
        "force_delete": "false",
        "stop_before_destroy": "false",
        "security_groups.#": str(len(groups)),
        **{f"security_groups.{index}": name for index, name in enumerate(groups)},
    }
    return {
        "type": "openstack_compute_instance_v2",
        "depends_on": [f"{GROUP}.{name}" for name in groups],
        "primary": {"id": id_, "attributes": attributes},
    }
