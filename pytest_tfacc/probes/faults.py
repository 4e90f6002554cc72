"""`faults`: when the API fails, an object that exists must stay in the state."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from http import HTTPStatus
from itertools import dropwhile

from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Request, Response, Trailer
from pytest_tfacc.model.state import ResourceObject
from pytest_tfacc.probes.harness.sandbox import KeyedCall, Skipped, Trial
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.reports.text import columns
from pytest_tfacc.traffic.meaning import is_token_exchange
from pytest_tfacc.traffic.search import fold_value, is_distinctive, mentions

SERVER_ERROR, FORBIDDEN, BAD_REQUEST = 500, 403, 400
NOT_RETRIED = 501
"""The one server error that most clients give up on at once."""
_MOST_RETRIES = 30
_HEADERS = (("Content-Type", "application/json"), ("Retry-After", "0"))
_BODY = b'{"error":"failed by a tfacc probe","message":"failed by a tfacc probe"}'
_GRPC_STATUSES = {SERVER_ERROR: 13, FORBIDDEN: 7, BAD_REQUEST: 3, NOT_RETRIED: 12}
"""INTERNAL, PERMISSION_DENIED, INVALID_ARGUMENT and UNIMPLEMENTED."""
_MOST_PLACES = 8
"""At which one operation is made to fail."""
_UNDOING = re.compile("delete|remove|destroy|terminate|cancel", re.IGNORECASE)
_KEEP_ON_READ = "Read may drop an object only when the API says that it is gone. Return any other error."
_SAVE_AT_ONCE = (
    "Save the id as soon as the API has made the object: `d.SetId` in SDKv2, `resp.State.Set` in the\n"
    "framework. After an error the object is then tainted, and the next apply replaces it."
)


class Outage:
    """Lets `grace` distinct requests through, and fails all that follow.

    A request that is sent again gets the next of `statuses`, then the last, and in the end a 400.
    """

    def __init__(self, grace: int, *statuses: int) -> None:
        self.failed: list[KeyedCall] = []
        self._statuses = statuses
        self._grace = grace
        self._passed: set[str] = set()
        self.tries: Counter[str] = Counter()

    def gave_only(self, status: int) -> bool:
        return {each.status for each in self.failed} == {status}

    def __call__(self, asked: KeyedCall) -> Response | None:
        if not self.failed and (asked.key in self._passed or len(self._passed) < self._grace):
            self._passed.add(asked.key)
            return None
        retries = self.tries[asked.key]
        self.tries[asked.key] += 1
        status = self._statuses[min(retries, len(self._statuses) - 1)]
        response = _failure(asked.request, status if retries < _MOST_RETRIES else BAD_REQUEST)
        self.failed.append(replace(asked, response=response))
        return response


def _failure(request: Request, status: int) -> Response:
    if not request.is_grpc:
        return Response(status, _HEADERS, _BODY)
    trailers = {"grpc-status": str(_GRPC_STATUSES[status]), "grpc-message": "failed by a tfacc probe"}
    headers = ((Trailer(name), value) for name, value in trailers.items())
    return Response(HTTPStatus.OK.value, (("Content-Type", "application/grpc"), *headers))


class InterruptedCreate:
    """Replays a create as it was recorded, until it has made the object and knows its id. Then it fails."""

    def __init__(self, recorded: Sequence[KeyedCall], making: KeyedCall, outage: Outage) -> None:
        self._has_made_it = False
        self._left = list(recorded)
        self._making = making
        self._from_then_on = list(dropwhile(lambda each: each is not making, recorded))
        self._outage = outage

    def __call__(self, asked: KeyedCall) -> Response | None:
        if self._has_made_it and (failure := self._outage(asked)):
            return failure
        writes = [each for each in self._left if not each.is_read]
        if asked.is_read:
            until_next_write = self._left[: self._left.index(writes[0])] if writes else self._left
            found = _nearest(asked, until_next_write[::-1])  # A poll's last response spares its sleeps.
            self._has_made_it |= self._making.is_read and any(found is e for e in self._from_then_on)
        elif found := _nearest(asked, writes):
            self._has_made_it |= found is self._making
            self._left = [
                *(each for each in self._left[: self._left.index(found)] if each in writes),
                *self._left[self._left.index(found) + 1 :],
            ]
        return found.response if found else None


def _nearest(asked: KeyedCall, recorded: Sequence[KeyedCall]) -> KeyedCall | None:
    """A name that the provider makes up is new in each create, so a request need only be of the same kind."""

    def kind(each: KeyedCall) -> object:
        meaning = each.meaning
        return meaning.method, meaning.host, meaning.procedure, meaning.path.rpartition("/")[0]

    same = (each for each in recorded if each.key == asked.key)
    at_the_same_path = (
        e for e in recorded if kind(e) == kind(asked) and e.meaning.path == asked.meaning.path
    )
    alike = (each for each in recorded if kind(each) == kind(asked) and not each.is_read)
    return next(same, None) or next(at_the_same_path, None) or next(alike, None)


def _outage(target: Target, status: int, grace: int) -> Outage:
    """Each retry costs a sleep, so a provider that was seen to retry a 500 is spared the next."""
    if status != SERVER_ERROR:
        return Outage(grace, status)
    return Outage(grace, *[status] * (target.single.provider not in target.sandbox.retrying), NOT_RETRIED)


def probe_reads(target: Target, status: int) -> list[Finding]:
    """Fails the calls of Read. One finding is enough for a Read that takes every error alike."""
    for grace in range(0 if target.mishandled_status else min(len(target.reads), _MOST_PLACES)):
        outage = _outage(target, status, grace)
        trial = target.try_read(outage)
        if max(outage.tries.values(), default=0) > 1 and status == SERVER_ERROR:
            target.sandbox.retrying.add(target.single.provider)
        target.count("failed call", bool(outage.failed))
        if _is_dropped(trial) and not outage.gave_only(status):
            # To some APIs a 501 or a 400 does mean that there is no such object.
            outage = Outage(grace, status)
            trial = target.try_read(outage)
        if outage.failed and trial.crashed:
            target.mishandled_status = status
            return [_crash(target, "Read", outage, trial.error_text)]
        if _is_dropped(trial) and outage.gave_only(status):
            target.mishandled_status = status
            finding = Finding(
                Code.LOST_RESOURCE,
                f"a {status} on read drops it from the state, though it still exists",
                target.address,
                evidence=_calls(trial.calls, outage),
                fix=_KEEP_ON_READ,
                minor=status == FORBIDDEN,  # Many APIs give it for an object that is gone.
            )
            return [finding]
    return []


def _is_dropped(trial: Trial[ResourceObject]) -> bool:
    return trial.result is None and not trial.errors


def probe_create(target: Target) -> list[Finding]:
    writing = _write_that_made_it(target)
    if writing is None and any(not each.is_read for each in target.creation):
        raise Skipped("it is not clear which of its writes made the object")
    making = writing and _first_chance_to_save(target, writing)
    if making is None or making is target.creation[-1]:
        return []
    for grace in range(_MOST_PLACES):
        outage = _outage(target, SERVER_ERROR, grace)
        create = InterruptedCreate(target.creation, making, outage)
        trial = target.sandbox.attempt(target.single, target.single.create, create, action="create")
        if trial.unrecorded:
            raise Skipped(f"it sent {trial.unrecorded.label}, which the test's own create had not")
        target.count("failed call", bool(outage.failed))
        if not outage.failed or _is_fault_of_read(target, outage.failed[0]):
            return []
        if trial.crashed:
            return [_crash(target, "Create", outage, trial.error_text)]
        if trial.result is None and not any(_undoes_it(target, each) for each in outage.failed):
            finding = Finding(
                Code.LOST_RESOURCE,
                f"the API made it, but it is not in the state when {outage.failed[0].label} then fails",
                target.address,
                evidence=_calls(trial.calls, outage),
                fix=_SAVE_AT_ONCE,
            )
            return [finding]
    return []


def _write_that_made_it(target: Target) -> KeyedCall | None:
    """A create may first write to other objects, as when it stops the server that it attaches a disk to."""
    writes = [each for each in target.creation if not each.is_read and each.succeeded]
    schema = target.schema
    required = [
        fold_value(value.data)
        for value in target.configured
        if is_distinctive(value.data)
        and not value.inner
        and (found := schema.attribute_at(value.path[:1]))
        and found.required
    ]
    naming = [each for each in writes if mentions(each.response, target.id)]
    handing_out = [each for each in naming if not mentions(each.request, target.id)]
    # A write that checks the name or tries the values out holds them too.
    complete = [
        each for each in writes if required and all(mentions(each.request, text) for text in required)
    ]
    complete.sort(key=lambda each: (each.status != HTTPStatus.CREATED, each not in naming))
    return next(iter(handing_out or complete or (writes if len(writes) == 1 else ())), None)


def _first_chance_to_save(target: Target, writing: KeyedCall) -> KeyedCall:
    """Finds the call that gave the id. An API that starts a job may give it only when the job is done."""
    own = re.split("[/:,|]", target.id)[-1]
    until = target.creation.index(writing) + 1
    if any(mentions(each.request, own) or mentions(each.response, own) for each in target.creation[:until]):
        return writing
    return next((each for each in target.creation[until:] if mentions(each.response, own)), writing)


def _is_fault_of_read(target: Target, failed: KeyedCall) -> bool:
    """Most creates end by calling Read, whose flaw has its own finding."""
    return target.mishandled_status == SERVER_ERROR and any(failed.key == each.key for each in target.reads)


def _undoes_it(target: Target, sent: KeyedCall) -> bool:
    """A provider that deletes what it could not finish has lost nothing."""
    is_new = all(each.key != sent.key for each in target.creation)
    return is_new and not sent.is_read and bool(_UNDOING.search(sent.label))


def _calls(calls: Sequence[KeyedCall], outage: Outage) -> str:
    until = calls.index(outage.failed[0])
    shown = {each.label: each for each in calls[:until] if not is_token_exchange(each.meaning)}
    rows = [(title, str(each.status), "") for title, each in shown.items()]
    failed = outage.failed[0]
    return columns([*rows, (failed.label, str(failed.status), "failed by the probe")], gaps=(2, 2))


def _crash(target: Target, method: str, outage: Outage, errors: str) -> Finding:
    failed = outage.failed[0]
    return Finding(
        Code.PROVIDER_CRASH,
        f"the provider crashes in {method} when {failed.label} gives a {failed.status}",
        target.address,
        evidence=errors,
        fix="Check the error before the response is used.",
    )
