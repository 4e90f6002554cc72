"""`drift`: a refresh must notice a value that the API returns changed, and an object that is gone."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_tfacc.cassettes.tidying import same_response
from pytest_tfacc.generate.samples import variants
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Response
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.probes.harness.configured import Configured, per_attribute
from pytest_tfacc.probes.harness.sandbox import KeyedCall
from pytest_tfacc.probes.harness.target import Target
from pytest_tfacc.probes.harness.tracing import Tracer
from pytest_tfacc.reports.text import columns
from pytest_tfacc.traffic.codecs import FORM, MULTIPART, XML_TEXT
from pytest_tfacc.traffic.documents import Document, FieldPath, with_document
from pytest_tfacc.traffic.numbered import is_numbered
from pytest_tfacc.traffic.search import (
    fold_name,
    fold_value,
    form_steps,
    has_word,
    is_distinctive,
    lacks,
    mentions,
)
from pytest_tfacc.values.paths import Key, format_path

_MOST_VARIANTS = 4
_NOT_STORED = (
    "Read kept the old value. It must set {} from the API's response: `d.Set` in SDKv2,\n"
    "`resp.State.Set` in the framework. If it does, a comparison there takes the two values for equal."
)
_HIDDEN_BY_THE_PLAN = (
    "Read stored the new value of {}, but a DiffSuppressFunc or a plan modifier hides it.\n"
    "Have that compare all that the API knows."
)
_NOT_FOUND = re.compile(r"not.?found|no.?such|not.?exist|non.?existent", re.IGNORECASE)
_DROP_IT = (
    "When the API no longer has the object, Read must remove it from the state, with no error:\n"
    '`d.SetId("")` in SDKv2, `resp.State.RemoveResource(ctx)` in the framework.'
)


@dataclass(frozen=True)
class Occurrence:
    """A scalar in the response to a read."""

    call: KeyedCall
    path: FieldPath
    data: Any

    @property
    def nested_path(self) -> FieldPath:
        document, (first, *rest) = self.call.document, self.path or ("",)
        if is_numbered(document):  # Only JSON inside a string has names.
            return tuple(step for step in self.path[1:] if not str(step).isdecimal())
        is_flat = document and document.codec in (FORM, MULTIPART)
        return (*form_steps(str(first)), *rest) if is_flat else self.path


def probe_values(target: Target) -> Iterator[Finding]:
    if not target.reads:
        if target.creation:
            target.unverifiable((each.label for each in target.configured), "Read makes no call")
        return
    by_text: dict[str, list[Occurrence]] = {}
    for call in target.reads:
        for place, data in call.document.leaves() if call.document else ():
            by_text.setdefault(fold_value(data), []).append(Occurrence(call, place, data))
    tracer = Tracer(target)
    unreturned: list[str] = []
    unfollowed: list[str] = []
    missed: dict[Configured, Occurrence] = {}
    target.count(UNVERIFIABLE, len(target.configured) - len(target.plannable))
    for value in target.plannable:
        if value.data == "" or _names_the_object(target, value):
            continue
        everywhere = by_text.get(fold_value(value.data), [])
        # Under another name, only a distinctive value that the API was given can be the same thing.
        writes = target.writes if everywhere and is_distinctive(value.data) else []
        was_sent = any(mentions(each.request, fold_value(value.data)) for each in writes)
        likely = list(_under_its_name(value, everywhere, was_sent))
        if not likely and not (was_sent and len(everywhere) == 1):
            likely = [Occurrence(call, each.path, each.data) for call, each in tracer.in_responses(value)]
            everywhere = by_text[fold_value(likely[0].data)] if likely else everywhere
        likely = likely or (everywhere if was_sent else [])
        if not likely:
            unreturned.append(value.label)
        elif (is_blind := _is_blind(target, value, likely, everywhere)) is None:
            unfollowed.append(value.label)
        else:
            target.count("value")
            if is_blind and not _is_fixed_reference(target, value):
                missed[value] = likely[0]
    target.unverifiable(unfollowed, "with another value, Read sends other requests than the test saw")
    target.unverifiable(unreturned, target.unreadable or "it finds no such value in the responses to Read")
    for path, values in per_attribute(_rightful(missed)):
        yield _finding(target, path, {value: missed[value] for value in values})


def _rightful(missed: dict[Configured, Occurrence]) -> list[Configured]:
    """A field belongs to the attribute of its name, and not to another that has the same value."""
    owners = {
        (seen.call.key, seen.path): value.path[0]
        for value, seen in missed.items()
        if fold_name(value.path[0]) == fold_name(seen.path[-1])
    }
    return [
        value
        for value, seen in missed.items()
        if owners.get((seen.call.key, seen.path), value.path[0]) == value.path[0]
    ]


def _names_the_object(target: Target, value: Configured) -> bool:
    """Whether the object is looked up by this value, which then cannot come back different."""
    text = fold_value(value.data)
    if not is_distinctive(value.data):
        return not value.inner and any(text in each.meaning.path.split("/") for each in target.reads)
    return has_word(target.id, text) or any(mentions(each.request, text) for each in target.reads)


def _is_blind(
    target: Target, value: Configured, likely: Sequence[Occurrence], everywhere: Sequence[Occurrence]
) -> bool | None:
    """Whether the plan stays empty for every other value. `None` if the probe cannot tell."""
    for turn in range(min(_MOST_VARIANTS, len(variants(likely[0].data)))):
        altered = _altered(likely, turn)
        trial = target.try_read_with(altered)
        was_asked = altered.keys() <= {each.key for each in trial.calls}
        if not (was_asked and trial.result and target.plans_nothing(trial.result)):
            return None if trial.unrecorded and not trial.result else False
    if len(likely) == len(everywhere) or _is_stored(target, value, likely):
        return True
    # The provider may take it from a twin field. Other values then change too, so only its own counts.
    stored = target.try_read_with(_altered(everywhere, 0)).result
    return stored is not None and value.found_in(stored.value) == value.found_in(target.settled.value)


def _is_stored(target: Target, value: Configured, occurrences: Sequence[Occurrence]) -> bool:
    """Whether Read takes it from there."""
    stored = target.try_read_with(_altered(occurrences, 0)).result
    return stored is not None and value.found_in(stored.value) != value.found_in(target.settled.value)


def _is_fixed_reference(target: Target, value: Configured) -> bool:
    """An object cannot leave a parent whose change would replace it."""
    ids = {found.id for found in target.state.objects.values()}
    if value.inner or not (value.data in ids or str(value.path[-1]).endswith("_id")):
        return False
    return _action_on_change(target, value) in (None, "replace")


def _action_on_change(target: Target, value: Configured) -> str | None:
    """What the plan does when the config has another value. `None` if the provider refuses each."""
    configs = (value.given(target.config, each) for each in variants(value.data))
    changes = (target.try_plan(target.settled, config).result for config in configs)
    return next((change.action for change in changes if change), None)


def _variant(data: Any, turn: int) -> Any:
    choices = variants(data)
    return choices[turn % len(choices)]


def _altered(occurrences: Sequence[Occurrence], turn: int) -> dict[str, Response]:
    documents: dict[str, Document] = {}
    responses = {}
    for each in occurrences:
        key = each.call.key
        if document := documents.get(key, each.call.document):
            documents[key] = document.edited(each.path, lambda old: _variant(old, turn))
            responses[key] = with_document(each.call.response, documents[key])
    return responses


def _finding(target: Target, path: str, missed: dict[Configured, Occurrence]) -> Finding:
    rows = [
        (
            f"  {seen.call.label}",
            value.label if value.is_secret else format_path(seen.path),
            f"{value.show(seen.data)} -> {value.show(_variant(seen.data, 0))}",
        )
        for value, seen in missed.items()
    ]
    value, seen = next(iter(missed.items()))
    is_stored = _is_stored(target, value, [seen])
    return Finding(
        Code.UNDETECTED_DRIFT,
        f"the plan stays empty when the API returns another value for {path}",
        target.address,
        path,
        evidence=f"The probe changed the response to Read:\n{columns(dict.fromkeys(rows), gaps=(2, 2))}",
        fix=(_HIDDEN_BY_THE_PLAN if is_stored else _NOT_STORED).format(path),
        leaves=tuple(dict.fromkeys(value.label for value in missed)),
        # What only a replacement can change does not drift in most APIs.
        minor=not is_stored and all(_action_on_change(target, each) == "replace" for each in missed),
    )


def _under_its_name(
    value: Configured, occurrences: Iterable[Occurrence], was_sent: bool
) -> Iterator[Occurrence]:
    """Picks the occurrences whose field has the value's name.

    A plain name such as `enabled` needs its holder's too, since flags are everywhere. So does a value
    that was never sent: neither `wait_for_state` nor `triggers["state"]` is the API's `state`.
    """
    own = _names(value.inner) or _names(value.path)
    is_compound = not value.inner and "_" in str(value.path[-1]) and not isinstance(value.path[-1], Key)
    for occurrence in occurrences:
        names = _names(occurrence.nested_path)
        if was_sent:
            fits = any(name.endswith(own[-1]) or own[-1].endswith(name) for name in names[-2:])
        elif is_compound:
            fits = any(name.startswith(own[-1]) for name in names[-1:])
        else:
            has_holder = len(own) == 1 or any(own[-2] in name or name in own[-2] for name in names[:-1])
            fits = (names[-1:] == own[-1:] and has_holder) or names[-1:] == ["".join(own[-2:])]
        if fits:
            yield occurrence


def _names(path: FieldPath) -> list[str]:
    return [fold_name(step) or step for step in path if isinstance(step, str) and step != XML_TEXT]


def probe_deletion(target: Target) -> Iterator[Finding]:
    """Gives Read the responses that followed the destroy. When live, this must run after it."""
    recorder = target.sandbox.recorder
    before = {each.key: each for each in target.reads}
    trial = (
        target.try_read(lambda asked: recorder.backend.last_response_to(asked.meaning)) if before else None
    )
    if trial is None or trial.unrecorded:
        return
    pairs = [(before[each.key], each) for each in trial.calls if each.key in before]
    denial = next((now for then, now in pairs if _says_it_is_gone(target.id, then, now)), None)
    if denial is None or any(_says_it_is_there(target.id, then, now) for then, now in pairs):
        return
    if any(_contradicts(denial, each) for each in trial.calls):
        return
    target.count("deletion")
    if not (trial.result or trial.errors):
        return
    outcome = "fails" if trial.errors else "keeps it in the state"
    said = f"The probe gave {denial.label} the API's response after the destroy: {denial.status}"
    yield Finding(
        Code.UNDETECTED_DRIFT,
        f"when it is gone, the refresh {outcome}, so no plan creates it again",
        target.address,
        "id",
        evidence="\n".join([said, *map(str, trial.errors)]),
        fix=_DROP_IT,
    )


def _says_it_is_gone(id_: str, then: KeyedCall, now: KeyedCall) -> bool:
    if not then.succeeded:
        return False
    if now.succeeded:
        return mentions(then.response, id_) and lacks(now.response, id_)
    status = now.status
    return status in (404, 410) or (status in (400, 422) and bool(_NOT_FOUND.search(now.response.text)))


def _contradicts(denial: KeyedCall, other: KeyedCall) -> bool:
    """Nothing can be read below an object that is gone, so such a response is from before the destroy."""
    is_below = other.request.path.startswith(f"{denial.request.path}/")
    return is_below and other.succeeded and not denial.succeeded


def _says_it_is_there(id_: str, then: KeyedCall, now: KeyedCall) -> bool:
    """So does a response from before the destroy, to a request that nobody sent again after it."""
    is_unchanged = same_response(then.response, now.response)
    own = re.split("[/:,|]", id_)[-1]  # A request names `region/id` in two places.
    asks_for_it = mentions(now.request, id_) or (is_distinctive(own) and mentions(now.request, own))
    return now.succeeded and (mentions(now.response, id_) or (is_unchanged and asks_for_it))
