import contextlib
import math
import queue

import pytest

from pytest_tfacc.providers.alarm import Alarm


@pytest.fixture
def rings():
    return queue.SimpleQueue()


@pytest.fixture
def alarm(rings):
    with contextlib.closing(Alarm(lambda: rings.put(None))) as alarm:
        yield alarm


def test_a_short_limit_passes_though_longer_ones_were_set_first(alarm, rings):
    limits = [alarm.set(seconds) for seconds in (math.inf, 3600, 0.01)]

    rings.get(timeout=30)

    assert [limit.has_passed for limit in limits] == [False, False, True]


def test_a_limit_that_was_cleared_does_not_pass_and_hides_no_later_one(alarm, rings):
    alarm.clear(first := alarm.set(1))
    second = alarm.set(1.01)

    rings.get(timeout=30)

    assert (first.has_passed, second.has_passed, rings.empty()) == (False, True, True)
