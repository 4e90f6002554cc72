"""The reference engine sends a provider what the CLIs send, but for the differences in docs/engines.md."""

import functools
import re

import pytest

from tests.engines.rpcs import record

pytestmark = pytest.mark.usefixtures("_clis_on_path")

SDKS = ["sdkv2", "framework"]


def without_fields(requests, prefix):
    return [{name: item for name, item in each.items() if not name.startswith(prefix)} for each in requests]


def schemas(_phase, requests):
    return [each for each in requests if not each["method"].startswith("Get")]


def version(_phase, requests):
    return without_fields(requests, "terraform_version")


def identity(_phase, requests):
    return without_fields(requests, "identity")


def deferral(phase, requests):
    return without_fields(requests, "capabilities.deferral_allowed") if "apply" in phase else requests


def bounds(_phase, requests):
    def unbounded(item):
        return re.sub(r" m(in|ax)=\[.*?\]", "", item) if isinstance(item, str) else item

    return [{name: unbounded(item) for name, item in each.items()} for each in requests]


def order_of_unrelated_objects(phase, requests):
    return sorted(requests, key=lambda each: "b" in each.values()) if phase == "remove: plan" else requests


def validation_before_destroy(phase, requests):
    if phase not in ("destroy: plan", "read after destroy"):
        return requests
    return requests[[each["method"] for each in requests].index("ConfigureProvider") - 1 :]


def empty_plan_after_import(phase, requests):
    return [each for each in requests if phase != "import" or not is_plan_of_nothing(each)]


def plan_after_the_last_read(phase, requests):
    return [each for each in requests if phase != "read after destroy" or not is_plan_of_nothing(each)]


def is_plan_of_nothing(request):
    return request["method"] == "PlanResourceChange" and "config" in request


# Each takes what may differ out of both engines' requests.
WITH_BOTH = [schemas, bounds, validation_before_destroy, empty_plan_after_import]
DIFFERENCES = {
    "tofu": [*WITH_BOTH, identity],
    "terraform": [*WITH_BOTH, version, deferral, plan_after_the_last_read],
}


@pytest.fixture(scope="module")
def sent(twin_programs, tmp_path_factory):
    @functools.cache
    def recorded(sdk, engine):
        return record(tmp_path_factory.mktemp("rpcs"), twin_programs, sdk, engine)

    def sent(sdk, engine, differences):
        phases = recorded(sdk, engine)
        for difference in (*differences, order_of_unrelated_objects):
            phases = {phase: difference(phase, requests) for phase, requests in phases.items()}
        return phases

    return sent


@pytest.mark.parametrize("cli", DIFFERENCES)
def test_the_requests_differ_in_each_listed_way_and_in_no_other(sent, cli):
    listed = DIFFERENCES[cli]
    for sdk in SDKS:
        theirs = sent(sdk, cli, listed)
        for phase, ours in sent(sdk, "reference", listed).items():
            assert (sdk, phase, ours) == (sdk, phase, theirs[phase])

    for difference in listed:
        others = [each for each in listed if each is not difference]
        assert sent("framework", "reference", others) != sent("framework", cli, others), difference.__name__


@pytest.mark.parametrize("sdk", SDKS)
def test_the_compared_requests_hold_refinements_identity_private_data_and_meta(sent, sdk):
    phases = sent(sdk, "reference", [])
    assert phases["create: plan"][-1]["config.note"] == "unknown null=False prefix=of-"
    update = phases["update: apply"][-1]
    assert (update["method"], update["identity.data.key"]) == ("ApplyResourceChange", "a")
    assert update["private"]
    assert update["provider_meta.module_name"] == "chain"
