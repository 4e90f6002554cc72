variable "names" {
  type = list(string)
  validation {
    condition     = length(var.names) > 0
    error_message = "Name one."
  }
}

variable "ports" {
  type = list(number)
}

variable "zone" {
  default = "north"
}

resource "box_thing" "each" {
  count = length(var.names)
  name  = var.names[count.index]
  zone  = var.zone
  size  = var.ports[0]
}
