"""Finding the resource types whose calls go past the recorder, and saying how to cure that."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

from pytest_tfacc.checks.common import paragraphs
from pytest_tfacc.configs.static_module import StaticModule, attributes_of, parsed
from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.hcl import syntax
from pytest_tfacc.model.addresses import Address, ResourceMode
from pytest_tfacc.model.diagnostics import Diagnostic
from pytest_tfacc.model.findings import Code, Finding
from pytest_tfacc.model.http import Call
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.model.patterns import RequestPattern
from pytest_tfacc.model.step import Step
from pytest_tfacc.providers.apis import has_http_api, talks_to_a_server, url_name
from pytest_tfacc.providers.descriptions import description_of
from pytest_tfacc.providers.spec import ProviderSpec
from pytest_tfacc.secrets.values import texts
from pytest_tfacc.settings.models import Settings
from pytest_tfacc.traffic.meaning import is_token_exchange, meaning_of
from pytest_tfacc.traffic.search import has_word, searchable_text, value_leaves
from pytest_tfacc.values.schema import Block

_URL = re.compile(r"(https?://)(?:[^/\s]*@)?([\w.:-]+(?:/[\w./-]*)?)")
_ORIGIN = re.compile(r"https?://[\w.-]+(?::\d+)?(?=[/\"\s?]|$)")
_CONNECTION_ERROR = re.compile(
    r"(?i)dial tcp|no such host|connection refused|network is unreachable|no route to host|i/o timeout"
    r"|x509: |name or service not known|failure in name resolution|nodename nor servname"
)


class UnrecordedTraffic:
    """Follows a test's steps. One call about an object shows that its type uses the recorder."""

    def __init__(
        self,
        settings: Settings,
        providers: Mapping[str, ProviderSpec],
        workdir: Path,
        redact: Callable[[str], str],
    ) -> None:
        self.silent_providers: set[str] = set()
        """Those that talk to a server, and changed objects with no call seen about any of them."""
        self._settings = settings
        self._providers = providers
        self._workdir = workdir
        self._redact = redact
        self._recorded_types: set[str] = set()
        self._earlier: list[Operation] = []
        self._step: Step | None = None

    def note(self, step: Step, config: Configuration | None) -> None:
        """Fills in `step.unrecorded`, and adds the cure to the step's connection errors."""
        if step is self._step:  # A step may be checked twice.
            return
        self._step, operations = step, _operations(step)
        for name, spec in self._providers.items():
            described = (description_of(build).schemas for build in (spec.current, *spec.releases.values()))
            schemas = next(filter(None, described), None)
            if schemas and talks_to_a_server(schemas.provider.block, spec.current.env):
                types = {type_ for each in schemas.types.values() for type_ in each}
                self._note_provider(step, config, name, schemas.provider.block, types, operations)
        self._earlier += operations

    def _note_provider(
        self,
        step: Step,
        config: Configuration | None,
        name: str,
        schema: Block,
        types: Collection[str],
        operations: Sequence[Operation],
    ) -> None:
        self._recorded_types.update(self._newly_recorded(step, name, types))
        is_silent = not any(each.removeprefix("data.") in types for each in self._recorded_types)
        # Many data sources only compute a value, so they count only when nothing of the provider is seen.
        now, earlier = (
            [
                each
                for each in group
                if _type_at(each.address).removeprefix("data.") in types
                and _type_at(each.address) not in self._recorded_types
                and (is_silent or each.action != "read")
            ]
            for group in (operations, self._earlier)
        )
        self.silent_providers.discard(name)
        if is_silent and any(each.action != "read" for each in (*now, *earlier)):
            self.silent_providers.add(name)
        if not has_http_api(schema):
            return
        verdicts, missed = _open_verdicts(step, now, earlier)
        if missed:
            changed = [each for each in missed if each.action != "read"]
            finding = Finding(
                Code.UNRECORDED_TRAFFIC,
                f"provider {name} {'changed' if changed else 'read'} objects with no call seen, "
                f"so {verdicts} cannot be checked in {step.title}",
                (changed or missed)[0].address,
                evidence=f"It ran: {', '.join(map(str, dict.fromkeys(missed)))}\n"
                "Their calls went past the recorder, so they reach the real API on replay too.",
                fix=self._cure(name, schema, config),
            )
            step.unrecorded = [*step.unrecorded, finding]

        def with_cure(error: Diagnostic) -> Diagnostic:
            type_, origin = _type_at(error.address or ""), _ORIGIN.search(str(error))
            is_own = type_.removeprefix("data.") in types if type_ else is_silent
            if not is_own or type_ in self._recorded_types or not _could_not_connect(error, step):
                return error
            cure = self._cure(name, schema, config, origin and origin[0])
            hint = f"This call of provider {name} did not reach the recorder.\n{cure}"
            return replace(error, fix=paragraphs(error.fix, hint))

        step.errors = list(map(with_cure, step.errors))

    def _newly_recorded(self, step: Step, name: str, types: Collection[str]) -> Iterator[str]:
        """The provider's types about whose objects the step made a call.

        A login is about no object. Its client may obey the proxy when the API's does not.
        """
        words: dict[str, set[str]] = {}
        states = [step.before, step.after, *([step.plan.prior_state] if step.plan else [])]
        for address, found in (each for state in states for each in state.objects.items()):
            if found.address.type in types and _type_at(address) not in self._recorded_types:
                own = {leaf.text for leaf in value_leaves(found.value, ()) if leaf.is_distinctive}
                words.setdefault(_type_at(address), set()).update(own, [(found.id or "").lower()])
        foreign = self._foreign_hosts(step, name, types) if words else ()
        for call in step.calls:
            # A call that the engine gives to no object may be any provider's, except by its host.
            owner = _owner(call)
            candidates = words.keys() & {owner} if owner else set(() if _host(call.url) in foreign else words)
            if candidates and not (call.is_read and is_token_exchange(meaning_of(call.request))):
                text = f"{searchable_text(call.request)}\n{searchable_text(call.response)}".lower()
                for type_ in candidates:
                    if any(word in text and has_word(text, word) for word in words[type_]):
                        del words[type_]
                        yield type_

    def _foreign_hosts(self, step: Step, name: str, types: Collection[str]) -> set[str]:
        """The hosts that only other providers are known to call."""
        hosts = {host for other in self._providers for host in self._hosts(other)}
        hosts.update(
            _host(call.url)
            for call in (*step.earlier_calls, *step.calls)
            if (owner := _owner(call)) and owner.removeprefix("data.") not in types
        )
        return hosts - self._hosts(name)

    def _hosts(self, name: str) -> set[str]:
        own = self._settings.providers[name]
        given = "\n".join([own.config, *own.env.values()])
        return {_host("".join(url)) for url in _URL.findall(given)}

    def _cure(
        self, name: str, schema: Block, config: Configuration | None, dialled: str | None = None
    ) -> str:
        """The settings that give the provider a local endpoint, in the place where it gets its URL."""
        own, table = self._settings.providers[name], f"[providers.{name}]"
        module = StaticModule.root(config, self._workdir) if config else StaticModule({}, {}, self._workdir)
        blocks = [block for block in module.blocks if block.type == "provider" and name in block.labels]

        def urls(attributes: Mapping[str, syntax.Attribute]) -> dict[str, str]:
            values = {key: module.evaluate(each.expression) for key, each in attributes.items()}
            return _urls({key: " ".join(texts(value)) for key, value in values.items()})

        # Of several blocks, the default one serves most objects.
        blocks.sort(key=lambda block: "alias" not in attributes_of(block))
        in_blocks = urls({key: each for block in blocks for key, each in attributes_of(block).items()})
        in_config = urls(parsed("config", own.config, {}).attributes)
        given = in_blocks or in_config or _urls(own.env)
        key = url_name(given or schema.attributes) or next(iter(given), "<its URL argument>")
        url = self._redact(given[key]) if given else dialled or "<the API's URL>"
        cause = "A client that ignores HTTPS_PROXY, or calls a loopback address, needs a local endpoint."
        if in_blocks or (blocks and not given):
            advice = f'set `{key}` to what tfacc.endpoint("{url}") returns'
            return f"{cause}\nIn the test's provider block, {advice}."
        if given and given[key].startswith(tuple(each.rstrip("/") for each in own.local_endpoints)):
            return (
                f"{table} has a local endpoint for {url} in `{key}`, but the client did not use it.\n"
                "Find the argument or variable from which this client takes its URL, and set that one too."
            )
        line = f'env.{key} = "{url}"' if given and not in_config else f"config = '{key} = \"{url}\"'"
        lead = "Keep the first of these lines, and add the second" if given else "Add these lines"
        return f'{cause}\n{lead}, under {table}:\n  {line}\n  local_endpoints = ["{url}"]'


