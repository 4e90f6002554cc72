"""A block that Update deletes by its id is no `silent-update`, whatever the responses still show."""

import pytest

from pytest_tfacc.checks.updates import deletes_each_block
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.traffic.search import Leaf


@pytest.mark.parametrize(
    ("ids", "method", "status", "is_deleted"),
    [
        (["north/opt-1"], "DELETE", 200, True),
        (["opt-1", "opt-2"], "DELETE", 200, False),
        (["opt-1"], "DELETE", 500, False),
        (["opt-1"], "POST", 200, False),
        ([], "DELETE", 200, False),
    ],
)
def test_each_removed_block_needs_a_delete_that_succeeded(ids, method, status, is_deleted):
    write = Call(Request(method, "https://api.test/servers/s-1/options/opt-1"), Response(status), False)
    removed = [Leaf(("option", "name"), "backup"), *(Leaf(("option", "id"), each) for each in ids)]

    assert deletes_each_block([write], removed) == is_deleted
