"""The providers of one working folder: those inside the test's process, and `ExternalProviders`."""

import json
import re
import uuid
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from pytest_tfacc.gotests.standin.configs import Requirement
from pytest_tfacc.gotests.standin.versions import Version, fits, parse_version, some_version
from pytest_tfacc.model.diagnostics import Diagnostic, DiagnosticError
from pytest_tfacc.model.findings import Code, UsageError
from pytest_tfacc.providers.attached import AttachedConnection
from pytest_tfacc.providers.client import Provider
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.providers.launcher import Launcher
from pytest_tfacc.providers.schema_cache import SchemaCache
from pytest_tfacc.providers.spec import Attachment, Build, ProviderSpec

REATTACH_VARIABLE = "TF_REATTACH_PROVIDERS"
TERRAFORM_HOST = "registry.terraform.io"

_LEGACY_NAMESPACE = "/-/"
_VERSION_IN_A_PATH = re.compile(r"(?:terraform-provider-[\w-]+?[_-]v?|/)(\d+\.\d+\.\d+)(?=$|/|_x\d)")
_NOT_PASSED_ON = ("TF_", "TFACC_", "PLUGIN_", "GO", "PWD", "CHECKPOINT_")
"""The variables that the test's process has for itself, and for the CLI."""


def full_source(source: str, host: str = TERRAFORM_HOST) -> str:
    parts = source.lower().split("/")
    return "/".join([*(host, "hashicorp")[: 3 - len(parts)], *parts])


def reattach_entries(environment: Mapping[str, str]) -> dict[str, Any]:
    """By source. The framework also offers each provider under an address for Terraform 0.12."""
    entries: dict[str, Any] = json.loads(environment.get(REATTACH_VARIABLE) or "{}") or {}
    return {source: entry for source, entry in entries.items() if _LEGACY_NAMESPACE not in source}


@dataclass(frozen=True)
class ReattachingLauncher(Launcher):
    """The framework serves its providers anew for each command. Their schemas are asked for once."""

    def launch(self, name: str, build: Build) -> Provider:
        if build.attachment is None:
            return super().launch(name, build)
        known, cache = description_of(build), SchemaCache(None, build, {})
        if known.schemas and known.schemas.is_optional:
            cache.key = known.holds_for = REATTACH_VARIABLE
        try:
            connection = AttachedConnection(name, build.attachment)
        except UsageError:
            crash = Diagnostic(f"provider {name} ended with the test's process", code=Code.PROVIDER_CRASH)
            raise DiagnosticError([crash]) from None
        return self._client(connection, build, cache)


class External(NamedTuple):
    spec: ProviderSpec
    """Its current build is the chosen one, and its source is the one in the config."""
    version: Version
    release: str | None = None


