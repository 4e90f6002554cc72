"""From a cassette file to a player."""

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.cassettes import saving
from pytest_tfacc.cassettes.interactions import WHOLE_TEST, Cassette, Interaction
from pytest_tfacc.cassettes.references import KeptHeaders
from pytest_tfacc.cassettes.tidying import tidy_call
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.memory import collector_paused
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.replay.player import Player
from pytest_tfacc.secrets.origins import ValueOrigins
from pytest_tfacc.secrets.redactor import without_credentials


def load_player(options: RecorderOptions, *, live: bool) -> tuple[Cassette | None, Player]:
    """The player is empty if there is no cassette to replay."""
    with collector_paused():
        cassette = None if live else _load(options)
        return cassette, _player(cassette, options)


def refuse_to_replace_go_vcr(path: Path) -> None:
    with contextlib.suppress(OSError), path.open("rb") as file:
        if re.match(rb"(---\s+)?version: \d\s+interactions:", file.read(100)):
            raise UsageError(
                f"{path} was recorded by go-vcr, and is never replaced. "
                "Remove the test's tfacc_cassette marker to record a cassette of its own."
            )


def _player(cassette: Cassette | None, options: RecorderOptions) -> Player:
    player = Player(
        cassette.interactions if cassette else [],
        options.is_read,
        options.meaning,
        options.polls == "settled",
        replace(options.match_options, varying=cassette.varying) if cassette else None,
        overlapping=options.parallelism > 1,
    )
    player.supply_secrets(options.replay_secrets)
    return player


def _load(options: RecorderOptions) -> Cassette | None:
    if not options.cassette.exists():
        return None
    from pytest_tfacc.cassettes import files  # A test with no cassette need not import yaml.

    loaded = files.load(options.cassette, options.record_command, options.placeholders)
    readable = [
        Interaction(section, call.with_codecs(options.codecs)) for section, call in loaded.interactions
    ]
    loaded = replace(loaded, interactions=readable)
    if not loaded.from_go_vcr:
        return loaded
    calls = [call for _, call in loaded.interactions]
    kept = KeptHeaders(calls, options.keep_headers)
    tidied = (without_credentials(tidy_call(call, kept.includes)) for call in calls)
    told = [Interaction(WHOLE_TEST, replace(call, is_read=options.is_read(call.request))) for call in tidied]
    interactions, varying = saving.condensed(
        told, options.meaning, options.match_options.volatile_fields, ValueOrigins(), None
    )
    return Cassette("", options.parallelism, interactions, varying, from_go_vcr=True)


def how_to_record(cassette: Cassette | None, options: RecorderOptions) -> str:
    if cassette is None:
        return f"Record it:\n  {options.record_command}"
    if cassette.from_go_vcr:
        return f"If it is intended, drop the tfacc_cassette marker and run:\n  {options.record_command}"
    fix = f"If the change is intended, record again:\n  {options.record_command}"
    if cassette.parallelism == options.parallelism:
        return fix
    return (
        f"The cassette was recorded at parallelism {cassette.parallelism} and this run has "
        f"{options.parallelism}, which matters if the provider's writes depend on it.\n{fix}"
    )
