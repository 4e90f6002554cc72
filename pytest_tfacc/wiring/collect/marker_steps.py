"""Running a test's markers as steps."""

from __future__ import annotations

import ast
import contextlib
import inspect
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, cast, get_args

import pytest

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import StepFailure, UsageError
from pytest_tfacc.reports.text import did_you_mean
from pytest_tfacc.wiring.collect import markers

if TYPE_CHECKING:
    from pytest_tfacc.settings.models import Settings
    from pytest_tfacc.steps.kinds import AnyStep
    from pytest_tfacc.steps.tfacc import Tfacc

MARKER_PLACE = pytest.StashKey[str]()
"""`file:line` of the marker that failed."""


def run_marker_steps(item: pytest.Function, tfacc: Tfacc, settings: Settings) -> None:
    """Runs a test's markers as steps. All are checked first, so a mistake in the last creates nothing."""
    __tracebackhide__ = True
    for name in markers.mistyped(item):
        hint = did_you_mean(name, markers.STEP_METHODS, f"The steps are: {', '.join(markers.STEP_METHODS)}.")
        raise UsageError(f"There is no marker {name}. {hint}")
    steps = []
    for mark in markers.steps_of(item):
        with _placing_failures(item, mark):
            steps.append((mark, _step_of(mark, settings)))
    for mark, step in steps:
        with _placing_failures(item, mark):
            tfacc.run(step)


@contextlib.contextmanager
def _placing_failures(item: pytest.Function, mark: pytest.Mark) -> Iterator[None]:
    try:
        yield
    except (StepFailure, UsageError):
        if line := _line_of(item, mark):
            item.stash[MARKER_PLACE] = f"{display_path(item.path)}:{line}"
        raise


def _step_of(mark: pytest.Mark, settings: Settings) -> AnyStep:
    from pytest_tfacc.steps.arguments import option_names, read_options, refuse_unknown
    from pytest_tfacc.steps.kinds import AnyStep

    kind = next(each for each in get_args(AnyStep) if each.method == markers.STEP_METHODS[mark.name])
    refuse_unknown(mark.name, mark.kwargs, [*kind.__match_args__, *option_names(kind.method)])
    own = dict(mark.kwargs)
    options = {name: own.pop(name) for name in mark.kwargs if name not in kind.__match_args__}
    try:
        inspect.signature(kind).bind(*mark.args, **own)
    except TypeError as error:
        raise UsageError(f"{mark.name}({', '.join([*kind.__match_args__, '...'])}): {error}.") from None
    read_options(kind.method, options, settings)
    return cast("AnyStep", kind(*mark.args, **own, options=options))


def _line_of(item: pytest.Function, mark: pytest.Mark) -> int | None:
    """Finds a marker's line among the test's decorators, since a mark keeps no position."""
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
