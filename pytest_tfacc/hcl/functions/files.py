"""Functions on paths and files, and the glob patterns of `fileset`."""

import os
import posixpath
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BufferedReader
from pathlib import Path

from pytest_tfacc.hcl.calling import CallError
from pytest_tfacc.hcl.functions.declaring import (
    MAX_TEXT,
    Family,
    FunctionEnvironment,
    QuotingError,
    check_text_size,
)
from pytest_tfacc.hcl.functions.encodings import to_base64
from pytest_tfacc.values.types import STRING, SetType
from pytest_tfacc.values.value import Value, set_of, string

family = Family()
_MAX_ALTERNATIVES = 1024
_TOKEN = re.compile(r"\\.|\[[!^]?+(?:\\.|[^]\\])++\]|.", re.DOTALL)
_CLASS_ITEM = re.compile(r"\\?(.)(?:-\\?(.))?", re.DOTALL)


def _clean(path: str) -> str:
    """POSIX lets two leading slashes stand. Go does not."""
    return posixpath.normpath(path).replace("//", "/")


@family.function()
def basename(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2] or path[:1] or "."


@family.function()
def dirname(path: str) -> str:
    return _clean(posixpath.dirname(path))


@family.function()
def abspath(context: FunctionEnvironment, path: str) -> str:
    return _clean(posixpath.join(context.folder.absolute(), path))


@family.function()
def pathexpand(path: str) -> str:
    if not path.startswith("~"):
        return path
    if path[1:2] not in ("", "/", "\\"):
        raise CallError("cannot expand the home folder of another user", 0)
    try:
        return _clean(f"{Path.home()}/{path[1:]}")
    except RuntimeError:
        raise CallError("cannot expand ~, because HOME is not set", 0) from None


def _existing_file(environment: FunctionEnvironment, path: str) -> Path | None:
    location = Path(abspath(environment, pathexpand(path)))
    with _reporting(path):
        try:
            mode = location.stat().st_mode
        except FileNotFoundError:
            return None
    # Reading a pipe or a device might never end.
    if not stat.S_ISREG(mode):
        kind = "a folder, not a file" if stat.S_ISDIR(mode) else "not a regular file"
        raise QuotingError(f'"{{}}" is {kind}', path, argument=0)
    return location


@contextmanager
def _reporting(path: str) -> Iterator[None]:
    if "\0" in path:
        raise CallError("a path cannot hold a null character", 0)
    try:
        yield
    except OSError as error:
        raise QuotingError(f'cannot read "{{}}": {error.strerror}', path, argument=0) from None


@contextmanager
def opened(environment: FunctionEnvironment, path: str) -> Iterator[BufferedReader]:
    location = _existing_file(environment, path)
    if location is None:
        raise QuotingError('no file exists at "{}"', path, argument=0)
    with _reporting(path), location.open("rb") as stream:
        yield stream


def _read(environment: FunctionEnvironment, path: str) -> bytes:
    with opened(environment, path) as stream:
        content = stream.read(MAX_TEXT + 1)
    check_text_size(len(content))
    return content


@family.function()
def file(context: FunctionEnvironment, path: str) -> str:
    try:
        return _read(context, path).decode()
    except UnicodeDecodeError:
        raise QuotingError('"{}" is not valid UTF-8; filebase64 can read it', path, argument=0) from None


@family.function()
def filebase64(context: FunctionEnvironment, path: str) -> str:
    return to_base64(_read(context, path))


@family.function()
def fileexists(context: FunctionEnvironment, path: str) -> bool:
    return _existing_file(context, path) is not None


@family.function(returns=SetType(STRING))
def fileset(context: FunctionEnvironment, path: str, pattern: str) -> Value:
    base, whole = abspath(context, path), _clean(f"{path or '.'}/{pattern}")
    start = Path("/") if whole.startswith("/") else context.folder.absolute()
    with _reporting(whole):
        found = [posixpath.relpath(each, base) for each in _matching_files(start, whole)]
    return set_of(STRING, (string(name.encode(errors="replace").decode()) for name in found))


def _matching_files(folder: Path, pattern: str) -> Iterator[Path]:
    tokens = _TOKEN.findall(pattern)
    if "[" in tokens or "\\" in tokens:
        raise CallError("the pattern has an unfinished [ or \\", 1)
    for alternative in _alternatives(tokens):
        yield from _descend(folder, alternative.split("/"))


def _alternatives(tokens: Sequence[str]) -> list[str]:
    # For each open brace: the texts before it, and those of its finished branches.
    open_braces: list[tuple[list[str], list[str]]] = []
    texts = [""]
    for token in tokens:
        if token == "{":
            open_braces.append((texts, []))
            texts = [""]
        elif token == "," and open_braces:
            open_braces[-1][1].extend(texts)
            texts = [""]
        elif token == "}":
            if not open_braces:
                raise CallError("the pattern has a } with no {", 1)
            starts, branches = open_braces.pop()
            if len(starts) * (len(branches) + len(texts)) > _MAX_ALTERNATIVES:
                raise CallError(f"the pattern has more than {_MAX_ALTERNATIVES} alternatives", 1)
            texts = [start + branch for start in starts for branch in branches + texts]
        else:
            texts = [text + token for text in texts]
    if open_braces:
        raise CallError("the pattern has a { with no }", 1)
    return texts


def _descend(path: Path, segments: Sequence[str]) -> Iterator[Path]:
    if not segments:
        if path.is_file():
            yield path
        return
    segment, rest = segments[0], segments[1:]
    if segment == "**":
        while rest and rest[0] == "**":
            rest = rest[1:]
        for folder in _folders(path, ()):
            yield from _descend(folder, rest or ["*"])
    elif not set(segment) & set("*?[\\"):
        yield from _descend(path / segment, rest)
    else:
        wanted = _name_pattern(segment)
        for child in _children(path):
            if wanted.fullmatch(child.name):
                yield from _descend(child, rest)


def _children(folder: Path) -> list[Path]:
    return list(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) and folder.is_dir() else []


def _folders(folder: Path, above: tuple[Path, ...]) -> Iterator[Path]:
    """The folder and all below it. Links are followed, unless they lead back up."""
    if folder.is_dir() and (real := folder.resolve()) not in above:
        yield folder
        for child in _children(folder):
            yield from _folders(child, (*above, real))


def _name_pattern(segment: str) -> re.Pattern[str]:
    runs = [""]
    for token in _TOKEN.findall(segment):
        if token == "*":
            runs.append("")
        else:
            runs[-1] += _one_character(token)
    # Atomic groups keep a pattern with many stars from taking exponential time.
    middle = "".join(f"(?>.*?{run})" for run in runs[1:-1])
    return re.compile(runs[0] + (f"{middle}.*{runs[-1]}" if len(runs) > 1 else ""), re.DOTALL)


def _one_character(token: str) -> str:
    if token == "?":
        return "."
    if not token.startswith("[") or len(token) == 1:
        return re.escape(token[-1])
    negated = token[1] in "!^"
    ranges = [(low, max(low, high)) for low, high in _CLASS_ITEM.findall(token[1 + negated : -1])]
    return f"[{'^' * negated}{''.join(f'{re.escape(low)}-{re.escape(high)}' for low, high in ranges)}]"
