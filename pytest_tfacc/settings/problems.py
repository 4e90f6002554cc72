"""Messages that name a wrong setting, its line and the remedy."""

import functools
import re
import tomllib
import typing
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from pytest_tfacc.model.files import display_path, read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.values.paths import format_path

Keys = tuple[str | int, ...]

MAX_BYTES = 1 << 20
FIXTURE = "the tfacc_settings fixture"
_TOKEN = re.compile(
    r'''"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\])*"|'{3}.*?'{3,5}|'[^']*'|#[^\n]*|[\w-]+|\n|\S''', re.DOTALL
)
_PLAIN_WORDS = {
    "dict_type": "it must be a table",
    "model_type": "it must be a table",
    "list_type": "it must be a list, in square brackets",
    "string_type": "it must be a string, in quotes",
    "path_type": "it must be a path, in quotes",
    "missing": "it is required",
    "too_short": "it must not be empty",
    "string_pattern_mismatch": 'it must look like "namespace/name"',
}


def place(file: Path, keys: Keys) -> str:
    """`file:line` of a setting, or of the nearest table above it."""
    if not file.is_file():
        return FIXTURE
    lines = key_lines(read_text(file, MAX_BYTES))
    keys = ("tool", "tfacc", *keys) if file.name == "pyproject.toml" else keys
    line = next((lines[keys[:end]] for end in range(len(keys), 0, -1) if keys[:end] in lines), 1)
    return f"{display_path(file)}:{line}"


@functools.lru_cache(maxsize=8)
def key_lines(text: str) -> dict[Keys, int]:
    """Where each table, key and list item is first named."""
    return _Walk(text).lines


class _Walk:
    def __init__(self, text: str) -> None:
        self.lines: dict[Keys, int] = {}
        self._line = 1
        self._tokens = self._scan(text)
        self._array_lengths = Counter[Keys]()
        table: Keys = ()
        for token in self._tokens:
            if token == "[":
                table = self._header()
            elif token not in ("\n", "]"):
                self._pair(table, token)

    def _scan(self, text: str) -> Iterator[str]:
        for match in _TOKEN.finditer(text):
            if not match[0].startswith("#"):
                yield match[0]
            self._line += match[0].count("\n")

    def _header(self) -> Keys:
        token = next(self._tokens, "]")
        is_array = token == "["
        keys: Keys = ()
        for name in self._names(next(self._tokens, "]") if is_array else token, "]"):
            keys = self._note((*self._last_item(keys), name))
        if is_array:
            self._array_lengths[keys] += 1
        return self._note(self._last_item(keys))

    def _last_item(self, keys: Keys) -> Keys:
        return (*keys, self._array_lengths[keys] - 1) if keys in self._array_lengths else keys

    def _pair(self, keys: Keys, token: str) -> str:
        for name in self._names(token, "="):
            keys = self._note((*keys, name))
        return self._value(keys, next(self._tokens, ""))

    def _names(self, token: str, end: str) -> Iterator[str]:
        while token != end:
            if token != ".":
                yield tomllib.loads(f"key = {token}")["key"] if token[0] in "\"'" else token
            token = next(self._tokens, end)

    def _value(self, keys: Keys, token: str) -> str:
        """Returns the token that follows it."""
        if closer := {"[": "]", "{": "}"}.get(token):
            token, index = next(self._tokens, ""), 0
            while token not in (closer, ""):
                if token in (",", "\n", "]", "}"):
                    token = next(self._tokens, "")
                elif closer == "}":
                    token = self._pair(keys, token)
                else:
                    token, index = self._value(self._note((*keys, index)), token), index + 1
            return next(self._tokens, "")
        while token not in (",", "\n", "]", "}", ""):
            token = next(self._tokens, "")
        return token

    def _note(self, keys: Keys) -> Keys:
        self.lines.setdefault(keys, self._line)
        return keys


def explain(error: ValidationError, model: type[BaseModel], place: Callable[[Keys], str]) -> UsageError:
    # The values are left out, since they may come from the environment and be secret.
    lines = (f"{place(problem['loc'])}: {_describe(problem, model)}" for problem in error.errors())
    return UsageError("\n".join(lines))


def _describe(problem: ErrorDetails, model: type[BaseModel]) -> str:
    keys = tuple(key for key in problem["loc"] if key != "[key]")
    if problem["type"] == "extra_forbidden":
        known = [name for name in _table_at(model, keys[:-1]).model_fields if name != "file"]
        hint = did_you_mean(str(keys[-1]), known, otherwise=f"The settings here are: {', '.join(known)}.")
        return f"there is no setting {format_path(keys)}. {hint}"
    message = problem["msg"].removeprefix("Value error, ").replace("Input should", "it must", 1)
    reason = _PLAIN_WORDS.get(problem["type"], message)
    return f"{format_path(keys)} is not valid: {reason}{'' if reason.endswith(('.', '?')) else '.'}"


def _table_at(model: type[BaseModel], keys: Keys) -> type[BaseModel]:
    """Every setting that holds tables lists them, or maps names of the user's own to them."""
    while keys:
        model = next(_models_in(model.model_fields[str(keys[0])].annotation))
        keys = tuple(key for key in keys[2:] if isinstance(key, str))
    return model


def _models_in(annotation: object) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for argument in typing.get_args(annotation):
        yield from _models_in(argument)
