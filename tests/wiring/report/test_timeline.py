from pytest_tfacc.reports.html import lay_out
from pytest_tfacc.reports.record import CallRecord, StepRecord, TransitionRecord


def step(*causes, **fields):
    calls = [
        CallRecord(method="GET", host="h", path="/", status=200, write=False, operation=c) for c in causes
    ]
    return StepRecord(number=1, kind="apply", calls=calls, **fields)


def power(state, call):
    return TransitionRecord(name="power", object="s-1", state=state, call=call)


def test_an_operation_that_makes_no_call_keeps_its_place():
    operations = ["create a.before", "update a.loud", "delete a.after"]
    applied = step(
        "refresh a.loud", "update a.loud", "refresh a.loud", operations=operations, calls_before_apply=1
    )

    rows = lay_out(applied, {}).rows

    assert [(row.label, row.slots) for row in rows] == [
        ("refresh and plan", [0, 4]),
        ("create a.before", [1]),
        ("update a.loud", [2]),
        ("delete a.after", [3]),
    ]


def test_a_state_carries_over_and_only_one_that_comes_and_goes_stands_out():
    known = {}

    (stopped,) = lay_out(step(None, transitions=[power("off", 0)]), known).lanes
    (blinked,) = lay_out(step(None, None, transitions=[power("on", 0), power("off", 1)]), known).lanes

    assert [(each.state, each.is_away) for each in stopped.stretches] == [("", False), ("off", False)]
    assert [(each.state, each.width, each.is_away) for each in blinked.stretches] == [
        ("off", 25, False),
        ("on", 50, True),
        ("off", 25, False),
    ]


def test_a_step_with_thousands_of_operations_is_cut():
    operations = [f"create a.b[{index}]" for index in range(3000)]

    timeline = lay_out(step(*operations, operations=operations), {})

    assert (len(timeline.rows), timeline.left_out) == (24, 2976)
