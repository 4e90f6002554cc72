"""Reads from a call which of its values are secrets, which may be, and which name things."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from urllib.parse import unquote

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.secrets import encoded, names
from pytest_tfacc.secrets.fields import Field, fields_in, is_searchable
from pytest_tfacc.secrets.forms import is_der_key
from pytest_tfacc.secrets.names import Hint
from pytest_tfacc.secrets.policy import Policy, is_distinctive
from pytest_tfacc.secrets.spellings import readings, unescape_json
from pytest_tfacc.traffic.indexes import Needles
from pytest_tfacc.traffic.meaning import is_token_exchange, meaning_of
from pytest_tfacc.traffic.rewriting import named_texts, to_text


@dataclass
class Guesses:
    credentials: list[str] = field(default_factory=list)
    secrets: list[str] = field(default_factory=list)
    doubtful: list[str] = field(default_factory=list)
    """Secrets, unless some call shows them to be identifiers."""
    identifiers: set[str] = field(default_factory=set)


def guesses_in(call: Call, policy: Policy) -> Guesses:
    found = Guesses(identifiers=set(map(unquote, call.path.split("/"))))
    for header in (*call.request.headers, *call.response.headers):
        found.credentials += filter(is_distinctive, policy.in_header(*header))
    for name, value in call.response.headers:
        if not (names.is_harmless(name) or policy.is_public(name) or name.lower() == "location"):
            found.secrets += filter(is_distinctive, policy.by_shape(value))
    # APIs that take their arguments in the query set passwords there too, and those must still match.
    passwords = {each.value for each in fields_in(call.url, lambda name, _: "passw" in name.lower())}
    being_set = set() if passwords and logs_in(call) else passwords
    for text in (call.url, call.response.header("location")):
        for value in _secrets_in([Field("", text)], policy, found, is_sent=text is call.url):
            (found.secrets if being_set & readings(value) else found.credentials).append(value)
    for message in (call.request, call.response):
        secrets = _secrets_in(pieces_of(message), policy, found, is_sent=message is call.request)
        (found.credentials if secrets and logs_in(call) else found.secrets).extend(secrets)
    return found


def texts_of(calls: Iterable[Call], policy: Policy) -> Iterator[tuple[str, list[Field]]]:
    """Each different text that the calls hold, with its fields."""
    seen: set[Field] = set()
    for call in calls:
        headers = [Field(*each) for each in (*call.request.headers, *call.response.headers)]
        pieces = [Field("", call.url), *headers, *pieces_of(call.request), *pieces_of(call.response)]
        yield from opened([each for each in pieces if each not in seen], policy)
        seen.update(pieces)


def logs_in(call: Call) -> bool:
    return call.method in ("POST", "PUT") and is_token_exchange(meaning_of(call.request))


def pieces_of(message: Request | Response) -> list[Field]:
    """The body as one text with no name, or each of its strings if only a codec can read it."""
    texts = named_texts(message)
    if texts is not None:
        return [Field(*each) for each in texts]
    text = to_text(message.body)
    # One file that is not text must not keep the other parts from being searched.
    is_mixed = "\0" in text and message.header("content-type").lower().startswith("multipart/")
    delimiter = "\r\n" + text.lstrip().partition("\r\n")[0] if is_mixed else ""
    parts = [part + delimiter for part in text.split(delimiter) if "\0" not in part] if is_mixed else []
    return [Field("", each) for each in (text, *parts)]


def opened(pieces: list[Field], policy: Policy) -> Iterator[tuple[str, list[Field]]]:
    """Each text, and each inside one in base64, with its fields. Those of `public_names` are cut out."""
    for piece in pieces:
        if policy.is_public(piece.name) or not is_searchable(piece.value):
            continue
        text, fields = _without_public(piece.value, policy)
        yield text, [piece, *fields] if piece.name else fields
        if "\0" not in text:
            yield from (_without_public(inner, policy) for inner in encoded.inner_texts(text))


def _without_public(text: str, policy: Policy) -> tuple[str, list[Field]]:
    fields, kept, done = [], [], 0
    for each in sorted(fields_in(text), key=lambda each: each.start):
        if each.start < done:
            continue
        if policy.is_public(each.name):
            kept.append(text[done : each.start])
            done = each.end
        else:
            fields.append(each)
    return "".join(kept) + text[done:], fields


def _secrets_in(pieces: list[Field], policy: Policy, found: Guesses, *, is_sent: bool) -> list[str]:
    """Returns the sure secrets, and notes the rest in `found`."""
    secrets = []
    for text, fields in opened(pieces, policy):
        named = []
        for each in fields:
            hint = policy.hint_of(each.name, each.place)
            if hint is not Hint.ANY:
                _weigh(each, hint, found, is_sent=is_sent)
            elif names.words(each.name).endswith("signature"):  # It is new in each request.
                found.credentials += filter(is_distinctive, [each.value])
            elif each.value.strip("* \r\n\t"):
                named.append(each.value)
        secrets += named
        if "\0" not in text:
            secrets += _by_shape(text, named, policy)
    return list(filter(is_distinctive, secrets))


def _by_shape(text: str, named: list[str], policy: Policy) -> list[str]:
    guessed = list(policy.by_shape(unescape_json(text)))
    stretches = (encoded.unescaped(match[0]) for match in encoded.stretches(text))
    guessed += (each for each in stretches if each[0] == "M" and is_der_key(encoded.bytes_in(each)))
    # A guess that is the escaped form of a field, or a piece of one, is no secret of its own.
    spelled = (
        "\0".join([*named, *(text[each.start : each.end] for each in policy.in_fields(text))])
        if guessed
        else ""
    )
    in_fields = Needles(guessed).found_in(spelled)
    return [value for value in guessed if value not in in_fields]


def _weigh(each: Field, hint: Hint | None, found: Guesses, *, is_sent: bool) -> None:
    value = each.value
    if hint and is_sent and names.words(each.name).endswith(("id", "ids")) and not names.is_uuid(value):
        hint = Hint.RANDOM  # A request's `secret_id` is most often a name that the config gave.
    if hint and names.fits(hint, value):
        found.doubtful.append(value)
    elif len(value) < 2048 and (names.is_identifier(each.name) or (is_sent and hint) or each.name == "Key"):
        found.identifiers.update([value, *re.split("[/:]", value)])
