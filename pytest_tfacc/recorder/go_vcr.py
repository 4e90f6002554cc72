"""The backend that responds from a go-vcr cassette. All that is special about replaying one is here.

Such a file knows no steps, was never tidied, and lacks the reads that only our checks make.
"""

import contextlib
import re
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.cassettes.interactions import WHOLE_TEST, Cassette, Interaction, Section
from pytest_tfacc.cassettes.references import KeptHeaders
from pytest_tfacc.cassettes.tidying import condensed, tidy_call
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.recorder.replaying import NAME_WITHOUT_CASSETTE, ReplayBackend
from pytest_tfacc.replay.player import Miss
from pytest_tfacc.secrets.origins import ValueOrigins
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.meaning import Meaning


class GoVcrBackend(ReplayBackend):
    """Replays the file as one section. No step ends that, so `finish` reports the unsent writes."""

    def __init__(self, cassette: Cassette | None, options: RecorderOptions, redactor: Redactor) -> None:
        super().__init__(cassette and _as_ours(cassette, options, redactor), options, redactor)
        self._last_write: dict[str, int] = {}
        self._missed_writes: list[Miss] = []

    def excuse_missed_reads(self) -> list[Miss]:
        """Takes back this step's misses, if they are all reads."""
        with self._lock:
            if any(miss is write for miss in self._misses for write in self._missed_writes):
                return []
            missed, self._misses = self._misses, []
            return missed

    def _play(self, meaning: Meaning, call: Call, section: Section) -> Response | Miss:
        response = self._player.respond(meaning, WHOLE_TEST, call.operation, by_test=False)
        if isinstance(response, Miss):
            self._missed_writes += [] if call.is_read else [response]
            return response
        found = self._player.last_played
        if not (found and call.operation):
            return response
        # Without steps, nothing else says that a response is older than the object's last change.
        action, address = call.operation
        if not call.is_read:
            self._last_write[address] = found.writes_before
        elif action in ("refresh", "import") and found.writes_before <= self._last_write.get(address, -1):
            write = self._player.writes.recorded[self._last_write[address]]
            return Miss(meaning, WHOLE_TEST, call.operation, by_test=False, outdated_by=write)
        return response

    def _how_to_record(self) -> str:
        command = self._options.record_command
        return f"If it is intended, drop the tfacc_cassette marker and run:\n  {command}"


def refuse_to_replace_go_vcr(path: Path) -> None:
    with contextlib.suppress(OSError), path.open("rb") as file:
        if re.match(rb"(---\s+)?version: \d\s+interactions:", file.read(100)):
            raise UsageError(
                f"{path} was recorded by go-vcr, and is never replaced. "
                "Remove the test's tfacc_cassette marker to record a cassette of its own."
            )


def _as_ours(cassette: Cassette, options: RecorderOptions, redactor: Redactor) -> Cassette:
    """Does to the calls what our own recording does before it is saved."""
    calls = [call for _, call in cassette.interactions]
    kept = KeptHeaders(calls, options.keep_headers)
    tidied = (redactor.without_credentials(tidy_call(call, kept)) for call in calls)
    whole = [Interaction(WHOLE_TEST, replace(call, is_read=options.is_read(call.request))) for call in tidied]
    interactions, varying = condensed(
        whole, options.meaning, options.match_options.volatile_fields, ValueOrigins(), None
    )
    return Cassette(NAME_WITHOUT_CASSETTE, options.parallelism, interactions, varying, from_go_vcr=True)
