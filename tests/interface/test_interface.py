import importlib
import json
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest

import pytest_tfacc
from tests.interface import surface

RELEASED_PLACES = Path(__file__).with_name("released_places.txt").read_text().split()


def test_the_interface_is_that_of_the_snapshot(pytestconfig):
    snapshot, today = (
        json.loads(surface.SNAPSHOT.read_text()),
        surface.describe(pytestconfig.getini("markers")),
    )

    assert surface.breaks(snapshot, today) == []
    assert today == snapshot, f"The interface has grown. Run: {surface.UPDATE}"


def test_every_type_in_a_public_signature_is_exported():
    exported = list(surface.exports().values())
    found = surface.types_in_signatures([*exported, *surface.hooks().values()])

    assert {cls.__name__: place for cls, place in found.items() if cls not in exported} == {}


def test_types_are_found_through_hooks_fields_and_methods():
    found = surface.types_in_signatures([surface.hooks()["pytest_tfacc_engines"]])

    assert {"EngineContext", "Launcher", "Provider", "Reply", "Value"} <= {cls.__name__ for cls in found}


@pytest.mark.parametrize("place", RELEASED_PLACES)
def test_a_name_stays_importable_from_where_it_was_released(place):
    module, _, name = place.rpartition(".")

    assert getattr(importlib.import_module(module), name) is getattr(pytest_tfacc, name)


def test_importing_the_package_loads_nothing_else_of_it():
    code = "import sys, pytest_tfacc; print(*(name for name in sys.modules if 'pytest_tfacc.' in name))"

    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
    assert not hasattr(pytest_tfacc, "Recorder")
    assert "Tfacc" in dir(pytest_tfacc)


def test_the_version_is_that_of_the_distribution():
    assert pytest_tfacc.__version__ == metadata.version("pytest-tfacc")


OLD = {"f": {"returns": ["int"]}, "f(a)": {"takes": ["int", "str"], "position": 0, "default": "1"}}


def with_a(**facts):
    return OLD | {"f(a)": OLD["f(a)"] | facts}


def test_a_mapping_may_take_more_kinds_of_value_and_never_fewer():
    narrow, wide = with_a(takes=["dict[str, str]"]), with_a(takes=["dict[str, int | str]"])

    assert surface.breaks(narrow, wide) == []
    assert surface.breaks(wide, narrow)


@pytest.mark.parametrize(
    ("new", "problem"),
    [
        ({"f": OLD["f"]}, "is gone"),
        (with_a(position=1), "position was 0"),
        (with_a(default="2"), "default was 1"),
        (with_a(takes=["int"]), "takes was"),
        (with_a(required=True), "is now required"),
        (OLD | {"f(b)": {"required": True}}, "is now required"),
        (OLD | {"f": {"returns": ["NoneType", "int"]}}, "returns was"),
    ],
)
def test_the_update_refuses_a_break(tmp_path, new, problem):
    path = tmp_path / "snapshot.json"
    path.write_text(json.dumps(OLD))

    with pytest.raises(SystemExit, match=problem):
        surface.update(path, new)
    assert json.loads(path.read_text()) == OLD


def test_the_update_takes_additions(tmp_path):
    path = tmp_path / "snapshot.json"
    path.write_text(json.dumps(OLD))
    new = with_a(takes=["bytes", "int", "str"]) | {
        "f(b)": {"default": "1"},
        "g": {},
        "g(a)": {"required": True},
    }

    surface.update(path, new)

    assert json.loads(path.read_text()) == new


@pytest.mark.parametrize(
    ("now", "is_break"),
    [
        (["'apply'", "'plan'", "'query'"], False),
        (["'apply'", "'query'"], True),
        (["'apply'", "'plan'", "NoneType"], True),
    ],
)
def test_a_returned_list_of_names_may_only_gain_names(now, is_break):
    found = surface.breaks({"kind": {"returns": ["'apply'", "'plan'"]}}, {"kind": {"returns": now}})
    assert bool(found) is is_break
