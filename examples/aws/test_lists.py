LOG_GROUP = """
resource "aws_cloudwatch_log_group" "app" {
  name              = var.tfacc_name
  retention_in_days = 7
  tags              = { team = "storage" }
}
"""

QUERY = """
list "aws_cloudwatch_log_group" "all" {
  provider         = aws
  include_resource = true
}
"""


def test_a_log_group_is_listed(tfacc):
    tfacc.apply(LOG_GROUP)

    [found] = tfacc.query(QUERY).lists["aws_cloudwatch_log_group.all"]

    assert found.display_name == found.identity["name"] == tfacc.name
    assert found.resource["retention_in_days"] == 7
    tfacc.import_("aws_cloudwatch_log_group.app", id=found.identity, generate_config=True)
