"""Reads the strings out of values that pass between an engine and a provider."""

import json
from collections.abc import Iterator
from typing import Any

from pytest_tfacc.traffic.documents import leaves
from pytest_tfacc.values.value import Value


def texts(value: Value) -> Iterator[str]:
    """Each string, and each string inside one that is JSON, since a provider may send that as structure."""
    if isinstance(value.data, str):
        yield value.data
        if value.data.startswith(("{", "[")):
            try:
                yield from list(strings_in(json.loads(value.data)))
            except (ValueError, RecursionError):
                return
    for element in value.elements:
        yield from texts(element)


def sensitive_texts(value: Value) -> Iterator[str]:
    if value.is_sensitive:
        yield from texts(value)
    else:
        for element in value.elements:
            yield from sensitive_texts(element)


def strings_in(document: Any) -> Iterator[str]:
    return (leaf for _, leaf in leaves(document) if isinstance(leaf, str))
