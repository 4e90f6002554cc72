"""Response headers that a client needs, and the check of a new cassette."""

import base64
import hashlib
import itertools
import json
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.cassettes.references import used_headers
from pytest_tfacc.model.http import Call, Request, Response
from pytest_tfacc.recorder.options import Mode
from pytest_tfacc.secrets.forms import dummy_for
from pytest_tfacc.secrets.origins import Origin
from pytest_tfacc.secrets.policy import POLICY
from pytest_tfacc.traffic.meaning import meaning_of
from tests.support.rig import API

JOB = "7d1f0c52-93aa-4b1e-8c55-0f6e2d9b41c7"
JWT = "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiJtYWRlLXVwIn0.c2lnbmF0dXJlLW1hZGUtdXA"
USES = {
    "path": lambda rig, job: rig.send(f"GET /jobs/{job}"),
    "query": lambda rig, job: rig.send("GET /jobs", params={"id": job}),
    "header": lambda rig, job: rig.send("GET /jobs", headers={"X-Job": job}),
    "json": lambda rig, job: rig.send("POST /waits", {"jobs": [job]}),
    "form": lambda rig, job: rig.send("POST /waits", data={"job": job}),
}


def start_job(rig, *headers):
    rig.server.says({}, 202, headers)
    response = rig.send("POST /servers", {"name": "web"})
    rig.server.says({"status": "done"})
    return response.headers


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("name", "value", "part"),
    [
        ("X-Request-Id", JOB, JOB),
        ("Opc-Work-Request-Id", "7", "7"),
        ("X-Correlation", "a+b/c==", "a+b/c=="),
        ("X-Trace", "zone=b; job=j-42", "j-42"),
        ("X-Amzn-RequestId", "req-93aa4b1e", "93AA4B1E"),
        ("Date", "Sat, 26 Dec 2020 08:00:00 GMT", "Sat, 26 Dec 2020 08:00:00 GMT"),
    ],
)
def test_a_header_that_a_later_request_uses_is_kept(rig, use, name, value, part):
    if use == "path":
        part = quote(part, safe="")
    with rig.recording():
        start_job(rig, (name, value), ("X-Runtime", "0.0123"))
        USES[use](rig, part)

    rig.replay()
    headers = start_job(rig)

    assert (headers[name], headers.get("X-Runtime")) == (value, None)
    assert USES[use](rig, part).json() == {"status": "done"}


@pytest.mark.parametrize("use", ["path", "query", "json", "form"])
@pytest.mark.parametrize(
    ("value", "sent"),
    [
        ("7d1f0c52e9b34a17", "op7d1f0c52e9b34a17"),
        (JOB, JOB.replace("-", "")),
        (JOB, "op" + JOB.replace("-", "_").upper()),
        (JOB, base64.b64encode(JOB.encode()).decode()),
        ("7d1f0c52e9b34a17", base64.b64encode(b"job:7d1f0c52e9b34a17").decode().rstrip("=")),
        ("qZxa+bCdy+efGh", "qZxa+bCdy+efGh"),
        ("qZ+ab", "qZ+ab"),
    ],
)
def test_a_header_is_kept_when_it_is_sent_in_another_spelling(rig, use, value, sent):
    with rig.recording():
        start_job(rig, ("X-Request-Id", value), ("X-Trace-Id", "0b5e77c1d2a94f60"))
        USES[use](rig, sent)

    rig.replay()
    headers = start_job(rig)

    assert (headers["X-Request-Id"], headers.get("X-Trace-Id")) == (value, None)


def test_a_header_that_is_a_part_of_a_secret_is_not_kept(rig):
    with rig.recording():
        start_job(rig, ("X-Request-Id", "7d1f0c52e9b34a17"))
        rig.send("POST /waits", {"password": "op7d1f0c52e9b34a17"})

    assert "7d1f0c52e9b34a17" not in rig.cassette.read_text()


def test_headers_that_nothing_uses_are_dropped_and_polls_still_collapse(rig):
    count = itertools.count(1)

    def reply(request):
        noise = [("X-Request-Id", f"{next(count):08}"), ("X-RateLimit-Remaining", "9")]
        return 200, [*noise, ("X-Correlation-Id", request.header("X-Correlation-Id"))], {}

    rig.server.reply = reply
    with rig.recording():
        for _ in range(3):
            rig.get("/servers/9", headers={"X-Correlation-Id": JOB})

    text = rig.cassette.read_text()
    assert (text.count("uri:"), "X-" in text) == (1, False)


def test_the_setting_keeps_more_but_no_secret(rig):
    headers = [("X-RateLimit-Remaining", "9"), ("X-Trace-Token", "short"), ("X-Trace", JWT), ("Via", "edge")]
    with rig.recording(keep_headers=["x-ratelimit-*", "X-Trace*"]):
        start_job(rig, *headers)

    rig.replay()
    replayed = start_job(rig)

    dummy = dummy_for("REDACTED~jwt-1-")
    assert [replayed.get(name) for name, _ in headers] == ["9", "REDACTED", dummy, None]


@pytest.mark.parametrize("secret", [JOB, "pw-12"])
@pytest.mark.parametrize(
    "use",
    [
        lambda rig, secret: rig.send("GET /jobs", headers={"Authorization": f"Bearer {secret}"}),
        lambda rig, secret: rig.send("GET /jobs", params={"access_token": secret}),
        lambda rig, secret: rig.send("POST /waits", {"password": secret}),
    ],
    ids=["header", "query", "body"],
)
def test_a_header_that_is_used_as_a_secret_is_kept_without_its_value(rig, use, secret):
    with rig.recording():
        use(rig, start_job(rig, ("X-Request-Id", secret))["X-Request-Id"])

    assert secret not in rig.cassette.read_text()
    rig.replay()
    assert use(rig, start_job(rig)["X-Request-Id"]).ok


