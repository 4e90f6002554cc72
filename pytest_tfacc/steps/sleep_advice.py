"""What would shorten the sleeps of a provider on replay."""

import contextlib
import mmap
from collections import Counter
from pathlib import Path

from pytest_tfacc.model.operations import Operation
from pytest_tfacc.providers.go.switches import skips_sleeps
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.steps.runner import StepRunner

_GO_BINARY_MARK = b"\xff Go buildinf:"
_LEAST_POLLS = 3
"""An operation that does not poll may still read an object before and after it changes it."""


def sleep_advice(runner: StepRunner, slowest: Operation) -> str:
    """Names only what can help this provider in this operation."""
    settings, providers, calls = runner.settings, runner.context.providers, runner.recorder.log.calls
    named = [name for name in providers if f".{name}_" in f".{slowest.address}"]
    if len(candidates := named or list(providers)) != 1:
        return ""
    name = candidates[0]
    build, ways = providers[name].current, []
    if skips_sleeps(build):
        return "That cannot be skipped: it was computing, had a subprocess, or went past the recorder."
    if build.has_overlay:
        ways.append("`parallelism = 1`, at which they are skipped")
    elif settings.providers[name].go_overlay is False and settings.providers[name].go:
        ways.append("leaving out `go_overlay = false`")
    elif not settings.providers[name].go and _is_go(build):
        ways.append('building it from source with `go = "."`, which skips them')
    reads = Counter(call.request.url for call in calls if call.operation == slowest and call.is_read)
    if settings.polls == "ordered" and max(reads.values(), default=0) >= _LEAST_POLLS:
        ways.append('`polls = "settled"`')
    ways.append("a switch of its own in `replay_env`, if it has one")
    return f"What would shorten its sleeps: {'; '.join(ways)}."


def _is_go(build: Build) -> bool:
    with (
        contextlib.suppress(OSError, ValueError),
        Path(build.command[0]).open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
    ):
        return content.rfind(_GO_BINARY_MARK) >= 0
    return False
