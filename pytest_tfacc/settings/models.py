"""What can be set, and what each value must be."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from pytest_tfacc.model.allowances import Allowance
from pytest_tfacc.model.patterns import RequestPattern, covers_text, value_regex
from pytest_tfacc.providers.launcher import DEFAULT_TIMEOUT_SECONDS
from pytest_tfacc.proxy.destinations import Upstream, check_host_pattern, check_keys, parse_upstream
from pytest_tfacc.secrets.policy import Policy
from pytest_tfacc.settings.go_tests import check_test_flag, check_test_pattern
from pytest_tfacc.settings.problems import FIXTURE, Keys, explain, place
from pytest_tfacc.settings.traffic import request_test

DEFAULT_PROBE_TIMEOUT_SECONDS = 10.0
"""Only a sleep or a loop needs more."""
_WAYS_TO_START = ("path", "command", "go")
_LONGEST_TIMEOUT_SECONDS = 1e6
"""Eleven days. Timers overflow on much more."""


def _parses_with(parse: Callable[[str], object]) -> AfterValidator:
    def validate(text: str) -> str:
        parse(text)
        return text

    return AfterValidator(validate)


def _matches(pattern: str, reason: str) -> AfterValidator:
    def validate(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError(reason)
        return text

    return AfterValidator(validate)


def _expanded(path: Path) -> Path:
    if "\0" in str(path):
        raise ValueError("it must not hold a null character")
    try:
        return path.expanduser()
    except RuntimeError:
        raise ValueError("there is no such home folder") from None


def _within_timers(seconds: float) -> float:
    return min(seconds, _LONGEST_TIMEOUT_SECONDS)


def _as_rule(entry: object) -> object:
    return {"path": entry} if isinstance(entry, str) else entry


def _as_packages(entry: object) -> object:
    return {"packages": [entry]} if isinstance(entry, str) else entry


def _as_words(entry: object) -> object:
    return [entry] if isinstance(entry, str) else entry


def _as_build(entry: object) -> object:
    if isinstance(entry, str | Path):
        return {"path": entry}
    return {"command": entry} if isinstance(entry, list | tuple) else entry


def _as_list(entry: object) -> object:
    return [entry] if isinstance(entry, dict) else entry


def _as_text(entry: object) -> object:
    if isinstance(entry, bool):
        return str(entry).lower()
    return str(entry) if isinstance(entry, int | float | Path) else entry


def _not_ordered(entry: str, info: ValidationInfo) -> str:
    if any(covers_text(entry, each) and covers_text(each, entry) for each in info.data.get("ordered", ())):
        raise ValueError(f"{entry!r} is in `ordered` too. Keep it in one of them")
    return entry


def check_upstream(url: object) -> str:
    parse_upstream(str(url))
    return str(url)


Text = Annotated[str, BeforeValidator(_as_text)]
_Word = Annotated[Text, _matches(r"[^\0]*", "it must not hold a null character")]
_Environment = dict[Annotated[str, _matches(r"[^=\0]+", "a variable needs a name, without `=`")], _Word]
_Place = Annotated[Path, AfterValidator(_expanded)]
_Name = Annotated[str, _matches(r"[\w-]+", "a name may hold only letters, digits, `_` and `-`")]
_Upstream = Annotated[Upstream, BeforeValidator(check_keys)]
_NamePattern = Annotated[str, _matches(r".*[^\W_].*", 'it must be a name, such as "pin" or "*_license"')]
_Allowances = list[Annotated[str, _parses_with(Allowance.parse)]]


class _Table(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class BuildSettings(_Table):
    """How to start a provider. A release inherits what it leaves out."""

    path: _Place | None = None
    command: Annotated[list[_Word], Field(min_length=1)] | None = None
    go: _Place | None = None
    go_flags: list[_Word] | None = None
    go_overlay: bool | None = None
    env: _Environment = Field(default={}, repr=False)

    @property
    def way_to_start(self) -> str:
        return next((way for way in _WAYS_TO_START if getattr(self, way)), "")

    @model_validator(mode="after")
    def _one_way_to_start(self) -> Self:
        ways = [way for way in _WAYS_TO_START if getattr(self, way)]
        if len(ways) > 1:
            raise ValueError(f"it has both `{ways[0]}` and `{ways[1]}`; keep one")
        return self


class ProviderSettings(BuildSettings):
    source: Annotated[str, Field(pattern=r"^([\w.:-]+/)?[\w-]+/[\w-]+$")] | None = None
    config: str = Field(default="", repr=False)
    replay_env: _Environment = Field(default={}, repr=False)
    local_endpoints: list[Annotated[str, AfterValidator(check_upstream)]] = []
    releases: dict[str, Annotated[BuildSettings, BeforeValidator(_as_build)]] = {}

    @model_validator(mode="after")
    def _some_way_to_start(self) -> Self:
        if not self.way_to_start:
            raise ValueError(
                'it needs `path = "..."` to the binary, `go = "."` to build it, or `command = [...]`'
            )
        return self


class RuleSettings(_Table):
    """A request that puts an object into a state. `{id}` may stand in any of its parts."""

    request: Annotated[str, _parses_with(RequestPattern.parse)]
    body: dict[str, Any] = {}
    query: dict[str, Any] = {}
    headers: dict[str, str] = {}


class TransitionSettings(_Table):
    states: Annotated[
        dict[str, Annotated[list[RuleSettings], BeforeValidator(_as_list)]], Field(min_length=1)
    ]
    initial: str | None = None
    max_per_step: NonNegativeInt | None = None

    @model_validator(mode="after")
    def _initial_is_a_state(self) -> Self:
        if self.initial is not None and self.initial not in self.states:
            raise ValueError(f"`initial` must be one of its states: {', '.join(self.states)}")
        return self


class StubSettings(_Table):
    """The response that a request gets on replay if the cassette has none."""

    request: Annotated[str, _parses_with(request_test)]
    status: Annotated[int, Field(ge=200, le=599)] = 200
    body: Any = Field(default="", repr=False)
    """Text is sent as it is, and anything else as JSON."""
    headers: dict[_Name, Text] = Field(default={}, repr=False)


class CollectSettings(_Table):
    """Configs that are tests by themselves."""

    path: Annotated[
        str,
        _matches(
            r"!?+(?!.*(?:^|[/!])\.\.(?:/|$))[^/\0][^\0]*",
            'it must be a pattern below the settings\' folder, such as "examples/resources/*/resource.tf"',
        ),
    ]
    plan_only: bool = False
    imports: bool = False
    explore: bool = False
    ignore: list[str] = []
    vars: dict[str, Any] = Field(default={}, repr=False)
    allow: _Allowances = []

    @model_validator(mode="after")
    def _plan_only_creates_nothing(self) -> Self:
        for key in ("imports", "explore"):
            if self.plan_only and getattr(self, key, False):
                raise ValueError(f"`{key}` needs real objects, and `plan_only` creates none; keep one")
        return self


class GoTestSettings(_Table):
    """Go acceptance tests that run as they are."""

    packages: Annotated[
        list[Annotated[str, _matches(r"[^-\0][^\0]*", 'it must be a Go pattern, such as "./internal/..."')]],
        BeforeValidator(_as_words),
        Field(min_length=1),
    ] = ["./..."]
    run: Annotated[_Word, _parses_with(check_test_pattern)] = ""
    tags: Annotated[list[_Word], BeforeValidator(_as_words)] = []
    args: list[Annotated[_Word, _parses_with(check_test_flag)]] = []
    """For the test binary."""
    deferral: bool = False
    cassette: (
        Annotated[
            str, _matches(r"[^\0{]*\{test\}[^\0{]*", 'it must hold {test} once: "testdata/{test}.yaml"')
        ]
        | None
    ) = None

    @property
    def flags(self) -> list[str]:
        return [f"-tags={','.join(self.tags)}"] if self.tags else []


class ExploreSettings(_Table):
    """What every explore step starts from."""

    values: dict[str, Annotated[list[Any], Field(min_length=1)]] = Field(default={}, repr=False)
    skip: list[Annotated[str, Field(min_length=1)]] = []
    budget: PositiveInt = 200
    """The most applies for one resource."""


class Settings(_Table):
    """The value of the `tfacc_settings` fixture."""

    file: Path = Path("tfacc.toml")
    """Where they were read from, if it exists. Relative paths start in its folder."""
    cassettes: _Place = Path("cassettes")
    allow: _Allowances = []
    collect: list[Annotated[CollectSettings, BeforeValidator(_as_rule)]] = []
    go_tests: list[Annotated[GoTestSettings, BeforeValidator(_as_packages)]] = []
    explore: ExploreSettings = ExploreSettings()
    providers: dict[_Name, ProviderSettings] = {}
    upstreams: dict[Annotated[str, AfterValidator(check_host_pattern)], _Upstream] = Field(
        default={}, repr=False
    )
    """`${VAR}` is still unread here, because replay must not need it."""
    emulator: bool = False
    transitions: dict[str, TransitionSettings] = {}
    placeholders: dict[_Name, Annotated[Text, Field(min_length=1)]] = {}
    reads: list[Annotated[str, _parses_with(request_test)]] = []
    writes: list[Annotated[str, _parses_with(request_test)]] = []
    volatile: list[Annotated[str, Field(min_length=1)]] = []
    made_up: list[Annotated[str, _parses_with(value_regex)]] = []
    ignore_requests: list[Annotated[str, _parses_with(request_test)]] = []
    stubs: list[StubSettings] = []
    zero_values: list[Annotated[str, _matches(r"(?s).*[^*].*", "it must be more than a wildcard")]] = []
    unsent_writes: Literal["notice", "fail"] = "notice"
    unverifiable: Literal["notice", "fail"] = "notice"
    keep_headers: list[Annotated[str, Field(min_length=1)]] = []
    list_order: Literal["any", "exact"] = "any"
    replay_secrets: dict[str, Text] = Field(default={}, repr=False)
    secret_names: list[_NamePattern] = []
    public_names: list[_NamePattern] = []
    polls: Literal["ordered", "settled"] = "ordered"
    probes: list[str] = []
    probe_timeout: Annotated[PositiveFloat, AfterValidator(_within_timers)] = DEFAULT_PROBE_TIMEOUT_SECONDS
    ordered: list[Annotated[str, Field(min_length=1)]] = []
    unordered: list[Annotated[str, Field(min_length=1), AfterValidator(_not_ordered)]] = []
    parallelism: PositiveInt = 1
    isolation: Literal["test", "phase", "session"] = "test"
    timeout: Annotated[PositiveFloat, AfterValidator(_within_timers)] = DEFAULT_TIMEOUT_SECONDS

    _set_by_fixture: frozenset[Keys] = PrivateAttr(frozenset())

    @property
    def root(self) -> Path:
        return self.file.parent

    def source_of(self, provider: str) -> str:
        return self.providers[provider].source or f"hashicorp/{provider}"

    def place(self, keys: Keys) -> str:
        """Where a setting was made, for messages."""
        by_fixture = any(keys[: len(changed)] == changed for changed in self._set_by_fixture)
        return FIXTURE if by_fixture else place(self.file, keys)

    def merged(self, changes: Mapping[str, Any]) -> "Settings":
        """A copy with `changes`, laid out as in the file. Tables merge, and other values are replaced."""
        # A `polls` that is set differs from its default, which depends on the cassette.
        current = self.model_dump(exclude_defaults=True) | self.model_dump(
            include={"polls"}, exclude_unset=True
        )
        try:
            merged = Settings.model_validate(_merge(current, changes))
        except ValidationError as error:
            raise explain(error, Settings, lambda _: FIXTURE) from None
        merged._set_by_fixture = self._set_by_fixture.union(_leaves(changes))
        return merged


def policy_of(settings: Settings) -> Policy:
    return Policy(settings.secret_names, settings.public_names)


def _leaves(table: Mapping[str, Any], keys: Keys = ()) -> Iterator[Keys]:
    for key, entry in table.items():
        yield from _leaves(entry, (*keys, key)) if isinstance(entry, Mapping) else [(*keys, key)]


def _merge(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    # A new way to start a provider takes the place of the old one.
    if not changes.keys().isdisjoint(_WAYS_TO_START):
        merged = {key: entry for key, entry in merged.items() if key not in _WAYS_TO_START}
    for key, change in changes.items():
        both_tables = isinstance(change, Mapping) and isinstance(base.get(key), Mapping)
        merged[key] = _merge(base[key], change) if both_tables else change
    return merged
