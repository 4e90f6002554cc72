import codecs
import os
import re

import pytest
import requests
import vcr
import yaml
from hypothesis import given
from hypothesis import strategies as st

from pytest_tfacc.cassettes import files, yaml_text
from pytest_tfacc.model.findings import UsageError
from pytest_tfacc.recorder.options import Mode, goes_live
from tests.support.rig import API, COMMAND, Server


@pytest.fixture
def recorded(rig):
    with rig.recording():
        rig.send("POST /servers", {"name": "wéb"}, says={"id": "s-1"}, status=201, by='create x.a["b c"]')
        rig.server.says(b"\x00\xff", headers=[("Link", "a"), ("Link", "b")])
        rig.send("GET /logo")
    rig.server.says({})
    return rig.cassette.read_bytes()


def test_vcrpy_plays_a_cassette(rig, recorded):
    with vcr.use_cassette(
        str(rig.cassette), record_mode="none", match_on=["method", "uri", "body"]
    ) as played:
        created = requests.post(f"{API}/servers", json={"name": "wéb"})
        assert (created.status_code, created.json()) == (201, {"id": "s-1"})
        assert requests.get(f"{API}/logo").content == b"\x00\xff"
        assert played.all_played


def test_a_cassette_says_which_operation_made_each_call(recorded):
    document = yaml.safe_load(recorded)
    assert document["tfacc"]["format"] == 1
    assert document["interactions"][0]["tfacc"] == {
        "in": "step 1",
        "kind": "write",
        "by": 'create x.a["b c"]',
    }


def test_recording_an_unchanged_test_again_gives_the_same_file(rig):
    def record(polls):
        with Server() as server, rig.recording(upstreams={"*": server.url}) as recorder:
            recorder.name = "pinned"
            server.says(
                {}, 202, [("Location", f"{server.url}/jobs/1"), ("X-Request-Id", os.urandom(4).hex())]
            )
            rig.send("POST /servers")
            for status in ["busy"] * polls + ["done"] * polls:
                server.says({"status": status})
                rig.get("/jobs/1")
        return rig.cassette.read_text()

    first = record(polls=1)
    assert record(polls=3) == first
    assert f"{API}/jobs/1" in first
    assert "Date" not in first


def test_the_name_is_unique_when_live_and_the_same_again_on_replay(rig):
    assert rig.replay().name == rig.replay().name
    with rig.recording() as recorder:
        rig.get("/a")
    assert re.fullmatch(r"[a-z][a-z0-9-]+", recorder.name)
    assert rig.replay().name == recorder.name != rig.start(Mode.LIVE).name


@pytest.mark.parametrize(
    ("mode", "without_cassette", "with_cassette"),
    [("replay", False, False), ("record", True, True), ("record-missing", True, False), ("live", True, True)],
)
def test_the_mode_and_the_cassette_decide_whether_to_go_live(tmp_path, mode, without_cassette, with_cassette):
    assert goes_live(Mode(mode), tmp_path / "absent") == without_cassette
    assert goes_live(Mode(mode), tmp_path) == with_cassette


@pytest.mark.parametrize("mode", [Mode.LIVE, Mode.REPLAY, Mode.RECORD_MISSING])
def test_only_a_recording_touches_the_cassette(rig, recorded, mode):
    recorder = rig.start(mode)
    rig.get("/other")
    recorder.backend.save(recorder.name)
    assert rig.cassette.read_bytes() == recorded


def test_a_recording_with_no_calls_removes_a_stale_cassette(rig, recorded):
    with rig.recording():
        pass
    assert not rig.cassette.exists()


def test_a_failed_recording_is_kept_elsewhere_and_replays(rig, recorded):
    recorder = rig.start(Mode.RECORD)
    recorder.begin_step("apply")
    rig.get("/other", says={"a": 1})
    assert recorder.backend.save_to(rig.folder / "failed" / "it.yaml", recorder.name)
    assert rig.cassette.read_bytes() == recorded
    rig.replay(cassette=rig.folder / "failed" / "it.yaml")
    assert rig.get("/other") == {"a": 1}