class Providers:
    def __init__(self, settings: Mapping[str, ProviderSpec], launcher: Launcher, notices: list[str]) -> None:
        self.specs: dict[str, ProviderSpec] = {}
        """All that the latest command can use. The engine holds this very dict."""
        self.reattached: dict[str, ProviderSpec] = {}
        self.external: dict[str, External] = {}
        """By source, without a host."""
        self.sources: dict[str, str] = {}
        """The full address of each provider that there ever was, by its name in `specs`."""
        self._settings = settings
        self._launcher = launcher
        self._notices = notices
        self._passed_on: dict[str, str] = {}
        self._generation = uuid.uuid4().hex

    @property
    def release(self) -> str | None:
        return next((each.release for each in self.external.values() if each.release), None)

    @property
    def builds(self) -> object:
        """It changes whenever a provider may have become another program."""
        return self._generation, [(name, each.current.command) for name, each in self.specs.items()]

    def environment(self, own: Mapping[str, str]) -> Mapping[str, str]:
        """An external provider also gets what the test has set, as it does below the real CLI."""
        return self._launcher.environment({**self._passed_on, **own})

    def forget(self) -> None:
        """The framework runs `init` whenever a step brings providers of its own."""
        self._generation = uuid.uuid4().hex
        self.external = {}

    def update(
        self, environment: Mapping[str, str], requirements: Iterable[Requirement], stored: Iterable[str]
    ) -> None:
        """`stored` are the sources that the state names."""
        entries = reattach_entries(environment)
        self.reattached = {spec.name: spec for spec in map(self._reattached, entries, entries.values())}
        wanted: dict[str, list[Requirement]] = {}
        for each in requirements:
            if not self._is_reattached(each.source):
                wanted.setdefault(_without_host(each.source), []).append(each)
        earlier, external = self.external, {}
        for source, group in wanted.items():
            constraint = ", ".join(each.constraint for each in group if each.constraint)
            # As with a lock file, a later config need not repeat the constraint.
            is_settled = source in earlier and fits(earlier[source].version, constraint)
            external[source] = earlier[source] if is_settled else self._choose(group[0], constraint)
        for source in stored:
            short = _without_host(source)
            if short not in external and not self._is_reattached(source) and (spec := self._find(source)):
                external[short] = earlier.get(short) or _as_is(replace(spec, source=source), "")
        self.external = external
        self._gather()
        if external:
            usual = self._launcher.environment({})
            self._passed_on = {
                name: text
                for name, text in environment.items()
                if name not in usual and not name.startswith(_NOT_PASSED_ON)
            }

    def spec_of(self, source: str) -> ProviderSpec:
        for spec in self.specs.values():
            if spec.has_source(full_source(source)):
                return spec
        raise _missing(Requirement(source.rpartition("/")[2], source))

    def _gather(self) -> None:
        self.specs.clear()
        self.specs.update(self.reattached)
        for spec, _, release in self.external.values():
            name = f"{spec.name}-external" if spec.name in self.specs else spec.name
            releases = {release: spec.current} if release else {}
            self.specs[name] = ProviderSpec(name, full_source(spec.source), spec.current, releases=releases)
        self.sources.update((name, spec.source) for name, spec in self.specs.items())

    def _reattached(self, source: str, entry: Mapping[str, Any]) -> ProviderSpec:
        name, address = source.rpartition("/")[2], entry["Addr"]
        target = f"unix:{address['String']}" if address["Network"] == "unix" else address["String"]
        attachment = Attachment(int(entry.get("ProtocolVersion") or 5), target)
        build = Build((REATTACH_VARIABLE, name, self._generation), {}, REATTACH_VARIABLE, attachment)
        return ProviderSpec(name, full_source(source), build)

    def _is_reattached(self, source: str) -> bool:
        return any(spec.has_source(full_source(source)) for spec in self.reattached.values())

    def _find(self, source: str, name: str = "") -> ProviderSpec | None:
        by_source = (spec for spec in self._settings.values() if spec.has_source(full_source(source)))
        return next(by_source, None) or self._settings.get(
            source.rpartition("/")[2], self._settings.get(name)
        )

    def _choose(self, wanted: Requirement, constraint: str) -> External:
        """The newest release that fits, or else the provider's own binary, if that may be what is meant."""
        spec = self._find(wanted.source, wanted.name)
        if spec is None:
            raise _missing(wanted)
        spec = replace(spec, source=wanted.source)
        candidates = [
            External(replace(spec, current=build), version, label)
            for label, build in spec.releases.items()
            if (version := parse_version(label) or _version_in(build))
        ]
        own_version = _version_in(spec.current)
        candidates += [External(spec, own_version)] if own_version else []
        if fitting := [each for each in candidates if fits(each.version, constraint)]:
            return max(fitting, key=lambda each: each.version)
        # An upgrade test that ran today's code twice would pass, and prove nothing.
        is_under_test = bool(spec.releases) or spec.current.has_overlay or _is_from_source(spec.current)
        if constraint and (own_version or is_under_test or some_version(constraint) is None):
            raise _no_release(spec, constraint, candidates)
        if constraint:
            notice = f"the version of provider {spec.name} is not known, and is taken to fit {constraint!r}."
            self._notices.append(notice)
        return _as_is(spec, constraint)


def _as_is(spec: ProviderSpec, constraint: str) -> External:
    return External(spec, _version_in(spec.current) or some_version(constraint) or Version((0, 0, 1)))


def _without_host(source: str) -> str:
    return full_source(source).partition("/")[2]


def _is_from_source(build: Build) -> bool:
    return re.search(r"\.go\b", build.origin) is not None


def _version_in(build: Build) -> Version | None:
    """As in `terraform-provider-random_v3.6.0_x5`, or in the folders of a mirror."""
    program = build.command[0]
    found = _VERSION_IN_A_PATH.findall(program) if not _is_from_source(build) else ()
    return parse_version(found[-1]) if found and "terraform-provider-" in program else None


def _missing(wanted: Requirement) -> DiagnosticError:
    detail = f"The test needs the provider {wanted.source}, which it does not serve. Nothing is downloaded."
    fix = f"Add [tool.tfacc.providers.{wanted.name}] to the settings, with the path of its binary."
    return DiagnosticError([Diagnostic("Missing external provider", detail, code=Code.UNSUPPORTED, fix=fix)])


def _no_release(spec: ProviderSpec, constraint: str, candidates: list[External]) -> DiagnosticError:
    known = ", ".join(str(each.version) for each in candidates) or "none"
    detail = f'The test needs {spec.source} in version "{constraint}". The settings have these: {known}.'
    label = some_version(constraint) or "VERSION"
    fix = f'Add releases = {{ "{label}" = "PATH" }} to the settings of provider {spec.name}.'
    return DiagnosticError([Diagnostic("Missing provider release", detail, code=Code.UNSUPPORTED, fix=fix)])
