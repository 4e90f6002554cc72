import pytest

from pytest_tfacc import Request, Settings, UsageError
from pytest_tfacc.settings.providers import provider_specs, with_local_endpoints
from pytest_tfacc.settings.traffic import read_by_settings


def rpc(name):
    return Request("POST", "https://api.test/", (("X-Amz-Target", f"Service.{name}"),))


def test_reads_and_writes_are_named_by_request_or_by_procedure():
    is_read = read_by_settings(["Validate*", "POST /checks/{id}"], ["ValidateAndSave", "GET /reboot"])

    assert is_read(rpc("ValidatePolicy")) is is_read(Request("POST", "https://api.test/checks/1")) is True
    assert is_read(rpc("ValidateAndSave")) is is_read(Request("GET", "https://api.test/reboot")) is False
    assert is_read(rpc("PutThing")) is is_read(Request("POST", "https://api.test/things")) is None


@pytest.mark.parametrize(
    "changes", [{"reads": ["POST things"]}, {"placeholders": {"project": ""}}, {"list_order": "sorted"}]
)
def test_a_bad_value_is_refused_by_name(changes):
    with pytest.raises(UsageError, match=next(iter(changes))):
        Settings().merged(changes)


def test_replay_env_is_for_replay_alone():
    provider = {"path": "p", "env": {"A": "live"}, "replay_env": {"A": "replay"}, "releases": {"old": "q"}}
    settings = Settings().merged({"providers": {"p": provider}})

    assert provider_specs(settings)["p"].current.env == {"A": "live"}
    assert provider_specs(settings, replaying=True)["p"].build("old").env == {"A": "replay"}


def test_a_local_endpoint_takes_the_place_of_its_url_and_of_no_longer_one():
    provider = {
        "path": "p",
        "env": {"A": "https://a.test/v1"},
        "config": '"https://a.test" "https://a.test.org"',
    }
    spec = provider_specs(Settings().merged({"providers": {"p": provider}}))["p"]

    routed = with_local_endpoints(spec, {"https://a.test": "LOCAL"})

    assert (routed.current.env, routed.config) == ({"A": "LOCAL/v1"}, '"LOCAL" "https://a.test.org"')
