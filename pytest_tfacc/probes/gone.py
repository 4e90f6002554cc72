"""The rest of `drift`: given the answers that followed its destroy, a refresh must drop the object."""

import re
from collections.abc import Iterator

from pytest_tfacc.cassettes.tidying import same_response
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.probes.harness.responses import Exchange
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.traffic.search import mentions

_NOT_FOUND = re.compile(r"not.?found|no.?such|not.?exist|non.?existent", re.IGNORECASE)
_FIX = (
    "When the API no longer has the object, Read must remove it from the state, with no error:\n"
    '`d.SetId("")` in SDKv2, `resp.State.RemoveResource(ctx)` in the framework.'
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    """When live, this must run after the destroy, whose answers are then the latest."""
    recorder = specimen.sandbox.recorder
    before = {each.key: each for each in specimen.reads}
    trial = specimen.read(lambda asked: recorder.backend.last_response_to(asked.meaning)) if before else None
    if trial is None or trial.unanswered:
        return
    pairs = [(before[each.key], each) for each in trial.exchanges if each.key in before]
    denial = next((now for then, now in pairs if _says_it_is_gone(specimen.id, then, now)), None)
    if denial is None or any(_says_it_is_there(specimen.id, then, now) for then, now in pairs):
        return
    specimen.count("drift", "deletion")
    if not (trial.result or trial.errors):
        return
    outcome = "fails" if trial.errors else "keeps it in the state"
    said = f"The probe answered {denial.title} as the API did after the destroy: {denial.call.status}"
    yield Finding(
        Code.UNDETECTED_DRIFT,
        f"when it is gone, the refresh {outcome}, so no plan creates it again",
        specimen.address,
        "id",
        evidence="\n".join([said, *map(str, trial.errors)]),
        fix=_FIX,
    )


def _says_it_is_gone(id_: str, then: Exchange, now: Exchange) -> bool:
    if not then.call.succeeded:
        return False
    if now.call.succeeded:
        return mentions(then.call.response, id_) and not mentions(now.call.response, id_)
    status = now.call.status
    return status in (404, 410) or (status in (400, 422) and bool(_NOT_FOUND.search(now.call.response.text)))


def _says_it_is_there(id_: str, then: Exchange, now: Exchange) -> bool:
    is_unchanged = same_response(then.call.response, now.call.response)
    return now.call.succeeded and (
        mentions(now.call.response, id_) or (is_unchanged and mentions(now.call.request, id_))
    )
