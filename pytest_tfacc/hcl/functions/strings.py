"""Functions on text."""

import unicodedata
from typing import Annotated

from pytest_tfacc.hcl.calling import CallError, Parameter
from pytest_tfacc.hcl.functions.declaring import Family, StringList, check_text_size
from pytest_tfacc.hcl.graphemes import graphemes
from pytest_tfacc.values.types import BOOL, STRING
from pytest_tfacc.values.value import Value, boolean, string, unknown

family = Family()

# Python's idea of space also takes in the four separators from U+001C.
_SPACE = "\t\n\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))


@family.function()
def upper(text: str) -> str:
    return text.upper() if text.isascii() else "".join(_one_of(c.upper(), c.title(), c) for c in text)


@family.function()
def lower(text: str) -> str:
    return text.lower() if text.isascii() else "".join(char.lower()[0] for char in text)


@family.function()
def title(text: str) -> str:
    return "".join(
        _one_of(char.title(), char) if _ends_word(before) else char
        for before, char in zip(f" {text}", text, strict=False)
    )


def _one_of(*spellings: str) -> str:
    """Go changes case one character for one, so "ß" never becomes "SS"."""
    return next(spelling for spelling in spellings if len(spelling) == 1)


def _ends_word(char: str) -> bool:
    return not (char.isalnum() or char == "_") if char.isascii() else char in _SPACE


@family.function()
def chomp(text: str) -> str:
    return text.rstrip("\r\n")


@family.function()
def trim(text: str, cutset: str) -> str:
    return text.strip(cutset)


@family.function()
def trimspace(text: str) -> str:
    return text.strip(_SPACE)


@family.function()
def trimprefix(text: str, prefix: str) -> str:
    return text.removeprefix(prefix)


@family.function()
def trimsuffix(text: str, suffix: str) -> str:
    return text.removesuffix(suffix)


@family.function(returns=BOOL)
def startswith(text: Annotated[Value, Parameter("", STRING, allow_unknown=True)], prefix: str) -> Value:
    known = text.data if text.is_known else text.data.prefix
    if text.is_known or len(known.encode()) >= len(prefix.encode()):
        return boolean(known.startswith(prefix))
    return unknown(BOOL)


@family.function()
def endswith(text: str, suffix: str) -> bool:
    return text.endswith(suffix)


@family.function(nullable=True)
def strcontains(text: str, part: str) -> bool:
    return part in text


@family.function()
def strrev(text: str) -> str:
    return "".join(reversed(graphemes(text)))


@family.function()
def substr(text: str, offset: int, length: int) -> str:
    rest = graphemes(text)[offset:]
    # From a negative offset, OpenTofu takes a length of zero to mean all the rest.
    return "".join(rest if length < 0 or (length == 0 and offset < 0) else rest[:length])


@family.function()
def indent(spaces: int, text: str) -> str:
    if spaces < 0:
        raise CallError("the number of spaces must not be negative", 0)
    check_text_size(spaces * max(text.count("\n"), 1))
    return text.replace("\n", "\n" + " " * spaces)


@family.function()
def split(separator: str, text: str) -> list[str]:
    return text.split(separator) if separator else list(text)


@family.function(returns=STRING)
def join(separator: str, *lists: StringList) -> Value:
    if not lists:
        raise CallError("at least one list is required")
    if not all(each.is_wholly_known for each in lists):
        return unknown(STRING)
    parts = [part for position, each in enumerate(lists, 1) for part in strings_in(each, position)]
    check_text_size(len(separator) * len(parts) + sum(map(len, parts)))
    return string(separator.join(parts))


def strings_in(known_list: Value, argument: int) -> list[str]:
    texts = [element.data for element in known_list.elements]
    if None in texts:
        raise CallError(f"element {texts.index(None)} is null, where a string is required", argument)
    return texts


def stable_prefix(text: str) -> str:
    """As much of `text` as no continuation could change by combining with its last character."""
    clusters = graphemes(unicodedata.normalize("NFC", text))
    return text if text.endswith(tuple("-_:;/\\,.(){}[]|?!~ \t@#$%^&*+\"'")) else "".join(clusters[:-1])
