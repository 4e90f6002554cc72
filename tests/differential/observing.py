"""Running a scenario on one engine."""

import contextlib
import os
import shutil
import tempfile
from dataclasses import asdict
from pathlib import Path

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build, ProviderSpec
from pytest_tfacc.values.value import string
from tests.differential.rendering import render
from tests.differential.snapshots import Snapshots, errors
from tests.support import lab, tools

_TIMEOUT_SECONDS = 300
_EDITS = {
    "lab_thing": {"size": 9, "tags": {"a": "edited", "fixed": "x"}},
    "lab_nested": {"name": "edited", "set": []},
    "lab_private": {"value": "edited"},
}


def script_of(scenario):
    """All that an engine's behaviour depends on, as JSON data."""
    steps = [{**asdict(step), "root": render(scenario, step)[0]} for step in scenario.steps]
    return {"providers": scenario.providers, "has_alias": bool(scenario.alias), "steps": steps}


def observe(script, start_engine, after_apply=lambda workdir: {}):
    """One record for each step. `after_apply` may add to it."""
    with tempfile.TemporaryDirectory(prefix="differential-") as folder:
        context = _context(script["providers"], Path(folder).resolve())
        with contextlib.closing(start_engine(context)) as engine:
            snapshots, records = Snapshots(), []
            for number, step in enumerate(script["steps"], 1):
                workdir = context.launcher.workdir
                _write(step["root"], workdir)
                with _meddling(step, workdir):
                    record = _run(engine, context, step, snapshots)
                snapshots.learn(engine.state, number)
                record.update(after_apply(workdir) if "operations" in record else {})
                records.append({**record, "state": snapshots.state(engine.state)})
            return records


def _run(engine, context, step, snapshots):
    config = Configuration(
        {"main.tf": "main.tf"}, context.launcher.workdir, {"text": string(step["variable"])}
    )
    replace = list(map(Address.parse, step["replace"]))
    try:
        plan = engine.plan(config, refresh=step["refresh"], replace=replace, destroy=step["destroy"])
    except DiagnosticError as error:
        return {"plan failure": errors(error.diagnostics)}
    record = {"plan": snapshots.plan(plan)}
    earlier = len(context.journal.operations)
    try:
        engine.apply()
    except DiagnosticError as error:
        record["apply failure"] = errors(error.diagnostics)
    return {**record, "operations": list(map(str, context.journal.operations[earlier:]))}


def _context(providers, folder):
    for name in ("work", "scratch"):
        (folder / name).mkdir()
    launcher = Launcher(
        folder / "work", folder / "providers.log", lambda own: {"PATH": os.defpath, **own}, _TIMEOUT_SECONDS
    )
    return EngineContext(
        {name: _spec(name, each) for name, each in providers.items()}, launcher, folder / "scratch"
    )


def _spec(name, release):
    if name == "lab":
        return ProviderSpec(name, lab.SOURCE, Build(lab.COMMAND, {"LAB_PROTOCOL": release}))
    return ProviderSpec(name, f"hashicorp/{name}", Build((str(tools.released_provider(name, release)),)))


def _write(files, workdir):
    for old in list(workdir.glob("[!.]*/main.tf")):
        shutil.rmtree(old.parent)
    for name, text in files.items():
        (workdir / name).parent.mkdir(parents=True, exist_ok=True)
        (workdir / name).write_text(text)


@contextlib.contextmanager
def _meddling(step, workdir):
    cloud = lab.Cloud(workdir)
    for action, type_name, name in step["tampering"]:
        file = workdir / "files" / name
        if file.exists():
            file.unlink() if action == "remove" else file.write_text("edited")
        for id_ in [id_ for id_, found in cloud.objects(type_name).items() if found["name"] == name]:
            cloud.remove(type_name, id_) if action == "remove" else cloud.edit(
                type_name, id_, **_EDITS[type_name]
            )
    for fault in step["faults"]:
        cloud.inject(*fault)
    yield
    for operation, name, _ in step["faults"]:
        cloud.inject(operation, name, None)
