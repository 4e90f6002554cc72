"""When the responses after a destroy settle nothing, since some are from before it."""

import pytest

from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.probes.drift import _contradicts, _says_it_is_there


@pytest.mark.parametrize(
    ("id_", "path", "is_stale"),
    [
        ("db-17", "/instances/db-17/rules", True),
        ("north/db-17", "/regions/north/instances/db-17/rules", True),
        ("north/db-17", "/regions/north/versions", False),
        ("north/1", "/api/1/versions", False),
    ],
)
def test_an_unchanged_response_about_the_object_is_from_before_the_destroy(id_, path, is_stale):
    call = Call(Request("GET", f"https://api.test{path}"), Response(200, body=b"[]"), is_read=True)

    assert _says_it_is_there(id_, call, call) == is_stale


@pytest.mark.parametrize(
    ("path", "status", "is_stale"),
    [("/dbs/db-1/rules", 200, True), ("/dbs/db-1/rules", 404, False), ("/dbs/db-10", 200, False)],
)
def test_a_success_below_what_is_gone_is_from_before_the_destroy(path, status, is_stale):
    denial = Call(Request("GET", "https://api.test/dbs/db-1"), Response(404), is_read=True)
    other = Call(Request("GET", f"https://api.test{path}"), Response(status), is_read=True)

    assert _contradicts(denial, other) == is_stale
