import pytest

from pytest_tfacc.secrets.policy import POLICY, Policy
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.values.value import SENSITIVE, object_of, string


@pytest.mark.parametrize(
    ("name", "places"),
    [
        ("db_password", "header field variable saved"),
        ("passphrase", "header field variable saved"),
        ("tag_key", "variable saved"),
        ("session", "header"),
        ("token_file", "header saved"),
        ("next_token", "variable saved"),
        ("pagerduty_token", "header field variable saved"),
        ("next_password", "header field variable saved"),
        ("exchange_token", "header field variable saved"),
        ("page_access_token", "header field variable saved"),
        ("nextpagetoken", "variable saved"),
        ("NextForwardToken", "variable saved"),
        ("ChangeToken", "variable saved"),
        ("region", ""),
    ],
)
def test_a_name_counts_in_its_places(name, places):
    found = [place for place in ("header", "field", "variable", "saved") if POLICY.is_secret(name, place)]
    assert found == places.split()


def test_a_redactor_follows_the_policy_that_it_is_given():
    policy = Policy(["pin"])
    assert Redactor({}, policy).redact('{"pin": "1234"}') == '{"pin": "REDACTED"}'
    assert Redactor({}).redact('{"pin": "1234"}') == '{"pin": "1234"}'


def test_a_report_hides_marked_values_and_quoted_literals():
    redactor = Redactor({})
    redactor.add_marked(object_of({"long": string("hunter2"), "short": string("on")}).marked(SENSITIVE))
    redactor.add_marked(string("unmarked"))
    assert redactor.redact_report('xhunter2x on unmarked\n 3 | api_key = "abc"') == (
        'x(sensitive value)x on unmarked\n 3 | api_key = "***"'
    )
