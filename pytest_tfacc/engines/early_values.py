"""A module's variables and locals before any plan, which is when a `source` that refers to them is needed."""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial
from pathlib import Path

from pytest_tfacc.engines.modules import Configuration, config_files
from pytest_tfacc.engines.protocol import NAME_VARIABLE
from pytest_tfacc.hcl.errors import HclError
from pytest_tfacc.hcl.evaluation import required
from pytest_tfacc.hcl.evaluator import Scope, evaluate
from pytest_tfacc.hcl.functions import FunctionEnvironment, builtin_functions
from pytest_tfacc.hcl.parser import parse_text
from pytest_tfacc.hcl.static import Reference
from pytest_tfacc.hcl.syntax import Attribute, Body, Expression
from pytest_tfacc.values.types import STRING
from pytest_tfacc.values.value import Value, string

_VARIABLE_FILES = ("terraform.tfvars", "terraform.tfvars.json")
_AUTO_SUFFIXES = (".auto.tfvars", ".auto.tfvars.json")
_INVALID = "Invalid module source"


def variable_files(folder: Path) -> list[Path]:
    """Those that Terraform loads by itself. A later one wins."""
    automatic = sorted(path.name for path in folder.iterdir() if path.name.endswith(_AUTO_SUFFIXES))
    return [folder / name for name in (*_VARIABLE_FILES, *automatic) if (folder / name).is_file()]


class EarlyValues:
    """It reads no file until a source needs one, and few do."""

    def __init__(
        self, workdir: Path, files: Callable[[], Iterable[Path]], given: Callable[[str], Value | None]
    ) -> None:
        self._workdir = workdir
        self._files = files
        self._given = given
        self._values: dict[str, Value | None] = {}

    @classmethod
    def of_root(cls, config: Configuration, workdir: Path) -> "EarlyValues":
        def given(name: str) -> Value | None:
            if name in (values := {NAME_VARIABLE: string(config.name), **config.variables}):
                return values[name]
            found = (_parse(path).content({}).attributes.get(name) for path in variable_files(workdir)[::-1])
            return next((early.evaluate(each.expression) for each in found if each), None)

        early = cls(workdir, lambda: (workdir / name for name in config.files), given)
        return early

    def of_child(self, folder: Path, arguments: Mapping[str, Attribute]) -> "EarlyValues":
        def given(name: str) -> Value | None:
            return self.evaluate(arguments[name].expression) if name in arguments else None

        return EarlyValues(self._workdir, partial(config_files, folder), given)

    def source(self, expression: Expression) -> str:
        """Raises `HclError`."""
        value = required(self.evaluate(expression), STRING, expression, _INVALID, "The source")
        if value.marks or not value.is_known:
            detail = "The source must be known before the plan, and must not be sensitive."
            raise HclError(_INVALID, detail, expression.span)
        return str(value.data)

    def evaluate(self, expression: Expression) -> Value:
        functions = builtin_functions(FunctionEnvironment(self._workdir, planning=True))
        return evaluate(expression, Scope(self._resolve, functions.get))

    def _resolve(self, reference: Reference) -> tuple[Value, int]:
        name = ".".join(map(str, (reference.root, *reference.steps[:1])))
        if name not in self._values:
            self._values[name] = None  # So it stays for a local that refers to itself.
            given = self._given(name.removeprefix("var.")) if reference.root == "var" else None
            written = self._expressions.get(name)
            self._values[name] = given or (self.evaluate(written) if written else None)
        if (value := self._values[name]) is None:
            raise HclError(_INVALID, f"{name} has no value before the plan.", reference.span)
        return value, 1

    @cached_property
    def _expressions(self) -> dict[str, Expression]:
        """Each local, and each variable's default."""
        found = {}
        for path in self._files():
            for block in _parse(path).content({"variable": 1, "locals": 0}).blocks:
                attributes = block.body.content({}).attributes
                if block.type == "locals":
                    found.update({f"local.{name}": each.expression for name, each in attributes.items()})
                elif block.type == "variable" and block.labels and "default" in attributes:
                    found[f"var.{block.labels[0]}"] = attributes["default"].expression
        return found


def _parse(path: Path) -> Body:
    return parse_text(path.name, path.read_bytes().decode(errors="surrogateescape"))
