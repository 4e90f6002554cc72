variable "name" {}

resource "box_thing" "inner" {
  for_each = toset(["x", "y"])
  name     = "${var.name}-${each.key}"
}

output "id" {
  value = box_thing.inner["x"].id
}
