"""A recorder's options, and the modes that choose between the API and the cassette."""

import enum
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from pytest_tfacc.model.http import BodyCodec, Request, Response
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.proxy.authority import Authority
from pytest_tfacc.proxy.destinations import Upstream
from pytest_tfacc.proxy.shared import SharedProxy
from pytest_tfacc.replay.matcher import MatchOptions
from pytest_tfacc.secrets.policy import POLICY, Policy
from pytest_tfacc.traffic.meaning import Meaning, is_read_by_name


class Mode(enum.StrEnum):
    REPLAY = "replay"
    RECORD = "record"
    RECORD_MISSING = "record-missing"
    LIVE = "live"


def goes_live(mode: Mode, cassette: Path) -> bool:
    if mode == Mode.RECORD_MISSING:
        return not cassette.exists()
    return mode != Mode.REPLAY


class Stub(NamedTuple):
    """The response to the requests that need no recording, and need not be sent."""

    matches: Callable[[Request], bool]
    response: Response


@dataclass(frozen=True)
class RecorderOptions:
    cassette: Path
    mode: Mode
    upstreams: Mapping[str, Upstream]
    """Host pattern to upstream. `*` is the only wildcard, and the most specific pattern wins."""
    folder: Path
    """Private scratch space."""
    authority: Authority
    current_operation: Callable[[], Operation | None]
    is_read: Callable[[Request], bool]
    meaning: Callable[[Request], Meaning]
    record_command: str
    is_guessed_read: Callable[[Request], bool] = is_read_by_name
    """Whether a request is a read by its name alone, and not by a setting or a hook."""
    shared_proxy: SharedProxy | None = None
    """By default it starts a proxy of its own."""
    codecs: tuple[BodyCodec, ...] = ()
    polls: Literal["ordered", "settled"] | None = None
    """By default they are ordered, and settled for a go-vcr file."""
    parallelism: int = 1
    match_options: MatchOptions = field(default_factory=MatchOptions)
    placeholders: Mapping[str, str] = field(default_factory=dict)
    replay_secrets: Mapping[str, str] = field(default_factory=dict)
    """By the name of its field, what to respond with in place of a secret that only the API knew."""
    made_up: Sequence[str] = ()
    """Regular expressions for the values that a provider makes up."""
    stubs: Sequence[Stub] = ()
    zero_values: Sequence[str] = ()
    """Patterns for the texts that count as zero in a field that a go-vcr file lacks."""
    unsent_writes: Literal["notice", "fail"] = "notice"
    """What becomes of those of a go-vcr file."""
    policy: Policy = POLICY
    keep_headers: Sequence[str] = ()
    """Patterns for the names of response headers that are kept though no request refers to them."""

    def stub_for(self, request: Request) -> Response | None:
        return next((stub.response for stub in self.stubs if stub.matches(request)), None)
