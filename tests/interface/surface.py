"""Describes the public interface, and compares it with the snapshot.

`python -m tests.interface.surface` adds to the snapshot what is new. It refuses to drop or change anything.
"""

import argparse
import dataclasses
import enum
import functools
import importlib
import inspect
import json
import pkgutil
import re
import sys
import typing
from pathlib import Path
from unittest import mock

import pydantic
import pytest

import pytest_tfacc
from pytest_tfacc import hookspecs, plugin
from pytest_tfacc.commands.main import main as tfacc_command

SNAPSHOT = Path(__file__).with_name("snapshot.json")
UPDATE = "python -m tests.interface.surface"
MADE_BY_THE_PLUGIN = {"Tfacc", "Provider", "Reply"}
"""Users are handed these, so their constructors are not public."""
_MODULE_PREFIX = re.compile(r"\b(?:[a-z_]\w*\.)+(?=\w)")


def is_ours(thing):
    return getattr(thing, "__module__", "").startswith("pytest_tfacc")


def exports():
    return {name: getattr(pytest_tfacc, name) for name in pytest_tfacc.__all__}


def hooks():
    return {name: hook for name, hook in vars(hookspecs).items() if name.startswith("pytest_tfacc_")}


@functools.cache
def _names_for_annotations():
    """Annotations may name what their module imports only for type checkers."""
    found = pkgutil.walk_packages(pytest_tfacc.__path__, "pytest_tfacc.")
    modules = [importlib.import_module(each.name) for each in found]
    names = {name: each for module in modules for name, each in vars(module).items() if name[0].isupper()}
    return names | exports()


def hints(owner):
    names = _names_for_annotations() | vars(sys.modules[owner.__module__])
    return typing.get_type_hints(owner, localns=names)


def members(cls):
    """The public methods and properties that this package gives a class."""
    found = {}
    for base in filter(is_ours, reversed(cls.__mro__)):
        for name, member in vars(base).items():
            inner = (getattr(member, each, None) for each in ("fget", "func", "__func__"))
            function = next(filter(None, inner), member)
            is_public = not name.startswith("_") or name in ("__getitem__", "__contains__", "__iter__")
            if name == "__init__":
                is_public = cls.__name__ not in MADE_BY_THE_PLUGIN
            if is_public and inspect.isfunction(function) and is_ours(function):
                found[name] = member, function
    return found


def fields(cls):
    own = {name for base in filter(is_ours, cls.__mro__) for name in inspect.get_annotations(base)}
    if issubclass(cls, pydantic.BaseModel):
        return {name: field.annotation for name, field in cls.model_fields.items()}
    return {name: hint for name, hint in hints(cls).items() if name in own and not name.startswith("_")}


def types_in_signatures(roots):
    """Each class of this package that the roots lead to, with one place that names it."""
    found = {}

    def visit(thing, place):
        for inner in thing if isinstance(thing, list) else typing.get_args(thing):
            visit(inner, place)
        thing = typing.get_origin(thing) or thing
        if inspect.isfunction(thing):
            visit([hint for name, hint in hints(thing).items() if name[0] != "_"], thing.__qualname__)
        elif inspect.isclass(thing) and is_ours(thing) and thing not in found:
            found[thing] = place
            visit([*fields(thing).values(), *(each for _, each in members(thing).values())], thing.__name__)

    visit(list(roots), "the exports")
    return found


