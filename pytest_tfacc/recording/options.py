"""What a recorder is told about its test."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from pytest_tfacc.model.http import BodyCodec, Request
from pytest_tfacc.model.operations import Operation
from pytest_tfacc.recording.authority import Authority
from pytest_tfacc.recording.matching import Meaning
from pytest_tfacc.recording.modes import Mode
from pytest_tfacc.recording.stand_ins import Leeway


@dataclass(frozen=True)
class RecorderOptions:
    cassette: Path
    mode: Mode
    upstreams: Mapping[str, str]
    """Host pattern to base URL. `*` is the only wildcard, and the most specific pattern wins."""
    folder: Path
    """Private scratch space."""
    authority: Authority
    current_operation: Callable[[], Operation | None]
    is_read: Callable[[Request], bool]
    meaning: Callable[[Request], Meaning]
    record_command: str
    codecs: tuple[BodyCodec, ...] = ()
    polls: Literal["ordered", "settled"] = "ordered"
    parallelism: int = 1
    leeway: Leeway = field(default_factory=Leeway)
    placeholders: Mapping[str, str] = field(default_factory=dict)
    replay_secrets: Mapping[str, str] = field(default_factory=dict)
    """By the name of its field, what to answer in place of a secret that only the API knew."""
    keep_headers: Sequence[str] = ()
    """Patterns for the names of response headers that are kept though no request refers to them."""
