"""Findings for the requests that had no recording, and for recorded writes that were never sent."""

import difflib
import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from os.path import commonprefix
from pathlib import Path
from urllib.parse import urlencode

from pytest_tfacc.cassettes.templates import ANY_PLACEHOLDER
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.player import Miss
from pytest_tfacc.secrets.policy import PLACEHOLDER
from pytest_tfacc.traffic.meaning import Meaning
from pytest_tfacc.traffic.search import has_part

_MAX_LINES = 40
_MAX_LINE_LENGTH = 200
_CONTEXT = 60


@dataclass(frozen=True)
class MissReporter:
    cassette: Path
    recorded: Sequence[IndexedCall] | None
    """None when there is no cassette."""
    fix: str
    redact: Callable[[str], str]
    as_compared: Callable[[Meaning, Meaning], tuple[Meaning, Meaning]]

    def report(
        self, misses: Sequence[Miss], unsent: Sequence[IndexedCall], *, cut_short: bool
    ) -> list[Finding]:
        """Returns the findings. A changed write gives one, and not a miss and an unsent write."""
        if self.recorded is None:
            return [self._no_cassette(miss) for miss in misses[:1]]
        findings = []
        explained = set()
        for miss in {(miss.meaning.key, miss.operation): miss for miss in misses}.values():
            nearest = self._nearest(miss, unsent)
            findings.append(self._miss(miss, nearest))
            if nearest and (miss.overtaken or self._same_endpoint(nearest, miss.meaning)):
                explained |= {nearest, miss.overtaken}
        by_sender: dict[object, list[IndexedCall]] = {}
        for write in () if cut_short else unsent:
            if write not in explained:
                by_sender.setdefault((write.section, write.call.operation), []).append(write)
        return findings + [self._unsent(writes) for writes in by_sender.values()]

    def _same_endpoint(self, recorded: IndexedCall, sent: Meaning) -> bool:
        old, new = self.as_compared(recorded.meaning, sent)
        return _endpoint(old) == _endpoint(new) or _endpoint(recorded.meaning) == _endpoint(sent)

    def _no_cassette(self, miss: Miss) -> Finding:
        summary = f"{_title(miss.meaning)} has no recording, because this test has no cassette"
        return self._finding(summary, miss.operation, f"Looked for {self.cassette}")

    def _miss(self, miss: Miss, nearest: IndexedCall | None) -> Finding:
        sender = "the test" if miss.by_test else miss.operation or "the provider"
        summary = f"{_title(miss.meaning)} has no recording in {miss.section}"
        evidence = f"Sent by {sender}. Cassette: {self.cassette}\n{self._reason(miss, nearest)}"
        if twin := self._twin_before(miss, nearest):
            evidence += (
                f"\nSeveral objects were each made by the same {_title(twin.meaning)}. The cassette does not"
                "\nsay whose each is. Record it again, or give each object a name or a tag of its own."
            )
        return self._finding(summary, miss.operation, evidence)

    def _twin_before(self, miss: Miss, nearest: IndexedCall | None) -> IndexedCall | None:
        """One of several equal writes that made objects which this request may have mixed up."""
        if miss.by_test or nearest is None:
            return None
        made: dict[tuple[object, str], list[IndexedCall]] = {}
        for each in self.recorded or ():
            if not each.call.is_read and each.call.succeeded and each.section <= miss.section:
                made.setdefault((each.section, ANY_PLACEHOLDER.sub("", each.template.key)), []).append(each)
        for first, *others in made.values():
            ids = {name for other in others for name in other.made_ids ^ first.made_ids}
            overlapped = not (miss.operation and first.call.operation)
            if overlapped and any(has_part(nearest.meaning.key, name) for name in ids):
                return first
        return None

    def _reason(self, miss: Miss, nearest: IndexedCall | None) -> str:
        if miss.unmet:
            return _clip(self.redact(miss.unmet).split("\n"))
        if miss.overtaken:
            return f"It was recorded after {self._brief(miss.overtaken)}, which has not been sent."
        if miss.outdated_by:
            return f"It was not read in this step after {self._brief(miss.outdated_by)} changed the object."
        if nearest is None:
            return "The cassette holds no request."
        if not self._is_same(nearest, miss.meaning):
            return self._diff(nearest, miss.meaning)
        if nearest.section != miss.section:
            return f"The same request was recorded in {nearest.section}."
        if nearest.call.is_read:
            return "It was recorded only after a write that has not been sent."
        if nearest.call.by_test != miss.by_test:
            return f"When it was recorded, {'the test' if nearest.call.by_test else 'the provider'} sent it."
        return "It was sent more often than it was recorded, and each recorded write plays once."

    def _is_same(self, recorded: IndexedCall, sent: Meaning) -> bool:
        old, new = self.as_compared(recorded.meaning, sent)
        return old.key == new.key or recorded.meaning.key == sent.key

    def _diff(self, nearest: IndexedCall, sent: Meaning) -> str:
        old, new = map(self._lines, self.as_compared(nearest.meaning, sent))
        diff = list(difflib.unified_diff(old, new, lineterm=""))[2:]
        lines = [f"{line[0]} {_from_its_change(line, diff)}" for line in diff if not line.startswith("@@")]
        heading = f"Nearest recorded request (-), from {nearest.section}, against this one (+):"
        return _clip([heading, *(lines or ["They differ only in a secret value."])])

    def _unsent(self, writes: list[IndexedCall]) -> Finding:
        first = writes[0]
        subject = _title(first.meaning) + (
            f" and {len(writes) - 1} more writes were" if writes[1:] else " was"
        )
        lines = [line for write in writes[:_MAX_LINES] for line in self._lines(write.meaning)]
        evidence = _clip([f"Cassette: {self.cassette}", *(f"- {line}" for line in lines)])
        return self._finding(
            f"{subject} recorded in {first.section} and never sent", first.call.operation, evidence
        )

    def _nearest(self, miss: Miss, unsent: Sequence[IndexedCall]) -> IndexedCall | None:
        sent, waiting = miss.meaning, set(unsent)
        segments = set(enumerate(sent.path.split("/")))

        def outward_likeness(recorded: IndexedCall) -> tuple[int, ...]:
            meaning = recorded.meaning
            same_endpoint = _endpoint(meaning) == _endpoint(sent)
            return (
                same_endpoint and recorded in waiting,
                meaning.key == sent.key,
                same_endpoint,
                (meaning.method, meaning.procedure) == (sent.method, sent.procedure),
                len(segments.intersection(enumerate(meaning.path.split("/")))),
                recorded.section == miss.section,
                recorded.call.operation == miss.operation,
            )

        ranked = sorted(self.recorded or (), key=outward_likeness, reverse=True)[:50]
        tied = [recorded for recorded in ranked if outward_likeness(recorded) == outward_likeness(ranked[0])]
        return min(tied, key=lambda recorded: self._distance(recorded, sent), default=None)

    def _distance(self, recorded: IndexedCall, sent: Meaning) -> int:
        old, new = self.as_compared(recorded.meaning, sent)
        return len(set(_describe(old)) ^ set(_describe(new)))

    def _lines(self, meaning: Meaning) -> list[str]:
        # Redacted before lines are cut, since half of a secret would not be recognised.
        return PLACEHOLDER.sub("REDACTED", self.redact("\n".join(_describe(meaning)))).split("\n")

    def _brief(self, write: IndexedCall) -> str:
        body = write.meaning.body
        shown = "" if body is None else " " + self.redact(json.dumps(body, default=str))[:80]
        return _title(write.meaning) + shown

    def _finding(self, summary: str, operation: Operation | None, evidence: str) -> Finding:
        address = operation.address if operation else None
        return Finding(
            Code.CASSETTE_MISS, _clip([self.redact(summary)]), address, evidence=evidence, fix=self.fix
        )


