"""Errors and warnings, laid out as Terraform does. `ExpectError` patterns depend on its line breaks."""

import contextlib
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.gotests.standin.output.wording import Worded, in_terraforms_words
from pytest_tfacc.hcl import syntax
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.parser import parse_file
from pytest_tfacc.hcl.source import Source
from pytest_tfacc.model.diagnostics import Diagnostic

_WIDTH = 77
"""One less than the width that Terraform assumes without a terminal."""
_LOCATION = re.compile(r"(?P<file>.*):(?P<line>\d+):(?P<column>\d+)$", re.MULTILINE)
_WORD = re.compile(r"([^\S\xa0]*)([\S\xa0]+)")


@dataclass(frozen=True)
class Printer:
    folder: Path
    sources: Mapping[str, str]
    """Each provider's full address, by its name."""
    provider_of: Callable[[str], str]

    def text(self, diagnostics: Iterable[Diagnostic]) -> str:
        worded = (in_terraforms_words(each, self.sources, self.provider_of) for each in diagnostics)
        return "".join(dict.fromkeys(map(self._one, sorted(worded, key=_position))))

    def _one(self, worded: Worded) -> str:
        text = f"\n{'Error' if worded.is_error else 'Warning'}: {worded.summary}\n\n"
        if place := _LOCATION.match(worded.source):
            text += f"  with {worded.subject},\n" if worded.subject else ""
            text += (
                self._snippet(place["file"], int(place["line"]), int(place["column"]), worded.names_block)
                + "\n"
            )
        lines = worded.detail.split("\n") if worded.detail else ()
        return text + "".join(f"{line if line.startswith(' ') else wrapped(line)}\n" for line in lines)

    def _snippet(self, name: str, line: int, column: int, names_block: bool) -> str:
        try:
            source = Source(name, (self.folder / name).read_bytes().decode(errors="replace"))
        except OSError:
            return "  on <empty> line 0:\n  (source code not available)\n"
        lines = source.text.split("\n")
        start = sum(len(each) + 1 for each in lines[: line - 1]) + column - 1
        context, last = "", line
        with contextlib.suppress(HclError):
            body = parse_file(source)
            for block in body.blocks:
                if names_block and block.span.start <= start < block.body.span.end:
                    context = ", in " + " ".join([block.type, *(f'"{label}"' for label in block.labels)])
            for attribute in _attributes(body):
                if start in (attribute.span.start, attribute.expression.span.start):
                    last = source.text.count("\n", 0, attribute.expression.span.end - 1) + 1
        code = "".join(
            f"{at:4}: {each.rstrip(chr(13))}\n" for at, each in enumerate(lines[line - 1 : last], line)
        )
        return f"  on {name} line {line}{context}:\n{code}"


def wrapped(line: str) -> str:
    """Breaks before a word that would pass the width, unless that word alone fills a line."""
    text, used, end = "", 0, 0
    for match in _WORD.finditer(line):
        (space, word), end = match.groups(), match.end()
        if used + len(space) + min(len(word), _WIDTH - 1) > _WIDTH:
            text, used, space = text + "\n", 0, ""
        text, used = text + space + word, used + len(space) + len(word)
    return text + (line[end:] if used + len(line) - end <= _WIDTH else "")


def _position(worded: Worded) -> tuple[str, int, int]:
    place = _LOCATION.match(worded.source)
    return (place["file"], int(place["line"]), int(place["column"])) if place else ("", 0, 0)


def _attributes(body: syntax.Body) -> Iterator[syntax.Attribute]:
    yield from body.attributes.values()
    for block in body.blocks:
        yield from _attributes(block.body)
