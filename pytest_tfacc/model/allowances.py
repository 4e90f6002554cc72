"""Findings that a test or a project accepts."""

import difflib
import re
from collections.abc import Sequence
from dataclasses import dataclass

from pytest_tfacc.model.findings import Code, Finding, place_of
from pytest_tfacc.model.patterns import covers_text


@dataclass(frozen=True)
class Allowance:
    """`CODE`, or `CODE:pattern` over `address.path`."""

    code: str
    pattern: str = "*"

    @classmethod
    def parse(cls, text: str) -> "Allowance":
        code, _, pattern = (part.strip() for part in text.partition(":"))
        if not re.fullmatch(r"[\w-]+", code):
            raise ValueError(f'{text!r} does not look like "CODE" or "CODE:pattern"')
        # A hook may have codes of its own, so only a near miss of ours counts as a mistake.
        if code not in tuple(Code) and (close := difflib.get_close_matches(code, Code, n=1, cutoff=0.8)):
            raise ValueError(f"there is no finding {code!r}. Did you mean {close[0]}?")
        return cls(code, pattern or "*")


def is_allowed(finding: Finding, allowances: Sequence[Allowance]) -> bool:
    patterns = [allowance.pattern for allowance in allowances if allowance.code == finding.code]

    def covered(path: str | None) -> bool:
        return any(covers_text(pattern, place_of(finding.address, path)) for pattern in patterns)

    return covered(finding.path) or (bool(finding.leaves) and all(map(covered, finding.leaves)))
