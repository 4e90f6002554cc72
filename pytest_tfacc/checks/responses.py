"""Choosing the responses that show an object as the API holds it now."""

from collections.abc import Sequence
from http import HTTPStatus

from pytest_tfacc.model.http import Call
from pytest_tfacc.model.step import Step
from pytest_tfacc.traffic.search import has_word

REMOVE_WHEN_GONE = (
    "When the API no longer has the object, Read must remove it from the state, with no error.\n"
    'SDKv2:     call d.SetId("") and return nil.\n'
    "Framework: call resp.State.RemoveResource(ctx) and return."
)


def is_write(call: Call) -> bool:
    """Whether the call changes something. One made by a refresh or a plan does not, whatever its method."""
    return not call.is_read and (call.operation is None or call.operation.action not in ("refresh", "plan"))


def latest_responses(calls: Sequence[Call]) -> list[Call]:
    """The last success of each read since the last write, newest first. With no such read, the writes."""
    reads: dict[tuple[str, str, bytes], Call] = {}
    writes: list[Call] = []
    for call in reversed(calls):
        if (reads and is_write(call)) or (writes and not is_write(call)):
            break
        if is_write(call):
            writes.append(call)
        elif call.succeeded:
            reads.setdefault((call.method, call.url, call.request.body), call)
    return list(reads.values()) or [call for call in writes if call.succeeded]


def not_found(step: Step, address: str | None) -> Call | None:
    """The object's last call in the step, if a refresh made it and got a 404 or a 410."""
    found = step.before.objects.get(address or "") or step.after.objects.get(address or "")
    id_ = (found.id if found else None) or ""
    for call in reversed(step.calls):
        if call.operation.address == address if call.operation else has_word(call.url, id_):
            is_refresh = call.operation.action == "refresh" if call.operation else call.is_read
            return call if is_refresh and call.status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE) else None
    return None


def not_found_fix(step: Step, address: str | None) -> str:
    """Advice for a Read that got a 404, and otherwise nothing."""
    call = not_found(step, address)
    if call is None:
        return ""
    cause = f"Read got a {call.status} for {call.label}."
    if step.kind == "apply" and ("create", address) in step.operations:
        return (
            f"{cause} The object was only just created.\n"
            "Check the id that Create stores and the URL that Read builds, or have Create wait for it."
        )
    return f"{cause}\n{REMOVE_WHEN_GONE}"
