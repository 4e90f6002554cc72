"""Writes the `go build -overlay` that adds the files in `stdlib/` to Go's standard library."""

import json
import re
import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from pytest_tfacc.providers.go.tool import run_go

OLDEST_GO, NEWEST_GO = 22, 27
"""The minor versions of Go 1 whose internals the overlay is tested against."""
_PLATFORMS = ("linux/amd64", "linux/arm64", "darwin/amd64", "darwin/arm64")
_STDLIB = Path(__file__).with_name("stdlib")
# Each pattern must match once. No edit adds a line, so stack traces and debuggers still show the right ones.
_EDITS = (
    ("runtime/time_nofake.go", r"return nanotime1\(\)", r"\g<0> + tfaccSkew"),
    ("time/time.go", r"(sec, nsec, mono := )(now\(\)|runtimeNow\(\))", r"\1tfaccNow(\2)"),
    ("time/sleep.go", r"func NewTimer\(d Duration\) \*Timer \{", r"\g<0> d = tfaccDelay(d)"),
    (
        "net/sock_posix.go",
        r"func \(fd \*netFD\) dial\(.* raddr sockaddr, .*\{",
        r"\g<0> if err := tfaccMayDial(raddr); err != nil { return err }",
    ),
    (
        "net/http/transport.go",
        r"cm\.onlyH1 = treq\.requiresHTTP1\(\)",
        r"\g<0>; if err == nil && cm.proxyURL == nil { cm.proxyURL = tfaccProxy(t, treq.Request) }",
    ),
    ("crypto/x509/root.go", r"(systemRoots, systemRootsErr = )(loadSystemRoots\(\))", r"\1tfaccRoots(\2)"),
    (
        "crypto/x509/verify.go",
        r"systemPool := systemRootsPool\(\)",
        r"\g<0>; tfaccNameRoots(&opts, systemPool)",
    ),
    # The rest are for Go tests.
    (
        "net/sock_posix.go",
        r"func \(fd \*netFD\) listenStream\(.*\{",
        r"\g<0> defer func() { tfaccNoteListener(fd.laddr) }()",
    ),
    (
        "net/http/transport.go",
        r"func \(t \*Transport\) roundTrip\(req \*Request\).*\{",
        r"\g<0> tfaccNoteTransport(req)",
    ),
    ("net/http/client.go", r"(resp, err = )rt\.RoundTrip\(req\)", r"\1tfaccRoundTrip(rt, req)"),
    ("testing/testing.go", r"func \(t \*T\) Parallel\(\) \{", r"\g<0> if tfaccIsSerial { return }"),
    (
        "math/rand/rand.go",
        r"func \(\*runtimeSource\) Int63\(\) int64 \{",
        r"\g<0> if tfaccIsSeeded() { return int64(tfaccDraw() & rngMask) }",
    ),
    *(
        (
            name,
            r"func \(\*?runtimeSource\) Uint64\(\) uint64 \{",
            r"\g<0> if tfaccIsSeeded() { return tfaccDraw() }",
        )
        for name in ("math/rand/rand.go", "math/rand/v2/rand.go")
    ),
    ("math/rand/rand.go", r"func Seed\(seed int64\) \{", r"\g<0> if tfaccIsTime(seed) { return }"),
    (
        "math/rand/rng.go",
        r"func \(rng \*rngSource\) Seed\(seed int64\) \{",
        r"\g<0> if tfaccIsTime(seed) { seed = int64(tfaccDraw()) }",
    ),
    (
        "math/rand/v2/pcg.go",
        r"func NewPCG\(seed1, seed2 uint64\) \*PCG \{",
        r"\g<0> seed1, seed2 = tfaccOwnSeed(seed1), tfaccOwnSeed(seed2)",
    ),
)
_OVERLAY_FLAG = re.compile(r"--?overlay(?:=(.*))?", re.DOTALL)


class NoOverlay(Exception):
    """The overlay cannot be used. The message is the reason."""


@dataclass(frozen=True)
class Overlay:
    flags: Sequence[str]
    """The build's flags, with the overlay's."""
    environment: Mapping[str, str]
    """More variables for `go`."""


def changed_packages() -> list[str]:
    """The import paths of the standard packages that it edits."""
    return sorted({name.rpartition("/")[0] for name, _, _ in _EDITS})


def own_files() -> list[Path]:
    """The files that decide what the overlay holds."""
    return [Path(__file__), *_added_files()]


def write_overlay(folder: Path, module: Path, flags: Sequence[str]) -> Overlay:
    """Writes into `folder` the overlay for the toolchain that builds `module`."""
    names = ("GOARCH", "GOFLAGS", "GOMODCACHE", "GOOS", "GOROOT", "GOVERSION")
    go = json.loads(run_go(module, "env", "-json", *names))
    _require_known(go["GOVERSION"], f"{go['GOOS']}/{go['GOARCH']}")
    goroot, environment = Path(go["GOROOT"]), {}
    if go["GOMODCACHE"] and goroot.is_relative_to(go["GOMODCACHE"]):
        # A downloaded toolchain lies in the module cache, where Go refuses to replace files.
        (folder / "go").symlink_to(goroot)
        goroot = folder / "go"
        environment = {"GOROOT": str(goroot), "GOTOOLCHAIN": "local"}
    replaced = _users_overlay(module, go["GOFLAGS"], flags)
    for name, pattern, replacement in _EDITS:
        original = goroot / "src" / name
        source = Path(replaced.get(str(original), original)).read_text(encoding="utf-8")
        edited, count = re.subn(pattern, replacement, source)
        if count != 1:
            raise NoOverlay(f"{name} of {go['GOVERSION']} is not as the overlay expects")
        copy = folder / name.replace("/", "_")
        copy.write_text(edited, encoding="utf-8")
        replaced[str(original)] = str(copy)
    replaced |= {str(goroot / "src" / file.relative_to(_STDLIB)): str(file) for file in _added_files()}
    (folder / "overlay.json").write_text(json.dumps({"Replace": replaced}))
    # The last -overlay wins, also over one in GOFLAGS.
    return Overlay([*flags, f"-overlay={folder / 'overlay.json'}"], environment)


def _added_files() -> list[Path]:
    return sorted(_STDLIB.rglob("tfacc_*.go"))


def _require_known(version: str, platform: str) -> None:
    release = re.match(r"go1\.(\d+)", version)
    if not release or not OLDEST_GO <= int(release[1]) <= NEWEST_GO:
        raise NoOverlay(f"the overlay knows Go 1.{OLDEST_GO} to 1.{NEWEST_GO}, and this is {version}")
    if platform not in _PLATFORMS:
        raise NoOverlay(f"the overlay does not know {platform}")


def _users_overlay(module: Path, goflags: str, flags: Sequence[str]) -> dict[str, str]:
    """The files that the user's own `-overlay` replaces. Go takes only one, so ours must hold them too."""
    try:
        words, path = [*shlex.split(goflags), *flags], ""
        for word, following in zip(words, [*words[1:], ""], strict=False):
            if flag := _OVERLAY_FLAG.fullmatch(word):
                path = following if flag[1] is None else flag[1]
        document = json.loads((module / path).read_bytes()) if path else {}
        tables = [table or {} for key, table in document.items() if key.lower() == "replace"]
        return {str(module / old): new and str(module / new) for each in tables for old, new in each.items()}
    except (OSError, ValueError, TypeError, AttributeError) as error:
        raise NoOverlay(f"your own -overlay cannot be read: {error}") from None
