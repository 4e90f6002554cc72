"""Drives the reference engine as the steps do, without pytest's plugin."""

import os

import pytest

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.engine import ReferenceEngine
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build, ProviderSpec
from pytest_tfacc.values.plain import from_python
from tests.support import lab, tools


def released(name, version, **releases):
    def build(version):
        return Build((str(tools.released_provider(name, version)),))

    builds = {label: build(other) for label, other in releases.items()}
    return ProviderSpec(name, f"hashicorp/{name}", build(version), releases=builds)


def lab_spec(config="", **environment):
    old = Build(lab.COMMAND, {"LAB_SCHEMA_VERSION": "0"})
    return ProviderSpec("lab", lab.SOURCE, Build(lab.COMMAND, environment), config, {"old": old})


def data(name, *lines):
    return block("resource", "terraform_data", name, *lines)


def thing(name, *lines, type_="lab_thing"):
    return block("resource", type_, name, f'name = "{name}"', *lines)


def block(kind, type_, name, *lines):
    return "\n".join([f'{kind} "{type_}" "{name}" {{', *lines, "}\n"])


def moved(source, target):
    return f"moved {{\n from = {source}\n to = {target}\n}}\n"


class Bench:
    def __init__(self, folder, *specs, **options):
        self.workdir = folder / "work"
        self.workdir.mkdir(parents=True)
        launcher = Launcher(self.workdir, folder / "log", lambda own: {"PATH": os.environ["PATH"], **own}, 20)
        self.context = EngineContext({spec.name: spec for spec in specs}, launcher, folder, **options)
        self.cloud = lab.Cloud(self.workdir)
        self.journal = self.context.journal
        self.engine = ReferenceEngine(self.context)
        self.config = Configuration({}, self.workdir)

    @property
    def state(self):
        return self.engine.state

    @property
    def operations(self):
        """Those of the last apply."""
        return [str(operation) for operation in self.journal.operations]

    def write(self, name, text):
        path = self.workdir / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)

    def use(self, text, file="main.tf", release=None, **variables):
        if text is not None:
            self.write(file, text)
            values = {name: from_python(value) for name, value in variables.items()}
            self.config = Configuration({file: file}, self.workdir, values, "tfacc-1", release)
        return self.config

    def plan(self, text=None, *, refresh=True, replace=(), **details):
        addresses = list(map(Address.parse, replace))
        return self.engine.plan(self.use(text, **details), refresh=refresh, replace=addresses)

    def apply(self, text=None, **details):
        self.journal.operations.clear()
        plan = self.plan(text, **details)
        self.engine.apply()
        return plan

    def converge(self, text=None, **details):
        plan = self.apply(text, **details)
        assert self.plan().is_empty
        return plan

    def destroy(self):
        self.journal.operations.clear()
        plan = self.engine.plan(self.config, destroy=True)
        self.engine.apply()
        return plan

    def errors(self, text=None, **details):
        with pytest.raises(DiagnosticError) as raised:
            self.apply(text, **details)
        return raised.value.diagnostics

    def error(self, text=None, **details):
        (diagnostic,) = self.errors(text, **details)
        return diagnostic
