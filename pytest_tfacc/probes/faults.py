"""`faults`: when the API fails, an object that exists must stay in the state."""

import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus

from pytest_tfacc.engines.reference.state.store import Stored
from pytest_tfacc.engines.reference.walks.diffing import plan_object
from pytest_tfacc.engines.reference.walks.operations import write
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.probes.harness.responses import Exchange
from pytest_tfacc.probes.harness.sandbox import Trial
from pytest_tfacc.probes.harness.target import Specimen, Unprobed
from pytest_tfacc.probes.outage import FORBIDDEN, NOT_RETRIED, SERVER_ERROR, InterruptedCreate, Outage
from pytest_tfacc.reports.text import columns
from pytest_tfacc.traffic.meaning import is_token_exchange
from pytest_tfacc.traffic.search import fold_value, is_distinctive, mentions

_MOST_PLACES = 8
"""At which one operation is made to fail."""
_UNDOING = re.compile("delete|remove|destroy|terminate|cancel", re.IGNORECASE)
_KEEP_ON_READ = "Read may drop an object only when the API says that it is gone. Return any other error."
_SAVE_AT_ONCE = (
    "Save the id as soon as the API has made the object: `d.SetId` in SDKv2, `resp.State.Set` in the\n"
    "framework. After an error the object is then tainted, and the next apply replaces it."
)


def probe_reads(specimen: Specimen, status: int) -> Iterator[Finding]:
    """One finding is enough for a Read that takes every error alike."""
    if not specimen.mishandled_status and (finding := _failing_reads(specimen, status)):
        specimen.mishandled_status = status
        yield finding


def probe_create(specimen: Specimen) -> Iterator[Finding]:
    yield from filter(None, [_failing_create(specimen)])


def _outage(specimen: Specimen, status: int, grace: int) -> Outage:
    """Each retry costs a sleep, so a provider that was seen to retry a 500 is spared the next."""
    if status != SERVER_ERROR:
        return Outage(grace, status)
    return Outage(grace, *[status] * (specimen.provider not in specimen.sandbox.retrying), NOT_RETRIED)


def _failing_reads(specimen: Specimen, status: int) -> Finding | None:
    for grace in range(min(len(specimen.reads), _MOST_PLACES)):
        outage = _outage(specimen, status, grace)
        trial = specimen.read(outage)
        if outage.was_retried and status == SERVER_ERROR:
            specimen.sandbox.retrying.add(specimen.provider)
        specimen.count("faults", "failed call", bool(outage.failed))
        if _is_dropped(trial) and not outage.gave_only(status):
            # To some APIs a 501 or a 400 does mean that there is no such object.
            outage = Outage(grace, status)
            trial = specimen.read(outage)
        if outage.failed and trial.crashed:
            return _crash(specimen, "Read", outage, trial.errors)
        if _is_dropped(trial) and outage.gave_only(status):
            return Finding(
                Code.LOST_RESOURCE,
                f"a {status} on read drops it from the state, though it still exists",
                specimen.address,
                evidence=_calls(trial.exchanges, outage),
                fix=_KEEP_ON_READ,
                minor=status == FORBIDDEN,  # Many APIs give it for an object that is gone.
            )
    return None


def _is_dropped(trial: Trial[Stored | None]) -> bool:
    return trial.result is None and not trial.errors


