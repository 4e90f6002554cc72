"""Finds the values that the next run will make up anew, and puts placeholders for them in recorded requests.

Such a value no longer has to match, so each rule asks for evidence: the test did not choose the value, the
API did not hand it out, and its field or its look says that it is random.

| Placeholder | What may take its place |
| `REDACTED` | Any credential. |
| `REDACTED-1-` | One secret, the same throughout a test. |
| `GENERATED-1-` | One value that looks like the recorded one, the same throughout a test. |
| `VOLATILE-FIELD` | Any value, anew in each request. |
| `VOLATILE-TIME-1-` | A time near the present, in one form and unit, anew in each request. |
| `BASE64-OF:text` | The base64 form of what may take the place of that text. |
"""

import json
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from urllib.parse import quote_plus

from pytest_tfacc.cassettes.interactions import Period, Varying
from pytest_tfacc.cassettes.times import TIME, as_moment, form_of, is_within
from pytest_tfacc.model.http import Call, Request
from pytest_tfacc.secrets.encoded import holds_placeholder
from pytest_tfacc.secrets.origins import Origin, ValueOrigins
from pytest_tfacc.secrets.policy import PLACEHOLDER
from pytest_tfacc.traffic.codecs import MAX_PARSED_BYTES, from_base64
from pytest_tfacc.traffic.documents import FieldPath, field_name, leaves, mapped
from pytest_tfacc.traffic.indexes import Haystack, Needles
from pytest_tfacc.traffic.meaning import Meaning
from pytest_tfacc.traffic.rewriting import to_text
from pytest_tfacc.traffic.search import SEARCHABLE, has_part, part_pattern

_NONCE_FIELD = re.compile(
    r"(client|clientrequest|idempotency|creation|request)token|idempotencykey|callerreference"
    r"|(client)?requestid|clientmutationid|(oauth|signature)?(nonce|timestamp|signature)|x(amz|goog)(date|signature)"
)
# The ending that both Terraform SDKs give a name: the time, then a counter.
_UNIQUE_ID = re.compile(r"20\d{16}[0-9a-f]{8}")
_RANDOM_LOOKING = re.compile(
    rf"(?i:[0-9a-f]{{8}}(?:-[0-9a-f]{{4}}){{3}}-[0-9a-f]{{12}})|{TIME.pattern}|(?=[A-Za-z]*\d)[A-Za-z0-9]{{8,}}"
)
_SHORTEST_JOINED = 4
_SHORTEST_RESPELLED = 6

VOLATILE = "VOLATILE-FIELD"
NEAR_TIME = "VOLATILE-TIME-"
IN_BASE64 = "BASE64-OF:"
ANY_PLACEHOLDER = re.compile(rf"{PLACEHOLDER.pattern}|GENERATED-\d+-|{VOLATILE}|{NEAR_TIME}\d+-")
_FIELDED_PARTS = ("query", "headers", "body")
_SCALARS = re.compile(r"[A-Za-z0-9_.:+/=-]+")


class NearTimes(NamedTuple):
    """The times of one form that were near the recording."""

    form: str
    is_number: bool
    recorded: set[str]


