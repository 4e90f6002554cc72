"""Asking the provider for its schema, and writing the files that are missing."""

import contextlib
import functools
import os
import re
import socket
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from pytest_tfacc.commands.starter import credentials, examples, go_source, workflow
from pytest_tfacc.commands.starter.first_test import FirstTest, choose_first_test
from pytest_tfacc.commands.starter.go_suite import GoSuite, find_go_suite
from pytest_tfacc.commands.starter.settings_file import Collection, settings_text
from pytest_tfacc.engines.objchange.shapes import with_empty_blocks
from pytest_tfacc.generate import samples
from pytest_tfacc.hcl.writing import body_of
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.providers.go.building import GoBuilder, GoPackage
from pytest_tfacc.providers.launcher import DEFAULT_TIMEOUT_SECONDS, Launcher
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.proxy.environment import for_provider, without_credentials
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.models import check_upstream
from pytest_tfacc.settings.providers import provider_specs
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.wire import from_document

_PROGRESS_SECONDS = 15
_CONFIGURE_SECONDS = 10
_NEXT_STEPS = """
First, at no cost:
  pytest --tfacc -k plan                # validates and plans, with no API and no credentials
{warning}
Next, with the credentials of a test account in the environment:
  pytest --tfacc --tfacc-mode=record --tfacc-explore-dry-run
                                        # only plans, and lists the experiments
  pytest --tfacc --tfacc-mode=record    # also runs the experiments, on real objects, and destroys them
  pytest --tfacc                        # replays, with no API and no credentials
Then commit these files and cassettes/. The workflow also runs these probes for more bugs:
  pytest --tfacc --tfacc-probe={probes}"""
_RECORD_GO_TESTS = """
Next, once, with the variables that `go test` needs. It creates and destroys what `go test` would:
  pytest --tfacc --tfacc-mode=record
Then, with no API and no credentials:
  pytest --tfacc --tfacc-probe={probes}
Commit these files and cassettes/."""
_REPLAY_GO_TESTS = """
Next, with no API and no credentials:
  pytest --tfacc --tfacc-probe={probes}
Put the variables that `go test` needs into `replay_env`. For a test that has no cassette:
  pytest --tfacc --tfacc-mode=record-missing -k NAME"""
_COSTLY = """
Warning: recording may cost money, since {cost}.
Exploring creates it several times. Read {file} first.
"""


@dataclass(frozen=True)
class _Starter:
    settings_file: Path
    settings: str
    test: FirstTest | None
    """A provider that has Go tests needs none."""
    package: Path | None
    """The folder of the Go main package."""
    collection: Collection | None = None
    suite: GoSuite | None = None


def write_starter_files(
    folder: Path, given: Path | None, install_from: str | None, upstream: str | None = None
) -> None:
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder.")
    try:
        if upstream is not None:
            check_upstream(upstream)
    except ValueError as error:
        raise UsageError(f"--upstream is not valid: {error}.") from None
    root = folder.resolve()
    repository = workflow.repository_root(root)
    source = workflow.install_source(install_from, repository)
    starter = _starter(root, given, upstream)
    files = {starter.settings_file: starter.settings}
    if starter.test:
        files[_file_of(starter.test, root)] = starter.test.text
    files[repository / ".github/workflows/tfacc.yml"] = workflow.workflow_text(
        repository, root, starter.package, source
    )
    done = [
        f"{'wrote' if _create(path, text) else 'kept '} {display_path(path)}" for path, text in files.items()
    ]
    print("\n".join(done))
    if starter.suite:
        print(f"\n{starter.suite.summary}")
    if starter.collection and starter.collection.examples:
        print(f"\n{starter.collection.summary}")
    if workflow.is_on_this_machine(source):
        print(
            f"\nThe workflow installs pytest-tfacc from {source}, which a hosted runner lacks.\n"
            "Set its TFACC_SOURCE to a git URL, or to a copy inside this repository."
        )
    print(_next_steps(starter, root))


def _file_of(test: FirstTest, root: Path) -> Path:
    return root / "tests" / ("test_" + re.sub(r"\W", "_", test.type_name) + ".py")


def _next_steps(starter: _Starter, root: Path) -> str:
    if starter.test is None:
        is_recorded = starter.suite and starter.suite.cassette
        return (_REPLAY_GO_TESTS if is_recorded else _RECORD_GO_TESTS).format(probes=workflow.PROBES)
    cost = starter.test.cost
    warning = _COSTLY.format(cost=cost, file=display_path(_file_of(starter.test, root))) if cost else ""
    return _NEXT_STEPS.format(warning=warning, probes=workflow.PROBES)


def _starter(root: Path, given: Path | None, upstream: str | None) -> _Starter:
    builder = GoBuilder(while_building=_showing_progress)
    settings = load_settings(root, root)
    if not (settings.root == root and settings.file.is_file()):
        return _from_nothing(root, _find_provider(root, given), builder, upstream)
    if not settings.providers:
        raise UsageError(f"{display_path(settings.file)} names no provider. Add one, or remove the file.")
    name, own = next(iter(settings.providers.items()))
    package = (root / own.go).resolve() if own.go else None
    if settings.go_tests:
        return _Starter(settings.file, "", None, package)
    if suite := find_go_suite(root):
        print(f"To run your Go tests too, put this at the top of {display_path(settings.file)}:")
        print(f"\n{suite.setting}", end="")
    with _running(name, provider_specs(settings, replaying=True, go=builder)[name].current) as provider:
        whole = (each for each in examples.find_examples(root) if not each.missing(name))
        test = choose_first_test(provider, whole)
    return _Starter(settings.file, "", test, package)