def test_a_go_vcr_file_keeps_them_too(rig):
    def entry(method, path, headers):
        response = {"code": 200, "body": "{}", "headers": headers}
        return {
            "request": {"method": method, "url": API + path, "body": "", "headers": {}},
            "response": response,
        }

    calls = [
        entry("POST", "/servers", {"X-Request-Id": [JOB], "Via": ["edge"]}),
        entry("GET", f"/jobs/{JOB}", {}),
    ]
    rig.cassette.parent.mkdir()
    rig.cassette.write_text(json.dumps({"version": 2, "interactions": calls}))

    rig.replay()
    headers = rig.send("POST /servers").headers

    assert (headers["X-Request-Id"], headers.get("Via")) == (JOB, None)


@given(st.text(st.characters(codec="ascii", categories=["L", "N", "P"]), min_size=1))
def test_any_id_is_found_in_a_later_body_and_not_in_an_earlier_one(value):
    value = f"j{value}j"
    started = Call(Request("POST", API), Response(202, (("X-Request-Id", value),)), is_read=False)
    polled = Call(Request("POST", API, (), json.dumps({"id": value}).encode()), Response(200), is_read=False)

    assert value in {use.value for use in used_headers([started, polled], POLICY)}
    assert not used_headers([polled, started], POLICY)


def problem_after(rig, traffic, **options):
    recorder = rig.start(Mode.RECORD, **options)
    recorder.begin_step("apply")
    traffic()
    recorder.end_step()
    return recorder.backend.save(recorder.name)


def test_the_check_tells_of_a_hidden_header_that_a_request_needs(rig):
    problem = problem_after(
        rig, lambda: USES["path"](rig, start_job(rig, ("X-Job-Key", "j-42"))["X-Job-Key"])
    )

    assert "test_it.yaml was written, but may not replay: GET /jobs/j-42 uses the x-job-key header" in problem
    rig.replay()
    assert USES["path"](rig, start_job(rig)["X-Job-Key"]).status_code == 400


def test_the_check_tells_of_a_value_from_a_collapsed_poll_and_its_advice_works(rig):
    def traffic():
        rig.get("/job", says={"status": "busy"})
        ticket = rig.get("/job", says={"status": "busy", "ticket": "t-100200"})["ticket"]
        rig.get("/job", says={"status": "done"})
        rig.send("POST /receipts", {"ticket": ticket}, says={})

    assert "POST /receipts uses a value from the response to GET /job" in problem_after(rig, traffic)
    assert problem_after(rig, traffic, is_read=lambda request: False) is None


HASHED = hashlib.sha256(JOB.encode()).hexdigest()


def test_the_check_tells_of_an_id_that_may_come_from_a_dropped_header_and_its_advice_works(rig):
    def traffic():
        start_job(rig, ("X-Request-Id", JOB))
        USES["path"](rig, HASHED)

    problem = problem_after(rig, traffic)

    assert f"GET /jobs/{HASHED} holds an id" in problem
    assert "X-Request-Id header of the response to POST /servers" in problem
    assert problem_after(rig, traffic, keep_headers=["X-Request-Id"]) is None


@pytest.mark.parametrize("source", ["config", "body", "header", "earlier request"])
def test_the_check_is_quiet_about_an_id_of_known_origin(rig, source):
    def traffic():
        if source == "config":
            rig.recorder.redactor.origins.note(Origin.GIVEN, [HASHED])
        rig.get(
            f"/{HASHED}" if source == "earlier request" else "/", says={"id": HASHED * (source == "body")}
        )
        start_job(rig, ("X-Request-Id", JOB), ("Location", HASHED * (source == "header")))
        USES["path"](rig, f"job-{HASHED}")

    assert problem_after(rig, traffic) is None


def test_the_check_tells_of_a_request_that_the_cassette_cannot_match(rig):
    count = itertools.count()

    def never_the_same(request):
        return meaning_of(request).replace(action=str(next(count)))

    problem = problem_after(rig, lambda: start_job(rig), meaning=never_the_same)

    assert "it has no response to its own POST /servers in step 1" in problem


def test_a_run_takes_the_setting_and_shows_what_the_check_found(project, server):
    server.says({}, headers=[("X-Job-Key", "j-42"), ("X-RateLimit-Limit", "60")])
    project.settings(f'upstreams."*" = "{server.url}"\nkeep_headers = ["X-RateLimit-*"]')
    project.test("""
        import requests

        def test_limit(tfacc):
            with tfacc.api():
                assert requests.post("https://api.test/jobs").headers["X-RateLimit-Limit"] == "60"

        def test_job(tfacc):
            with tfacc.api():
                key = requests.post("https://api.test/jobs").headers["X-Job-Key"]
                requests.get(f"https://api.test/jobs/{key}")
    """)

    recorded = project.run("--tfacc-mode=record")

    recorded.assert_outcomes(passed=2)
    recorded.stdout.fnmatch_lines(["*test_job.yaml was written, but may not replay: GET /jobs/j-42 *"])
    recorded.stdout.no_fnmatch_line("*test_limit.yaml was written*")
    project.run().assert_outcomes(passed=1, failed=1)
