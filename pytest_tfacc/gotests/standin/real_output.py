"""Reading what a real CLI prints for people. The test reads the same text, so we cannot ask for JSON."""

import contextlib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli.errors import violations
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.runner import Events
from pytest_tfacc.model.actions import ACTION_SUMMARIES
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code
from pytest_tfacc.model.operations import Operation

_EVENTS = {
    "Refreshing state...": ("refresh_start", "refresh"),
    "Creating...": ("apply_start", "create"),
    "Modifying...": ("apply_start", "update"),
    "Destroying...": ("apply_start", "delete"),
    "Reading...": ("apply_start", "read"),
    "Opening...": ("ephemeral_op_start", "open"),
    "Closing...": ("ephemeral_op_start", "close"),
    "Creation complete": ("apply_complete", "create"),
    "Modifications complete": ("apply_complete", "update"),
    "Destruction complete": ("apply_complete", "delete"),
    "Read complete": ("apply_complete", "read"),
    "Opening complete": ("ephemeral_op_complete", "open"),
    "Open complete": ("ephemeral_op_complete", "open"),
    "Closing complete": ("ephemeral_op_complete", "close"),
    "Close complete": ("ephemeral_op_complete", "close"),
}
_PROGRESS = re.compile(
    rf"(?P<address>\S.*?)(?: \(deposed object \w+\))?: (?P<words>{'|'.join(map(re.escape, _EVENTS))})"
)
_ACTION_EVENTS = {"started: ": "start", "complete: ": "complete", "failed: ": "errored", "": "progress"}
_ACTION = re.compile(
    rf"Action (?P<words>{'|'.join(_ACTION_EVENTS)})(?P<address>.+?)"
    r" \(triggered by .*?\)(?:: (?P<message>.*)| - .*)?$"
)
_HEADING = re.compile(r"^(Error|Warning): (.*)\n?", re.MULTILINE)
_PLACE = re.compile(
    r"""\n*(?:\ \ with\ (?P<address>.+),\n)?
        (?:\ \ on\ (?P<file>.+?)\ line\ (?P<line>\d+).*:\n(?P<code>(?:.+\n)*))?""",
    re.VERBOSE,
)
_WRAPPED = re.compile(r"(?<=\S)\n(?=\S)")
_CRASHES = ("Plugin did not respond", "Request cancelled")


class Progress(Events):
    def __init__(self, path: Path, parallelism: int, importing: str | None = None) -> None:
        super().__init__(path, parallelism)
        self._importing = importing

    def current_operation(self) -> Operation | None:
        operation = self.current()
        if self._importing and (operation is None or operation.address == self._importing):
            return Operation("import", self._importing)
        return operation

    def event_in(self, line: bytes) -> Mapping[str, Any] | None:
        text = line.decode(errors="replace")
        if (match := _ACTION.match(text)) and _resource_address(match["address"]):
            hook = {"action": {"addr": match["address"]}, "message": match["message"] or ""}
            return {"type": f"action_{_ACTION_EVENTS[match['words']]}", "hook": hook}
        match = _PROGRESS.match(text)
        if match is None or _resource_address(match["address"]) is None:
            return super().event_in(line)
        kind, action = _EVENTS[match["words"]]
        return {"type": kind, "hook": {"action": action, "resource": {"addr": match["address"]}}}


def diagnostics_in(text: str) -> list[Diagnostic]:
    _, *parts = _HEADING.split(text)
    return list(map(_diagnostic, parts[::3], parts[1::3], parts[2::3]))


def _diagnostic(severity: str, summary: str, body: str) -> Diagnostic:
    place = _PLACE.match(body)
    assert place is not None
    detail = _WRAPPED.sub(" ", body[place.end() :].strip())
    if severity == "Error" and summary in violations.CODES:
        return violations.violation(summary, detail, set())
    # The CLI gives an address to what a provider says about a block, and only a place to its own errors.
    by_provider = place["address"] or not place["file"] or summary in ACTION_SUMMARIES
    code = Code.PROVIDER_ERROR if by_provider else Code.CONFIG_ERROR
    if summary in ACTION_SUMMARIES and detail.startswith(_CRASHES):
        code = Code.PROVIDER_CRASH
    return Diagnostic(
        summary,
        detail,
        severity == "Error",
        Code.PROVIDER_CRASH if summary in _CRASHES else code,
        _resource_address(place["address"] or ""),
        source=f"{place['file']}:{place['line']}\n{place['code'].rstrip()}" if place["file"] else "",
    )


def _resource_address(text: str) -> str | None:
    with contextlib.suppress(ValueError):
        return str(parse_address(text))
    return None
