"""The pytest entry point. It is loaded in every run, so it imports nothing heavy until `--tfacc` is given."""

from __future__ import annotations

from collections.abc import Generator, Iterator, Mapping
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc import hookspecs
from pytest_tfacc.model.probe_names import PROBES
from pytest_tfacc.wiring.collect import markers

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.steps.tfacc import Tfacc

_SKIP_REASON = "an acceptance test; run pytest with --tfacc"


def pytest_addhooks(pluginmanager: pytest.PytestPluginManager) -> None:
    pluginmanager.add_hookspecs(hookspecs)


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("tfacc", "acceptance tests for Terraform providers")
    group.addoption("--tfacc", action="store_true", help="Run the acceptance tests.")
    group.addoption(
        "--tfacc-mode",
        choices=("replay", "record", "record-missing", "live"),
        default="replay",
        help="Where HTTP calls go: to cassettes (replay, the default) or to the API.",
    )
    group.addoption(
        "--tfacc-engine",
        action="append",
        metavar="NAME",
        help="reference (the default), tofu or terraform. Repeat it to run each test on several.",
    )
    group.addoption(
        "--tfacc-keep", action="store_true", help="Keep the objects of tests that fail, for `tfacc cleanup`."
    )
    group.addoption(
        "--tfacc-strict",
        action="store_true",
        help="Also fail on the contract violations that Terraform forgives in SDKv2 providers.",
    )
    group.addoption(
        "--tfacc-probe",
        action="append",
        metavar="NAMES",
        help=f"Look for more bugs after each apply: all, none, or a comma list of {', '.join(PROBES)}.",
    )
    group.addoption(
        "--tfacc-explore",
        action="store_true",
        help="After each test, vary its last config and look for bugs.",
    )
    group.addoption(
        "--tfacc-explore-dry-run",
        action="store_true",
        help="List what exploring would do, and do none of it.",
    )
    group.addoption("--tfacc-seed", type=int, metavar="N", help="Pick another valid order of operations.")
    group.addoption(
        "--tfacc-go-cover", metavar="FILE", help="Build Go providers with -cover, and write this profile."
    )
    group.addoption(
        "--tfacc-state", metavar="FOLDER", help="Save the state of live tests here, and not in .tfacc/state."
    )
    group.addoption(
        "--tfacc-cassettes", metavar="FOLDER", help="Use this in place of the `cassettes` setting."
    )
    group.addoption(
        "--tfacc-unused", action="store_true", help="List the cassettes that no test uses, and run nothing."
    )
    _add_gate_options(group)


def _add_gate_options(group: pytest.OptionGroup) -> None:
    group.addoption(
        "--tfacc-report", action="append", metavar="FILE", help="Write a .json, .html or .md report."
    )
    group.addoption("--tfacc-coverage", action="store_true", help="Show what the tests used of the schema.")
    group.addoption(
        "--tfacc-coverage-types",
        action="append",
        metavar="PATTERN",
        help="Count only the types that match, such as 'aws_s3_*'. May be repeated.",
    )
    group.addoption(
        "--tfacc-fail-under", type=float, metavar="N", help="Fail when attribute coverage is below N percent."
    )
    group.addoption(
        "--tfacc-baseline", metavar="FILE", help="The accepted findings, in place of tfacc-baseline.json."
    )
    group.addoption(
        "--tfacc-update-baseline",
        action="store_true",
        help="Accept the findings of this run in the baseline, and remove its stale entries.",
    )


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_cmdline_main(config: pytest.Config) -> Generator[None, object, object]:
    if config.option.tfacc_unused and hasattr(config.option, "numprocesses"):
        config.option.numprocesses = 0  # xdist's controller collects nothing itself.
    return (yield)


