"""Showing a failure as its findings and its place in the test, with no traceback."""

import dataclasses
import os
import re
import shlex
import traceback
from collections.abc import Callable
from pathlib import Path

import pytest

from pytest_tfacc.model.files import CONFIG_SUFFIXES, display_path
from pytest_tfacc.model.findings import Finding, StepFailure, UsageError
from pytest_tfacc.wiring.collect.cassettes import command_for
from pytest_tfacc.wiring.collect.marker_steps import MARKER_PLACE

SETTINGS_FILE = pytest.StashKey[str]()
"""The settings file that a test uses, as messages name it. It is empty if there is none."""

_NAMES_A_SETTING = re.compile(r"` settings?\b|\b(?:[Tt]he|[Tt]hese|[Yy]our) settings\b|\bproviders\.[\w-]+\]")
_PROVIDER_TABLE = re.compile(r"\[(?:tool\.tfacc\.)?providers\.")
_NOT_THE_USERS = ("pytest_tfacc", "_pytest", "pluggy", "contextlib")
_IN_CONFIG = re.compile(r"^(.+\.tf(?:\.json)?:\d{1,9}):\d", re.MULTILINE)


def describe_failure(item: pytest.Item, error: StepFailure | UsageError) -> str:
    *callers, innermost = _places(item, error)
    step = error.step if isinstance(error, StepFailure) else ""
    places = [*(f"{place}:" for place in callers), f"{innermost}: in {step or item.name}"]
    if isinstance(error, StepFailure):
        findings = sorted(error.findings, key=lambda finding: finding.minor)
        parts = [str(with_settings_file(finding, item)) for finding in findings]
    else:
        parts = [f"tfacc: {error}", *filter(None, [_where_settings_are(str(error), item)])]
    return "\n\n".join([*parts, "\n".join(places), *getattr(error, "__notes__", ())])


def with_settings_file(finding: Finding, item: pytest.Item) -> Finding:
    """Adds the settings file's name to a finding that speaks of a setting."""
    where = _where_settings_are("\n".join([finding.summary, finding.evidence, finding.fix]), item)
    if not where:
        return finding
    # pyproject.toml needs this prefix, and tfacc.toml refuses it.
    table = f"[{'tool.tfacc.' * item.stash[SETTINGS_FILE].endswith('pyproject.toml')}providers."
    texts = finding.evidence, f"{finding.fix}\n{where}".lstrip("\n")
    evidence, fix = (_PROVIDER_TABLE.sub(table, text) for text in texts)
    return dataclasses.replace(finding, evidence=evidence, fix=fix)


def _where_settings_are(message: str, item: pytest.Item) -> str:
    file = item.stash.get(SETTINGS_FILE, None)
    if file is None or not _NAMES_A_SETTING.search(message) or (file and f"{file}:" in message):
        return ""
    if not file:
        return "There is no settings file yet. Create a tfacc.toml in the test's folder or above it."
    return f"The settings are in {file}{', under [tool.tfacc]' * file.endswith('pyproject.toml')}."


def failing_line(item: pytest.Item, error: BaseException | None) -> tuple[Path, int]:
    """A config's own line where a finding gives one, or else the step's line in the test's file."""
    evidence = [each.evidence for each in error.findings] if isinstance(error, StepFailure) else []
    in_configs = [found[1] for found in map(_IN_CONFIG.search, evidence) if found]
    places = [_split(place) for place in (*in_configs, *reversed(_places(item, error)))]
    near = (place for place in places if place[0] == item.path or place[0].name.endswith(CONFIG_SUFFIXES))
    return next((place for place in near if os.path.lexists(place[0])), _split(_place_of(item)))


def id_to_show(item: pytest.Item, clean: Callable[[str], str]) -> str:
    """Returns the test's id. A parameter that is a secret is replaced by its position."""
    callspec = getattr(item, "callspec", None)
    if callspec is None or (hidden := clean(callspec.id)) == callspec.id:
        return item.nodeid
    position = ".".join(map(str, callspec.indices.values()))
    return f"{item.nodeid.removesuffix(f'[{callspec.id}]')}[{hidden} #{position}]"


def reproduce_command(item: pytest.Item, clean: Callable[[str], str]) -> str:
    """Returns the command that runs this test again, with the options that decide what it finds."""
    option = item.config.option
    engine = getattr(getattr(item, "callspec", None), "params", {}).get("tfacc_engine")
    engine = engine or (option.tfacc_engine or ["reference"])[0]
    given = {
        "mode": None if option.tfacc_mode == "replay" else option.tfacc_mode,
        "engine": None if engine == "reference" else engine,
        "probe": ",".join(option.tfacc_probe or ()) or None,
        "seed": option.tfacc_seed,
        "cassettes": option.tfacc_cassettes,
        "baseline": option.tfacc_baseline,
    }
    options = [f"--tfacc-{name}={value}" for name, value in given.items() if value is not None]
    options += ["--tfacc-explore"] * option.tfacc_explore
    *words, test = shlex.split(command_for(item, *options, *["--tfacc-strict"] * option.tfacc_strict))
    if id_to_show(item, clean) != item.nodeid:
        test = test[: test.index("[", test.index("::"))]
    return shlex.join([*words, test])


def _places(item: pytest.Item, error: BaseException | None) -> list[str]:
    return (_user_places(error) if error else []) or [item.stash.get(MARKER_PLACE, _place_of(item))]


def _split(place: str) -> tuple[Path, int]:
    file, _, line = place.rpartition(":")
    return Path(file).absolute(), int(line)


def _place_of(item: pytest.Item) -> str:
    return f"{display_path(item.path)}:{(item.location[1] or 0) + 1}"


def _user_places(error: BaseException) -> list[str]:
    return [
        f"{display_path(Path(frame.f_code.co_filename))}:{line}"
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_globals.get("__name__", "").partition(".")[0] not in _NOT_THE_USERS
        and not frame.f_code.co_name.startswith("pytest_")  # A hook wrapper that the error passed through.
    ]