def _open_verdicts(step: Step, now: list[Operation], earlier: list[Operation]) -> tuple[str, list[Operation]]:
    """The verdicts that the recorded calls cannot settle, and the unrecorded operations that bear on them.

    A pattern or a transition that a recorded call matches is about that call's API.
    """
    calls = (*step.earlier_calls, *step.calls)
    asked = []
    if any(not step.transitions.get(name) for name in step.expected.transitions):
        asked.append("`transitions`")
    patterns = map(RequestPattern.parse, step.expected.calls)
    if any(all(pattern.match(call.request) is None for call in calls) for pattern in patterns):
        asked.append("`calls`")
    changes = [each for each in now if each.action != "read"]
    if "`calls`" in asked:  # The calls of a refresh are missed in the same way.
        return " and ".join(asked), now or [e for e in earlier if e.address in step.before.objects]
    if asked:
        return asked[0], changes
    is_reported = step.kind == "teardown" and any(each.action != "read" for each in earlier)
    is_open = any(not step.transitions.get(name) for name in step.max_transitions)
    return "`max_per_step`", changes if is_open and not is_reported else []


def _operations(step: Step) -> list[Operation]:
    """The step's changes, and a read for each data source in its state or its plan.

    A change that failed and left the state alone may have stopped before its first call.
    """
    changes = [
        each
        for each in step.operations
        if each.action != "read"
        and (not step.errors or step.before.get(each.address) != step.after.get(each.address))
    ]
    objects = {**(step.plan.prior_state.objects if step.plan else {}), **step.after.objects}.items()
    return changes + [Operation("read", at) for at, each in objects if each.address.mode is ResourceMode.DATA]


def _could_not_connect(error: Diagnostic, step: Step) -> bool:
    """An error that only quotes a response is about a connection of the API's own."""
    if error.code is not Code.PROVIDER_ERROR or not _CONNECTION_ERROR.search(" ".join(str(error).split())):
        return False
    return not any(_CONNECTION_ERROR.search(call.response.text) for call in step.calls)


def _owner(call: Call) -> str:
    return _type_at(call.operation.address) if call.operation else ""


def _type_at(text: str) -> str:
    """Such as `x_vm` or `data.x_vm`, or an empty string for what is no object's address."""
    try:
        address = Address.parse(text)
    except ValueError:
        return ""
    return "" if address.type == "provider" else "data." * (address.mode is ResourceMode.DATA) + address.type


def _host(url: str) -> str:
    """With its port, since servers on loopback differ in nothing else."""
    return urlsplit(url).netloc.lower().removesuffix(":443")


def _urls(values: Mapping[str, str]) -> dict[str, str]:
    """The values that are an API's URL, without their credentials and queries."""
    matches = {name: _URL.match(value) for name, value in values.items() if "proxy" not in name.lower()}
    return {name: match[1] + match[2] for name, match in matches.items() if match}