class Templates:
    """Turns a recorded request into a template, with a placeholder for each value that varies."""

    def __init__(self, varying: Varying, volatile_fields: Iterable[str] = ()) -> None:
        self.recorded_values = {f"GENERATED-{n}-": value for n, value in enumerate(varying.generated, 1)}
        self.names = {value: name for name, value in self.recorded_values.items()}
        self.times: dict[str, NearTimes] = {}
        """By placeholder, for the requests that have been turned into templates."""
        self._period = varying.period
        self.shape_by_settings: Callable[[str], str | None] = lambda _: None
        """Given a recorded value, the regex for what may replace it, if the settings have one."""
        self._nonces = frozenset(varying.nonces)
        self._has_escaped_nonces = not all(map(_SCALARS.fullmatch, self._nonces))
        self._generated = _any_of(map(part_pattern, sorted(self.names, key=len, reverse=True)))
        self._volatile = _any_of(".*".join(map(re.escape, name.split("*"))) for name in volatile_fields)

    def of(self, meaning: Meaning) -> Meaning:
        is_json_rpc = isinstance(meaning.body, dict) and {"jsonrpc", "id"} <= meaning.body.keys()
        has_bytes = "\"b'" in meaning.key and is_slot(meaning.key)  # A key spells bytes as Python does.
        if not (
            self._generated or self._volatile or is_json_rpc or has_bytes or self._may_have_a_nonce(meaning)
        ):
            return meaning
        parts = mapped(meaning.parts, self._template)
        if is_json_rpc:
            parts["body"]["id"] = VOLATILE
        return meaning.with_parts(parts)

    def shape(self, name: str) -> str:
        """A regex for what may take the place of a placeholder."""
        recorded = self.recorded_values.get(name)
        if recorded and (shape := self.shape_by_settings(recorded)):
            return shape
        if recorded is None or len(recorded) > 64:
            return ".+"
        if TIME.fullmatch(recorded):
            return TIME.pattern
        same_length = f".{{{len(recorded)}}}"
        if numbered := re.fullmatch(r"(\D*)\d+", recorded):
            return rf"{same_length}|{re.escape(numbered[1])}\d+"
        for word in ("[a-z]+", "[A-Z]+"):
            if re.fullmatch(rf"{word}([-_. ]{word})*", recorded):  # As from `random_pet`.
                return same_length + "|" + word.join(map(re.escape, re.split(word, recorded)))
        return same_length

    def is_volatile(self, field: str) -> bool:
        """Whether the settings say so."""
        return bool(self._volatile and self._volatile.fullmatch(field))

    def is_time(self, name: str) -> bool:
        return bool(TIME.fullmatch(self.recorded_values.get(name, "")))

    def _may_have_a_nonce(self, meaning: Meaning) -> bool:
        if self._has_escaped_nonces:
            return True
        return bool(self._nonces) and not self._nonces.isdisjoint(
            _SCALARS.findall(meaning.key) + meaning.path.split("/")
        )

    def _near_time(self, text: str, *, is_number: bool) -> str:
        kind = (form_of(text), is_number)
        names = (name for name, times in self.times.items() if times[:2] == kind)
        name = next(names, f"{NEAR_TIME}{len(self.times) + 1}-")
        self.times.setdefault(name, NearTimes(*kind, set())).recorded.add(text)
        return name

    def _template(self, path: FieldPath, leaf: Any) -> Any:
        text = leaf if type(leaf) is str else as_text(leaf)
        if not text:
            return leaf
        if self._volatile and path[0] in _FIELDED_PARTS and self.is_volatile(field_name(path[1:])):
            return VOLATILE
        if text in self._nonces:
            # A random number may look like a time, but is not near the recording.
            if is_nonce_field(path) and not is_within(self._period, text):
                return VOLATILE
            if as_moment(text):
                return self._near_time(text, is_number=not isinstance(leaf, str | bytes))
        if not isinstance(leaf, str):
            return text if is_slot(text) else self.names.get(text, leaf)
        if not self._generated:
            return leaf
        inner = None if leaf in self.names else from_base64(leaf)
        if inner and self._generated.search(inner):
            return IN_BASE64 + self._generated.sub(lambda match: self.names[match[0]], inner)
        return self._generated.sub(lambda match: self.names[match[0]], leaf)


def is_slot(leaf: Any) -> bool:
    return isinstance(leaf, str) and bool(ANY_PLACEHOLDER.search(leaf) or holds_placeholder(leaf))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str] | None:
    joined = "|".join(patterns)
    return re.compile(joined) if joined else None


def is_nonce_field(path: FieldPath) -> bool:
    return _is_nonce_name(field_name(path))


@lru_cache(maxsize=4096)
def _is_nonce_name(name: str) -> bool:
    return bool(_NONCE_FIELD.fullmatch(re.sub(r"[^a-z]", "", name.lower())))


