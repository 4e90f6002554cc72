"""The `made_up` setting: patterns for the values that a provider makes up anew in each run."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from pytest_tfacc.cassettes.interactions import Cassette
from pytest_tfacc.cassettes.templates import ANY_PLACEHOLDER
from pytest_tfacc.model.http import Request
from pytest_tfacc.model.patterns import value_regex
from pytest_tfacc.secrets.origins import Origin, ValueOrigins
from pytest_tfacc.traffic.documents import leaves
from pytest_tfacc.traffic.meaning import Meaning


class MadeUpValues:
    """Finds such values in a recording, and says what may take the place of each."""

    def __init__(self, patterns: Sequence[str], origins: ValueOrigins) -> None:
        self._regexes = list(map(value_regex, patterns))
        self._origins = origins
        self._found: dict[str, re.Pattern[str]] = {}

    def added_to(self, cassette: Cassette, meaning: Callable[[Request], Meaning]) -> Cassette:
        """The cassette with more generated values: those that a request held before any response did."""
        handed_out: set[str] = set()
        for _, call in cassette.interactions if self._regexes else ():
            texts = [leaf for _, leaf in leaves(meaning(call.request).parts) if isinstance(leaf, str)]
            for regex in self._regexes:
                for value in (value for text in texts for value in regex.findall(text)):
                    if value not in handed_out and not ANY_PLACEHOLDER.search(value):
                        self._found.setdefault(value, regex)
                handed_out.update(regex.findall(call.response.text))
        generated = tuple(dict.fromkeys([*cassette.varying.generated, *self._found]))
        return replace(cassette, varying=replace(cassette.varying, generated=generated))

    def shape(self, recorded: str) -> str | None:
        """A regex for what may replace the value. What a config holds neither replaces nor is replaced."""
        if (regex := self._found.get(recorded)) is None:
            return None
        chosen = {value for text in self._origins.values(Origin.GIVEN) for value in regex.findall(text)}
        if recorded in chosen:
            return re.escape(recorded)
        return "".join(f"(?!{re.escape(value)}(?![A-Za-z0-9]))" for value in sorted(chosen)) + regex.pattern
