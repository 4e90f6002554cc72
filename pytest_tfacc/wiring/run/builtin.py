"""The built-in engines, checks, transition rules and request matching, offered through our own hooks."""

from __future__ import annotations

import functools
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Literal

import pytest

from pytest_tfacc.model.memory import collector_paused

if TYPE_CHECKING:
    from pytest_tfacc.engines.protocol import Engine, EngineContext, EngineFactory
    from pytest_tfacc.model.findings import Finding
    from pytest_tfacc.model.http import Call, Request
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.model.transitions import StateEntry
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.traffic.meaning import Meaning


@pytest.hookimpl(trylast=True)
def pytest_tfacc_engines() -> Mapping[str, EngineFactory]:
    return {
        "reference": _reference_engine,
        "tofu": functools.partial(_cli_engine, "tofu"),
        "terraform": functools.partial(_cli_engine, "terraform"),
    }


@pytest.hookimpl(tryfirst=True)
def pytest_tfacc_check(step: Step) -> Iterable[Finding]:
    from pytest_tfacc.checks import CHECKS

    return [finding for check in CHECKS for finding in check(step)]


def pytest_tfacc_state_entries(call: Call, settings: Settings) -> Iterable[StateEntry]:
    from pytest_tfacc.steps.transitions import entries_by_rules

    return list(entries_by_rules(call, settings))


@pytest.hookimpl(trylast=True)
def pytest_tfacc_is_read(request: Request) -> bool:
    from pytest_tfacc.traffic import meaning

    return meaning.is_read(request)


@pytest.hookimpl(trylast=True)
def pytest_tfacc_request_meaning(request: Request) -> Meaning:
    from pytest_tfacc.traffic import meaning

    return meaning.meaning_of(request)


def _reference_engine(context: EngineContext) -> Engine:
    with collector_paused():
        from pytest_tfacc.engines.reference.engine import ReferenceEngine

    return ReferenceEngine(context)


def _cli_engine(program: Literal["tofu", "terraform"], context: EngineContext) -> Engine:
    from pytest_tfacc.engines.cli.engine import CliEngine

    return CliEngine(context, program)
