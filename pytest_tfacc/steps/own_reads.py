"""Telling which calls were a provider's look for one object."""

import re
from collections.abc import Iterable, Iterator

from pytest_tfacc.model.http import Call
from pytest_tfacc.model.state import State
from pytest_tfacc.recording.matching import is_token_exchange, meaning_of
from pytest_tfacc.traffic.search import has_part


def reads_of(address: str, calls: Iterable[Call], state: State) -> Iterator[Call]:
    """A call that overlapped several refreshes counts if it names the object, or if that has no id."""
    found = state.objects.get(address)
    # The last part of an id such as `zone/record` or of an ARN is the object's own.
    names = re.findall(r"[^/:,|]+", found.id or "")[-1:] if found else []
    for call in calls:
        if call.operation not in (None, ("refresh", address)):
            continue
        meaning = meaning_of(call.request)
        is_its_own = call.operation or all(has_part(meaning.key, name) for name in names)
        if is_its_own and not is_token_exchange(meaning):
            yield call
