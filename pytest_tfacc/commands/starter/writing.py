"""Asking the provider for its schema, and writing the files that are missing."""

import contextlib
import os
import re
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pytest_tfacc.commands.starter import go_source, settings_file, workflow
from pytest_tfacc.commands.starter.first_test import choose_first_test
from pytest_tfacc.commands.starter.settings_file import collect_setting, settings_text
from pytest_tfacc.generate import samples
from pytest_tfacc.hcl.writing import body_of
from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.providers.go.building import GoBuilder, GoPackage
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.spec import Build
from pytest_tfacc.proxy.environment import without_credentials
from pytest_tfacc.settings.loading import load_settings
from pytest_tfacc.settings.providers import provider_specs
from pytest_tfacc.values.plain import from_python

_NEXT_STEPS = f"""
Next, with your API's credentials in the environment:
  pytest --tfacc --tfacc-mode=record    # creates real objects, and destroys them
  pytest --tfacc                        # replays, with no API and no credentials
Then commit these files and cassettes/. The workflow also runs these probes for more bugs:
  pytest --tfacc --tfacc-probe={workflow.PROBES}"""


def write_starter_files(folder: Path, given: Path | None, install_from: str | None) -> None:
    if not folder.is_dir():
        raise UsageError(f"{folder} is not a folder.")
    root = folder.resolve()
    repository = workflow.repository_root(root)
    source = workflow.install_source(install_from, repository)
    files, package = _settings_and_test(root, given)
    files[repository / ".github/workflows/tfacc.yml"] = workflow.workflow_text(
        repository, root, package, source
    )
    done = [
        f"{'wrote' if _create(path, text) else 'kept '} {display_path(path)}" for path, text in files.items()
    ]
    print("\n".join(done))
    if workflow.is_on_this_machine(source):
        print(
            f"\nThe workflow installs pytest-tfacc from {source}, which a hosted runner lacks.\n"
            "Set its TFACC_SOURCE to a git URL, or to a copy inside this repository."
        )
    print(_NEXT_STEPS)


def _settings_and_test(root: Path, given: Path | None) -> tuple[dict[Path, str], Path | None]:
    """The files by path, and the folder of the Go main package, if there is one."""
    builder = GoBuilder(while_building=_announcing)
    settings = load_settings(root, root)
    if has_settings := settings.root == root and settings.file.is_file():
        if not settings.providers:
            raise UsageError(f"{display_path(settings.file)} names no provider. Add one, or remove the file.")
        name, own = next(iter(settings.providers.items()))
        package = (root / own.go).resolve() if own.go else None
        build = provider_specs(settings, replaying=True, go=builder)[name].current
    else:
        location = _find_provider(root, given)
        package = location if location.is_dir() else None
        source = go_source.registry_source(package) if package else None
        credentials = go_source.credential_variables(root)
        name = source.rpartition("/")[2] if source else _name_in(location)
        binary = (
            builder.binary(GoPackage(name, package, (), root, display_path(package))) if package else location
        )
        build = Build((str(binary),), dict.fromkeys(credentials, "dummy"))

    with _running(name, build) as provider:
        prefixes = Counter(
            each.partition("_")[0] for types in provider.schemas.types.values() for each in types
        )
        name = name if has_settings else next((prefix for prefix, _ in prefixes.most_common(1)), name)
        runnable = settings_file.runnable_examples(root, name)
        test = choose_first_test(provider, root, runnable)
        block = provider.schemas.provider.block
    text = ""
    if not has_settings:
        start = {
            "go" if package else "path": _as_setting(location, root),
            **({"source": source} if source else {}),
        }
        config = body_of(block, from_python(samples.sample_of(block)), settings_file.provider_arguments(root))
        text = settings_text(name, start, config, credentials, collect_setting(root, runnable))
    test_file = root / "tests" / ("test_" + re.sub(r"\W", "_", test.type_name) + ".py")
    return {settings.file if has_settings else root / "tfacc.toml": text, test_file: test.text}, package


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
def _announcing(provider: str) -> Iterator[None]:
    print(f"Building provider {provider}. The first build can take minutes.", flush=True)
    yield


@contextlib.contextmanager
def _running(name: str, build: Build) -> Iterator[Provider]:
    """It is never configured, and finds no credentials."""
    with tempfile.TemporaryDirectory(prefix="tfacc-init-") as scratch:
        home = Path(scratch)
        launcher = Launcher(home, home / "log", lambda own: {**without_credentials(os.environ, home), **own})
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
