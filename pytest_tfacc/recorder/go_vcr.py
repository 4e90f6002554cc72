"""The backend that responds from a go-vcr cassette. All that is special about replaying one is here.

Such a file knows no steps, was never tidied, and lacks the reads that only our checks make.
"""

import contextlib
import re
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from pathlib import Path

from pytest_tfacc.cassettes.interactions import WHOLE_TEST, Cassette, Interaction, Section
from pytest_tfacc.cassettes.references import KeptHeaders
from pytest_tfacc.cassettes.tidying import condensed, tidy_call
from pytest_tfacc.model.findings import Finding, UsageError
from pytest_tfacc.model.http import Call, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.recorder.go_vcr_reads import Progress, ReadHistory
from pytest_tfacc.recorder.go_vcr_requests import RecordedForms
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.recorder.replaying import NAME_WITHOUT_CASSETTE, ReplayBackend
from pytest_tfacc.replay.player import Miss
from pytest_tfacc.secrets.origins import ValueOrigins
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.meaning import Meaning

_REPEATABLE = ("open", "close", "read")
"""The operations of ephemeral resources and data sources. How often they run is up to the engine."""


class GoVcrBackend(ReplayBackend):
    """Replays the file as one section. No step ends that, so unsent writes are known only at the end."""

    from_go_vcr = True

    def __init__(self, cassette: Cassette | None, options: RecorderOptions, redactor: Redactor) -> None:
        options = replace(options, polls=options.polls or "settled")
        super().__init__(cassette and _as_ours(cassette, options, redactor), options, redactor)
        self.progress = Progress()
        self._player.timeline_of = partial(ReadHistory, self.progress)
        self._forms = RecordedForms((each.meaning for each in self._player.recorded), options.zero_values)
        self._repeatable: dict[tuple[Operation | None, str], Response] = {}
        self._missed_reads: list[Miss] = []

    def missed_reads(self) -> list[Miss]:
        """This step's misses that are not excused yet, if they are all reads."""
        with self._lock:
            reads = set(map(id, self._missed_reads))
            return list(self._misses) if all(id(miss) in reads for miss in self._misses) else []

    def excuse_missed_reads(self) -> None:
        with self._lock:
            if self.missed_reads():
                self._misses, self._missed_reads = [], []

    def finish(self, ended: Collection[Section]) -> list[Finding]:
        return self._findings([WHOLE_TEST] if self._options.unsent_writes == "fail" else [])

    def notices(self) -> list[str]:
        """Tells of the unsent writes. One that the API refused changed nothing, and is left out."""
        unsent = [each.call.label for each in self._unsent([WHOLE_TEST]) if each.call.succeeded]
        if not unsent or self._options.unsent_writes == "fail":
            return []
        listed = ", ".join(unsent[:3]) + f" and {len(unsent) - 3} more" * (len(unsent) > 3)
        return [f"the go-vcr file has writes that were never sent, as those of Go code are not: {listed}"]

    def _play(self, meaning: Meaning, call: Call, section: Section) -> Response | Miss:
        response = self._play_exactly(meaning, call)
        if not isinstance(response, Miss):
            return response
        for variant in self._forms.variants(meaning):
            if not isinstance(other := self._play_exactly(variant, call), Miss):
                return other
        if call.is_read:
            self._missed_reads.append(response)
        return response

    def _play_exactly(self, meaning: Meaning, call: Call) -> Response | Miss:
        operation = call.operation
        response = self._player.respond(meaning, WHOLE_TEST, operation, by_test=False)
        found = self._player.last_played
        if isinstance(response, Miss):
            return self._repeatable.get((operation, meaning.key), response)
        if found is None or found.call.is_read:
            return response
        self.progress.add(found, operation)
        if operation and operation.action in _REPEATABLE:
            self._repeatable[operation, meaning.key] = response
        return response

    def _how_to_record(self) -> str:
        command = self._options.record_command
        return (
            "If the provider makes a value up anew in each run, give its pattern in the `made_up` setting.\n"
            f"If a change is intended, drop the tfacc_cassette marker and run:\n  {command}"
        )


def is_from_go_vcr(path: Path) -> bool:
    with contextlib.suppress(OSError), path.open("rb") as file:
        return bool(re.match(rb"(---\s+)?version: \d\s+interactions:", file.read(100)))
    return False


def refuse_to_replace_go_vcr(path: Path) -> None:
    if is_from_go_vcr(path):
        raise UsageError(
            f"{path} was recorded by go-vcr, and is never replaced. "
            "Remove the test's tfacc_cassette marker to record a cassette of its own."
        )


def _as_ours(cassette: Cassette, options: RecorderOptions, redactor: Redactor) -> Cassette:
    """Does to the calls what our own recording does before it is saved."""
    calls = [call for _, call in cassette.interactions]
    kept = KeptHeaders(calls, options.keep_headers, redactor.policy)
    tidied = (redactor.without_credentials(tidy_call(call, kept)) for call in calls)
    whole = [Interaction(WHOLE_TEST, replace(call, is_read=options.is_read(call.request))) for call in tidied]
    interactions, varying = condensed(
        whole, options.meaning, options.match_options.volatile_fields, ValueOrigins(), None
    )
    return Cassette(NAME_WITHOUT_CASSETTE, options.parallelism, interactions, varying, from_go_vcr=True)
