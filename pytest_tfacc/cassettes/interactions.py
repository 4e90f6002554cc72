"""What a cassette holds."""

import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self, TypeAlias

from pytest_tfacc.model.http import Call

TEARDOWN = sys.maxsize
Period: TypeAlias = tuple[float, float]
"""A start and an end, in seconds since 1970."""


class Section(NamedTuple):
    """A step, or the nth `api()` block after it. Sections sort in the order that they run."""

    step: int
    block: int = 0

    def __str__(self) -> str:
        if self == WHOLE_TEST:
            return "the whole test"
        case, number = divmod(self.step, TEARDOWN + 1)
        step = "teardown" if number == TEARDOWN else f"step {number}"
        step += f" of case {case + 1}" if case else ""
        return f"api block {self.block} after {step}" if self.block else step

    @classmethod
    def in_case(cls, case: int, step: int) -> Self:
        """A Go test may run several test cases, each with its steps and its teardown. The first is 0."""
        return cls(case * (TEARDOWN + 1) + step)

    @classmethod
    def parse(cls, text: str) -> Self:
        pattern = r"(?:api block (\d{1,9}) after )?(?:step (\d{1,9})|teardown)(?: of case ([1-9]\d{0,8}))?"
        match = re.fullmatch(pattern, text)
        if not match:
            raise ValueError(f"{text!r} names no step")
        section = cls.in_case(int(match[3] or 1) - 1, int(match[2] or TEARDOWN))
        return section._replace(block=int(match[1] or 0))


WHOLE_TEST = Section(-1)
"""The one section of a go-vcr file, which knows no steps."""


class Interaction(NamedTuple):
    """An entry of a cassette: a call, and where in the test it was made."""

    section: Section
    call: Call


@dataclass(frozen=True)
class Varying:
    """What a cassette says of the values that need not be the same on replay."""

    generated: tuple[str, ...] = ()
    """Made up by a provider. Each is one new value throughout a replay."""
    nonces: tuple[str, ...] = ()
    """Idempotency tokens, signatures and times, which are new in each request."""
    secret_checks: Mapping[str, str] = field(default_factory=dict)
    """For the placeholders of the secrets that the test chose, so that a change to one is noticed."""
    period: Period | None = None
    """When the recording was made, if some of these values are times."""


@dataclass(frozen=True)
class Cassette:
    name: str
    parallelism: int
    interactions: list[Interaction]
    varying: Varying = field(default_factory=Varying)
    from_go_vcr: bool = False
