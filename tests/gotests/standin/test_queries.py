"""A Go test's `Query` steps get the same lines from the reference engine as from Terraform."""

import json
from dataclasses import replace

from pytest_tfacc import open_case
from pytest_tfacc.gotests.watching import Watcher
from pytest_tfacc.steps.tfacc import runner_of
from tests.support.providers import lab_settings


def printed(run):
    """Terraform runs lists at once, so only the order within each is its own."""
    queries = []
    for request, response in run.exchanges:
        if request.kind == "query":
            events = {}
            for event in map(json.loads, response.stdout.splitlines()):
                kind = event["type"]
                if kind.startswith("list_"):
                    events.setdefault(event[kind]["address"], []).append((event["@message"], event[kind]))
                elif event["@level"] == "error":
                    events[event["@message"]] = event["diagnostic"]["detail"]
            # Terraform also announces the start of a list that then fails.
            queries.append(
                (response.status, {k: v for k, v in events.items() if not response.status or ":" in k})
            )
    return queries


def as_shown_after_the_first_query(run, text):
    """In a case that has seen nothing else, as if the listed objects were not its own."""
    command, outcome = run.of_kind("query")[0]
    with open_case(lab_settings(), mode="live", upstreams={}) as tfacc:
        watcher = Watcher(tfacc, tfacc.workdir, None, lambda: False, keep=False)
        watcher.after(replace(command, kind="outside any step"), outcome)
        return runner_of(tfacc).recorder.redactor.redact(text)


def test_queries_respond_as_terraform_does_and_their_secrets_are_learned(suite):
    ours, real = suite.run("TestQueries", clis=()), suite.run("TestQueries", "terraform")

    assert real.status == 0, real.output
    assert ours.status == 0, ours.output
    assert [status for status, _ in printed(ours)] == [0, 1, 1]
    assert printed(ours) == printed(real)
    for run in (ours, real):
        shown = as_shown_after_the_first_query(run, "listed-a hunter-two")
        assert shown.startswith("listed-a ")
        assert "hunter" not in shown
