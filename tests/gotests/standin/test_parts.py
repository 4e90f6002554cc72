import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.gotests.standin.configs import Requirement
from pytest_tfacc.gotests.standin.messages import Request
from pytest_tfacc.gotests.standin.output.diagnostics import wrapped
from pytest_tfacc.gotests.standin.providers import Providers
from pytest_tfacc.gotests.standin.real_output import Progress
from pytest_tfacc.gotests.standin.versions import fits, parse_version, some_version
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build, ProviderSpec


@pytest.mark.parametrize(
    ("version", "constraint", "expected"),
    [
        ("1.2.0", "", True),
        ("v1.2.0", "1.2", True),
        ("1.2.1", "= 1.2.0", False),
        ("1.10.0", ">= 1.9, < 2", True),
        ("1.9.0", "~> 1.2", True),
        ("2.0.0", "~> 1.2", False),
        ("1.2.9", "~> 1.2.3", True),
        ("1.3.0", "~> 1.2.3", False),
        ("1.2.5", "~> 1.2, != 1.2.5", False),
        ("2.0.0-beta1", ">= 1", False),
        ("2.0.0-beta1", "2.0.0-beta1", True),
        ("1.0.0", "newest", False),
    ],
)
def test_version_constraints(version, constraint, expected):
    assert fits(parse_version(version), constraint) is expected


@given(
    st.sampled_from(["", "=", ">", ">=", "~>", "!="]), st.lists(st.integers(0, 12), min_size=1, max_size=3)
)
def test_a_version_can_be_made_up_for_a_constraint(sign, numbers):
    constraint = f"{sign} {'.'.join(map(str, numbers))}"
    assert fits(some_version(constraint), constraint)


def chosen(spec, constraint, notices=None, environment=None, source="acme/demo"):
    providers = Providers({"demo": spec}, Launcher(Path(), Path(), dict), [] if notices is None else notices)
    providers.update(environment or {}, [Requirement("demo", source, constraint)], ())
    return providers.spec_of(source).current.command[0], providers.release


UNDER_TEST = ProviderSpec(
    "demo",
    "acme/demo",
    Build(("today",), origin="providers.demo.go"),
    releases={"v1.0.0": Build(("first",)), "1.1.0": Build(("second",))},
)


def test_the_newest_release_that_fits_is_chosen():
    assert chosen(UNDER_TEST, "1.0.0") == ("first", "v1.0.0")
    assert chosen(UNDER_TEST, "~> 1.0") == chosen(UNDER_TEST, "") == ("second", "1.1.0")


@pytest.mark.parametrize(
    "spec",
    [
        UNDER_TEST,
        ProviderSpec("demo", "acme/demo", UNDER_TEST.current),
        ProviderSpec("demo", "acme/demo", Build(("/bin/terraform-provider-demo_v3.0.0_x5",))),
    ],
)
def test_another_build_never_passes_for_a_release(spec):
    with pytest.raises(DiagnosticError, match="Missing provider release"):
        chosen(spec, "0.9.0")


def test_a_binary_of_unknown_version_is_used_with_a_notice():
    notices = []
    assert chosen(ProviderSpec("demo", "acme/demo", Build(("demo",))), "~> 3.0", notices) == ("demo", None)
    assert notices == ["the version of provider demo is not known, and is taken to fit '~> 3.0'."]


def test_the_source_tells_a_release_from_the_provider_in_the_test():
    served = {"registry.terraform.io/hashicorp/demo": {"Addr": {"Network": "unix", "String": "/s"}}}
    environment = {"TF_REATTACH_PROVIDERS": json.dumps(served)}
    assert chosen(UNDER_TEST, "1.0.0", None, environment)[0] == "first"
    assert chosen(UNDER_TEST, "1.0.0", None, environment, "hashicorp/demo")[0] == "TF_REATTACH_PROVIDERS"


def test_an_id_may_look_like_a_flag():
    request = Request.decode(b"/f\x004\x00import\x00-no-color\x00a.b\x00-1\x00A=b=c")
    assert (request.kind, request.flags, request.arguments) == ("import", {"no-color": "true"}, ["a.b", "-1"])
    assert request.environment == {"A": "b=c"}


@given(st.lists(st.text("aé", min_size=1, max_size=90), max_size=12))
def test_wrapping_keeps_each_word_and_passes_the_width_only_for_a_long_one(words):
    text = wrapped(" ".join(words))
    assert text.split() == words
    assert all(len(line) <= 77 or max(map(len, line.split())) >= 77 for line in text.split("\n"))


def test_a_real_clis_progress_tells_the_running_operation(tmp_path):
    progress, seen = Progress(tmp_path / "stdout", 1), []
    for line in (
        'module.m["a: b"].x_y.z[0]: Refreshing state... [id=1]',
        "x_y.old (deposed object 1a2b): Destroying... [id=2]",
        '      + note = "x_y.z: Creating..."',
        "x_y.old: Destruction complete after 0s",
    ):
        with progress.path.open("a") as stdout:
            print(line, file=stdout)
        seen.append(str(progress.current_operation()))
    assert seen == ['refresh module.m["a: b"].x_y.z[0]', "delete x_y.old", "delete x_y.old", "None"]
