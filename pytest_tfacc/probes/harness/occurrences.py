"""Where a configured value stands in the API's traffic."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pytest_tfacc.probes.harness.configured import Configured
from pytest_tfacc.probes.harness.responses import Exchange
from pytest_tfacc.traffic.codecs import XML_TEXT
from pytest_tfacc.traffic.documents import FieldPath
from pytest_tfacc.traffic.search import fold_name, fold_value
from pytest_tfacc.values.paths import Key


@dataclass(frozen=True)
class Sighting:
    exchange: Exchange
    path: FieldPath
    data: Any


def sightings_by_text(reads: Sequence[Exchange]) -> dict[str, list[Sighting]]:
    found: dict[str, list[Sighting]] = {}
    for exchange in reads:
        for path, data in exchange.document.leaves() if exchange.document else ():
            found.setdefault(fold_value(data), []).append(Sighting(exchange, path, data))
    return found


def under_its_name(value: Configured, sightings: Iterable[Sighting], was_sent: bool) -> Iterator[Sighting]:
    """A flag or a small number is everywhere, so a plain name such as `enabled` needs its holder's too.

    So does one that was never sent: neither `wait_for_state` nor `triggers["state"]` is the API's `state`.
    """
    own = _names(value.inner) or _names(value.path)
    is_compound = not value.inner and "_" in str(value.path[-1]) and not isinstance(value.path[-1], Key)
    for sighting in sightings:
        names = _names(sighting.path)
        if was_sent:
            fits = any(name.endswith(own[-1]) or own[-1].endswith(name) for name in names[-2:])
        elif is_compound:
            fits = any(name.startswith(own[-1]) for name in names[-1:])
        else:
            has_holder = len(own) == 1 or any(own[-2] in name or name in own[-2] for name in names[:-1])
            fits = (names[-1:] == own[-1:] and has_holder) or names[-1:] == ["".join(own[-2:])]
        if fits:
            yield sighting


def _names(path: FieldPath) -> list[str]:
    return [fold_name(step) or step for step in path if isinstance(step, str) and step != XML_TEXT]
