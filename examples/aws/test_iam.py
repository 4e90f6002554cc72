ROLE = """
variable "tags" {}
variable "action" {}

resource "aws_iam_role" "worker" {
  name_prefix = "worker-"
  tags        = var.tags
  assume_role_policy = jsonencode({
    Version = "2012-10-17"
    Statement = [{
      Effect    = "Allow"
      Action    = "sts:AssumeRole"
      Principal = { Service = "ec2.amazonaws.com" }
    }]
  })
}

resource "aws_iam_policy" "reading" {
  name = var.tfacc_name
  tags = var.tags
  policy = jsonencode({
    Version   = "2012-10-17"
    Statement = [{ Effect = "Allow", Action = var.action, Resource = "*" }]
  })
}

resource "aws_iam_role_policy_attachment" "reading" {
  role       = aws_iam_role.worker.name
  policy_arn = aws_iam_policy.reading.arn
}
"""

USER = """
variable "tags" {}

resource "aws_iam_user" "robot" {
  name = var.tfacc_name
  tags = var.tags
}

resource "aws_iam_access_key" "robot" {
  user = aws_iam_user.robot.name
}
"""


def test_a_role_whose_name_the_provider_makes_up(tfacc, aws, tags):
    """The name is new on each run, replay too, and the recorded responses take it on."""
    tfacc.apply(ROLE, vars={"tags": tags, "action": "s3:GetObject"})
    tfacc.apply(
        ROLE,
        vars={"tags": tags, "action": "s3:ListBucket"},
        actions={"aws_iam_policy.reading": "update", "aws_iam_role.worker": "no-op"},
    )
    tfacc.import_("aws_iam_policy.reading")

    def lengthen_sessions(state):
        aws("iam").update_role(RoleName=state["aws_iam_role.worker"]["name"], MaxSessionDuration=7200)

    tfacc.drift(lengthen_sessions, expect={"aws_iam_role.worker": ["max_session_duration"]})


def test_a_user_with_a_key_that_only_aws_knows(tfacc, tags):
    created = tfacc.apply(USER, vars={"tags": tags})
    assert created.state["aws_iam_access_key.robot"]["secret"]

    del tags["owner"], tags["tier"]
    tfacc.apply(USER, vars={"tags": tags}, actions={"aws_iam_user.robot": "update"})
    tfacc.import_("aws_iam_user.robot", ignore=["force_destroy"])
