"""The tests that the `collect` setting finds: configs, and folders of numbered configs."""

import re
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.model.files import display_path, is_config_file
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.settings.models import CollectSettings, Settings

_STEP_NUMBER = re.compile(r"(?:step[-_]?)?(\d+)(?![^\W_])", re.IGNORECASE)


@dataclass(frozen=True)
class ConfigTest:
    path: Path
    """What the pattern matched."""
    steps: tuple[Path, ...]
    rule: CollectSettings

    @property
    def name(self) -> str:
        if self.rule.plan_only:
            return "plan"
        return "apply" if self.steps == (self.path,) else "steps"

    @property
    def first_file(self) -> Path:
        """It stands for the test, because pytest collects files."""
        return config_files(self.steps[0])[0]

    @property
    def stem(self) -> Path:
        name = self.path.name
        return self.path if self.path.is_dir() else self.path.with_name(name[: name.rindex(".tf")])


def config_tests(settings: Settings) -> list[ConfigTest]:
    """Of the patterns that match a path, the last decides. One that starts with `!` leaves it out."""
    found: dict[Path, ConfigTest] = {}
    for index, rule in enumerate(settings.collect):
        try:
            paths = _matches(settings.root, rule.path.removeprefix("!"))
            if rule.path.startswith("!"):
                found = {
                    path: test for path, test in found.items() if paths.isdisjoint((path, *path.parents))
                }
            elif tests := [
                ConfigTest(path, steps, rule) for path in sorted(paths) if (steps := _steps(path))
            ]:
                found |= {test.path: test for test in tests}
            else:
                raise ValueError("it matches no .tf or .tf.json file, and no folder of them")
        except (OSError, ValueError) as error:
            place = settings.place(("collect", index))
            raise UsageError(f"{place}: cannot collect {rule.path}: {error}.") from None
    # A pattern with `**` also matches the steps of a folder, which are no tests by themselves.
    parts = {step for test in found.values() for step in test.steps if step != test.path}
    wholes = parts | {test.path for test in found.values() if test.steps == (test.path,)}
    return [test for path, test in found.items() if path not in parts and path.parent not in wholes]


def config_files(config: Path) -> list[Path]:
    paths = sorted(config.iterdir()) if config.is_dir() else [config]
    return list(filter(is_config_file, paths))


def _matches(root: Path, pattern: str) -> set[Path]:
    paths = root.glob(pattern) if Path(pattern).parts else [root]
    return {path for path in paths if not any(part.startswith(".") for part in path.relative_to(root).parts)}


def _steps(path: Path) -> tuple[Path, ...]:
    numbered: dict[int, Path] = {}
    for entry in sorted(path.iterdir()) if path.is_dir() else ():
        if (match := _STEP_NUMBER.match(entry.name)) and config_files(entry):
            twin = numbered.setdefault(int(match[1]), entry)
            if twin != entry:
                raise ValueError(f"{display_path(twin)} and {entry.name} have the same step number")
    if not numbered:
        return (path,) if config_files(path) else ()
    if strays := [file for file in config_files(path) if file not in numbered.values()]:
        raise ValueError(f"{display_path(strays[0])} lies among numbered steps, and has no number")
    return tuple(numbered[number] for number in sorted(numbered))
