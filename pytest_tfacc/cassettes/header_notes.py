"""What a cassette notes of the request headers that it does not keep.

| Header | Note |
| A credential | Its name. |
| A precondition, such as `If-Match` | Its name, and its value if that is an entity tag that will not vary. |
| One that tells two tenants of an API apart | Its name, and a mark for its value. |
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from pytest_tfacc.cassettes.interactions import Interaction
from pytest_tfacc.model.http import Call, Headers, Request
from pytest_tfacc.secrets.policy import POLICY, Policy
from pytest_tfacc.secrets.redactor import Redactor
from pytest_tfacc.traffic.meaning import Meaning, is_field

TENANT = "tenant-"
_ENTITY_TAGS = ("if-match", "if-none-match")
_VALIDATORS = ("if-none-match", "if-modified-since")
# Whether these are sent depends on the kind of a login, or on what the process has been sent before.
_COMES_AND_GOES = re.compile(r"cookie|session|security-token|[cx]srf|^proxy-|^sec-")
_NEVER_A_TENANT = re.compile(
    r"^(content-|if-|accept-encoding$|host$|expect$|cookie$|x-amz-target$|soapaction$)|retry|attempt|sdk-request"
)
_SCHEME_ALONE = re.compile(r"(?i)\s*(bearer|basic( Og==)?|token)?\s*")
_PLAIN = re.compile(r"(?!.*(?:[0-9a-fA-F]{8}|\d\d:\d\d|(?:\d[A-Za-z]+){2}))[A-Za-z][\w .@/-]{0,63}|")


def with_header_notes(
    interactions: Sequence[Interaction], redactor: Redactor, varying: Iterable[str]
) -> list[Interaction]:
    """The live interactions, with their notes. `varying` are values that a replay may have others for."""
    varying = list(filter(None, varying))
    tenant_headers = _tenant_headers(interactions, lambda name: redactor.policy.is_secret(name, "header"))
    numbers: dict[str, int] = {}

    def mark(name: str, value: str) -> str:
        if redactor.policy.is_secret(name, "header") or redactor.redact(value) != value:
            return f"{TENANT}n{numbers.setdefault(value, len(numbers) + 1)}"
        return tenant_mark(value)

    def notes(call: Call) -> Headers:
        found = dict.fromkeys(credentials_of(call.request, redactor.policy), "")
        for name in ("if-match", "if-unmodified-since", *(() if call.is_read else ("if-none-match",))):
            if value := call.request.header(name):
                is_fixed = redactor.redact(value) == value and not any(part in value for part in varying)
                found[name] = value if name in _ENTITY_TAGS and is_fixed and value.isascii() else ""
        found |= {name: mark(name, value) for name in tenant_headers if (value := call.request.header(name))}
        return tuple(sorted(found.items()))

    return [Interaction(section, replace(call, _header_notes=notes(call))) for section, call in interactions]


def credentials_of(request: Request, policy: Policy = POLICY) -> set[str]:
    """The names of the headers that hold a credential."""
    return {
        name.lower()
        for name, value in request.headers
        if policy.is_secret(name, "header") and not (_COMES_AND_GOES.search(name.lower()) or is_blank(value))
    }


def is_blank(credential: str) -> bool:
    """`Bearer` alone is no credential."""
    return bool(_SCHEME_ALONE.fullmatch(credential))


def is_conditional(request: Request) -> bool:
    """Whether the request may be told that nothing has changed."""
    return any(map(request.header, _VALIDATORS))


def tenant_mark(value: str) -> str:
    """Enough to tell a few values apart, and too little to confirm a guess."""
    return f"{TENANT}x{hashlib.sha256(value.encode(errors='replace')).hexdigest()[:4]}"


def tenant_of(call: Call) -> Headers:
    return tuple(note for note in call._header_notes if note[1].startswith(TENANT))


def for_tenant(meaning: Meaning, tenant: Headers) -> Meaning:
    return meaning.replace(headers={**meaning.headers, **dict(tenant)}) if tenant else meaning


def _tenant_headers(interactions: Sequence[Interaction], is_secret: Callable[[str], bool]) -> list[str]:
    """The headers by which otherwise equal requests differ, because their senders do."""
    equal: dict[object, list[int]] = defaultdict(list)
    for index, (_, call) in enumerate(interactions):
        equal[call.by_test, call.method, call.url, call.request.body].append(index)
    headers = [
        {name.lower(): value for name, value in call.request.headers if not is_field(call.request, name)}
        for _, call in interactions
    ]
    found = []
    for name in sorted(set().union(*headers)):
        values = [each.get(name, "") for each in headers]
        contested = [group for group in equal.values() if len({values[index] for index in group}) > 1]
        if contested and not _NEVER_A_TENANT.search(name):
            is_plain = not is_secret(name) and all(map(_PLAIN.fullmatch, values))
            if _follows_the_sender(interactions, values, contested, is_plain=is_plain):
                found.append(name)
    return found


def _follows_the_sender(
    interactions: Sequence[Interaction], values: list[str], contested: list[list[int]], *, is_plain: bool
) -> bool:
    """Whether a header's values are those of tenants, and not request ids, times or tokens that expire."""
    by_resource: dict[object, str] = {}
    side_by_side = False
    for number, group in enumerate(contested):
        by_section: dict[object, str] = {}
        for index in group:
            (section, call), value = interactions[index], values[index]
            side_by_side |= by_section.setdefault(section, value) != value
            resource = call.operation and (number, section, call.operation.address)
            if resource and by_resource.setdefault(resource, value) != value:
                return False
    if is_plain:
        return side_by_side
    is_every_sender_known = all(interactions[index].call.operation for group in contested for index in group)
    if _counts_up(set(values)) and not is_every_sender_known:
        return False
    # Such a value must last, and come back after another has been used.
    uses: dict[str, set[object]] = defaultdict(set)
    for index, (section, call) in enumerate(interactions):
        uses[values[index]].add(index if call.by_test else (section, call.operation))
    turns = [
        value for value, _ in groupby(values[i] for i in sorted(i for group in contested for i in group))
    ]
    return len(turns) > len(set(turns)) and all(len(uses[value]) > 1 for value in turns)


def _counts_up(values: set[str]) -> bool:
    numbers = [int(value) for value in values if re.fullmatch(r"[0-9]{1,9}", value)]
    return len(numbers) > 2 and max(numbers) - min(numbers) == len(numbers) - 1
