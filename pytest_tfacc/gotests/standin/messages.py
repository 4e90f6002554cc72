"""What the program sends, and what it gets back."""

import os
import struct
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

_GROUPS = ("state", "providers", "workspace", "metadata")
"""The commands whose name has two words."""
_WITH_A_VALUE = ("var", "var-file")
"""terraform-exec puts the value of these in the next word."""


@dataclass(frozen=True)
class Request:
    folder: Path
    words: Sequence[str]
    """The command line, without the program."""
    environment: Mapping[str, str]
    kind: str
    flags: Mapping[str, str]
    arguments: Sequence[str]

    @property
    def has_providers(self) -> bool:
        """The framework tells some commands nothing of its providers."""
        return self.kind not in ("taint", "untaint", "state rm", "providers schema")

    @property
    def plan_file(self) -> Path | None:
        """The one that it writes or reads. The framework spells one file in several ways."""
        names = self.arguments if self.kind in ("apply", "show") else [self.flags.get("out", "")]
        return (self.folder / names[0]).resolve() if names and names[0] else None

    @classmethod
    def decode(cls, message: bytes) -> "Request":
        folder, count, *rest = os.fsdecode(message).split("\0")
        environment = dict(entry.partition("=")[::2] for entry in rest[int(count) :])
        return cls.of(Path(folder), rest[: int(count)], environment)

    @classmethod
    def of(cls, folder: Path, words: Sequence[str], environment: Mapping[str, str]) -> "Request":
        length = 2 if len(words) > 1 and words[0] in _GROUPS and not words[1].startswith("-") else 1
        flags, rest = {}, list(words[length:])
        # As in Go's flag package, the first other word ends the flags, so an id may start with a dash.
        while rest and rest[0].startswith("-") and (word := rest.pop(0)) != "--":
            name, equals, value = word.lstrip("-").partition("=")
            flags[name] = value if equals else rest.pop(0) if name in _WITH_A_VALUE and rest else "true"
        kind = " ".join(words[:length])
        return cls(
            folder, words, environment, "version" if kind.lstrip("-") == "version" else kind, flags, rest
        )


@dataclass(frozen=True)
class Response:
    stdout: str = ""
    stderr: str = ""
    status: int = 0

    def encode(self) -> bytes:
        stdout, stderr = (text.encode(errors="replace") for text in (self.stdout, self.stderr))
        return struct.pack(">BII", self.status % 256, len(stdout), len(stderr)) + stdout + stderr
