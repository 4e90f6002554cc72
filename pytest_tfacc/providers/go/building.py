"""Builds each Go provider once a run, and not at all when none of its inputs changed."""

import atexit
import contextlib
import dataclasses
import fcntl
import functools
import glob
import hashlib
import itertools
import json
import os
import re
import shutil
import tempfile
import textwrap
import warnings
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.model.files import display_path
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.overlay import NoOverlay, changed_packages, own_files, write_overlay
from pytest_tfacc.providers.go.tool import GoError, json_documents, module_root, run_go

BUILDS_FOLDER = ".tfacc"
_SOURCE = re.compile(r"(?<!_test)\.go$|\.([ch](pp|xx)?|cc|hh|[mfFsS]|for|f90|sx|swig(cxx)?|syso|pgo)$")
_MODULE_FILES = ("go.mod", "go.sum", "go.work", "go.work.sum", "vendor/modules.txt")
_VERSION_MANAGER_FILES = (".go-version", ".tool-versions", "mise.toml")
_VARIABLE = re.compile(r"GO[A-Z0-9]+|CGO_\w+|CC|CXX|PKG_CONFIG\w*")
_FLAGS_THAT_NAME_INPUTS = ("-overlay", "-modfile", "-pgo=", "-toolexec")


class BuildFailure(UsageError):
    """A Go provider did not build, which no later test of the run can mend."""


@dataclass(frozen=True)
class GoPackage:
    provider: str
    folder: Path
    flags: tuple[str, ...]
    project: Path
    """The folder that keeps the binary."""
    origin: str = dataclasses.field(compare=False)
    overlay: bool = True
    is_test: bool = False
    """Whether to build the package's tests, and not its program."""

    @property
    def title(self) -> str:
        return f"the tests in {display_path(self.folder)}" if self.is_test else f"provider {self.provider}"


@dataclass(frozen=True)
class Binary:
    path: Path
    has_overlay: bool


