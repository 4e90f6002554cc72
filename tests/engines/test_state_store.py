"""The state store step, against a store on the framework."""

import json

import pytest

from pytest_tfacc import StepFailure, UsageError
from tests.support.findings import only_finding
from tests.support.rest_server import RestServer


@pytest.fixture
def tfacc_settings(twin_programs):
    binary = str(twin_programs / "terraform-provider-twin")
    twin = {"path": binary, "source": "example/twin", "env": {"TWIN_SDK": "framework"}}
    return {"providers": {"twin": twin}}


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "states").mkdir()
    return tmp_path / "states"


def store(folder, fault="", provider='provider "twin" { region = "north" }'):
    body = f'{provider}\n folder = "{folder}"\n fault = "{fault}"'
    return f'terraform {{\n state_store "twin_files" {{\n{body}\n}}\n}}'


def test_a_sound_store_passes_and_is_left_as_it_was(tfacc, folder):
    (folder / "default.json").write_text("precious")
    tfacc.state_store(store(folder), locking=True)
    tfacc.state_store(store(folder, "has no locks", provider=""))
    assert {each.name: each.read_text() for each in folder.iterdir()} == {"default.json": "precious"}


@pytest.mark.parametrize(
    ("fault", "summary"),
    [
        ("does not truncate", "gave bytes that are no state, and not a state with serial 3 and 2 outputs"),
        ("writes to all", '-b" gave a state with serial 3 and 2 outputs, and not a state with serial 0'),
        ("loses accents", "gave a state with serial 1 and 1 outputs, but with other content"),
        ("lists nothing", "after two workspaces were made, the state store lists []"),
        ("does not delete", '-a" was deleted, the state store lists'),
        ("has no locks", "gave no lock id"),
        ("grants every lock", "a second process could lock"),
    ],
)
def test_a_fault_is_found(tfacc, folder, fault, summary):
    finding = only_finding(tfacc.state_store, store(folder, fault), locking=True)
    assert (finding.code, finding.address) == ("inconsistent-result", "state_store.twin_files")
    assert summary in finding.summary
    assert fault == "does not delete" or not list(folder.iterdir())


def test_a_lock_that_stays_stops_the_next_write(tfacc, folder):
    finding = only_finding(tfacc.state_store, store(folder, "does not unlock"))
    assert (finding.code, "file exists" in finding.evidence) == ("provider-error", True)


def test_the_default_workspace_is_used_only_while_it_is_empty(tfacc, folder):
    CONFIG = store(folder, "lists nothing")  # noqa: N806
    tfacc.state_store(CONFIG, workspaces=False, locking=True)
    default = folder / "default.json"
    assert json.loads(default.read_text())["outputs"] == {}
    default.write_text(in_use := '{"resources": [{}]}')
    finding = only_finding(tfacc.state_store, store(folder), workspaces=False)
    assert (finding.code, default.read_text()) == ("config-error", in_use)


def test_mistakes(tfacc, folder):
    tfacc.state_store(store(folder / "missing"), error="no such file")
    tfacc.state_store(store(folder).replace("twin_files", "twin_file"), error="has no state store")
    tfacc.state_store(store("${var.tfacc_name}"), error="Variables not allowed")
    tfacc.state_store("", error="Missing state_store block")
    with pytest.raises(StepFailure, match=r"tfacc\[unsupported\]"):
        tfacc.apply(store(folder))
    with pytest.raises(UsageError, match="state_store has no argument `attrs`"):
        tfacc.state_store(store(folder), attrs={})


class Bucket(RestServer):
    def answer(self, method, path, body):
        if path == "/states":
            return 200, [each.removeprefix("/states/") for each in self.objects if "/states/" in each]
        if method == "POST" and path in self.objects:
            return 409, self.objects[path]
        if method in ("POST", "PUT"):
            self.objects[path] = body
        return super().answer(method, path, body)


def test_a_store_with_the_frameworks_locks_is_replayed(project, twin_programs):
    config = 'terraform {\n state_store "twin_web" { access_key = "open-sesame" }\n}'
    project.test(f"def test_it(tfacc):\n    tfacc.state_store({config!r}, locking=True)\n")
    with Bucket() as bucket:
        project.settings(f"""
            volatile = ["who"]
            upstreams = {{ "bucket.test" = "{bucket.url}" }}

            [providers.twin]
            path = "{twin_programs / "terraform-provider-twin"}"
            env.TWIN_SDK = "framework"
        """)
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    project.run("--tfacc-mode=replay").assert_outcomes(passed=1)
    (cassette,) = project.path.rglob("*.yaml")
    assert "sesame" not in cassette.read_text()
