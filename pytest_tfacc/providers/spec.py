"""Which providers a test has, and how each is started."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Attachment:
    """Where a provider listens that someone else started."""

    protocol: int
    target: str


@dataclass(frozen=True)
class Build:
    command: tuple[str, ...]
    env: Mapping[str, str] = field(default_factory=dict)
    """The provider's own variables. The recorder adds the rest."""
    origin: str = ""
    """The setting that names it, for messages."""
    attachment: Attachment | None = None
    """With one, nothing is started, and `command` only tells this build from others."""
    has_overlay: bool = False
    """Whether we built it from Go source, with our overlay."""


class Launch(NamedTuple):
    """What a process was started as. One that is running already serves only for an equal launch."""

    program: Hashable
    circumstances: Hashable
    """Its environment, and the state of its files."""


@dataclass(frozen=True)
class ProviderSpec:
    name: str
    """The local name in HCL."""
    source: str
    """`namespace/type`, with or without a registry's host in front."""
    current: Build
    config: str = ""
    """The body of the default provider block, in HCL."""
    releases: Mapping[str, Build] = field(default_factory=dict)

    def build(self, release: str | None) -> Build:
        """A release label that only other providers have leaves this one as it is."""
        return self.current if release is None else self.releases.get(release, self.current)

    def has_source(self, source: str) -> bool:
        """Hosts are left aside, because Terraform and OpenTofu imply different ones."""
        return source.lower().split("/")[-2:] == self.source.lower().split("/")[-2:]
