"""From a provider's settings to what is started or attached to, with its local endpoints in place."""

import contextlib
import json
import os
import re
import shutil
import sys
import warnings
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.building import GoBuilder, GoPackage
from pytest_tfacc.providers.go.tool import module_root
from pytest_tfacc.providers.spec import Attachment, Build, ProviderSpec
from pytest_tfacc.settings.models import BuildSettings, Settings
from pytest_tfacc.settings.problems import Keys

VARIABLE = "TF_REATTACH_PROVIDERS"
_SDK_DEFAULT_ADDRESS = "provider"


def provider_specs(
    settings: Settings, *, replaying: bool = False, go: GoBuilder | None = None
) -> dict[str, ProviderSpec]:
    """Builds those that are given as Go source, unless they are running under a debugger."""
    attached = attached_builds(settings)
    builder = go or GoBuilder()
    return {
        name: _spec(name, settings, replaying, builder, attached.get(name)) for name in settings.providers
    }


def _spec(
    name: str, settings: Settings, replaying: bool, go: GoBuilder, attached: Build | None
) -> ProviderSpec:
    provider, root = settings.providers[name], settings.root.absolute()

    def build(own: BuildSettings, *keys: str) -> Build:
        starter = own if own.way_to_start else provider
        table: Keys = ("providers", name, *(keys if own.way_to_start else ()))
        origin = settings.place((*table, starter.way_to_start))
        env = {**provider.env, **own.env, **(provider.replay_env if replaying else {})}
        folder, arguments = _go_source(starter, root)
        if folder is None:
            return Build(_command(starter, root), env, origin)
        flags = provider.go_flags if own.go_flags is None else own.go_flags
        overlay = provider.go_overlay if own.go_overlay is None else own.go_overlay
        binary = go.built(GoPackage(name, folder, tuple(flags or ()), root, origin, overlay is not False))
        command = (str(binary.path), *arguments)
        return Build(command, {**env, **go.environment}, origin, has_overlay=binary.has_overlay)

    releases = {label: build(release, "releases", label) for label, release in provider.releases.items()}
    return ProviderSpec(
        name, settings.source_of(name), attached or build(provider), provider.config, releases
    )


def _go_source(build: BuildSettings, root: Path) -> tuple[Path | None, list[str]]:
    """`go run` is built too: it would find neither its module nor its caches where providers run."""
    match build.command:
        case ["go", "run", package, *rest] if (root / package).is_dir() and module_root(root / package):
            return (root / package).resolve(), [_argument(argument, root) for argument in rest]
    return (root / build.go).resolve() if build.go else None, []


def _command(build: BuildSettings, root: Path) -> tuple[str, ...]:
    if not build.command:
        return (str(root / (build.path or "")),)
    program, *arguments = build.command
    return (_program(program, root), *(_argument(argument, root) for argument in arguments))


def _program(name: str, root: Path) -> str:
    if os.sep in name:
        return str(root / os.path.expanduser(name))  # noqa: PTH111 (pathlib raises for an unknown user)
    # pytest is often run from a virtual environment that is not on PATH.
    search = os.pathsep.join([str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath)])
    return shutil.which(name, path=search) or shutil.which(name, path=root) or name


def _argument(argument: str, root: Path) -> str:
    """A bare word such as `serve` stays as it is, even if a folder happens to have that name."""
    path = root / argument
    with contextlib.suppress(OSError):  # A script passed with -c is too long for a file name.
        if path.is_file() or ((os.sep in argument or argument in (".", "..")) and path.is_dir()):
            return str(path)
    return argument


def attached_builds(settings: Settings) -> dict[str, Build]:
    """By the provider's name in the settings."""
    builds = {}
    for address, attachment in _listed().items():
        if name := _provider_at(address, settings):
            env = settings.providers[name].env
            builds[name] = Build((VARIABLE, attachment.target), env, VARIABLE, attachment)
        elif settings.providers:
            message = f"{VARIABLE} lists {address}, which is the `source` of no provider in the settings."
            warnings.warn(message, stacklevel=1)
    return builds


def _listed() -> dict[str, Attachment]:
    try:
        return {
            address: Attachment(
                # Old SDKs, which speak only protocol 5, leave the version out.
                protocol=int(entry.get("ProtocolVersion") or 5),
                target=("unix:" if entry["Addr"]["Network"] == "unix" else "") + entry["Addr"]["String"],
            )
            for address, entry in json.loads(os.environ.get(VARIABLE) or "{}").items()
        }
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UsageError(
            f"{VARIABLE} is not what a provider prints when it is started with -debug. "
            "Copy that line again, with its single quotes, or unset the variable."
        ) from None


def _provider_at(address: str, settings: Settings) -> str | None:
    """A provider's own idea of its address is often loose, so its type alone will do."""
    if address == _SDK_DEFAULT_ADDRESS and len(settings.providers) == 1:
        return next(iter(settings.providers))
    parts = address.lower().split("/")
    for length in (2, 1):
        for name in settings.providers:
            if settings.source_of(name).lower().split("/")[-length:] == parts[-length:]:
                return name
    return None


def routed_providers(
    specs: Mapping[str, ProviderSpec], settings: Settings, endpoint: Callable[[str], str]
) -> dict[str, ProviderSpec]:
    routed = {}
    for name, spec in specs.items():
        urls = [url.rstrip("/") for url in settings.providers[name].local_endpoints]
        routed[name] = with_local_endpoints(spec, {url: endpoint(url) for url in urls})
    return routed


def with_local_endpoints(spec: ProviderSpec, local: Mapping[str, str]) -> ProviderSpec:
    """The provider, with each URL in its `config` and `env` replaced by its local endpoint."""

    def build(own: Build) -> Build:
        return replace(own, env={name: with_urls(value, local) for name, value in own.env.items()})

    releases = {label: build(release) for label, release in spec.releases.items()}
    return replace(spec, current=build(spec.current), config=with_urls(spec.config, local), releases=releases)


def with_urls(text: str, new: Mapping[str, str]) -> str:
    """A URL that only begins like one of these, as with a longer port number, stays."""
    if not new:
        return text
    longest_first = "|".join(map(re.escape, sorted(new, key=len, reverse=True)))
    return re.sub(rf"(?:{longest_first})(?![\w.:-])", lambda match: new[match[0]], text)
