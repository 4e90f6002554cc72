import pytest

from pytest_tfacc.cleanup.guards import without_prevent_destroy

HCL = """\ufeff# é
resource "a" "b" {
  note = "prevent_destroy = true"
  lifecycle { prevent_destroy = %s }
}""".replace("\n", "\r\n")
JSON = '{"resource": {"a": {"b": {"lifecycle": {"prevent_destroy": %s}}}}}'


@pytest.mark.parametrize(
    ("name", "text", "guard"),
    [
        ("main.tf", HCL, "true"),
        ("main.tf", HCL, '(var.stage == "live")'),
        ("main.tf", HCL, '(var.a) ? true : contains(["}"], var.b)'),
        ("main.tf.json", JSON, "true"),
        ("main.tf.json", JSON, '"${var.guard}"'),
    ],
)
def test_only_the_guard_becomes_false(name, text, guard):
    assert without_prevent_destroy(name, (text % guard).encode()).decode() == text % "false"


@pytest.mark.parametrize(("name", "text"), [("notes.txt", HCL % "true"), ("main.tf", "prevent_destroy {")])
def test_other_files_stay(name, text):
    assert without_prevent_destroy(name, text.encode()) == text.encode()
