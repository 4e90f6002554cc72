"""Running the `go` command."""

import json
import os
import subprocess
import tempfile
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any


class GoError(Exception):
    """The message is what `go` wrote."""


def run_go(
    folder: Path,
    *arguments: str,
    environment: Mapping[str, str] | None = None,
    is_progress: Callable[[str], bool] = lambda _line: False,
) -> str:
    """Returns the output. `is_progress` gets each line of stderr at once, and keeps it out of an error."""
    environment = environment or {}
    program = f"{environment['GOROOT']}/bin/go" if "GOROOT" in environment else "go"
    with tempfile.TemporaryFile("w+", encoding="utf-8", errors="replace") as output:
        try:
            process = subprocess.Popen(
                [program, *arguments],
                cwd=folder,
                env={**os.environ, **environment},
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.PIPE,
                encoding="utf-8",
                errors="replace",
            )
        except OSError as error:
            raise GoError(f"go cannot be run: {error.strerror}. Install Go, and put it on PATH.") from None
        with process:
            try:
                errors = "".join(line for line in process.stderr or () if not is_progress(line.rstrip()))
            except BaseException:
                process.kill()
                raise
        if process.returncode:
            raise GoError(errors.rstrip() or f"go ended with status {process.returncode}.")
        output.seek(0)
        return output.read()


def module_root(package: Path) -> Path | None:
    return next((folder for folder in (package, *package.parents) if (folder / "go.mod").is_file()), None)


def json_documents(text: str) -> Iterator[dict[str, Any]]:
    decoder, position = json.JSONDecoder(), 0
    while (position := text.find("{", position)) >= 0:
        document, position = decoder.raw_decode(text, position)
        yield document
