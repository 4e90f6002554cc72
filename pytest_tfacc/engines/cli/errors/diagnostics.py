"""The CLI's errors and warnings as our own. It does not say whose fault each is, so this is heuristic."""

import contextlib
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pytest_tfacc.engines.cli.errors import violations
from pytest_tfacc.engines.cli.errors.dialects import features_at
from pytest_tfacc.engines.cli.job import Job
from pytest_tfacc.engines.cli.notation import parse_address
from pytest_tfacc.engines.cli.program import release_of
from pytest_tfacc.engines.cli.runner import Outcome
from pytest_tfacc.hcl.source import Span
from pytest_tfacc.model.actions import ACTION_SUMMARIES
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code
from pytest_tfacc.providers.process import crash_report

_OUR_OWN_DOING = (
    "Provider development overrides are in effect",
    "Deprecated flag: -state",
    "Resource targeting is in effect",
)
_CRASHES = ("Plugin did not respond", "Request cancelled", "Failed to load plugin schemas")
_CORE_WITHOUT_A_PLACE = (
    "Configuration for import target does not exist",
    "Cycle: ",
    "Error loading state",
    "Failed to load state",
    "Inconsistent dependency lock file",
    "Invalid force-replace address",
    "Invalid provider configuration",
    "Invalid value for input variable",
    "Missing required argument",
    "Missing required provider",
    "No resources to query",
    "No value for required variable",
    "Provider configuration not present",
    "Required plugins are not installed",
    "Resource instance cannot be destroyed",
    "Resource instance managed by newer provider version",
    "config is not known",
    "action action.",
    "action module.",
    "failed to read schema for",
)
_CORE_WITH_AN_ADDRESS = ("Ephemeral value used in non-ephemeral context", "Invalid use of ephemeral value")
_FAILED_NODE = re.compile(r'\[ERROR\] vertex "(?P<name>(?:[^"\\]|\\.)*)" error: (?P<text>.*)')
_NODE_ROLE = re.compile(r" \([\w ]+\)$| triggered by .*")
_FILE_POSITION = re.compile(r"\S+\.tf(?:\.json)?(?=:\d)")
_METHOD = re.compile(r"GRPCProvider\)\.(\w+)")
_PLAIN_ERROR = re.compile(r"^Error: (.*)\n", re.MULTILINE)


@dataclass(frozen=True)
class Translator:
    job: Job
    provider_log: Path
    program: Path

    def translate(self, reported: Iterable[Mapping[str, Any]], outcome: Outcome) -> list[Diagnostic]:
        nodes = [(node["text"], _node_address(node["name"])) for node in _FAILED_NODE.finditer(outcome.log)]
        found = [self._translate(each, nodes) for each in reported if each["summary"] not in _OUR_OWN_DOING]
        if lacking := [each for each in found if each.code is Code.UNSUPPORTED]:
            # The other errors may only follow from that.
            return list(dict.fromkeys(lacking))
        if outcome.timeout:
            return [*(each for each in found if not each.is_error), outcome.timeout]
        if outcome.status and not any(each.is_error for each in found):
            found.extend(_plain_errors(outcome))
        return self._with_one_crash(list(dict.fromkeys(found)), outcome)

    def _translate(self, reported: Mapping[str, Any], nodes: list[tuple[str, str | None]]) -> Diagnostic:
        summary, detail = reported["summary"], reported.get("detail", "")
        is_error = reported["severity"] == "error"
        if summary in ACTION_SUMMARIES and detail.startswith(_CRASHES):
            summary, _, detail = detail.partition(": ")
        if is_error and summary in violations.CODES:
            return violations.violation(summary, detail, self.job.secrets())
        address = _resource_address(reported.get("address", ""))
        # The CLI gives an address to what a provider says about a block, and only a range to its own errors.
        by_provider = "address" in reported or not (
            "range" in reported or summary.startswith(_CORE_WITHOUT_A_PLACE)
        )
        by_provider = (by_provider or summary in ACTION_SUMMARIES) and summary not in _CORE_WITH_AN_ADDRESS
        span = self._span(reported.get("range"))
        if is_error and span and not by_provider and (lacking := self._lacking(span, reported["range"])):
            return lacking
        path = self.job.path_at(Address.parse(address), span) if address and span else ()
        if is_error and "address" not in reported:
            address = _take_node(nodes, summary, detail) or (self.job.block_at(span) if span else None)
        return Diagnostic(
            summary,
            self._with_display_names(detail),
            is_error,
            Code.PROVIDER_ERROR if by_provider else Code.CONFIG_ERROR,
            address,
            path,
            f"{span.location}\n{span.excerpt()}" if span else "",
        )

    def _lacking(self, span: Span, range_: Mapping[str, Any]) -> Diagnostic | None:
        for feature in features_at(span, in_root=range_["filename"] in self.job.config.files):
            product, version = release_of(self.program)
            if not feature.is_in(product, version):
                summary = f"{product} {'.'.join(map(str, version))} does not support {feature.name}"
                source = f"{span.location}\n{span.excerpt()}"
                return Diagnostic(summary, code=Code.UNSUPPORTED, source=source, fix=feature.fix)
        return None

    def _span(self, range_: Mapping[str, Any] | None) -> Span | None:
        if range_ is None:
            return None
        return self.job.span(range_["filename"], range_["start"]["byte"], range_["end"]["byte"])

    def _with_display_names(self, detail: str) -> str:
        return _FILE_POSITION.sub(lambda name: self.job.config.files.get(name[0], name[0]), detail)

    def _with_one_crash(self, found: list[Diagnostic], outcome: Outcome) -> list[Diagnostic]:
        """Every call after a provider's death fails too, which tells nothing new."""
        crashes = [each for each in found if each.is_error and each.summary in _CRASHES]
        if not crashes:
            return found
        first_failed = (_node_address(node["name"]) for node in _FAILED_NODE.finditer(outcome.log))
        addresses = {each.address for each in crashes}
        address = next((each for each in first_failed if each in addresses), crashes[0].address)
        crash = next(each for each in crashes if each.address == address)
        method = _METHOD.search(crash.detail)
        crash = replace(
            crash,
            summary=f"the provider died during {method[1]}" if method else "the provider died",
            detail=crash_report(self.provider_log, outcome.provider_log_start) or str(crash),
            code=Code.PROVIDER_CRASH,
        )
        return [crash, *(each for each in found if each not in crashes)]


def _take_node(nodes: list[tuple[str, str | None]], summary: str, detail: str) -> str | None:
    """An error about an object with no block has no address, but the log tells which graph node raised it."""
    whole = f"{summary}: {detail}".splitlines()[0]
    for node in nodes:
        text, address = node
        if address and text in (whole, summary):
            nodes.remove(node)
            return address
    return None


def _node_address(name: str) -> str | None:
    if name.endswith("(expand)") or name.startswith(("var.", "local.", "output.")):
        return None
    return _resource_address(_NODE_ROLE.sub("", re.sub(r"\\(.)", r"\1", name)))


def _resource_address(text: str) -> str | None:
    with contextlib.suppress(ValueError):
        address = parse_address(text)
        return None if address.type in ("var", "local", "output") else str(address)
    return None


def _plain_errors(outcome: Outcome) -> list[Diagnostic]:
    """Some commands have no `-json`, and some errors come before the CLI has read that option."""
    _, *parts = _PLAIN_ERROR.split(outcome.stderr)
    errors = [
        Diagnostic(summary, detail.strip()) for summary, detail in zip(parts[::2], parts[1::2], strict=True)
    ]
    return errors or [Diagnostic(f"the CLI exited with status {outcome.status}", outcome.stderr.strip())]
