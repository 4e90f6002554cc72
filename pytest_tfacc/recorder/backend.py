"""What the recorder asks of a source of responses."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping
from pathlib import Path

from pytest_tfacc.cassettes.interactions import Section
from pytest_tfacc.cassettes.named_reads import Endpoint
from pytest_tfacc.model.findings import Finding
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.traffic.meaning import Meaning


class Backend(ABC):
    """The live API, or a cassette. The defaults suit one that neither misses nor saves."""

    name: str
    """What `tfacc.name` starts as."""
    lacks_cassette = False
    from_go_vcr = False
    needs_senders = False
    """Whether it must know the operation behind each call, so that operations may not overlap."""
    misnamed_writes: Collection[Endpoint] = ()
    """Where a POST writes, though it is named like a read."""

    @property
    def has_misses(self) -> bool:
        """Whether a request of this section had no recording."""
        return False

    @abstractmethod
    def respond(self, sent: Request, call: Call, section: Section) -> Response:
        """Returns the response, on any thread. `sent` is the request before it was decompressed."""

    def note_created(self, section: Section, objects: Mapping[str, Mapping[str, object]]) -> None:
        """Takes the attributes of the objects that a step created, by address."""
        return

    def end_section(self, section: Section, *, cut_short: bool) -> list[Finding]:
        """The section's misses, and its recorded writes that were not sent."""
        return []

    def finish(self, ended: Collection[Section]) -> list[Finding]:
        """The recorded writes that the test never came to."""
        return []

    def notices(self) -> list[str]:
        """What is worth telling once the test has run all its steps."""
        return []

    def last_response_to(self, meaning: Meaning) -> Response | None:
        """What this read got at the end of the recording. Looking changes nothing."""
        return None

    def has_loopback_calls(self) -> bool:
        """Whether the cassette holds a provider's call to a server on loopback."""
        return False

    def save(self, name: str) -> str | None:
        """Writes the test's cassette, and returns the reason why it may not replay, if there is one."""
        return None

    def save_to(self, path: Path, name: str) -> bool:
        """Writes what was recorded to a file, if anything was."""
        return False

    def secret_notices(self) -> list[str]:
        """Which fields of the saved cassette were hidden, and which still look like secrets."""
        return []

    def close(self) -> None:
        return None