class GoBuilder:
    def __init__(
        self,
        run_id: str | None = None,
        counters: Path | None = None,
        while_building: Callable[[str], AbstractContextManager[object]] = contextlib.nullcontext,
        on_progress: Callable[[int, int], object] = lambda _compiled, _most: None,
        on_plain_build: Callable[[str], object] = warnings.warn,
    ) -> None:
        """Processes with one `run_id` share a failure too. With `counters`, builds measure Go coverage.

        `on_progress` is told how many packages are compiled, and how many there are, cached ones included.
        `on_plain_build` is told why a provider has to do without the overlay.
        """
        self._run_id = run_id or os.urandom(8).hex()
        self._counters = counters
        self._while_building = while_building
        self._on_progress = on_progress
        self._on_plain_build = on_plain_build
        self._binaries: dict[GoPackage, Binary] = {}

    @property
    def environment(self) -> Mapping[str, str]:
        """What its binaries need when they run."""
        return {"GOCOVERDIR": str(self._counters)} if self._counters else {}

    def binary(self, package: GoPackage) -> Path:
        return self.built(package).path

    def built(self, package: GoPackage) -> Binary:
        if package not in self._binaries:
            try:
                self._binaries[package] = self._up_to_date(package)
            except (GoError, OSError) as error:
                root = display_path(module_root(package.folder) or package.folder)
                place = "" if root == "." else f" in {root}"
                problem = f"{package.title} {'do' if package.is_test else 'does'} not build{place}"
                raise BuildFailure(f"{package.origin}: {problem}:\n\n{error}") from None
        return self._binaries[package]

    def _up_to_date(self, package: GoPackage) -> Binary:
        if not package.folder.is_dir():
            raise GoError("There is no such folder. Name the folder of the provider's main package.")
        if (root := module_root(package.folder)) is None:
            raise GoError("There is no go.mod in that folder or above it.")
        # Without the commit's stamp, a new commit alone needs no new binary.
        flags = ["-buildvcs=false", *(["-cover"] if self._counters else []), *package.flags]
        if package.is_test:
            flags = [*_test_flags(covers=bool(self._counters)), *flags]
        identity = json.dumps([package.provider, str(package.folder), flags, package.overlay])
        key = hashlib.sha256(identity.encode()).hexdigest()[:12]
        folder = writable_folder(package.project / BUILDS_FOLDER / f"go-{key}")
        binary, record = folder / f"terraform-provider-{package.provider}", folder / "inputs.json"
        binary = folder / f"{package.folder.name}.test" if package.is_test else binary
        with _alone_in(folder):
            if not self._is_current(binary, record):
                with self._while_building(package.title):
                    self._build(root, package, flags, binary, record)
            why_plain = json.loads(record.read_bytes()).get("why_plain")
        if why_plain and package.is_test:
            self._on_plain_build(
                "the Go tests were built without the overlay, so their random names will not replay, and a "
                f"client that ignores HTTPS_PROXY may reach the API: {why_plain}"
            )
        elif why_plain:
            self._on_plain_build(
                f"provider {package.provider} was built without the overlay, so its sleeps are not skipped "
                f"and its clients may bypass the recorder: {why_plain}\n"
                "Set `go_overlay = false` for it to build plainly without this notice."
            )
        return Binary(binary, package.overlay and not why_plain)

    def _is_current(self, binary: Path, record: Path) -> bool:
        try:
            last = json.loads(record.read_bytes())
            if last["run"] == self._run_id and last.get("error"):
                raise GoError(last["error"])
            inputs = Inputs(**last["inputs"])
            return _stamp(binary) == last["binary"] and (
                last["run"] == self._run_id
                or (inputs.is_complete and inputs.fingerprint() == last["fingerprint"])
            )
        except (OSError, ValueError, KeyError, TypeError):
            return False

    def _build(
        self, root: Path, package: GoPackage, flags: Sequence[str], binary: Path, record: Path
    ) -> None:
        main = f"./{package.folder.relative_to(root)}"
        record.unlink(missing_ok=True)
        binary.unlink(missing_ok=True)  # Go would keep a damaged one whose build id is right.
        try:
            inputs, packages = _find_inputs(root, main, flags, is_test=package.is_test)
            fingerprint = inputs.fingerprint()  # Taken first, so that an edit during the build counts.
            command = ("test", "-c", "-vet=off") if package.is_test else ("build", "-v")
            build = functools.partial(self._compile, command, root, main, binary, packages)
            why_plain = _build_with_overlay(build, root, flags) if package.overlay else ""
            if why_plain or not package.overlay:
                build(flags, {})
        except GoError as error:
            record.write_text(json.dumps({"run": self._run_id, "error": str(error)}))
            raise
        built = {"inputs": vars(inputs), "fingerprint": fingerprint, "binary": _stamp(binary)}
        record.write_text(json.dumps({"run": self._run_id, "why_plain": why_plain, **built}))

    def _compile(
        self,
        command: Sequence[str],
        root: Path,
        main: str,
        binary: Path,
        packages: Collection[str],
        flags: Sequence[str],
        environment: Mapping[str, str],
    ) -> None:
        compiled = itertools.count(1)

        def is_progress(line: str) -> bool:
            if line in packages:
                self._on_progress(next(compiled), len(packages))
            return line in packages

        arguments = (*command, *flags, "-o", str(binary), main)
        run_go(root, *arguments, environment=environment, is_progress=is_progress)


def _build_with_overlay(
    build: Callable[[Sequence[str], Mapping[str, str]], None], root: Path, flags: Sequence[str]
) -> str:
    """Returns why that is not possible, or nothing. Go's cache goes by content, so any folder will do."""
    with tempfile.TemporaryDirectory(prefix="tfacc-overlay-") as folder:
        try:
            overlay = write_overlay(Path(folder), root, flags)
        except (NoOverlay, OSError, UnicodeError) as reason:
            return f"{reason}."
        try:
            build(overlay.flags, overlay.environment)
        except GoError as error:
            failure = f"Go refused it:\n{textwrap.indent(str(error), '  ')}"
            try:
                run_go(root, "build", *overlay.flags, *changed_packages(), environment=overlay.environment)
            except GoError:
                return failure
            # A plain build would compile everything again, only to stop at the same line of the user's.
            if re.search(r"\.go:\d+:\d+: ", str(error)):
                raise
            return failure
    return ""


def _test_flags(*, covers: bool) -> list[str]:
    """As `go test` does, leave out what only a debugger reads. That halves the time to link."""
    stripping = [] if "-ldflags" in os.environ.get("GOFLAGS", "") else ["-ldflags=-s -w"]
    return [*stripping, *["-coverpkg=./..."] * covers]


def _stamp(binary: Path) -> list[int]:
    status = binary.stat()
    return [status.st_size, status.st_mtime_ns]


