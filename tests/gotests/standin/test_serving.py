"""What the stand-in does around the commands: observing, saving, falling back and refusing."""

import subprocess

import pytest

from pytest_tfacc.engines.saving import LentFile
from pytest_tfacc.gotests.standin.building import built_program
from pytest_tfacc.gotests.standin.observing import Refusal
from pytest_tfacc.gotests.standin.server import open_stand_in
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.values.value import string
from tests.gotests.standin.runs import Run


class Saver:
    def __init__(self, lent):
        self.states, self.lent = [], lent

    def use(self, config):
        self.config = config

    def save(self, objects):
        if (addresses := [str(each.address) for each in objects]) not in self.states[-1:]:
            self.states.append(addresses)

    def lend_file(self):
        return self.lent


class Watching(Run):
    """It does inside `after` what needs the providers' sockets."""

    def after(self, command, outcome):
        super().after(command, outcome)
        if outcome.find_survivors:
            self.survivors = list(map(str, outcome.find_survivors()))
        if command.kind == "apply":
            build = command.reattached["box"].current
            self.types = set(description_of(build).schemas.types["managed"])
            provider = command.context.launcher.launch("box", build)
            self.shouted = provider.call_function("shout", [string("hi")]).data
            provider.close()


@pytest.fixture(scope="module", params=["reference", "tofu"])
def watched(request, suite, tmp_path_factory):
    run, path = Watching(), tmp_path_factory.mktemp("saved") / "lent.tfstate"
    run.savers = {}
    with path.open("w") as lock:
        lent = LentFile(path, lock.fileno())
        suite.run(
            "TestOneThing", request.param, run=run, saver=lambda at: run.savers.setdefault(at, Saver(lent))
        )
    assert run.status == 0, run.output
    return run


def test_an_apply_is_observed_with_its_plan_states_and_operations(watched):
    [(command, outcome)] = watched.of_kind("apply")
    assert list(command.config.files) == ["terraform_plugin_test.tf"]
    assert (list(command.state), command.destroys) == ([], False)
    assert outcome.plan.actions == {"box_thing.a": "create", "crate_item.b": "create"}
    assert list(map(str, outcome.operations)) == ["create box_thing.a", "create crate_item.b"]
    assert outcome.state["crate_item.b"]["name"] == "immortal"


def test_an_observer_can_reach_the_tests_providers(watched):
    assert (watched.types, watched.shouted) == ({"box_thing"}, "HI")


def test_an_error_is_observed_with_its_address(watched):
    [error] = next(outcome.errors for _, outcome in watched.observed if outcome.errors)
    assert (error.summary, error.detail) == ("Bad tags", "None of these will do.")
    assert (error.address, error.code) == ("box_thing.a", "provider-error")


def test_an_import_has_a_folder_of_its_own_that_is_never_saved(watched):
    [(imported, outcome)], [(applied, _)] = watched.of_kind("import"), watched.of_kind("apply")
    assert (list(imported.state), list(outcome.state)) == ([], ["box_thing.a"])
    assert imported.folder != applied.folder
    assert list(watched.savers) == [applied.folder]


def test_the_state_is_saved_until_it_is_empty(watched):
    [saver] = watched.savers.values()
    assert ["box_thing.a", "crate_item.b"] in saver.states
    assert saver.states[-1] == []


def test_what_outlives_the_destroy_is_found(watched):
    [(command, outcome)] = watched.of_kind("destroy")
    assert command.destroys
    assert outcome.plan.actions == {"box_thing.a": "delete", "crate_item.b": "delete"}
    # The items of `crate` are kept nowhere, so its Read finds any.
    assert watched.survivors == ["box_thing.a", "crate_item.b"]


@pytest.mark.parametrize(("test", "package"), [("TestInParallel", "."), ("TestSteps", "sdktests")])
def test_it_needs_no_real_cli(suite, test, package):
    run = suite.run(test, package=package, clis=())
    assert (run.status, run.notices) == (0, []), run.output


def test_a_wrong_expectation_fails(suite):
    run = suite.run("TestWrongExpectation")
    assert run.status == 1
    assert 'expected "wrong", got "right"' in run.output


def test_a_real_cli_takes_over_the_state_where_the_engine_ends(suite):
    run = suite.run("TestFallback", clis=("tofu",))
    assert run.status == 0, run.output
    assert run.notices == [
        "the reference engine does not support terraform_remote_state, so tofu ran the rest of this test."
    ]
    assert run.of_kind("apply")[1][1].plan.actions == {"box_thing.b": "create"}


@pytest.mark.parametrize(
    ("test", "clis", "message"),
    [
        ("TestFallback", (), "Put `terraform` or `tofu` on PATH"),
        ("TestBackend", ("tofu",), "backends are not supported"),
        ("TestStateStore", ("terraform",), "a `state_store` block cannot be applied"),
        ("TestMissingRelease", ("tofu",), 'releases = { "2.0.0" = "PATH" }'),
    ],
)
def test_what_cannot_be_run_is_told_apart_from_an_error_of_the_provider(suite, test, clis, message):
    run = suite.run(test, clis=clis)
    assert run.status == 1
    assert message in run.output
    assert {error.code for _, outcome in run.observed for error in outcome.errors} == {"unsupported"}


def refusing(exception):
    class Refusing(Run):
        def before(self, command):
            if command.kind == "import":
                raise exception

    return Refusing()


def test_a_refused_command_fails_alone(suite):
    run = suite.run("TestOneThing", run=refusing(Refusal("not now")))
    assert run.status == 1
    assert "Error: not now" in run.output
    assert not run.of_kind("destroy")[0][1].state


def test_an_observers_own_failure_is_raised_at_the_end(suite):
    with pytest.raises(ZeroDivisionError):
        suite.run("TestOneThing", run=refusing(ZeroDivisionError()))


def test_the_program_alone_says_what_it_is_for(suite):
    done = subprocess.run(
        [built_program(suite.cache), "version"], env={}, capture_output=True, text=True, check=False
    )
    assert done.returncode == 1
    assert "only inside a test that `pytest --tfacc` runs" in done.stderr


def test_an_engine_from_a_hook_is_refused(suite):
    with (
        pytest.raises(UsageError, match="cannot run on the engine 'mine'"),
        open_stand_in(suite.context(), cache=suite.cache, engine="mine"),
    ):
        pass
