"""What pytest's hooks supply to a case, as plain callables. Each default imports its code on first use."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, cast

from pytest_tfacc.model.findings import Finding, UsageError
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.reports.text import did_you_mean

if TYPE_CHECKING:
    from pytest_tfacc.engines.protocol import Engine, EngineContext, EngineFactory
    from pytest_tfacc.model.http import BodyCodec, Call, Request
    from pytest_tfacc.model.step import Step
    from pytest_tfacc.model.transitions import StateEntry
    from pytest_tfacc.probes.protocol import Probe
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.traffic.meaning import Meaning


def engines() -> Mapping[str, EngineFactory]:
    return {
        "reference": _reference_engine,
        "tofu": functools.partial(_cli_engine, "tofu"),
        "terraform": functools.partial(_cli_engine, "terraform"),
    }


def check(step: Step) -> Iterable[Finding]:
    from pytest_tfacc.checks import CHECKS

    return [finding for each in CHECKS for finding in each(step)]


def probes() -> Mapping[str, Probe]:
    with collector_paused():
        from pytest_tfacc.probes.prober import BUILT_IN

    return cast("Mapping[str, Probe]", BUILT_IN)  # Every target has what these need besides.


def state_entries(call: Call, settings: Settings) -> Iterable[StateEntry]:
    from pytest_tfacc.steps.watching.transitions import entries_by_rules

    return list(entries_by_rules(call, settings))


def is_read(request: Request) -> bool:
    from pytest_tfacc.traffic import meaning

    return meaning.is_read(request)


def request_meaning(request: Request) -> Meaning:
    from pytest_tfacc.traffic import meaning

    return meaning.meaning_of(request)


@dataclass(frozen=True, kw_only=True)
class Hooks:
    """Each field stands for the hook `pytest_tfacc_FIELD`. A value replaces the built-in one."""

    engines: Mapping[str, EngineFactory] = field(default_factory=engines)
    check: Callable[[Step], Iterable[Finding]] = check
    probes: Callable[[], Mapping[str, Probe]] = probes
    state_entries: Callable[[Call, Settings], Iterable[StateEntry]] = state_entries
    is_read: Callable[[Request], bool] = is_read
    request_meaning: Callable[[Request], Meaning] = request_meaning
    codecs: Sequence[BodyCodec] = ()


def engine_named(name: str, offered: Mapping[str, EngineFactory], given_by: str) -> EngineFactory:
    if name not in offered:
        hint = did_you_mean(name, offered, otherwise=f"Choose from: {', '.join(offered)}.")
        raise UsageError(f"{given_by}: there is no engine {name!r}. {hint}")
    return offered[name]


def _reference_engine(context: EngineContext) -> Engine:
    with collector_paused():
        from pytest_tfacc.engines.reference.engine import ReferenceEngine

    return ReferenceEngine(context)


def _cli_engine(program: Literal["tofu", "terraform"], context: EngineContext) -> Engine:
    from pytest_tfacc.engines.cli.engine import CliEngine

    return CliEngine(context, program)