def test_an_interrupted_save_leaves_the_old_cassette_and_no_litter(rig, recorded, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    recorder = rig.start(Mode.RECORD)
    rig.get("/other")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        recorder.backend.save(recorder.name)
    assert [path.read_bytes() for path in rig.cassette.parent.iterdir()] == [recorded]


def test_a_cassette_saved_with_a_bom_and_crlf_replays(rig, recorded):
    rig.cassette.write_bytes(codecs.BOM_UTF8 + recorded.replace(b"\n", b"\r\n"))
    rig.replay()
    assert rig.send("POST /servers", {"name": "wéb"}).json() == {"id": "s-1"}


ALIAS_BOMB = b"a0: &a0 [x]\n" + b"".join(
    b"a%d: &a%d [*a%d, *a%d]\n" % (n + 1, n + 1, n, n) for n in range(60)
)


@pytest.mark.parametrize(
    ("damage", "line", "problem"),
    [
        (lambda _: b"", 1, "empty"),
        (lambda _: b"interactions: []\nversion: 1\n", 1, "did not record it"),
        (lambda text: text.replace(b"interactions:", b"<<<<<<< HEAD\ninteractions:"), 5, "merge conflict"),
        (lambda text: text[: text.index(b"- tfacc")], 5, "truncated"),
        (lambda text: text.replace(b"in: step 1", b"in: the end"), 6, "names no step"),
        (lambda text: text.replace(b"method: POST", b"method: [POST]"), 11, "`method`"),
        (lambda text: text.replace(b"method: POST", b"method: \xff"), 11, "not UTF-8"),
        (lambda text: text.replace(b"method: POST", b"method: !!python/name:os.getpid"), 11, "YAML tag"),
        (lambda text: text.replace(b"method: POST", b"method: a: b"), 11, "not valid YAML"),
        (lambda _: ALIAS_BOMB, 2, "alias"),
        (lambda _: b"a: " + b"[" * 100_000, 1, "nest"),
        (lambda _: b"a: " + b"[" * 30 + b"]" * 30, 1, "nests more than 20"),
    ],
)
def test_a_damaged_cassette_is_refused_with_its_line_and_the_remedy(rig, recorded, damage, line, problem):
    rig.cassette.write_bytes(damage(recorded))
    with pytest.raises(UsageError, match=problem) as error:
        rig.replay()
    assert str(error.value).startswith(f"{rig.cassette}:{line}: ")
    assert COMMAND in str(error.value)
    assert rig.start(Mode.RECORD).live


def test_a_cassette_that_is_cut_anywhere_is_refused(rig, recorded):
    for length in range(len(recorded.rstrip())):
        rig.cassette.write_bytes(recorded[:length])
        with pytest.raises(UsageError):
            files.load(rig.cassette, COMMAND, {})


def test_a_newer_cassette_asks_for_an_upgrade(rig, recorded):
    rig.cassette.write_bytes(recorded.replace(b"format: 1", b"format: 3"))
    with pytest.raises(UsageError, match=r"test_it.yaml:2: .* format 3.*Upgrade pytest-tfacc"):
        rig.replay()


def test_an_oversize_cassette_is_refused_unread(rig, recorded):
    os.truncate(rig.cassette, files.MAX_FILE_BYTES + 1)
    with pytest.raises(UsageError, match="over the limit of 256 MB"):
        rig.replay()


TRICKY = st.sampled_from(
    ["null", "~", "No", "1e3", "0x1", "2020-01-01", "=", "<<", " a\n", "a \n\n", "\ufeff", "a\r\n"]
)
SCALARS = st.none() | st.text() | st.binary() | TRICKY


@given(st.dictionaries(st.text() | TRICKY, SCALARS | st.lists(SCALARS, max_size=3), max_size=4))
def test_yaml_is_written_so_that_we_and_pyyaml_read_it_back(data):
    text = yaml_text.dump(data)
    assert yaml_text.load(text.encode()) == yaml.safe_load(text) == data
