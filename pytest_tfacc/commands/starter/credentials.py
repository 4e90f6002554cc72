"""Finding the variables that hold a provider's credentials, and dummy values that it accepts."""

import contextlib
import mmap
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path

from pytest_tfacc.commands.starter import go_source
from pytest_tfacc.secrets.policy import POLICY

DUMMY = "dummy"
_UUID = "11111111-1111-4111-8111-111111111111"
_VARIABLE = re.compile(r"\b[A-Z][A-Z0-9]*(?:_[A-Z0-9]+)+\b")
_LOGIN = re.compile(r"_(USERNAME|UUID|CLIENT_?ID)$")
_SHAPE = re.compile(r"\b\w*(?:X{4}|x{4})[\w-]*")
_MOST_TRIES = 8


def credential_variables(root: Path, package: Path | None, binary: Path, names: Collection[str]) -> list[str]:
    """Lists those that the provider's source names, and those of its dependencies.

    A dependency names many, so one counts if the provider's front page has it too. If the page has none,
    those of the vendor's own SDK count, which `names` identify.
    """
    own = _credentials(go_source.set_up_strings(root))
    on_page = _credentials(name for text in go_source.front_pages(root) for name in _VARIABLE.findall(text))
    documented = _held_by(binary, on_page)
    in_sdk = _credentials(go_source.sdk_strings(package, names)) if package and not documented else set()
    return sorted(own | documented | in_sdk)


def dummies_for(names: Iterable[str]) -> dict[str, str]:
    """For those of these words that name a credential's variable."""
    return dict.fromkeys(sorted(_credentials(names)), DUMMY)


def accepted_dummies(
    variables: Iterable[str], complaint_about: Callable[[Mapping[str, str]], str]
) -> dict[str, str]:
    """Gives each variable a dummy value, in the form that the provider asks for when it is configured."""
    # Each differs, so that a complaint which quotes a value tells whose it is.
    probes = {name: f"{DUMMY}{index}z" for index, name in enumerate(variables)}
    chosen: dict[str, str] = {}
    for _ in range(_MOST_TRIES if probes else 0):
        complaint = complaint_about(probes | chosen)
        places = {name: complaint.find(probe) for name, probe in probes.items() if probe in complaint}
        places = places or {n: complaint.find(n) for n in probes if n in complaint and n not in chosen}
        name = min(places, key=places.__getitem__, default=None)
        if name is None or not (value := _asked_for(complaint[places[name] :]) or _asked_for(complaint)):
            break
        chosen[name] = value
    return dict.fromkeys(probes, DUMMY) | chosen


def _asked_for(complaint: str) -> str | None:
    asked = re.search(rf"(?i:\b[ug]uid\b)|({_SHAPE.pattern})", complaint)
    return (asked[1] or _UUID).replace("x", "1") if asked else None


def _credentials(names: Iterable[str]) -> set[str]:
    return {
        name
        for name in filter(_VARIABLE.fullmatch, names)
        if (POLICY.is_secret(name, "variable") or _LOGIN.search(name)) and not name.startswith("TF_")
    }


def _held_by(binary: Path, names: Iterable[str]) -> set[str]:
    with (
        contextlib.suppress(OSError, ValueError),
        binary.open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as content,
    ):
        return {name for name in names if content.find(name.encode()) >= 0}
    return set()
