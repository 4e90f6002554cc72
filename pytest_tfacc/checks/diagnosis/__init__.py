"""Why a stored value differs from the one that a plan wants, and what usually mends that."""

from collections.abc import Sequence
from dataclasses import dataclass

from pytest_tfacc.checks.common import is_declared
from pytest_tfacc.checks.diagnosis.comparing import Difference, differences
from pytest_tfacc.checks.diagnosis.evidence import quote_response, was_cleared
from pytest_tfacc.checks.diagnosis.kinds import Kind, usual_fix
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.plan import Change
from pytest_tfacc.values.paths import AttributePath
from pytest_tfacc.values.value import Value

__all__ = ["Diagnosis", "Kind", "diagnose", "usual_fix"]


@dataclass(frozen=True)
class Diagnosis:
    kinds: tuple[Kind, ...] = ()
    """Empty unless they explain all of the difference. A list may be both reordered and upper-cased."""
    evidence: str = ""
    ordered: bool = False
    """Whether a list that differs in order is declared `ordered`."""

    @property
    def label(self) -> str:
        """For the end of a summary."""
        return f" ({'; '.join(self.kinds)})" if self.kinds else ""

    @property
    def fix(self) -> str:
        return "\n\n".join(usual_fix(kind, ordered=self.ordered) for kind in self.kinds)


def diagnose(
    change: Change,
    paths: Sequence[AttributePath],
    calls: Sequence[Call] = (),
    configured: Sequence[Value] = (),
    ordered: Sequence[str] = (),
) -> Diagnosis:
    """Names the kinds of a difference, and quotes the object's latest response among `calls`.

    `configured` holds the object as earlier plans wanted it. What the test once asked for is no default.
    `ordered` holds the patterns of that setting.
    """
    found = differences(change, paths, configured)
    own = [call for call in calls if call.operation is None or call.operation.address == change.address]
    found = [
        each.of(Kind.CLEARED) if each.kind is Kind.UNREAD and was_cleared(each, own) else each
        for each in found
    ]
    kinds = {each.kind for each in found}
    return Diagnosis(
        () if None in kinds else tuple(kind for kind in Kind if kind in kinds),
        quote_response(_one_of_each_kind(found), own),
        any(each.kind is Kind.ORDER and is_declared(ordered, change.address, each.path) for each in found),
    )


def _one_of_each_kind(found: Sequence[Difference]) -> list[Difference]:
    return list({each.kind: each for each in reversed(found)}.values())[::-1]
