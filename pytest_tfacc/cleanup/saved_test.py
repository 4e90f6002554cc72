"""`test.json`: all but the state that it takes to destroy a test's objects."""

import contextlib
import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from pytest_tfacc.cleanup import environment
from pytest_tfacc.configs.sources import files_around
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.model.files import read_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.proxy.destinations import Upstream
from pytest_tfacc.secrets.policy import SHORTEST_RANDOM, Policy
from pytest_tfacc.secrets.values import strings_in
from pytest_tfacc.settings.models import Settings, policy_of
from pytest_tfacc.settings.problems import MAX_BYTES
from pytest_tfacc.values.types import type_from_json, type_to_json
from pytest_tfacc.values.wire import from_document, to_document

FORMAT = 1
_NEEDED_SETTINGS = {"providers", "parallelism", "timeout", "allow"}
_CONFIG_SUFFIXES = (".tf", ".tf.json", ".tfvars", ".tfvars.json")


@dataclass(frozen=True)
class SavedTest:
    test: str
    engine: str
    settings: Settings
    upstreams: Mapping[str, Upstream]
    """Certificates and keys are named by their paths."""
    endpoints: Mapping[str, str]
    """The API that each local endpoint stood for."""
    environment: Mapping[str, str]
    workdir: Path
    config: Configuration
    contents: Mapping[str, bytes]
    """The config's files, by path in the working folder."""

    def as_document(self) -> dict[str, Any]:
        config = self.config
        settings = self.settings.model_dump(mode="json", include=_NEEDED_SETTINGS, exclude_defaults=True)
        variables = {
            name: {"type": type_to_json(value.type), "value": to_document(value, value.type)}
            for name, value in config.variables.items()
        }
        contents = {name: content.decode(errors="surrogateescape") for name, content in self.contents.items()}
        settings, variables, contents = self._without_credentials(settings, variables, contents)
        return {
            "format": FORMAT,
            "test": self.test,
            "engine": self.engine,
            "settings": settings | {"file": str(self.settings.file.absolute())},
            "upstreams": dict(self.upstreams),
            "endpoints": dict(self.endpoints),
            "environment": dict(self.environment),
            "workdir": str(self.workdir),
            "config": {
                "files": dict(config.files),
                "origin": str(config.origin.absolute()),
                "name": config.name,
                "release": config.release,
                "variables": variables,
                "contents": contents,
            },
        }

    @classmethod
    def from_document(cls, document: Mapping[str, Any]) -> "SavedTest":
        config, texts = document["config"], TypeAdapter(dict[str, str]).validate_python
        variables = {
            name: from_document(each["value"], type_from_json(each["type"]))
            for name, each in config["variables"].items()
        }
        return cls(
            document["test"],
            document["engine"],
            Settings.model_validate(document["settings"]),
            TypeAdapter(dict[str, Upstream]).validate_python(document["upstreams"]),
            texts(document["endpoints"]),
            texts(document["environment"]),
            Path(document["workdir"]),
            Configuration(
                texts(config["files"]), Path(config["origin"]), variables, config["name"], config["release"]
            ),
            {name: text.encode(errors="surrogateescape") for name, text in config["contents"].items()},
        )

    def _without_credentials(self, settings: Any, variables: Any, contents: Any) -> list[Any]:
        """Settings and fixtures have read the environment by now, so its values are told by comparing."""
        given = set(strings_in([settings, variables]))
        suspects = {name for name, value in os.environ.items() if value in given}
        written = ""
        with contextlib.suppress(UsageError):
            written = read_text(self.settings.file, MAX_BYTES)
        suspects.update(re.findall(r"\$\{(\w+)", written))
        policy = policy_of(self.settings)
        names = self._secrets_from_fixtures(written, policy) | environment.credentials(
            os.environ, policy, suspects
        )
        hidden = environment.with_texts([settings, variables, contents], environment.hider(names))
        for provider in hidden[0].get("providers", {}).values():
            provider.pop("replay_env", None)
            for build in (provider, *provider.get("releases", {}).values()):
                for key, value in build.get("env", {}).items():
                    build["env"][key] = environment.reference(names[value]) if value in names else value
        return list(hidden)

    def _secrets_from_fixtures(self, settings_text: str, policy: Policy) -> dict[str, str]:
        """Such as a token from a vault. Each goes by the name under which its provider gets it."""
        providers = self.settings.providers.values()
        builds = (build for provider in providers for build in (provider, *provider.releases.values()))
        names: dict[str, str] = {}
        for name, value in (each for build in builds for each in build.env.items()):
            is_real = len(value) >= SHORTEST_RANDOM and value not in settings_text  # Not an emulator's.
            if is_real and policy.is_secret(name, "variable"):
                names |= environment.credentials({name: value}, policy)
        return names


def config_contents(config: Configuration, workdir: Path) -> dict[str, bytes]:
    """Not what a provider or the test wrote beside the config."""
    return {
        name: (workdir / name).read_bytes()
        for name in files_around(workdir)
        if name.endswith(_CONFIG_SUFFIXES) or (config.origin / name).is_file()
    }
