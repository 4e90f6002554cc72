"""`drift`: a configured value that the API returns changed must show in the next plan."""

from collections.abc import Iterator, Sequence
from typing import Any

from pytest_tfacc.generate.samples import variants
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Response
from pytest_tfacc.model.probe_names import UNVERIFIABLE
from pytest_tfacc.probes.harness.configured import Configured, per_attribute
from pytest_tfacc.probes.harness.occurrences import Sighting, sightings_by_text, under_its_name
from pytest_tfacc.probes.harness.target import Specimen
from pytest_tfacc.reports.text import columns
from pytest_tfacc.traffic.documents import Document, with_document
from pytest_tfacc.traffic.search import fold_name, fold_value, has_word, is_distinctive, mentions
from pytest_tfacc.values.paths import format_path

_MOST_VARIANTS = 4
_NOT_STORED = (
    "Read kept the old value. It must set {} from the API's answer: `d.Set` in SDKv2,\n"
    "`resp.State.Set` in the framework. If it does, a comparison there takes the two values for equal."
)
_HIDDEN_BY_THE_PLAN = (
    "Read stored the new value of {}, but a DiffSuppressFunc or a plan modifier hides it.\n"
    "Have that compare all that the API knows."
)


def probe(specimen: Specimen) -> Iterator[Finding]:
    if not specimen.reads:
        if specimen.creation:
            specimen.unverifiable("drift", (each.label for each in specimen.configured), "Read makes no call")
        return
    by_text = sightings_by_text(specimen.reads)
    unreturned: list[str] = []
    unfollowed: list[str] = []
    missed: dict[Configured, Sighting] = {}
    specimen.count("drift", UNVERIFIABLE, len(specimen.configured) - len(specimen.plannable))
    for value in specimen.plannable:
        if value.data == "" or _names_the_object(specimen, value):
            continue
        everywhere = by_text.get(fold_value(value.data), [])
        was_sent = bool(everywhere) and _was_sent(specimen, value)
        likely = list(under_its_name(value, everywhere, was_sent)) or (everywhere if was_sent else [])
        if not likely:
            unreturned.append(value.label)
        elif (is_blind := _is_blind(specimen, value, likely, everywhere)) is None:
            unfollowed.append(value.label)
        else:
            specimen.count("drift", "value")
            if is_blind and not _is_fixed_reference(specimen, value):
                missed[value] = likely[0]
    specimen.unverifiable(
        "drift", unfollowed, "with another value, Read sends other requests than the test saw"
    )
    specimen.unverifiable("drift", unreturned, "it finds no such value in a JSON or XML answer to Read")
    for path, values in per_attribute(_rightful(missed)):
        yield _finding(specimen, path, {value: missed[value] for value in values})


def _rightful(missed: dict[Configured, Sighting]) -> list[Configured]:
    """A field belongs to the attribute of its name, and not to another that has the same value."""
    owners = {
        (seen.exchange.key, seen.path): value.path[0]
        for value, seen in missed.items()
        if fold_name(value.path[0]) == fold_name(seen.path[-1])
    }
    return [
        value
        for value, seen in missed.items()
        if owners.get((seen.exchange.key, seen.path), value.path[0]) == value.path[0]
    ]


def _names_the_object(specimen: Specimen, value: Configured) -> bool:
    """What an object is looked up by cannot come back different."""
    text = fold_value(value.data)
    if not is_distinctive(value.data):
        return not value.inner and any(text in each.meaning.path.split("/") for each in specimen.reads)
    return has_word(specimen.id, text) or any(mentions(each.call.request, text) for each in specimen.reads)


def _was_sent(specimen: Specimen, value: Configured) -> bool:
    """Under another name, only a telling value that the API was given can be the same thing."""
    return is_distinctive(value.data) and any(
        mentions(each.call.request, fold_value(value.data)) for each in specimen.writes
    )


def _is_blind(
    specimen: Specimen, value: Configured, likely: Sequence[Sighting], everywhere: Sequence[Sighting]
) -> bool | None:
    """Whether the plan stays empty for every other value. `None` if the probe cannot tell."""
    for turn in range(min(_MOST_VARIANTS, len(variants(likely[0].data)))):
        altered = _altered(likely, turn)
        trial = specimen.read_with(altered)
        was_asked = altered.keys() <= {each.key for each in trial.exchanges}
        if not (was_asked and trial.result and specimen.plans_nothing(trial.result)):
            return None if trial.unanswered and not trial.result else False
    if len(likely) == len(everywhere) or _is_stored(specimen, value, likely):
        return True
    # The provider may take it from a twin field. Other values then change too, so only its own counts.
    stored = specimen.read_with(_altered(everywhere, 0)).result
    return stored is not None and value.found_in(stored.value) == value.found_in(specimen.settled.value)


def _is_stored(specimen: Specimen, value: Configured, sightings: Sequence[Sighting]) -> bool:
    """Whether Read takes it from there."""
    stored = specimen.read_with(_altered(sightings, 0)).result
    return stored is not None and value.found_in(stored.value) != value.found_in(specimen.settled.value)


def _is_fixed_reference(specimen: Specimen, value: Configured) -> bool:
    """An object cannot leave a parent whose change would replace it."""
    ids = {found.id for found in specimen.state.objects.values()}
    if value.inner or not (value.data in ids or str(value.path[-1]).endswith("_id")):
        return False
    return _action_on_change(specimen, value) in (None, "replace")


def _action_on_change(specimen: Specimen, value: Configured) -> str | None:
    """What the plan does when the config has another value. `None` if the provider refuses each."""
    configs = (value.given(specimen.target.config, each) for each in variants(value.data))
    changes = (specimen.plan(specimen.settled, config).result for config in configs)
    return next((change.action for change in changes if change), None)


def _variant(data: Any, turn: int) -> Any:
    choices = variants(data)
    return choices[turn % len(choices)]


def _altered(sightings: Sequence[Sighting], turn: int) -> dict[str, Response]:
    documents: dict[str, Document] = {}
    responses = {}
    for each in sightings:
        key = each.exchange.key
        if document := documents.get(key, each.exchange.document):
            documents[key] = document.edited(each.path, lambda old: _variant(old, turn))
            responses[key] = with_document(each.exchange.call.response, documents[key])
    return responses


def _finding(specimen: Specimen, path: str, missed: dict[Configured, Sighting]) -> Finding:
    rows = [
        (
            f"  {seen.exchange.title}",
            value.label if value.is_secret else format_path(seen.path),
            f"{value.show(seen.data)} -> {value.show(_variant(seen.data, 0))}",
        )
        for value, seen in missed.items()
    ]
    value, seen = next(iter(missed.items()))
    is_stored = _is_stored(specimen, value, [seen])
    return Finding(
        Code.UNDETECTED_DRIFT,
        f"the plan stays empty when the API returns another value for {path}",
        specimen.address,
        path,
        evidence=f"The probe changed the answer to Read:\n{columns(dict.fromkeys(rows), gaps=(2, 2))}",
        fix=(_HIDDEN_BY_THE_PLAN if is_stored else _NOT_STORED).format(path),
        leaves=tuple(dict.fromkeys(value.label for value in missed)),
        # What only a replacement can change does not drift in most APIs.
        minor=not is_stored and all(_action_on_change(specimen, each) == "replace" for each in missed),
    )