def pytest_configure(config: pytest.Config) -> None:
    markers.register(config)
    config.addinivalue_line("markers", "tfacc_probe(*names): runs these probes, or all, after each apply.")
    config.addinivalue_line(
        "markers", "tfacc_cassette(path): replays this file, which go-vcr may have written."
    )
    if config.option.tfacc:
        from pytest_tfacc.wiring.importing import skip_assertion_rewriting

        skip_assertion_rewriting(config)
        from pytest_tfacc.wiring.report import gate
        from pytest_tfacc.wiring.run import builtin, lifecycle, notices, probing, timeouts

        config.pluginmanager.register(builtin, "tfacc-builtin")
        config.pluginmanager.register(lifecycle, "tfacc-lifecycle")
        config.pluginmanager.register(timeouts, "tfacc-timeouts")
        config.pluginmanager.register(notices, "tfacc-notices")
        config.pluginmanager.register(probing, "tfacc-probing")
        config.pluginmanager.register(gate, "tfacc-gate")  # After the lifecycle, whose reports it completes.
    elif any(str(word).startswith("--tfacc-fail-under") for word in config.invocation_params.args):
        # In addopts it may stand for the runs that do have the flag.
        raise pytest.UsageError("--tfacc-fail-under needs --tfacc, without which no acceptance test runs.")
    if config.option.tfacc or config.option.tfacc_unused:
        from pytest_tfacc.wiring.collect.config_tests import ConfigTests
        from pytest_tfacc.wiring.collect.go_tests import GoTests
        from pytest_tfacc.wiring.run.go import GoBuilds
        from pytest_tfacc.wiring.run.go_tests import run_go_test

        config.pluginmanager.register(ConfigTests(), "tfacc-config-tests")
        config.pluginmanager.register(GoTests(run_go_test), "tfacc-go-tests")
        config.pluginmanager.register(GoBuilds(config), "tfacc-go")
    if config.option.tfacc_unused:
        from pytest_tfacc.wiring.collect.unused import UnusedCassettes

        config.pluginmanager.register(UnusedCassettes(), "tfacc-unused")


@pytest.hookimpl(tryfirst=True)
def pytest_pycollect_makeitem(collector: pytest.Module | pytest.Class, obj: object) -> None:
    markers.request_fixture(collector, obj)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    for item in items:
        if isinstance(item, pytest.Function) and markers.is_acceptance_test(item):
            item.add_marker("tfacc")
            if not config.option.tfacc:
                item.add_marker(pytest.mark.skip(reason=_SKIP_REASON))
            elif "tfacc" not in item.fixturenames:
                # Its markers came with a parameter. The list is shared with the other parameters' tests.
                item.fixturenames = [*item.fixturenames, "tfacc"]


@pytest.fixture(scope="module")
def tfacc_settings(request: pytest.FixtureRequest) -> Settings:
    """The settings in the nearest tfacc.toml or pyproject.toml. Override it to return `.merged({...})`."""
    from pytest_tfacc.model.memory import collector_paused

    with collector_paused():
        from pytest_tfacc.settings.loading import load_settings

    return load_settings(request.path.parent, request.config.rootpath)


@pytest.fixture
def tfacc_upstreams(request: pytest.FixtureRequest, tfacc_settings: object) -> Mapping[str, object]:
    """Where live traffic goes, by host pattern. It never runs on replay, so it can start an emulator."""
    from pytest_tfacc.settings.loading import live_upstreams
    from pytest_tfacc.wiring.run.assembly import as_settings

    return live_upstreams(as_settings(tfacc_settings, request.node))


@pytest.fixture
def tfacc_engine(request: pytest.FixtureRequest) -> str:
    """The name of the engine that this test runs on."""
    if not request.config.option.tfacc:  # The test asked for its fixture too late to be skipped before.
        pytest.skip(_SKIP_REASON)
    return str(getattr(request, "param", None) or (request.config.option.tfacc_engine or ["reference"])[0])


@pytest.fixture
def tfacc(request: pytest.FixtureRequest, tfacc_engine: str, tfacc_settings: object) -> Iterator[Tfacc]:
    """Runs steps against the provider. What they create is destroyed when the test ends."""
    from pytest_tfacc.wiring.run.lifecycle import running_test

    with running_test(request, tfacc_settings, tfacc_engine) as steps:
        yield steps


@pytest.fixture
def tfacc_cli_version(tfacc_engine: str) -> tuple[int, ...] | None:
    """The version of the CLI that this test runs on, such as (1, 11, 5). `None` on other engines."""
    from pytest_tfacc.engines.cli.program import find_version

    if tfacc_engine not in ("tofu", "terraform"):
        return None
    return find_version("tofu" if tfacc_engine == "tofu" else "terraform")
