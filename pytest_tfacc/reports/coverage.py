"""Adding up what tests used of each provider's schema."""

import fnmatch
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import NamedTuple, TypeVar, get_args

from pytest_tfacc.reports.record import TypeCoverage, TypeKind, TypeUse

RESOURCE_ACTIONS = ("create", "update", "import", "drift")
_Use = TypeVar("_Use", bound=TypeUse)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> float:
        """Rounded down, so that a share which misses a limit never reads as that limit."""
        scale = 10 if self.part * 100 >= self.whole else 100
        return self.part * 100 * scale // self.whole / scale if self.whole else 0.0

    def reaches(self, percent: float) -> bool:
        return self.part * 100 >= Decimal(str(percent)) * self.whole

    def __str__(self) -> str:
        return f"{self.percent:g}% ({self.part:,} of {self.whole:,})"


def share_of(types: Sequence[TypeCoverage]) -> Share:
    return Share(sum(len(each.set) for each in types), sum(each.attributes for each in types))


def selected(types: Sequence[TypeCoverage], patterns: Sequence[str]) -> list[TypeCoverage]:
    """A pattern without `data.` or `action.` takes in the data sources and actions of the same names."""
    return [
        each
        for each in types
        if not patterns
        or any(fnmatch.fnmatchcase(name, p) for p in patterns for name in (each.type, each.label))
    ]


def joined(one: _Use, other: TypeUse) -> _Use:
    fields = ("actions", "set", "changed", "removed")
    return one.model_copy(update={f: sorted({*getattr(one, f), *getattr(other, f)}) for f in fields})


def type_coverage(provider: str, use: TypeUse, attributes: set[str]) -> TypeCoverage:
    return TypeCoverage(
        provider=provider,
        kind=use.kind,
        type=use.type,
        attributes=len(attributes),
        actions=use.actions,
        set=sorted(attributes.intersection(use.set)),
        changed=sorted(attributes.intersection(use.changed)),
        removed=sorted(attributes.intersection(use.removed)),
        unset=sorted(attributes.difference(use.set)) if use.actions else [],
    )


def merge_coverage(types: Iterable[TypeCoverage]) -> list[TypeCoverage]:
    """Resources come before data sources and actions, and each type comes once."""
    merged: dict[tuple[str, int, str], TypeCoverage] = {}
    for each in types:
        key = each.provider, get_args(TypeKind).index(each.kind), each.type
        earlier = merged.setdefault(key, each)
        if earlier is not each:
            both = joined(earlier, each)
            unset = sorted({*earlier.unset, *each.unset}.difference(both.set))
            attributes = max(earlier.attributes, each.attributes, len(both.set) + len(unset))
            merged[key] = both.model_copy(update={"unset": unset, "attributes": attributes})
    return [merged[key] for key in sorted(merged)]
