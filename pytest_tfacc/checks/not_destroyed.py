"""`not-destroyed`: after a destroy, the provider asked the API and still found the object."""

from collections.abc import Iterator, Sequence

from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.step import Step
from pytest_tfacc.reports.text import format_calls
from pytest_tfacc.traffic.search import lacks, mentions

_TOO_SOON = (
    "Delete returned too soon. It should check the API's response, and wait for the object to go.\n"
    "If the API only marks it as deleted, Read must drop it from the state."
)


def check(step: Step) -> Iterator[Finding]:
    for address, reads in step.survivors.items():
        if _is_no_longer_listed(step, address, reads):
            continue
        deleting = [call for call in step.calls if call.operation == ("delete", address)]
        if any(not call.is_read for call in deleting):
            fix = _TOO_SOON
        else:
            fix = "Delete sent no write. If the API cannot delete this, allow the finding."
        yield Finding(
            Code.NOT_DESTROYED,
            f"the API still has it after {step.title}",
            address,
            evidence=format_calls([*deleting, *reads]),
            fix=fix,
        )


def _is_no_longer_listed(step: Step, address: str, reads: Sequence[Call]) -> bool:
    """A listing or a query succeeds without the object. A Read that overlooks that has not found it."""
    found = step.before.objects.get(address)
    id_ = (found.id if found else None) or ""
    calls = (*step.earlier_calls, *step.calls)  # A Go test destroys without a refresh.
    refreshes = (call for call in calls if call.operation == ("refresh", address))
    return any(mentions(each.response, id_) for each in refreshes) and all(
        lacks(each.response, id_) for each in reads
    )
