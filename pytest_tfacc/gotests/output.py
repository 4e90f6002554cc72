"""Reading what a Go test binary prints under `-test.v=test2json`."""

import itertools
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from pytest_tfacc.model.files import display_path

_EVENT = re.compile(r"\x16(?:=== (RUN|CONT|NAME|PAUSE) *(\S*)|\s*--- (PASS|FAIL|SKIP): (\S+) .*|.*)")
_PLACE = re.compile(r"^( *)(/.+?\.go):(\d+): ", re.MULTILINE)
_NEXT_LINE = "\n" + " " * 8
_LONG_MESSAGE = re.compile(rf"^    \S.*(?:{_NEXT_LINE}.*)+", re.MULTILINE)
_MARKS = re.compile("[\x0e\x0f]")
"""Go 1.26 and later put these around an error."""
_FIRST_LINES, _LAST_LINES = 150, 50


@dataclass
class Output:
    """Follows a file that the test's process writes to."""

    path: Path
    current: str = ""
    """The test or subtest that is running."""
    outcomes: dict[str, str] = field(default_factory=dict)
    """`PASS`, `FAIL` or `SKIP` by name, and `RUN` for one that has not ended."""
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each with the test that printed it."""
    _offset: int = 0

    def catch_up(self, *, to_the_end: bool = False) -> None:
        with self.path.open("rb") as file:
            file.seek(self._offset)
            data = file.read()
        data = data if to_the_end else data[: data.rfind(b"\n") + 1]
        self._offset += len(data)
        for line in data.decode(errors="replace").removesuffix("\n").split("\n") if data else ():
            # An event follows on the same line if a test's own print did not end it.
            text, mark, rest = _MARKS.sub("", line).partition("\x16")
            if text or not mark:
                self.lines.append((self.current, text))
            if event := _EVENT.fullmatch(mark + rest):
                self._follow(*event.groups())

    def hide_secrets(self, clean: Callable[[str], str]) -> None:
        """Go indents a message's further lines, and a key of several lines is found only without that."""

        def cleaned(message: re.Match[str]) -> str:
            return clean(message[0].replace(_NEXT_LINE, "\n")).replace("\n", _NEXT_LINE)

        lines, self.lines = self.lines, []
        for owner, own in itertools.groupby(lines, key=lambda line: line[0]):
            text = clean(_LONG_MESSAGE.sub(cleaned, "\n".join(text for _, text in own)))
            self.lines += [(owner, each) for each in text.split("\n")]

    def has_failed(self, test: str) -> bool:
        return self.outcomes.get(test) not in ("PASS", "SKIP")

    def text_of(self, test: str) -> str:
        return "\n".join(text for owner, text in self.lines if owner == test)

    def skip_reason(self, test: str) -> str:
        """Its last message, with the place."""
        text = self.text_of(test)
        start = max((match.start() for match in _PLACE.finditer(text)), default=len(text))
        return " ".join(_with_short_paths(text[start:]).split()) or "the Go test skipped itself"

    def failure(self) -> str:
        """What the tests that failed printed, and what no test did, as a panic."""
        shown: list[str] = []
        last = ""
        for owner, text in self.lines:
            if self.has_failed(owner):
                shown += [f"--- FAIL: {owner}"] if owner and owner != last else []
                shown.append(text)
                last = owner
        if (extra := len(shown) - _FIRST_LINES - _LAST_LINES) > 0:
            shown[_FIRST_LINES:-_LAST_LINES] = [f"({extra} more lines)"]
        return _with_short_paths("\n".join(shown)).strip("\n")

    def failing_place(self) -> str | None:
        """`file:line` of the last message of the first test that failed."""
        failed = (name for name in self.outcomes if self.has_failed(name))
        for name in sorted(failed, key=lambda name: -name.count("/")):
            if places := _PLACE.findall(self.text_of(name)):
                # A deferred destroy reports from inside Go's runtime.
                _, file, line = ([each for each in places if each[1].endswith("_test.go")] or places)[-1]
                return f"{display_path(Path(file))}:{line}"
        return None

    def _follow(self, verb: str | None, running: str | None, outcome: str | None, ended: str | None) -> None:
        if verb == "RUN" and running:
            self.outcomes[running] = verb
        if verb and verb != "PAUSE":
            self.current = running or ""
        if outcome and ended:
            self.outcomes[ended] = outcome
            self.current = ended.rpartition("/")[0]


def _with_short_paths(text: str) -> str:
    return _PLACE.sub(lambda match: f"{match[1]}{display_path(Path(match[2]))}:{match[3]}: ", text)
