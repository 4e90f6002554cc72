"""Turns live calls into what a cassette may hold: nothing secret, repeated, or different on every run."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from pytest_tfacc.cassettes.header_notes import tenant_of
from pytest_tfacc.cassettes.interactions import Interaction, Period, Varying
from pytest_tfacc.cassettes.placeholders import with_marks
from pytest_tfacc.cassettes.references import KeptHeaders, is_usually_kept
from pytest_tfacc.cassettes.templates import Templates, find_varying
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.proxy.endpoints import LOOPBACK_PORT, without_loopback_ports
from pytest_tfacc.secrets.origins import ValueOrigins
from pytest_tfacc.secrets.policy import REDACTED, Policy
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.codecs import body_data
from pytest_tfacc.traffic.documents import leaves
from pytest_tfacc.traffic.indexes import Haystack
from pytest_tfacc.traffic.meaning import Meaning, is_field
from pytest_tfacc.traffic.rewriting import needs_codec

# Any header of a request may hold a credential, so only those that give the request its meaning stay.
_KEPT_REQUEST_HEADERS = frozenset({"content-type", "content-encoding", "soapaction", "x-amz-target"})
_REQUEST_ID = re.compile(rb'(?i)(<request_?id>|"request_?id"\s*:\s*")([^<"]*)')
_STATUS_FIELD = re.compile(r"(?i).*(status|state|phase)|done")


def condensed(
    interactions: list[Interaction],
    meaning: Callable[[Request], Meaning],
    volatile_fields: Sequence[str],
    origins: ValueOrigins,
    period: Period | None,
) -> tuple[list[Interaction], Varying]:
    """Drops the reads that say nothing new, and finds the values that will differ on replay."""
    varying = find_varying([call for _, call in interactions], meaning, origins, period)
    templates = Templates(varying, volatile_fields)
    kept = collapse(interactions, lambda request: templates.of(meaning(request)).key)
    if varying.nonces and len(kept) < len(interactions):
        varying = find_varying([call for _, call in kept], meaning, origins, period)
    return kept, varying


def scrubbed(
    interactions: list[Interaction], secrets: Redactor, keep_headers: Sequence[str]
) -> list[Interaction]:
    for _, call in interactions:  # The log lacks those that were still under way.
        secrets.learn(call)
    secrets.drop_parts_of(call.host for _, call in interactions)
    in_order = sorted(interactions, key=lambda interaction: interaction.section)
    kept = KeptHeaders([call for _, call in in_order], keep_headers, secrets.policy)
    secrets.add(kept.secrets())
    tidied = [Interaction(section, tidy_call(call, kept)) for section, call in in_order]
    secrets.learn_by_rules([call for _, call in tidied])
    return [Interaction(section, kept.without_short_secrets(secrets.scrub(call))) for section, call in tidied]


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


def tidy_request(request: Request) -> Request:
    url = LOOPBACK_PORT.sub(r"\1", request.url, 1) if LOOPBACK_PORT.match(request.url) else request.url
    headers = tuple(
        (name.title(), value)
        for name, value in request.headers
        if name.lower() in _KEPT_REQUEST_HEADERS or is_field(request, name)
    )
    return replace(request, url=url, headers=headers)


def tidy_call(call: Call, kept: KeptHeaders) -> Call:
    """The call with only the headers that a cassette keeps."""
    headers = tuple(
        (name, _tidy_header(name, value, kept.policy))
        for name, value in call.response.headers
        if is_usually_kept(name, call) or kept.includes(name, value)
    )
    return replace(call, request=tidy_request(call.request), response=replace(call.response, headers=headers))


def _tidy_header(name: str, value: str, policy: Policy) -> str:
    if name.lower() in ("retry-after", "retry-after-ms", "x-ms-retry-after-ms"):
        return "0"
    if name.lower() == "set-cookie" and (cookie := re.match(r"([^=;]+)=", value)):
        # A client may look for its session or CSRF cookie by name.
        return f"{cookie[1]}={REDACTED}; Path=/"
    return REDACTED if policy.is_secret(name, "header") else without_loopback_ports(value)


def without_request_ids(interactions: list[Interaction]) -> list[Interaction]:
    """Blanks the request ids in response bodies, which are noise in a diff, unless a request uses them."""
    requests = [call.request for _, call in interactions]
    texts = [f"{each.url} {each.headers} {each.text}" for each in requests]
    asked = Haystack([*texts, *map(unquote, texts)])

    def blanked(match: re.Match[bytes]) -> bytes:
        return (
            match[0] if len(match[2]) < 16 or match[2].decode(errors="replace") in asked else match[1] + b"0"
        )

    def tidied(call: Call) -> Call:
        # A stored file must stay as it is, and a binary format may give the length of the id.
        if call.response.header("etag") or needs_codec(call.response):
            return call
        return replace(
            call, response=replace(call.response, body=_REQUEST_ID.sub(blanked, call.response.body))
        )

    return [Interaction(section, tidied(call)) for section, call in interactions]


def same_response(one: Response, other: Response) -> bool:
    if (one.status, one.ending, _lasting_headers(one)) != (
        other.status,
        other.ending,
        _lasting_headers(other),
    ):
        return False
    return one.body == other.body or _REQUEST_ID.sub(b"", one.body) == _REQUEST_ID.sub(b"", other.body)


def _lasting_headers(response: Response) -> list[tuple[str, str]]:
    return sorted(header for header in response.headers if header[0].lower() != "set-cookie")


def collapse(interactions: list[Interaction], key_of: Callable[[Request], str]) -> list[Interaction]:
    """Drop the reads that say nothing new. A write or a new step makes any response worth keeping."""
    runs: dict[object, list[int]] = {}
    writes = 0
    for index, (section, call) in enumerate(interactions):
        if call.is_read:
            runs.setdefault((section, writes, key_of(call.request), tenant_of(call)), []).append(index)
        else:
            writes += 1
    dropped = {index for run in runs.values() for index in _repeats({i: interactions[i].call for i in run})}
    return [interaction for index, interaction in enumerate(interactions) if index not in dropped]


def _repeats(run: dict[int, Call]) -> Iterable[int]:
    if len(run) == 1:
        return
    *_, last = run.values()
    final_status = status_of(last.response)
    kept: dict[object, Response] = {}
    for index, call in run.items():
        asker = (call.operation, call.by_test, call._header_notes, call.url.startswith("https:"))
        if asker in kept and _says_no_more(kept[asker], call.response, final_status):
            yield index
        else:
            kept = {who: said for who, said in kept.items() if same_response(said, call.response)}
            kept[asker] = call.response


def _says_no_more(earlier: Response, later: Response, final_status: object) -> bool:
    # While a poll waits for another status, its progress and timestamps are noise.
    return same_response(earlier, later) or status_of(earlier) == status_of(later) != final_status


def status_of(response: Response) -> object:
    body = body_data(response)
    fields = [
        (path, value)
        for path, value in leaves(body)
        if any(_STATUS_FIELD.fullmatch(str(key)) for key in path[-2:])
    ]
    return response.outcome, response.was_dropped, fields
