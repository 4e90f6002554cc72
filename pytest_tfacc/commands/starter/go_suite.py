"""Finding a provider's Go acceptance tests and their go-vcr files, for the `go_tests` setting."""

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.commands.starter.go_source import text_of
from pytest_tfacc.gotests.listing import TEST_NAME, letters, spellings, tests_in
from pytest_tfacc.recorder.go_vcr import is_from_go_vcr
from pytest_tfacc.reports.text import counted
from pytest_tfacc.reports.values import quote

_FRAMEWORK = re.compile(r'"github\.com/hashicorp/terraform-plugin-(testing|sdk/v2)/helper/resource"')
_CONSTRAINT = re.compile(r"^//go:build (.*)", re.MULTILINE)
_NO_TAGS = re.compile(r"go1\.\d+|linux|darwin|windows|unix|amd64|arm64|cgo|race|ignore|sweep")
_PRE_CHECK = re.compile(r"^func \w*PreCheck\w*\(.*?^\}", re.MULTILINE | re.DOTALL)
_SKIPPED_FOLDERS = ("vendor", "node_modules")
_MOST_NAMED = 3


@dataclass(frozen=True)
class GoSuite:
    packages: Sequence[str]
    tags: Sequence[str]
    tests: int
    cassette: str
    """The pattern of its go-vcr files, if it has any."""
    recorded: int
    required: frozenset[str]
    """The one-word strings in its `PreCheck` functions."""

    @property
    def setting(self) -> str:
        heading = "# Each Go test in these packages runs as it is."
        packages = f"[{', '.join(map(quote, self.packages))}]"
        if not (self.tags or self.cassette):
            return f"{heading}\ngo_tests = {packages}\n\n"
        keys = [f"packages = {packages}"]
        keys += [f"tags = [{', '.join(map(quote, self.tags))}]"] if self.tags else []
        keys += [f"cassette = {quote(self.cassette)}"] if self.cassette else []
        return f"{heading}\ngo_tests = [{{ {', '.join(keys)} }}]\n\n"

    @property
    def summary(self) -> str:
        own = f" {self.recorded} of them have a go-vcr cassette, and keep replaying it." * bool(self.cassette)
        return f"Found {counted(self.tests, 'Go test')}.{own}"


def find_go_suite(root: Path) -> GoSuite | None:
    files = list(_files(root))
    go_files = [
        file for file in files if file.suffix == ".go" and "testdata" not in file.relative_to(root).parts
    ]
    tests = {
        file: [name for name, _ in tests_in(file)] for file in go_files if file.name.endswith("_test.go")
    }
    accepting = [file for file in tests if tests[file] and _FRAMEWORK.search(text_of(file))]
    folders = sorted({file.parent for file in accepting})
    if not folders:
        return None
    own = [(file.parent, name) for file in tests if file.parent in folders for name in tests[file]]
    constraints = (line for file in accepting for line in _CONSTRAINT.findall(text_of(file)))
    tags = {tag for line in constraints for tag in re.findall(r"(?<![!\w.])[\w.]+", line)}
    helpers = (file for file in go_files if re.search("provider|test", file.stem.removesuffix("_test")))
    checks = (body for file in helpers for body in _PRE_CHECK.findall(text_of(file)))
    return GoSuite(
        _patterns(root, folders),
        sorted(tag for tag in tags if not _NO_TAGS.fullmatch(tag)),
        len(own),
        *_cassette_pattern(own, files),
        frozenset(word for body in checks for word in re.findall(r'"(\w+)"', body)),
    )


def _patterns(root: Path, folders: Sequence[Path]) -> list[str]:
    """Many packages are named by what they have in common, so that a new one is found too."""
    groups: dict[tuple[str, ...], list[Path]] = {}
    for folder in (each.relative_to(root) for each in folders):
        groups.setdefault(folder.parts[:1], []).append(folder)
    patterns = []
    for group in groups.values():
        names = map(str, group) if len(group) <= _MOST_NAMED else [f"{os.path.commonpath(group)}/..."]
        patterns += ["." if name == "." else f"./{name}".replace("${", "$${") for name in names]
    return patterns


def _cassette_pattern(tests: Sequence[tuple[Path, str]], files: Sequence[Path]) -> tuple[str, int]:
    """The pattern that fits the most tests, and how many it fits."""
    by_name: dict[str, list[Path]] = {}
    for file in files:
        if file.suffix in (".yaml", ".yml"):
            by_name.setdefault(letters(file.name.partition(".")[0]), []).append(file)
    votes = Counter(
        os.path.relpath(file.with_name(f"{TEST_NAME}.{file.name.partition('.')[2]}"), package)
        for package, name in tests
        for spelling in spellings(name)
        for file in by_name.get(spelling, ())
        if is_from_go_vcr(file)
    )
    return votes.most_common(1)[0] if votes else ("", 0)


def _files(root: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(root):
        folders[:] = sorted(name for name in folders if name[0] not in "._" and name not in _SKIPPED_FOLDERS)
        paths = (Path(parent, name) for name in sorted(names) if name.endswith((".go", ".yaml", ".yml")))
        yield from (path for path in paths if path.is_file() and os.access(path, os.R_OK))
