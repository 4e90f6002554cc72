"""A Go test's `Query` steps get the same lines from the reference engine as from Terraform."""

import json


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


def test_queries_respond_as_terraform_does(suite):
    ours, real = suite.run("TestQueries", clis=()), suite.run("TestQueries", "terraform")

    assert real.status == 0, real.output
    assert ours.status == 0, ours.output
    assert [status for status, _ in printed(ours)] == [0, 1, 1]
    assert printed(ours) == printed(real)
