"""Finding and reading the settings file, with its `${VAR}` and `${VAR:-default}`."""

import functools
import os
import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from pytest_tfacc.model.files import display_path, read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.proxy.destinations import Destination, Upstream, plain_upstream
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.settings.problems import MAX_BYTES, Keys, explain, place
from pytest_tfacc.values.paths import format_path

_PIECE = re.compile(r"\$\$\{|\$\{(\w+)(\}|:-)|\}|[^$}]+|\$")


def load_settings(start: Path, fallback_root: Path, *, only: str | None = None) -> Settings:
    """From the nearest file, in `start` or above it, that has any. `only` leaves all others unread."""
    for folder in (start, *start.parents):
        for file in (folder / "tfacc.toml", folder / "pyproject.toml"):
            if file.is_file() and (table := _table_in(file)) is not None:
                return _validate({key: table[key] for key in table if only in (None, key)}, file)
    return Settings(file=fallback_root / "tfacc.toml")


def live_upstreams(settings: Settings) -> dict[str, Upstream]:
    upstreams = {}
    for host, entry in settings.upstreams.items():
        keys = ("upstreams", host)
        try:
            upstreams[host] = plain_upstream(_expand_all(entry, keys, settings.file), settings.root)
            Destination.of(upstreams[host])
        except ValueError as error:
            raise UsageError(f"{settings.place(keys)}: {format_path(keys)} is not valid: {error}.") from None
    return upstreams


def _table_in(file: Path) -> dict[str, Any] | None:
    text = read_text(file, MAX_BYTES)
    if file.name == "pyproject.toml" and "tfacc" not in text:
        return None
    try:
        document = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        reason = "it nests too deeply" if isinstance(error, RecursionError) else error
        raise UsageError(f"{display_path(file)} is not valid TOML: {reason}.") from None
    if file.name == "tfacc.toml":
        if "tool" in document:
            raise UsageError(
                f"{place(file, ('tool',))}: leave out `tool.tfacc`, which only pyproject.toml needs."
            )
        return document
    tools = document.get("tool")
    table: dict[str, Any] | None = tools.get("tfacc") if isinstance(tools, dict) else None
    if not isinstance(table, dict | None):
        raise UsageError(f"{place(file, ())}: tool.tfacc must be a table.")
    return table


def _validate(table: Mapping[str, Any], file: Path) -> Settings:
    if "file" in table:
        raise UsageError(f"{place(file, ('file',))}: there is no setting file.")
    try:
        return Settings.model_validate({**_expand_all(table, (), file), "file": file})
    except ValidationError as error:
        raise explain(error, Settings, functools.partial(place, file)) from None


def _expand_all(entry: Any, keys: Keys, file: Path) -> Any:
    match keys, entry:
        case (("upstreams",) | ("providers", _, "config"), _):
            return entry
        case _, dict():
            return {key: _expand_all(inner, (*keys, key), file) for key, inner in entry.items()}
        case _, list():
            return [_expand_all(inner, (*keys, index), file) for index, inner in enumerate(entry)]
        case _, str():
            return _expand(entry, keys, file)
    return entry


def _expand(text: str, keys: Keys, file: Path) -> str:
    try:
        return expand(text)
    except ValueError as error:
        raise UsageError(f"{place(file, keys)}: {format_path(keys)} {error}.") from None


@dataclass
class _Part:
    """The whole text, or a default that is still open."""

    name: str = ""
    text: str = ""
    unset: str = ""


def expand(text: str) -> str:
    """Raises `ValueError` with words that follow the setting's name. A default may hold variables too."""
    parts = [_Part()]
    for match in _PIECE.finditer(text):
        name, ending = match.groups()
        if ending == ":-":
            parts.append(_Part(name))
            continue
        if name:
            done = _Part(text=os.environ.get(name, ""), unset="" if name in os.environ else name)
        elif match[0] == "}" and len(parts) > 1:
            default = parts.pop()
            done = _Part(text=value) if (value := os.environ.get(default.name)) else default
        else:
            done = _Part(text="${" if match[0] == "$${" else match[0])
        parts[-1].text += done.text
        parts[-1].unset = parts[-1].unset or done.unset
    if len(parts) > 1:
        raise ValueError(f"does not close ${{{parts[-1].name}:- with a }}")
    if name := parts[0].unset:
        raise ValueError(
            f"reads ${{{name}}}, which is not set. Set it, or give a default with ${{{name}:-value}}"
        )
    return parts[0].text
