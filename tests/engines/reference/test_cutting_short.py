import os
import signal
from types import SimpleNamespace

import pytest

from pytest_tfacc.engines.destroy_check import CrashAfterDestroy
from tests.engines.reference.bench import lab_spec, thing

REFUSED = SimpleNamespace(operation=("refresh", "lab_thing.a"), succeeded=False)


@pytest.fixture
def dies_when_cut_short(start):
    """The Read after the destroy hangs, and dies as it is cut short. `then` is the next Read's fault."""

    def prepare(then):
        def calls():
            reads = bench.cloud.calls("ReadResource")[earlier:]
            if not reads:
                return []
            bench.cloud.inject("read", "a", then)
            bench.engine._session.pool.abandon_calls()
            os.kill(reads[0]["pid"], signal.SIGKILL)
            return [REFUSED]

        bench = start(lab_spec(), calls=calls)
        bench.apply(thing("a"))
        bench.destroy()
        earlier = len(bench.cloud.calls("ReadResource"))
        bench.cloud.inject("read", "a", "hang")
        return bench

    return prepare


def test_a_read_that_crashes_only_when_it_is_cut_short_is_no_crash(dies_when_cut_short):
    bench = dies_when_cut_short(then="ok")
    assert bench.engine.find_survivors(bench.config) == []


def test_one_that_also_crashes_when_it_is_left_alone_is(dies_when_cut_short):
    bench = dies_when_cut_short(then="crash")
    with pytest.raises(CrashAfterDestroy, match="exited with status 2"):
        bench.engine.find_survivors(bench.config)
