"""The `tfacc_*` markers: declaring them, and listing a test's in the order they were written."""

import re
from collections.abc import Iterable, Iterator
from types import FunctionType
from typing import Any

import pytest

STEP_METHODS = {
    "tfacc_apply": "apply",
    "tfacc_plan": "plan",
    "tfacc_invoke": "invoke",
    "tfacc_refresh": "refresh",
    "tfacc_drift": "drift",
    "tfacc_import": "import_",
    "tfacc_query": "query",
    "tfacc_load_state": "load_state",
    "tfacc_destroy": "destroy",
    "tfacc_explore": "explore",
}
_USES_FIXTURE = pytest.mark.usefixtures("tfacc")
_PARAMETER_SET = type(pytest.param())


class _DriftMarker:
    """`pytest.mark.tfacc_drift`. A plain marker would take `change` for the test that is being marked."""

    def __call__(self, *args: object, **kwargs: object) -> pytest.MarkDecorator:
        if args and getattr(args[0], "__name__", "").startswith("test_"):
            pytest.fail(
                "tfacc_drift needs the function that makes the change: tfacc_drift(change).", pytrace=False
            )
        return type(pytest.mark).__getattr__(pytest.mark, "tfacc_drift").with_args(*args, **kwargs)

    with_args = __call__


def register(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "tfacc: is put on every acceptance test, for use with -m.")
    for name, method in STEP_METHODS.items():
        config.addinivalue_line("markers", f"{name}(...): runs tfacc.{method}(...) before the test's body.")
    # No hook runs between `tfacc_drift(change)` and its use as a decorator, so only a patch can serve.
    patch = pytest.MonkeyPatch()
    patch.setitem(vars(pytest.mark), "tfacc_drift", _DriftMarker())
    config.add_cleanup(patch.undo)


def request_fixture(collector: pytest.Module | pytest.Class, obj: object) -> None:
    """Makes a marked test use the fixture, early enough for the fixtures below it to be parametrized."""
    if _has_steps(collector.own_markers) and _USES_FIXTURE.mark not in collector.own_markers:
        collector.add_marker(_USES_FIXTURE)
    if (
        isinstance(obj, FunctionType)
        and _has_steps(marks := _decorators(obj))
        and _USES_FIXTURE.mark not in marks
    ):
        _USES_FIXTURE(obj)


def is_acceptance_test(item: pytest.Function) -> bool:
    return "tfacc" in item.fixturenames or _has_steps(item.iter_markers()) or bool(mistyped(item))


def mistyped(item: pytest.Item) -> list[str]:
    """Lists unknown `tfacc_*` markers. pytest only warns, so the test would pass without its step."""
    names = [mark.name for mark in item.iter_markers() if mark.name.startswith("tfacc_")]
    declared = {re.split(r"[(:]", line)[0].strip() for line in item.config.getini("markers")} if names else ()
    return [name for name in names if name not in declared]


def has_parameter_steps(definition: pytest.Item) -> bool:
    return any(_has_steps(_parameter_marks(mark)) for mark in definition.iter_markers("parametrize"))


def steps_of(item: pytest.Function) -> list[pytest.Mark]:
    """Lists a test's step markers from the module inwards, and top to bottom at each level."""
    written = [mark for node in item.listchain()[:-1] for mark in _as_written(node)]
    written += reversed(_decorators(item.function))
    unplaced = item.own_markers[len(_decorators(item.function)) :]
    ordered = []
    for mark in written:
        # A parameter's steps stand where its `parametrize` does.
        offered = set(map(id, _parameter_marks(mark)))
        ordered += [mark, *(own for own in unplaced if id(own) in offered)]
        unplaced = [own for own in unplaced if id(own) not in offered]
    return [mark for mark in (*ordered, *unplaced) if mark.name in STEP_METHODS]


def _has_steps(marks: Iterable[pytest.Mark]) -> bool:
    return any(mark.name in STEP_METHODS for mark in marks)


def _decorators(marked: object) -> list[Any]:
    """Returns an object's own `pytestmark`. Decorators fill it from the bottom up."""
    marks = getattr(marked, "__dict__", {}).get("pytestmark", [])
    return marks if isinstance(marks, list) else [marks]


def _as_written(node: object) -> Iterator[pytest.Mark]:
    if isinstance(node, pytest.Class):
        for cls in reversed(node.obj.__mro__):
            marks = _decorators(cls)
            # A list in the class's body still holds decorators. Decorating the class unwraps them.
            in_body = all(isinstance(mark, pytest.MarkDecorator) for mark in marks)
            yield from (mark.mark for mark in marks) if in_body else reversed(marks)
    elif isinstance(node, pytest.Collector):
        yield from node.own_markers


def _parameter_marks(mark: pytest.Mark) -> Iterator[pytest.Mark]:
    if mark.name == "parametrize":
        values = mark.args[1] if len(mark.args) > 1 else mark.kwargs.get("argvalues")
        for value in values if isinstance(values, list | tuple) else ():
            if isinstance(value, _PARAMETER_SET):
                yield from (own if isinstance(own, pytest.Mark) else own.mark for own in value.marks)
