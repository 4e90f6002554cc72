"""What a failing step reports, and the `allow` entry that accepts it."""

import enum
import json
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass

MINOR = " (minor)"
"""What follows the summary of a minor finding."""


class Code(enum.StrEnum):
    NON_EMPTY_PLAN = "non-empty-plan"
    SILENT_UPDATE = "silent-update"
    UNDETECTED_DRIFT = "undetected-drift"
    UNEXPECTED_TRANSITIONS = "unexpected-transitions"
    UNMET_EXPECTATION = "unmet-expectation"
    IMPORT_MISMATCH = "import-mismatch"
    NOT_LISTED = "not-listed"
    LIST_MISMATCH = "list-mismatch"
    NOT_DESTROYED = "not-destroyed"
    INVALID_PLAN = "invalid-plan"
    INCONSISTENT_RESULT = "inconsistent-result"
    UNSTABLE_READ = "unstable-read"
    ORDER_DEPENDENT = "order-dependent"
    IGNORED_INPUT = "ignored-input"
    HISTORY_DEPENDENT = "history-dependent"
    UPGRADE_DIFF = "upgrade-diff"
    LOST_RESOURCE = "lost-resource"
    PROVIDER_ERROR = "provider-error"
    PROVIDER_CRASH = "provider-crash"
    TIMEOUT = "timeout"
    CASSETTE_MISS = "cassette-miss"
    UNRECORDED_TRAFFIC = "unrecorded-traffic"
    UNVERIFIABLE = "unverifiable"
    CONFIG_ERROR = "config-error"
    UNSUPPORTED = "unsupported"

    def __repr__(self) -> str:
        return repr(self.value)


@dataclass(frozen=True)
class Finding:
    code: str
    summary: str
    """One sentence, without a full stop."""
    address: str | None = None
    path: str | None = None
    evidence: str = ""
    fix: str = ""
    leaves: tuple[str, ...] = ()
    """The places below `path` that are at fault. Allowing each of them allows the finding."""
    minor: bool = False
    """Providers usually do this on purpose. It fails a step all the same."""

    @property
    def allow(self) -> str:
        """The entry of `allow` that accepts it."""
        return allow_entry(self.code, self.address, self.path)

    def __str__(self) -> str:
        subject = f" {self.address}" if self.address else ""
        parts = (self.evidence, self.fix, f"To accept it: {as_argument(self.allow)}")
        details = [textwrap.indent(part, "  ") for part in parts if part]
        return "\n\n".join([f"tfacc[{self.code}]{subject}: {self.summary}{MINOR * self.minor}", *details])


class StepFailure(AssertionError):
    """A step went wrong. `findings` holds everything that it found."""

    def __init__(self, findings: Iterable[Finding], step: str = "") -> None:
        self.findings = tuple(findings)
        self.step = step
        super().__init__(self.findings, step)

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.findings))


class UsageError(Exception):
    """The test or its set-up is wrong, and not the provider. The message names the place and the remedy."""


def allow_entry(code: str, address: str | None, path: str | None) -> str:
    """A key may hold `*`, which is a wildcard, or `$`, which settings expand. HCL's own escapes hide them."""
    place = "".join(map(_literal, place_of(address, path)))
    return f"{code}:{place}" if place else str(code)


def place_of(address: str | None, path: str | None) -> str:
    return ".".join(filter(None, (address, path)))


def as_argument(entry: str) -> str:
    """It reads the same as an argument in Python and as a line of TOML."""
    is_plain = '"' in entry and "'" not in entry and "\\" not in entry
    return f"allow=['{entry}']" if is_plain else f"allow=[{json.dumps(entry, ensure_ascii=False)}]"


def _literal(char: str) -> str:
    must_hide = char in "*$" or (not char.isprintable() and char <= "\uffff")
    return f"\\u{ord(char):04x}" if must_hide else char
