import _thread
import threading

import pytest

HANGING = """
resource "lab_thing" "made" { name = "made" }
resource "lab_faulty" "stuck" {
  name      = "${lab_thing.made.id}-stuck"
  on_create = "hang"
}
"""


def test_an_operation_that_hangs_times_out_and_what_was_made_is_kept(make_bench, lab_spec):
    bench = make_bench(lab_spec(), timeout=3)
    [error] = bench.errors(HANGING)
    assert (error.code, error.address) == ("timeout", "lab_faulty.stuck")
    assert "lab_thing.made" in bench.engine.state
    assert bench.processes() == []


def test_ctrl_c_ends_every_process_and_what_was_made_is_kept(make_bench, released):
    bench = make_bench(released("time", "0.14.0"))
    done = threading.Event()

    def interrupt():
        while not done.wait(0.02):
            if bench.engine.current_operation() == ("create", "time_sleep.s"):
                _thread.interrupt_main()
                return

    threading.Thread(target=interrupt).start()
    try:
        with pytest.raises(KeyboardInterrupt):
            bench.apply("""
                resource "terraform_data" "made" { input = "30s" }
                resource "time_sleep" "s" { create_duration = terraform_data.made.output }
            """)
    finally:
        done.set()

    assert bench.processes() == []
    assert "terraform_data.made" in bench.engine.state
    assert bench.journal.operations == [("create", "terraform_data.made"), ("create", "time_sleep.s")]
