"""How long the test's own operations took, which a probe must allow them again."""

import time
from collections.abc import Sequence
from itertools import groupby

from pytest_tfacc.model.http import Call
from pytest_tfacc.model.operations import Operation


def durations(calls: Sequence[Call], since: float) -> dict[Operation, float]:
    """Gives the most seconds that each operation can have taken: from the call before it to the call after.

    `calls` are those of a step that began at `since`, and has just ended.
    """
    moments = [since, *(call.sent_at for call in calls), time.monotonic()]
    longest: dict[Operation, float] = {}
    for operation, run in groupby(range(len(calls)), key=lambda index: calls[index].operation):
        own = list(run)
        if operation:
            longest[operation] = max(longest.get(operation, 0), moments[own[-1] + 2] - moments[own[0]])
    return longest