def _failing_create(specimen: Specimen) -> Finding | None:
    writing = _write_that_made_it(specimen)
    if writing is None and any(not each.call.is_read for each in specimen.creation):
        raise Unprobed("it is not clear which of its writes made the object")
    making = writing and _first_chance_to_save(specimen, writing)
    if making is None or making is specimen.creation[-1]:
        return None
    for grace in range(_MOST_PLACES):
        outage = _outage(specimen, SERVER_ERROR, grace)
        create = InterruptedCreate(specimen.creation, making, outage)
        trial = specimen.sandbox.attempt(specimen.target, lambda: _create(specimen), create, action="create")
        if trial.unanswered:
            raise Unprobed(f"it sent {trial.unanswered.title}, which the test's own create had not")
        specimen.count("faults", "failed call", bool(outage.failed))
        if not outage.failed or _is_fault_of_read(specimen, outage.failed[0]):
            return None
        if trial.crashed:
            return _crash(specimen, "Create", outage, trial.errors)
        if trial.result is None and not any(_undoes_it(specimen, each) for each in outage.failed):
            return Finding(
                Code.LOST_RESOURCE,
                f"the API made it, but it is not in the state when {outage.failed[0].title} then fails",
                specimen.address,
                evidence=_calls(trial.exchanges, outage),
                fix=_SAVE_AT_ONCE,
            )
    return None


def _create(specimen: Specimen) -> Stored | None:
    instance, config = specimen.target.instance, specimen.target.config
    stored, errors = write(instance, config, plan_object(instance, config, None), None)
    if errors and stored is None:
        raise DiagnosticError(errors)
    return stored


def _write_that_made_it(specimen: Specimen) -> Exchange | None:
    """A create may first write to other objects, as when it stops the server that it attaches a disk to."""
    writes = [each for each in specimen.creation if not each.call.is_read and each.call.succeeded]
    schema = specimen.target.instance.schema
    required = [
        fold_value(value.data)
        for value in specimen.configured
        if is_distinctive(value.data)
        and not value.inner
        and (found := schema.attribute_at(value.path[:1]))
        and found.required
    ]
    naming = [each for each in writes if mentions(each.call.response, specimen.id)]
    handing_out = [each for each in naming if not mentions(each.call.request, specimen.id)]
    # A write that checks the name or tries the values out holds them too.
    complete = [
        each for each in writes if required and all(mentions(each.call.request, text) for text in required)
    ]
    complete.sort(key=lambda each: (each.call.status != HTTPStatus.CREATED, each not in naming))
    return next(iter(handing_out or complete or (writes if len(writes) == 1 else ())), None)


def _first_chance_to_save(specimen: Specimen, writing: Exchange) -> Exchange:
    """An API that answers a create with a job may tell the id only when the job is done."""
    own = re.split("[/:,|]", specimen.id)[-1]
    until = specimen.creation.index(writing) + 1
    if any(
        mentions(each.call.request, own) or mentions(each.call.response, own)
        for each in specimen.creation[:until]
    ):
        return writing
    return next((each for each in specimen.creation[until:] if mentions(each.call.response, own)), writing)


def _is_fault_of_read(specimen: Specimen, failed: Exchange) -> bool:
    """Most creates end by calling Read, whose flaw has its own finding."""
    return specimen.mishandled_status == SERVER_ERROR and any(
        failed.key == each.key for each in specimen.reads
    )


def _undoes_it(specimen: Specimen, sent: Exchange) -> bool:
    """A provider that deletes what it could not finish has lost nothing."""
    is_new = all(each.key != sent.key for each in specimen.creation)
    return is_new and not sent.call.is_read and bool(_UNDOING.search(sent.title))


def _calls(exchanges: Sequence[Exchange], outage: Outage) -> str:
    until = exchanges.index(outage.failed[0])
    shown = {each.title: each for each in exchanges[:until] if not is_token_exchange(each.meaning)}
    rows = [(title, str(each.call.status), "") for title, each in shown.items()]
    failed = outage.failed[0]
    return columns([*rows, (failed.title, str(failed.call.status), "failed by the probe")], gaps=(2, 2))


def _crash(specimen: Specimen, method: str, outage: Outage, errors: Sequence[Diagnostic]) -> Finding:
    failed = outage.failed[0]
    return Finding(
        Code.PROVIDER_CRASH,
        f"the provider crashes in {method} when {failed.title} gives a {failed.call.status}",
        specimen.address,
        evidence="\n".join(map(str, errors)),
        fix="Check the error before the response is used.",
    )