def writable_folder(folder: Path) -> Path:
    """In a project that cannot be written to, the binary lasts for one run."""
    with contextlib.suppress(OSError):
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            (folder / ".gitignore").write_text("*\n")
        if os.access(folder, os.W_OK):
            return folder
    spare = tempfile.mkdtemp(prefix="tfacc-go-")
    atexit.register(shutil.rmtree, spare, ignore_errors=True)
    return Path(spare)


@contextlib.contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    with (folder / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


@dataclass(frozen=True)
class Inputs:
    packages: Sequence[str]
    """The folders of the packages that can be edited: all but the toolchain's and the module cache's."""
    embedded: Sequence[str]
    """Globs, since a file that is added later may match."""
    files: Sequence[str]
    """Some do not exist, and matter once they do."""
    is_complete: bool

    def fingerprint(self) -> str:
        variables = sorted(pair for pair in os.environ.items() if _VARIABLE.fullmatch(pair[0]))
        stamps = sorted(_stamps([shutil.which("go") or "", *self._paths()]))
        return hashlib.sha256(json.dumps([variables, stamps]).encode()).hexdigest()

    def _paths(self) -> Iterator[str]:
        yield from self.files
        for folder in self.packages:
            with contextlib.suppress(OSError), os.scandir(folder) as entries:
                yield from (entry.path for entry in entries if _SOURCE.search(entry.name))
        for pattern in self.embedded:
            for match in glob.glob(pattern, include_hidden=True):  # noqa: PTH207
                if not Path(match).is_dir():
                    yield match
                yield from (f"{parent}/{name}" for parent, _, names in os.walk(match) for name in names)


def _find_inputs(root: Path, package: str, flags: Sequence[str], *, is_test: bool) -> tuple[Inputs, set[str]]:
    """Also returns the import paths. Go says what goes in, so `replace` and `vendor` need no rules here."""
    environment = json.loads(
        run_go(root, "env", "-json", "GOENV", "GOFLAGS", "GOMODCACHE", "GOROOT", "GOWORK")
    )
    fields = "-json=Dir,ImportPath,Name,Standard,Module,EmbedPatterns,TestEmbedPatterns,XTestEmbedPatterns"
    options = ["-e", "-deps", *["-test"] * is_test, fields]
    listed = list(json_documents(run_go(root, "list", *flags, *options, package)))
    if listed and not is_test and (name := listed[-1].get("Name", "main")) != "main":
        raise GoError(f"{package} is package {name}. Name the folder of the provider's main package.")
    own = [
        each
        for each in listed
        if "Dir" in each
        and not each.get("Standard")
        and not each["Dir"].startswith(f"{environment['GOMODCACHE'] or os.devnull}/")
    ]
    modules = {Path(folder) for each in own if (folder := each.get("Module", {}).get("Dir"))}
    workspace = Path(environment["GOWORK"])
    if workspace.is_absolute():
        # A module that supplies no package still has a say in the versions.
        modules.update(map(Path, run_go(root, "list", "-m", "-f", "{{.Dir}}").splitlines()))
    names = (*_MODULE_FILES, *_VERSION_MANAGER_FILES)
    files = [folder / name for folder in {root, *root.parents, *modules} for name in names]
    files += [Path(environment["GOENV"]), Path(environment["GOROOT"], "VERSION"), *own_files()]
    files += [workspace] if workspace.is_absolute() else []
    given = " ".join([environment["GOFLAGS"], *flags])
    inputs = Inputs(
        packages=[each["Dir"] for each in own],
        embedded=[
            f"{glob.escape(each['Dir'])}/{pattern.removeprefix('all:')}"
            for each in own
            for field in ("EmbedPatterns", *["TestEmbedPatterns", "XTestEmbedPatterns"] * is_test)
            for pattern in each.get(field, ())
        ]
        + [f"{glob.escape(str(root / package))}/*_test.go"] * is_test,
        files=list(map(str, files)),
        is_complete=not any(flag in given for flag in _FLAGS_THAT_NAME_INPUTS),
    )
    return inputs, {each["ImportPath"] for each in listed}


def _stamps(paths: Sequence[str]) -> Iterator[tuple[str, int, int, int]]:
    for path in paths:
        with contextlib.suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            # The change time also gives away a copy that kept the size and the modification time.
            yield path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