def _alternatives(hint):
    """A type as text without module names, as a list of what it allows."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin is typing.Literal:
        return sorted(map(repr, arguments))
    if origin is typing.Annotated:
        return _alternatives(arguments[0])
    if origin in (typing.Union, type(int | str)):
        return sorted({each for argument in arguments for each in _alternatives(argument)})
    if origin or isinstance(hint, list):
        inside = (" | ".join(_alternatives(each)) for each in (arguments if origin else hint))
        return [f"{_alternatives(origin)[0] if origin else ''}[{', '.join(inside)}]"]
    return [getattr(hint, "__name__", None) or _MODULE_PREFIX.sub("", str(hint))]


def _default(value):
    is_plain = value is None or isinstance(value, str | int | float | tuple | list | dict | bytes)
    return json.dumps(value, default=repr) if is_plain else "some value"


def _function(name, function):
    types = hints(function)
    yield name, {"returns": _alternatives(types.get("return", type(None)))}
    parameters = [each for each in inspect.signature(function).parameters.values() if each.name != "self"]
    for position, each in enumerate(parameters):
        facts = {"takes": _alternatives(types.get(each.name, typing.Any))}
        if each.kind in (each.POSITIONAL_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["position"] = position
        if each.kind in (each.KEYWORD_ONLY, each.POSITIONAL_OR_KEYWORD):
            facts["by name"] = True
        if each.default is not each.empty:
            facts["default"] = _default(each.default)
        elif each.kind not in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            facts["required"] = True
        if not each.name.startswith("_"):
            yield f"{name}({each.name})", facts


def _class(name, cls):
    yield name, {"bases": sorted(each.__name__ for each in cls.__mro__[1:-1] if each.__name__[0] != "_")}
    if issubclass(cls, enum.Enum):
        yield from ((f"{name}.{each.name}", {"value": each.value}) for each in cls)
    for field, hint in fields(cls).items():
        facts = {"takes": _alternatives(hint)}
        if setting := getattr(cls, "model_fields", {}).get(field):
            facts |= {"required": True} if setting.is_required() else {"default": _default(setting.default)}
        if field in getattr(cls, "_fields", ()):
            facts["position"] = cls._fields.index(field)
        yield f"{name}.{field}", facts
    for member_name, (member, function) in members(cls).items():
        for key, facts in _function(f"{name}.{member_name}", function):
            if key == f"{name}.{member_name}":
                facts["called"] = not isinstance(member, property | functools.cached_property)
                if getattr(member, "fset", None):
                    facts["settable"] = True
                if typing.Protocol in cls.__bases__:
                    facts["required"] = True  # Users implement these.
            yield key, facts
        if member_name == "__init__" and not dataclasses.is_dataclass(cls):
            yield from _assigned(name, function)
    if name in MADE_BY_THE_PLUGIN and not dataclasses.is_dataclass(cls):
        yield from _assigned(name, cls.__init__)


def _assigned(name, constructor):
    for attribute in re.findall(r"self\.([a-z]\w*)(?::[^=\n]+)? = ", inspect.getsource(constructor)):
        yield f"{name}.{attribute}", {}


def _flags(prefix, parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                yield f"{prefix} {name}", {}
                yield from _flags(f"{prefix} {name}", command)
            continue
        facts = {"action": type(action).__name__, "nargs": action.nargs, "default": _default(action.default)}
        facts["takes"] = sorted(action.choices or [getattr(action.type, "__name__", "str")])
        if action.required:
            facts["required"] = True
        yield from ((f"{prefix} {flag}", facts) for flag in action.option_strings or [action.dest])


def _command_line():
    options = argparse.ArgumentParser(add_help=False)
    plugin.pytest_addoption(mock.Mock(getgroup=lambda *_: mock.Mock(addoption=options.add_argument)))
    yield from _flags("pytest", options)
    stop = mock.patch.object(argparse.ArgumentParser, "parse_args", autospec=True, side_effect=SystemExit)
    with stop as parse, pytest.raises(SystemExit):
        tfacc_command([])
    yield from _flags("tfacc", parse.call_args.args[0])


def describe(markers):
    """The facts about each public thing. `markers` are the lines of pytest's setting of that name."""
    entries = list(_command_line())
    for name, thing in (exports() | hooks()).items():
        if inspect.isclass(thing):
            entries += _class(name, thing)
        else:
            entries += _function(name, thing) if inspect.isfunction(thing) else [(name, {})]
    for name, hook in hooks().items():
        entries.append((f"hook {name}", {"firstresult": hook.pytest_spec["firstresult"]}))
    for name, fixture in vars(plugin).items():
        if marker := getattr(fixture, "_fixture_function_marker", None):
            entries.append((f"fixture {name}", {"scope": marker.scope}))
    entries += [(f"marker {found[0]}", {}) for line in markers if (found := re.match(r"tfacc\w*", line))]
    return dict(sorted(entries, key=lambda entry: entry[0]))


def _kinds(types):
    """Each kind of a mapping's values counts by itself, so that taking one more is no break."""
    kinds = set()
    for each in types:
        mapping = re.fullmatch(r"((?:dict|Mapping)\[str), (.*)\]", each)
        kinds |= {(mapping[1], value) for value in mapping[2].split(" | ")} if mapping else {each}
    return kinds


def _is_one_more_name(was, now):
    """A list of literal names may grow as an enum may: a new kind of step needs a name."""
    return set(was) <= set(now) and all(each.startswith("'") for each in now)


def breaks(old, new):
    """What a program that was written against `old` would miss in `new`."""
    found = [f"{name} is gone" for name in old if name not in new]
    for name, facts in new.items():
        before = old.get(name)
        owner = re.sub(r"(\(\w+\)|\.\w+| \S+)$", "", name)
        # pluggy passes a hook only the arguments that it names.
        is_hook = name.startswith("pytest_tfacc_")
        was_free = owner in old if before is None else not before.get("required")
        if facts.get("required") and was_free and not is_hook:
            found.append(f"{name} is now required")
        for fact, was in (before or {}).items():
            now = facts.get(fact)
            if fact in ("takes", "bases"):
                holds = _kinds(was) <= _kinds(now or ())
            elif fact == "returns":
                holds = now is not None and (set(now) <= set(was) or _is_one_more_name(was, now))
            else:
                holds = fact == "required" or now == was
            if not holds:
                found.append(f"{name}: {fact} was {was}, and is now {now}")
    return found


def update(path, new):
    if broken := breaks(json.loads(path.read_text()), new):
        sys.exit("\n".join(["The snapshot stays as it is, because this would break users:", *broken]))
    lines = (f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in new.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def registered_markers():
    lines = []

    class Listener:
        def pytest_unconfigure(self, config):
            lines.extend(config.getini("markers"))

    arguments = ["--tfacc", "--noconftest", "--collect-only", "-qqq", "--assert=plain", __file__]
    pytest.main(arguments, [Listener()])
    return lines


if __name__ == "__main__":
    _names_for_annotations()
    update(SNAPSHOT, describe(registered_markers()))
