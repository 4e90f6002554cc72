"""What only the whole of a recording shows about its calls."""

from collections.abc import Callable
from typing import Any

from pytest_tfacc.cassettes.header_notes import for_tenant, tenant_of, with_header_notes
from pytest_tfacc.cassettes.interactions import Interaction, Varying
from pytest_tfacc.cassettes.named_reads import with_named_reads_settled
from pytest_tfacc.cassettes.templates import Templates, as_text, is_nonce_field
from pytest_tfacc.cassettes.times import as_moment
from pytest_tfacc.model.http import NO_RESPONSE, Call, Request
from pytest_tfacc.recorder.options import RecorderOptions
from pytest_tfacc.replay.objects import IndexedCall
from pytest_tfacc.replay.twins import Made, with_senders
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.documents import FieldPath, mapped
from pytest_tfacc.traffic.meaning import Meaning
from pytest_tfacc.traffic.search import SEARCHABLE


def in_hindsight(
    live: list[Interaction], options: RecorderOptions, redactor: Redactor, name: str
) -> list[Interaction]:
    """The live calls, with their kinds settled, their headers noted, and no attempt that was sent again."""
    settled = with_named_reads_settled(live, options.is_guessed_read)
    random = (value for value in redactor.origins.values(Origin.OFFLINE) if len(value) >= SEARCHABLE)
    noted = with_header_notes(settled, redactor, [name, *options.placeholders.values(), *random])
    return _without_abandoned_attempts(noted, options.meaning)


def with_twins_told_apart(
    interactions: list[Interaction], varying: Varying, options: RecorderOptions, made: Made
) -> list[Interaction]:
    """The interactions, with the senders of equal creates that overlapped."""
    if options.parallelism == 1:
        return interactions
    templates = Templates(varying, options.match_options.volatile_fields)
    recorded = []
    for section, call in interactions:
        asked = for_tenant(options.meaning(call.request), tenant_of(call))
        recorded.append(IndexedCall(section, call, asked, templates.of(asked), 0))
    return with_senders(recorded, made)


def _without_abandoned_attempts(
    live: list[Interaction], meaning: Callable[[Request], Meaning]
) -> list[Interaction]:
    """Drops each write whose client gave up waiting and sent it again. A replay never keeps it waiting."""

    def lasting(path: FieldPath, leaf: Any) -> Any:
        return None if is_nonce_field(path) or as_moment(as_text(leaf)) else leaf

    def attempt(call: Call) -> object:
        asked = meaning(call.request)
        return call.by_test, tenant_of(call), asked.with_parts(mapped(asked.parts, lasting)).key

    def is_retry(later: Call, first: Call) -> bool:
        may_be_same_sender = later.operation == first.operation or not (later.operation and first.operation)
        is_alike = later.sent_at > first.sent_at and (later.method, later.path) == (first.method, first.path)
        return may_be_same_sender and is_alike and attempt(later) == attempt(first)

    return [
        Interaction(section, call)
        for section, call in live
        if not (_was_abandoned(call) and any(at == section and is_retry(later, call) for at, later in live))
    ]


def _was_abandoned(call: Call) -> bool:
    is_unanswered = call.status == NO_RESPONSE and call.response.ending == "open"
    return not call.is_read and (call._client_left or is_unanswered)