def _endpoint(meaning: Meaning) -> tuple[str, ...]:
    return meaning.method, meaning.host, meaning.path, meaning.procedure


def _title(meaning: Meaning) -> str:
    return f"{meaning.method} {meaning.path} {meaning.procedure}".rstrip()


def _describe(meaning: Meaning) -> list[str]:
    lines = [f"{meaning.method} {meaning.host}{meaning.path} {meaning.action}".rstrip()]
    lines += [f"?{urlencode([pair], doseq=True, safe='/:,')}" for pair in sorted(meaning.query.items())]
    lines += [
        f"{name}: {urlencode(sorted(value.items()), doseq=True) if isinstance(value, dict) else value}"
        for name, value in sorted(meaning.headers.items())
    ]
    if isinstance(meaning.body, str):
        lines += meaning.body.split("\n")
    elif meaning.body is not None:
        text = json.dumps(meaning.body, indent=2, sort_keys=True, ensure_ascii=False, default=str)
        lines += text.split("\n")
    return lines


def _from_its_change(line: str, diff: list[str]) -> str:
    """A changed line without its sign, and without its middle if the change would be cut off."""
    text, opposite = line[1:], {"-": "+", "+": "-"}.get(line[0])
    if not opposite or len(text) < _MAX_LINE_LENGTH:
        return text
    others = [other[1:] for other in diff[: 2 * _MAX_LINES] if other[0] == opposite]
    same = max((len(commonprefix([text, other])) for other in others), default=0)  # noqa: RUF071
    return text if same <= 2 * _CONTEXT else f"{text[:_CONTEXT]}...{text[same - _CONTEXT :]}"


def _clip(lines: list[str]) -> str:
    shown = [line[:_MAX_LINE_LENGTH] + "..." * (len(line) > _MAX_LINE_LENGTH) for line in lines[:_MAX_LINES]]
    if len(lines) > _MAX_LINES:
        shown.append(f"... and {len(lines) - _MAX_LINES} more lines")
    return "\n".join("".join(c if c.isprintable() else repr(c)[1:-1] for c in line) for line in shown)
