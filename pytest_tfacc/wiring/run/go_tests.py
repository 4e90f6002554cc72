"""Running a Go test as a pytest item, and making its result pytest's."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.wiring.collect.marker_steps import MARKER_PLACE
from pytest_tfacc.wiring.run.cleanup import state_saver
from pytest_tfacc.wiring.run.go import BUILDER
from pytest_tfacc.wiring.run.interrupts import INTERRUPTS
from pytest_tfacc.wiring.run.observing import OBSERVER, WATCH

if TYPE_CHECKING:
    from pytest_tfacc.cleanup.saver import FolderSaver
    from pytest_tfacc.engines.saving import StateSaver
    from pytest_tfacc.gotests.listing import GoTest
    from pytest_tfacc.gotests.running import GoHost, Result
    from pytest_tfacc.providers.spec import ProviderSpec
    from pytest_tfacc.steps.tfacc import Tfacc

_ENGINES = ("reference", "tofu", "terraform")


def run_go_test(item: pytest.Item, tfacc: Tfacc, test: GoTest) -> None:
    __tracebackhide__ = True
    from pytest_tfacc.gotests.running import GoRun, package_of
    from pytest_tfacc.steps.tfacc import runner_of

    if tfacc.engine not in _ENGINES:
        raise UsageError(f"A Go test runs on {', '.join(_ENGINES)}, and not on engine {tfacc.engine}.")
    if runner_of(tfacc).exploring.is_rehearsal:
        reason = "a dry run sends no write, so it needs the Go test's recording. Leave out --tfacc-mode."
        raise pytest.skip.Exception(reason, _use_item_location=True)
    binary = item.config.stash[BUILDER].built(package_of(test, runner_of(tfacc).settings))
    savers: list[FolderSaver] = []
    with contextlib.ExitStack() as stack:
        run = GoRun(tfacc, test, binary, _host(item, tfacc, stack, savers))
        result = run.run()
        findings = result.findings.findings if result.findings else ()
        for saver in savers:
            saver.keep(
                [each.address for each in findings if each.code == Code.NOT_DESTROYED and each.address]
            )
    # Coverage takes the schemas of these, since our own build of the provider may never have started.
    observer = item.stash[OBSERVER]
    providers = {**observer.context.providers, **run.providers}
    observer.context = dataclasses.replace(observer.context, providers=providers)
    _conclude(item, result)


def _host(item: pytest.Item, tfacc: Tfacc, stack: contextlib.ExitStack, savers: list[FolderSaver]) -> GoHost:
    from pytest_tfacc.gotests.running import GoHost
    from pytest_tfacc.providers.go.building import BUILDS_FOLDER, writable_folder
    from pytest_tfacc.steps.hooks import engines
    from pytest_tfacc.steps.tfacc import runner_of

    config, runner = item.config, runner_of(tfacc)

    def saver(folder: Path, reattached: Mapping[str, ProviderSpec]) -> StateSaver | None:
        if not runner.recorder.live:
            return None
        # `tfacc cleanup` starts our build of a provider, under the source that the Go test gave it.
        own = reattached.keys() & runner.settings.providers.keys()
        settings = runner.settings.merged({"providers": {n: {"source": reattached[n].source} for n in own}})
        factory = engines()[tfacc.engine]
        saving = state_saver(item, settings, tfacc.engine, factory, runner.recorder, folder)
        savers.append(stack.enter_context(saving))
        return savers[-1]

    return GoHost(
        cache=writable_folder(runner.settings.root.absolute() / BUILDS_FOLDER / "stand-in"),
        saver=saver,
        held_back=config.stash[INTERRUPTS].held_back,
        progress=lambda describe: config.stash[WATCH].progress.reporting(
            lambda seconds: f"tfacc: {item.nodeid}, {describe(seconds)}"
        ),
        saw=item.stash[OBSERVER].saw,
        keep=config.option.tfacc_keep,
        counters=config.stash[BUILDER].environment.get("GOCOVERDIR", ""),
    )


def _conclude(item: pytest.Item, result: Result) -> None:
    if result.place:
        item.stash[MARKER_PLACE] = result.place
    if result.findings:
        if result.failure:
            result.findings.add_note(result.failure)
        raise result.findings
    if result.failure:
        pytest.fail(result.failure, pytrace=False)
    if result.skipped:
        raise pytest.skip.Exception(result.skipped, _use_item_location=True)
    if result.printed:
        item.add_report_section("call", "go test", result.printed)
