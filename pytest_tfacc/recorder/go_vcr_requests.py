"""How a request may differ from one in a go-vcr file: by a new field with its zero value, or by a mask.

Such files outlive the SDK that they were recorded with, and their owners edit secrets out of them.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pytest_tfacc.traffic.documents import FieldPath, leaves, mapped
from pytest_tfacc.traffic.meaning import Meaning

_MASKED = re.compile(r"[xX*]{8}")
_MASK_RUN = re.compile(r"([xX*]{4,})")
_ZEROS_IN_A_QUERY = ("", "0", "false")


class RecordedForms:
    """The fields and the masked URLs of the recorded requests, for each endpoint."""

    def __init__(self, recorded: Iterable[Meaning], zero_values: Sequence[str]) -> None:
        self._zero_texts = re.compile("|".join(re.escape(each).replace(r"\*", ".*") for each in zero_values))
        self._fields: dict[object, dict[frozenset[FieldPath], None]] = {}
        self._masks: dict[FieldPath, dict[str, re.Pattern[str]]] = {}
        for meaning in {each.key: each for each in recorded}.values():
            fields = frozenset(_field_paths({"query": dict(meaning.query), "body": meaning.body}))
            self._fields.setdefault(_endpoint(meaning), {})[fields] = None
            for path, leaf in leaves(meaning.parts):
                if path[0] in ("path", "query") and isinstance(leaf, str) and _MASKED.search(leaf):
                    self._masks.setdefault(path, {})[leaf] = _mask_regex(leaf)

    def variants(self, sent: Meaning) -> Iterator[Meaning]:
        """The request as it may have been recorded, with the fewest changes first. Each is still to match."""
        seen = {sent.key}
        for meaning in (sent, sent.with_parts(mapped(sent.parts, self._masked))) if self._masks else (sent,):
            known = self._fields.get(_endpoint(meaning), {})
            older = (self._without_new_zeros(meaning, fields) for fields in known)
            for variant in (meaning, *sorted(older, key=lambda each: -len(each.key))):
                if variant.key not in seen:
                    seen.add(variant.key)
                    yield variant

    def _without_new_zeros(self, sent: Meaning, known: frozenset[FieldPath]) -> Meaning:
        def pruned(data: Any, path: FieldPath) -> Any:
            if isinstance(data, list):
                return [pruned(item, path) for item in data]
            if not isinstance(data, dict):
                return data
            zeros = _ZEROS_IN_A_QUERY if path == ("query",) else ()
            return {
                name: pruned(value, (*path, name))
                for name, value in data.items()
                if (*path, name) in known or not (value in zeros or self._is_zero(value))
            }

        return sent.replace(query=pruned(dict(sent.query), ("query",)), body=pruned(sent.body, ("body",)))

    def _is_zero(self, value: Any) -> bool:
        if isinstance(value, dict):  # A struct's zero value holds only zero values.
            return all(map(self._is_zero, value.values()))
        return not value or (isinstance(value, str) and bool(self._zero_texts.fullmatch(value)))

    def _masked(self, path: FieldPath, leaf: Any) -> Any:
        masks = self._masks.get(path, {}) if isinstance(leaf, str) else {}
        return next((mask for mask, regex in masks.items() if regex.fullmatch(leaf)), leaf)


def _endpoint(meaning: Meaning) -> object:
    """Leaves out the path's text, which may hold made-up values."""
    return meaning.method, meaning.procedure, meaning.path.count("/")


def _mask_regex(mask: str) -> re.Pattern[str]:
    parts = enumerate(_MASK_RUN.split(mask))
    return re.compile("".join(f".{{{len(part)}}}" if odd % 2 else re.escape(part) for odd, part in parts))


def _field_paths(data: Any, path: FieldPath = ()) -> Iterator[FieldPath]:
    """The items of a list share their paths, since their order may differ."""
    yield path
    if isinstance(data, dict):
        for name, value in data.items():
            yield from _field_paths(value, (*path, name))
    elif isinstance(data, list):
        for item in data:
            yield from _field_paths(item, path)
