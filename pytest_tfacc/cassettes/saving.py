"""From the calls of a live test to what its cassette may hold."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from pytest_tfacc.cassettes.generated import Period, find_varying
from pytest_tfacc.cassettes.interactions import Interaction, Varying
from pytest_tfacc.cassettes.placeholders import with_marks
from pytest_tfacc.cassettes.references import KeptHeaders
from pytest_tfacc.cassettes.templates import Templates
from pytest_tfacc.cassettes.tidying import collapse, tidy_call, without_request_ids
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Request
from pytest_tfacc.secrets.origins import ValueOrigins
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.meaning import Meaning


def condensed(
    interactions: list[Interaction],
    meaning: Callable[[Request], Meaning],
    volatile_fields: Sequence[str],
    origins: ValueOrigins,
    period: Period | None,
) -> tuple[list[Interaction], Varying]:
    """Without the reads that say nothing new, and with the values that will differ on replay."""
    varying = find_varying([call for _, call in interactions], meaning, origins, period)
    templates = Templates(varying, volatile_fields)
    kept = collapse(interactions, lambda request: templates.of(meaning(request)).key)
    if varying.nonces and len(kept) < len(interactions):
        varying = find_varying([call for _, call in kept], meaning, origins, period)
    return kept, varying


def scrubbed(
    interactions: list[Interaction], secrets: Redactor, keep_headers: Sequence[str]
) -> list[Interaction]:
    secrets.drop_parts_of(call.host for _, call in interactions)
    in_order = sorted(interactions, key=lambda interaction: interaction.section)
    kept = KeptHeaders([call for _, call in in_order], keep_headers)
    secrets.add(kept.secrets())
    return [
        Interaction(section, kept.without_short_secrets(secrets.scrub(tidy_call(call, kept.includes))))
        for section, call in in_order
    ]


def fit_to_commit(
    interactions: list[Interaction], secrets: Redactor, placeholders: Mapping[str, str], path: Path
) -> list[Interaction]:
    marked = [
        Interaction(section, with_marks(call, placeholders))
        for section, call in without_request_ids(interactions)
    ]
    for section, call in marked:
        if part := secrets.leak_in(call):
            raise UsageError(
                f"{path} was not written: in {section}, the {part} of {call.method} "
                f"{secrets.redact(call.path)} holds a secret in a form that cannot be replaced. "
                "Use a value that is not secret there, or run this test with --tfacc-mode=live."
            )
    return marked
