"""Building the program, once for each version of its source."""

import hashlib
import platform
import sys
import tempfile
from pathlib import Path

from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.providers.go.tool import GoError, run_go

_SOURCE = Path(__file__).with_name("program")
# The user's own settings are for the provider, and may name a workspace, a vendor folder or another system.
_PLAIN_BUILD = {"GOFLAGS": "-mod=mod", "GOWORK": "off", "GOTOOLCHAIN": "local", "GOOS": "", "GOARCH": ""}


def built_program(cache: Path) -> Path:
    sources = [path.read_bytes() for path in sorted(_SOURCE.iterdir())]
    key = hashlib.sha256(repr((sources, sys.platform, platform.machine())).encode()).hexdigest()[:12]
    program = cache.absolute() / f"stand-in-{key}" / "terraform"
    if program.is_file():
        return program
    try:
        program.parent.mkdir(parents=True, exist_ok=True)
        # Several workers may build at once, and none may run a file that is half written.
        with tempfile.TemporaryDirectory(dir=program.parent) as staging:
            draft = Path(staging, program.name)
            flags = "-buildvcs=false", "-ldflags=-s -w"
            run_go(_SOURCE, "build", *flags, "-o", str(draft), ".", environment=_PLAIN_BUILD)
            draft.replace(program)
    except (GoError, OSError) as error:
        raise UsageError(f"the stand-in for the CLI cannot be built in {cache}: {error}") from None
    return program