def _from_nothing(root: Path, location: Path, builder: GoBuilder, upstream: str | None) -> _Starter:
    package = location if location.is_dir() else None
    module = go_source.module_name(package) if package else None
    name = module[1] if module else _name_in(location)
    binary = (
        builder.binary(GoPackage(name, package, (), root, display_path(package))) if package else location
    )
    suite = find_go_suite(root)
    variables = credentials.credential_variables(root, package, binary, [name])
    build = Build((str(binary),), dict.fromkeys(variables, credentials.DUMMY))
    found = examples.find_examples(root)
    with _running(name, build) as provider:
        prefixes = Counter(
            each.partition("_")[0] for types in provider.schemas.types.values() for each in types
        )
        prefix = next((prefix for prefix, _ in prefixes.most_common(1)), name)
        whole = (each for each in found if not each.missing(prefix))
        test = None if suite else choose_first_test(provider, whole)
        block = provider.schemas.provider.block
    source = go_source.registry_source(root, package, (name, prefix))
    start = {
        "go" if package else "path": _as_setting(location, root),
        **({"source": source} if source else {}),
    }
    config = body_of(block, from_python(samples.sample_of(block)), examples.provider_arguments(root))
    dummies = build.env
    # An SDK often checks the form of a key. Others are not configured, since some ignore the proxy.
    if not go_source.set_up_strings(root).issuperset(variables):
        dummies = credentials.accepted_dummies(variables, functools.partial(_complaint, name, build))
    collection = Collection.of(root, found, prefix, test.example.path if test and test.example else None)
    if suite:  # Recording is to create only what the Go tests do.
        collection = replace(collection, applied=())
        dummies = {**credentials.dummies_for(suite.required), **dummies}
    tests = (suite.setting if suite else "") + collection.setting
    text = settings_text(prefix, start, config, dummies, tests, upstream)
    return _Starter(root / "tfacc.toml", text, test, package, collection, suite)


def _complaint(name: str, build: Build, variables: Mapping[str, str]) -> str:
    """The provider's errors when it is configured with these variables."""
    with (
        contextlib.suppress(ValueError, UsageError),
        _running(name, replace(build, env=variables), _CONFIGURE_SECONDS) as provider,
    ):
        block = provider.schemas.provider.block
        reply = provider.configure(
            with_empty_blocks(block, from_document(samples.sample_of(block), block.type))
        )
        return "\n".join(str(each) for each in reply.diagnostics if each.is_error)
    return ""


def _find_provider(root: Path, given: Path | None) -> Path:
    if given:
        if not given.exists():
            raise UsageError(f"--provider: {given} does not exist.")
        return given.resolve() if given.is_dir() else Path(os.path.abspath(given))  # noqa: PTH100
    binaries = (path for place in (root, root / "bin") for path in sorted(place.glob("terraform-provider-*")))
    found = go_source.main_package(root) or next(filter(_is_program, binaries), None)
    if found is None:
        raise UsageError(
            f"{root} holds neither a provider's Go main package nor a terraform-provider-* program.\n"
            "Run this in the provider's repository, or pass --provider."
        )
    return found


def _is_program(path: Path) -> bool:
    return path.is_file() and os.access(path, os.X_OK)


def _name_in(location: Path) -> str:
    return re.split(r"[^a-zA-Z0-9-]", location.name.removeprefix("terraform-provider-"))[0] or "provider"


def _as_setting(location: Path, root: Path) -> str:
    path = location.relative_to(root) if location.is_relative_to(root) else location
    return str(path).replace("${", "$${")


@contextlib.contextmanager
def _showing_progress(title: str) -> Iterator[None]:
    print(f"Building {title}. The first build can take minutes.", flush=True)
    started, done = time.monotonic(), threading.Event()

    def tell() -> None:
        while not done.wait(_PROGRESS_SECONDS):
            print(f"  still building, after {time.monotonic() - started:.0f} s", flush=True)

    teller = threading.Thread(target=tell, daemon=True)
    teller.start()
    try:
        yield
    finally:
        done.set()
        teller.join()
    print(f"Built in {time.monotonic() - started:.0f} s. Reading its schema and examples.", flush=True)


@contextlib.contextmanager
def _running(name: str, build: Build, timeout: float = DEFAULT_TIMEOUT_SECONDS) -> Iterator[Provider]:
    """Starts a provider that finds no credentials, and whose proxy refuses every connection."""
    with tempfile.TemporaryDirectory(prefix="tfacc-init-") as scratch, socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        home, proxy = Path(scratch), f"http://127.0.0.1:{deaf.getsockname()[1]}"
        ambient = without_credentials(os.environ, home)
        launcher = Launcher(
            home, home / "log", lambda own: for_provider({**ambient, **own}, proxy, Path(os.devnull)), timeout
        )
        try:
            with contextlib.closing(launcher.launch(name, build)) as provider:
                yield provider
        except DiagnosticError as error:
            reasons = (f"{each.summary}\n{each.detail}".strip() for each in error.diagnostics)
            raise UsageError("The provider's schema cannot be read: " + "\n".join(reasons)) from None


def _create(path: Path, text: str) -> bool:
    if os.path.lexists(path):
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise UsageError(f"{display_path(path)} cannot be written: {error.strerror}.") from None
    return True
