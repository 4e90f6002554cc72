import errno
import fcntl
import json
import os
import threading

import pytest

from pytest_tfacc.commands.main import main

RESOURCE = {"mode": "managed", "type": "a_b", "name": "c", "instances": [{"attributes": {"id": "x-1"}}]}
STATE = json.dumps({"resources": [RESOURCE]})
BARE = {"format": 1, "test": "t"}
CONFIG = {"files": {}, "origin": "/", "name": "n", "release": None, "variables": {}, "contents": {}}
WHOLE = BARE | {"engine": "reference", "workdir": "/nowhere", "config": CONFIG}
WHOLE |= {"settings": {}, "upstreams": {}, "endpoints": {}, "environment": {}}


@pytest.fixture
def folder(tmp_path):
    """As it starts, it holds no object."""
    folder = tmp_path / "20260114-151255-4c31a59b"
    folder.mkdir()
    (folder / "test.json").write_text(json.dumps(BARE))
    return folder


@pytest.mark.parametrize(
    ("test", "state", "message"),
    [
        (
            "{",
            STATE,
            "test.json is damaged. Delete its objects yourself, and then its folder.\n  a_b.c (id x-1)",
        ),
        ("[]", STATE, "test.json is damaged"),
        (json.dumps(WHOLE | {"environment": {"A": 1}}), STATE, "test.json is damaged"),
        (json.dumps(WHOLE | {"config": CONFIG | {"files": 3}}), STATE, "test.json is damaged"),
        (json.dumps(BARE | {"format": 2}), STATE, "Upgrade pytest-tfacc"),
        (json.dumps(BARE), '{"resources": [{}]}', "state.json is damaged"),
        (json.dumps(BARE), "", "state.json is damaged"),
    ],
    ids=["cut", "list", "environment", "files", "newer", "resource", "empty"],
)
def test_a_saved_state_that_cannot_be_used_is_named_and_kept(folder, capsys, test, state, message):
    (folder / "test.json").write_text(test)
    (folder / "state.json").write_text(state)

    assert main(["cleanup", str(folder.parent)]) == 1

    assert message in capsys.readouterr().out
    assert (folder / "state.json").exists()


def test_a_state_that_has_lost_its_test_is_listed(folder, capsys):
    (folder / "test.json").unlink()
    (folder / "state.json").write_text(STATE)

    assert main(["cleanup", str(folder.parent)]) == 1
    assert "a_b.c (id x-1)" in capsys.readouterr().out


def test_another_users_folder_is_named_and_not_used(folder, capsys, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: folder.stat().st_uid + 1)

    assert main(["cleanup", str(folder.parent)]) == 1
    assert "belongs to another user" in capsys.readouterr().out
    assert folder.exists()


def test_a_run_that_is_about_to_die_is_waited_for(folder, monkeypatch):
    monkeypatch.setattr("pytest_tfacc.commands.cleanup._DYING_SECONDS", 90)
    lock = os.open(folder, os.O_RDONLY)
    fcntl.flock(lock, fcntl.LOCK_EX)
    threading.Timer(1, os.close, [lock]).start()

    assert (main(["cleanup", str(folder)]), folder.exists()) == (0, False)


def test_a_file_system_without_locks_is_cleaned_up(folder, monkeypatch):
    def refuse(*_):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", refuse)

    assert (main(["cleanup", str(folder)]), folder.exists()) == (0, False)