def as_text(leaf: Any) -> str:
    """The leaf as text, or an empty one if it cannot be a name, a token or a time."""
    if isinstance(leaf, bytes):
        return to_text(leaf)
    return str(leaf) if isinstance(leaf, str | int | float) and not isinstance(leaf, bool) else ""


def find_varying(
    calls: Sequence[Call], meaning: Callable[[Request], Meaning], origins: ValueOrigins, period: Period | None
) -> Varying:
    """Finds the generated values and nonces. `period` is when the calls were made, if known."""
    computed = {part: order for order, part in enumerate(_computed(origins))}
    needles, responses = Needles(computed), Haystack()
    in_other_fields: list[str] = []
    generated: dict[str, None] = {}
    nonces: dict[str, None] = {}

    def is_made_up(text: str) -> bool:
        handed_out = len(text) >= SEARCHABLE and text in responses
        return not (handed_out or PLACEHOLDER.search(text) or origins.origin_of(text) is Origin.GIVEN)

    def parts_of(text: str) -> list[str]:
        return sorted(
            (part for part in needles.found_in(text) if has_part(text, part)), key=computed.__getitem__
        )

    for call in calls:
        for path, leaf in leaves(meaning(call.request).parts):
            text = as_text(leaf)
            looks_like_one = text and (is_nonce_field(path) or is_within(period, text))
            if looks_like_one and (text in nonces or is_made_up(text)):
                nonces[text] = None
                continue
            in_other_fields.append(text)
            inner = (from_base64(text) or "") if computed else ""
            # Base64 text looks random itself, so what it holds is looked at first.
            parts = parts_of(inner) or parts_of(text)
            parts += _UNIQUE_ID.findall(text)
            parts += [time for time in TIME.findall(text) if is_within(period, time)]
            generated |= {part: None for part in parts if part not in generated and is_made_up(part)}
        body = call.response.body if len(call.response.body) <= MAX_PARSED_BYTES else b""
        responses.extend([*(value for _, value in call.response.headers), body.decode(errors="replace")])
    # A token may come back as the id of what it made.
    responses.extend(in_other_fields)
    generated |= {nonce: None for nonce in nonces if len(nonce) >= SEARCHABLE and nonce in responses}
    has_times = any(map(as_moment, [*generated, *nonces]))
    return Varying(tuple(generated), tuple(nonces), period=period if has_times else None)


def _computed(origins: ValueOrigins) -> list[str]:
    """The parts of the state that may have been made up on this side of the API."""
    offline = list(origins.values(Origin.OFFLINE))
    found = [
        *offline,
        *sorted(origins.name_endings),
        *_random_parts(origins),
        *_joined_words(origins, offline),
    ]
    found += [other for value in offline if len(value) >= _SHORTEST_RESPELLED for other in _respelled(value)]
    return [part for part in dict.fromkeys(found) if origins.origin_of(part) is not Origin.GIVEN]


def _random_parts(origins: ValueOrigins) -> Iterator[str]:
    for value in origins.values(Origin.ONLINE):
        yield from _RANDOM_LOOKING.findall(value[:500])


def _joined_words(origins: ValueOrigins, offline: list[str]) -> Iterator[str]:
    """As in `"store${random_id.this.hex}"`, where the random part is too short to be searched for alone."""
    short = [value for value in offline if _SHORTEST_JOINED <= len(value) < SEARCHABLE]
    for value in origins.values(Origin.ONLINE) if short else ():
        for word in re.findall(r"[A-Za-z0-9]+", value[:500]):
            around = (word.split(part) for part in short if part in word)
            if any(all(origins.origin_of(text) is Origin.GIVEN for text in rest if text) for rest in around):
                yield word


def _respelled(value: str) -> list[str]:
    """What `lower`, `upper`, `replace`, `jsonencode` and `urlencode` commonly make of it."""
    joined = [value.replace("-", separator) for separator in ("_", "")]
    return [value.lower(), value.upper(), *joined, json.dumps(value)[1:-1], quote_plus(value)]
