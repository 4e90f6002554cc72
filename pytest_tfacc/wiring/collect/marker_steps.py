"""Running a test's markers as steps."""

from __future__ import annotations

import ast
import inspect
import textwrap
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pytest

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import StepFailure, UsageError
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.wiring.collect import markers

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.steps.tfacc import Tfacc

MARKER_PLACE = pytest.StashKey[str]()
"""`file:line` of the marker that failed."""


def run_marker_steps(item: pytest.Function, steps: Tfacc, settings: Settings) -> None:
    """All are checked before the first runs, so that a mistake in the last one creates nothing."""
    __tracebackhide__ = True
    for name in markers.mistyped(item):
        hint = did_you_mean(name, markers.STEP_METHODS, f"The steps are: {', '.join(markers.STEP_METHODS)}.")
        raise UsageError(f"There is no marker {name}. {hint}")
    marks = markers.steps_of(item)

    def run(mark: pytest.Mark) -> None:
        __tracebackhide__ = True
        getattr(steps, markers.STEP_METHODS[mark.name])(*mark.args, **mark.kwargs)

    _for_each(item, marks, lambda mark: _validate(mark, steps, settings))
    _for_each(item, marks, run)


def _for_each(
    item: pytest.Function, marks: Sequence[pytest.Mark], act: Callable[[pytest.Mark], None]
) -> None:
    __tracebackhide__ = True
    for mark in marks:
        try:
            act(mark)
        except (StepFailure, UsageError):
            if line := _line_of(item, mark):
                item.stash[MARKER_PLACE] = f"{display_path(item.path)}:{line}"
            raise


def _validate(mark: pytest.Mark, steps: Tfacc, settings: Settings) -> None:
    from pytest_tfacc.steps.arguments import option_names, read_options, refuse_unknown

    method = markers.STEP_METHODS[mark.name]
    signature = inspect.signature(getattr(steps, method))
    named = [name for name in signature.parameters if name != "options"]
    refuse_unknown(mark.name, mark.kwargs, [*named, *option_names(method)])
    try:
        bound = signature.bind(*mark.args, **mark.kwargs)
    except TypeError as error:
        raise UsageError(f"{mark.name}({', '.join([*named, '...'])}): {error}.") from None
    read_options(method, bound.arguments.get("options", {}), settings)


def _line_of(item: pytest.Function, mark: pytest.Mark) -> int | None:
    """A mark keeps no position, so it is found among the test's decorators by its name and its turn."""
    namesakes = [own for own in reversed(getattr(item.function, "pytestmark", [])) if own.name == mark.name]
    try:
        lines, first = inspect.getsourcelines(item.function)
        definition = ast.parse(textwrap.dedent("".join(lines))).body[0]
    except (OSError, SyntaxError):
        return None
    decorators = [
        node
        for node in getattr(definition, "decorator_list", [])
        if ast.unparse(node).partition("(")[0].removesuffix(".with_args").endswith(mark.name)
    ]
    if len(decorators) != len(namesakes):
        return None
    return next(
        (first + node.lineno - 1 for node, own in zip(decorators, namesakes, strict=True) if own is mark),
        None,
    )
