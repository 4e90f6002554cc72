"""Finding the providers whose calls do not reach the recorder."""

import re
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from urllib.parse import urlsplit

from pytest_tfacc.configs.static_module import StaticModule, attributes_of, parsed
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.hcl import syntax
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.step import Step
from pytest_tfacc.model.unheard import UnheardProvider, UrlSetting, type_at
from pytest_tfacc.providers.apis import has_http_api, talks_to_a_server, url_name
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.secrets.values import texts
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.traffic.meaning import is_token_exchange, meaning_of
from pytest_tfacc.values.schema import Block

_URL = re.compile(r"(https?://)(?:[^/\s]*@)?([\w.:-]+(?:/[\w./-]*)?)")


class UnheardProviders:
    """Follows a test's steps. One call shows that a provider uses the recorder, for the rest of the test."""

    def __init__(
        self,
        settings: Settings,
        providers: Mapping[str, ProviderSpec],
        workdir: Path,
        redact: Callable[[str], str],
    ) -> None:
        self.latest: list[UnheardProvider] = []
        self._settings = settings
        self._providers = providers
        self._workdir = workdir
        self._redact = redact
        self._heard: set[str] = set()
        self._changes: dict[int, list[Operation]] = {}

    def after(self, step: Step, config: Configuration | None) -> list[UnheardProvider]:
        if step.number not in self._changes:  # A step may be checked twice.
            self.latest = list(self._find(step, config))
            self._changes[step.number] = _changes(step)
        return self.latest

    def _find(self, step: Step, config: Configuration | None) -> Iterator[UnheardProvider]:
        for name, spec in self._providers.items():
            described = (description_of(build).schemas for build in (spec.current, *spec.releases.values()))
            schemas = None if name in self._heard else next(filter(None, described), None)
            if not schemas or not talks_to_a_server(schemas.provider.block, spec.current.env):
                continue
            types = ChainMap(*(dict.fromkeys(each) for each in schemas.types.values()))
            if self._is_heard(name, types, [*step.earlier_calls, *step.calls]):
                self._heard.add(name)
                continue
            yield UnheardProvider(
                name,
                types,
                has_http_api(schemas.provider.block, spec.current.env),
                self._url_setting(name, schemas.provider.block, config),
                [each for each in _changes(step) if type_at(each.address) in types],
                [each for each in chain(*self._changes.values()) if type_at(each.address) in types],
            )

    def _is_heard(self, name: str, types: Mapping[str, None], calls: Sequence[Call]) -> bool:
        """A call that names no object may be anyone's, unless it goes to another provider's host."""
        others_hosts = {host for other in self._providers if other != name for host in self._hosts(other)}
        unclaimed = []
        for call in calls:
            type_ = type_at(call.operation.address) if call.operation else ""
            if type_ and type_ not in types:
                others_hosts.add(_host(call.url))
            # A login often goes through a client of its own, which obeys the proxy when the API's does not.
            elif call.is_read and is_token_exchange(meaning_of(call.request)):
                continue
            elif type_:
                return True
            else:
                unclaimed.append(call)
        others_hosts -= self._hosts(name)
        return any(_host(call.url) not in others_hosts for call in unclaimed)

    def _hosts(self, name: str) -> set[str]:
        own = self._settings.providers[name]
        given = "\n".join([own.config, *own.env.values()])
        return {_host("".join(url)) for url in _URL.findall(given)}

    def _url_setting(self, name: str, schema: Block, config: Configuration | None) -> UrlSetting:
        own = self._settings.providers[name]
        module = StaticModule.root(config, self._workdir) if config else StaticModule({}, {}, self._workdir)
        blocks = [block for block in module.blocks if block.type == "provider" and name in block.labels]
        in_blocks = {key: each for block in blocks for key, each in attributes_of(block).items()}

        def urls(attributes: Mapping[str, syntax.Attribute]) -> dict[str, str]:
            values = {key: module.evaluate(each.expression) for key, each in attributes.items()}
            return _urls({key: " ".join(texts(value)) for key, value in values.items()})

        def setting(found: Mapping[str, str]) -> tuple[str, str, bool]:
            key = url_name(found) or next(iter(found))
            return (
                key,
                self._redact(found[key]),
                any(found[key].startswith(url.rstrip("/")) for url in own.local_endpoints),
            )

        if found := urls(in_blocks):
            return UrlSetting("provider block", *setting(found)[:2])
        if found := urls(parsed("config", own.config, {}).attributes):
            return UrlSetting("config", *setting(found))
        if found := _urls(own.env):
            return UrlSetting("env", *setting(found))
        return UrlSetting("provider block" if blocks else "config", url_name(schema.attributes))


def _host(url: str) -> str:
    """With its port, since servers on loopback differ in nothing else."""
    return urlsplit(url).netloc.lower().removesuffix(":443")


def _urls(values: Mapping[str, str]) -> dict[str, str]:
    """The values that are an API's URL, without their credentials and queries."""
    matches = {name: _URL.match(value) for name, value in values.items() if "proxy" not in name.lower()}
    return {name: match[1] + match[2] for name, match in matches.items() if match}


def _changes(step: Step) -> list[Operation]:
    """An operation that failed and left the state alone may have stopped before its first call."""
    return [
        each
        for each in step.operations
        if each.action != "read"
        and (not step.errors or step.before.get(each.address) != step.after.get(each.address))
    ]
