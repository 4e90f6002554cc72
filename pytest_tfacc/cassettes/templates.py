"""Recorded requests with a placeholder wherever the next run may send something else.

| Placeholder | What may take its place |
| `REDACTED` | Any credential. |
| `REDACTED-1-` | One secret, the same throughout a test. |
| `GENERATED-1-` | One value that looks like the recorded one, the same throughout a test. |
| `VOLATILE-FIELD` | Any value, anew in each request. |
| `BASE64-OF:text` | The base64 form of what may take the place of that text. |
"""

import re
from collections.abc import Iterable
from typing import Any

from pytest_tfacc.cassettes.generated import TIME, as_moment, as_text, is_nonce_field
from pytest_tfacc.cassettes.interactions import Varying
from pytest_tfacc.secrets.policy import PLACEHOLDER
from pytest_tfacc.traffic.codecs import from_base64
from pytest_tfacc.traffic.documents import FieldPath, field_name, mapped
from pytest_tfacc.traffic.meaning import Meaning
from pytest_tfacc.traffic.search import part_pattern

VOLATILE = "VOLATILE-FIELD"
IN_BASE64 = "BASE64-OF:"
ANY_PLACEHOLDER = re.compile(rf"{PLACEHOLDER.pattern}|GENERATED-\d+-|{VOLATILE}")
_SCALARS = re.compile(r"[A-Za-z0-9_.:+/=-]+")


class Templates:
    def __init__(self, varying: Varying, volatile_fields: Iterable[str] = ()) -> None:
        self.recorded_values = {f"GENERATED-{n}-": value for n, value in enumerate(varying.generated, 1)}
        self.names = {value: name for name, value in self.recorded_values.items()}
        self._nonces = frozenset(varying.nonces)
        self._has_escaped_nonces = not all(map(_SCALARS.fullmatch, self._nonces))
        self._generated = _any_of(map(part_pattern, sorted(self.names, key=len, reverse=True)))
        self._volatile = _any_of(".*".join(map(re.escape, name.split("*"))) for name in volatile_fields)

    def of(self, meaning: Meaning) -> Meaning:
        is_json_rpc = isinstance(meaning.body, dict) and {"jsonrpc", "id"} <= meaning.body.keys()
        if not (self._generated or self._volatile or is_json_rpc or self._may_have_a_nonce(meaning)):
            return meaning
        parts = mapped(meaning.parts, self._template)
        if is_json_rpc:
            parts["body"]["id"] = VOLATILE
        return meaning.with_parts(parts)

    def shape(self, name: str) -> str:
        """A regex for what may take the place of a placeholder."""
        recorded = self.recorded_values.get(name)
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

    def _template(self, path: FieldPath, leaf: Any) -> Any:
        text = leaf if type(leaf) is str else as_text(leaf)
        if not text:
            return leaf
        if text in self._nonces and (is_nonce_field(path) or as_moment(text)):
            return VOLATILE
        if (
            self._volatile
            and path[0] in ("query", "headers", "body")
            and self.is_volatile(field_name(path[1:]))
        ):
            return VOLATILE
        if not isinstance(leaf, str):
            return self.names.get(text, leaf)
        if not self._generated:
            return leaf
        inner = None if leaf in self.names else from_base64(leaf)
        if inner and self._generated.search(inner):
            return IN_BASE64 + self._generated.sub(lambda match: self.names[match[0]], inner)
        return self._generated.sub(lambda match: self.names[match[0]], leaf)


def is_slot(leaf: Any) -> bool:
    return isinstance(leaf, str) and bool(ANY_PLACEHOLDER.search(leaf))


def _any_of(patterns: Iterable[str]) -> re.Pattern[str] | None:
    joined = "|".join(patterns)
    return re.compile(joined) if joined else None
