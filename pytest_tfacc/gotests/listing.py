"""The tests that the `go_tests` setting finds. They are read from the source, so nothing is built or run."""

import functools
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.tool import GoError, json_documents, run_go
from pytest_tfacc.settings.go_tests import selector
from pytest_tfacc.settings.models import GoTestSettings, Settings

_NOT_CODE = r"""//[^\n]*|/\*.*?\*/|`[^`]*`|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"""
_TEST = re.compile(rf"{_NOT_CODE}|\bfunc\s+(Test\w*)\s*\(\s*\w*\s*\*\s*(?:\w+\.)?T\s*,?\s*\)", re.DOTALL)
TEST_NAME = "{test}"


@dataclass(frozen=True)
class GoTest:
    name: str
    file: Path
    line: int
    rule: GoTestSettings
    origin: str
    """The setting that names it, for messages."""

    def own_cassettes(self) -> list[Path]:
        """The go-vcr files of the test and its subtests, in whichever spelling they have."""
        if self.rule.cassette is None:
            return []
        return own_cassettes(self.file.parent, self.rule.cassette, self.name)


def go_tests(settings: Settings) -> dict[Path, list[GoTest]]:
    """By file. Of the entries that match a test, the last decides."""
    found: dict[tuple[Path, str], GoTest] = {}
    for index, rule in enumerate(settings.go_tests):
        origin = settings.place(("go_tests", index))
        try:
            tests = [
                GoTest(name, file, line, rule, origin)
                for file in _test_files(settings.root, rule)
                for name, line in tests_in(file)
                if selector(rule.run, name)
            ]
            if not all(test.file.resolve().is_relative_to(settings.root.resolve()) for test in tests):
                raise GoError(
                    "A test takes the nearest settings above it. Move this file above the packages."
                )
            if not tests:
                raise GoError("It matches no Go test. Check its `packages`, `run` and `tags`.")
        except (GoError, OSError) as error:
            raise UsageError(f"{origin}: cannot collect {' '.join(rule.packages)}:\n{error}") from None
        found |= {(test.file, test.name): test for test in tests}
    by_file: dict[Path, list[GoTest]] = {}
    for test in sorted(found.values(), key=lambda test: (test.file, test.line)):
        by_file.setdefault(test.file, []).append(test)
    return by_file


def tests_in(file: Path) -> Iterator[tuple[str, int]]:
    """Each test function's name and line."""
    text = file.read_text(encoding="utf-8-sig", errors="replace")
    for match in _TEST.finditer(text):
        if match[1] and not match[1][4:5].islower():
            yield match[1], text.count("\n", 0, match.start()) + 1


def own_cassettes(package: Path, pattern: str, test: str) -> list[Path]:
    """`{test}` stands for the name in any case, with any separators, and with or without `TestAcc`."""
    before, _, after = pattern.partition(TEST_NAME)
    folder, start = os.path.split(before)
    exact = package / f"{before}{test}{after}"
    if exact.is_file():
        return [exact]
    files = _spelled(package / folder, start, after, _stamp(package / folder))
    own = [path for spelling in spellings(test) for path in files.get(spelling, ()) if path.is_file()]
    # Go names a subtest `Test/sub`, which makes a folder.
    return own or sorted(filter(Path.is_file, (package / f"{before}{test}").glob(f"**/*{after}")))


@functools.lru_cache(maxsize=256)
def _spelled(folder: Path, start: str, end: str, _stamp: int) -> dict[str, list[Path]]:
    """The files that fit around a name, by the letters of that name."""
    ending, slash, below = end.partition("/")
    found: dict[str, list[Path]] = {}
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        if path.name.startswith(start) and path.name.endswith(ending):
            name = path.name.removeprefix(start).removesuffix(ending)
            found.setdefault(letters(name), []).append(path / below if slash else path)
    return found


def _stamp(folder: Path) -> int:
    return folder.stat().st_mtime_ns if folder.is_dir() else 0


def spellings(test: str) -> list[str]:
    name = letters(test)
    return list(dict.fromkeys([name, name.removeprefix("test"), name.removeprefix("testacc")]))


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _test_files(root: Path, rule: GoTestSettings) -> Iterator[Path]:
    """Go says which files count, so build constraints need no rules here."""
    fields = "-json=Dir,TestGoFiles,XTestGoFiles,Error"
    for folder, patterns in _by_module(root, rule.packages).items():
        listed: list[dict[str, Any]] = list(
            json_documents(run_go(folder, "list", *rule.flags, "-e", "-find", fields, "--", *patterns))
        )
        for package in listed:
            names = [*package.get("TestGoFiles", ()), *package.get("XTestGoFiles", ())]
            if "Error" in package and not names:  # One with tests shows its error when it is built.
                raise GoError(package["Error"]["Err"])
            yield from (Path(package["Dir"], name) for name in names)


def _by_module(root: Path, patterns: list[str]) -> dict[Path, list[str]]:
    """Go lists only its own module, and a pattern may lead into another."""
    grouped: dict[Path, list[str]] = {}
    for pattern in patterns:
        path = Path(os.path.normpath(root / pattern))
        inner = [each for each in (path, *path.parents) if each != root and each not in root.parents]
        module = next((each for each in inner if (each / "go.mod").is_file()), root)
        grouped.setdefault(module, []).append(pattern if module == root else f"./{path.relative_to(module)}")
    return grouped
