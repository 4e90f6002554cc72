import json

import pytest

from examples.demo.cloud import running_cloud

UPDATE = "--tfacc-update-baseline"
HEAD = "import os, pytest\nfrom faults import find\n\n"
TWO_STEPS = """
def test_a(tfacc):
    find(tfacc, {"code": "silent-update", "path": "size"})
    find(tfacc, {"code": "non-empty-plan", "path": "tags", "leaves": "tags.a tags.b"})

def test_b(tfacc):
    find(tfacc, {"code": "silent-update", "path": "name"})
"""
B_IS_FIXED = TWO_STEPS.replace(', {"code": "silent-update", "path": "name"}', "")
PROBED = """
    import pytest
    from tests.support.providers import demo_settings

    tfacc_settings = pytest.fixture(lambda: demo_settings(*{switches}), name="tfacc_settings")
    tfacc_upstreams = pytest.fixture(lambda: {{"*": "{url}"}}, name="tfacc_upstreams")
"""


def entries(project, name="tfacc-baseline.json"):
    listed = json.loads((project.path / name).read_text(encoding="utf-8"))["findings"]
    return [(entry["test"], entry["code"], entry.get("path")) for entry in listed]


@pytest.fixture
def accepted(faulty):
    faulty.test(HEAD + TWO_STEPS)
    assert faulty.run(UPDATE).ret == 0
    return faulty


def test_one_update_accepts_the_findings_of_every_step(accepted):
    assert entries(accepted) == [
        ("test_it.py::test_a", "non-empty-plan", "tags.a"),
        ("test_it.py::test_a", "non-empty-plan", "tags.b"),
        ("test_it.py::test_a", "silent-update", "size"),
        ("test_it.py::test_b", "silent-update", "name"),
    ]
    result = accepted.run()
    assert result.ret == 0
    assert "The baseline accepted 4 findings." in result.stdout.lines
    assert "Stale" not in result.stdout.str()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"size"', '"zone"'),
        ("tags.b", "tags.b tags.c"),
        ("non-empty-plan", "unstable-read"),
        ("test_b", "test_c"),
    ],
)
def test_anything_new_fails(accepted, old, new):
    accepted.test(HEAD + TWO_STEPS.replace(old, new))

    accepted.run().assert_outcomes(passed=1, failed=1)


@pytest.mark.parametrize(
    "source", [B_IS_FIXED, TWO_STEPS.partition("def test_b")[0]], ids=["fixed", "deleted"]
)
def test_a_stale_entry_is_reported_and_an_update_removes_it(accepted, source):
    accepted.test(HEAD + source)

    result = accepted.run()

    assert result.ret == 0
    result.stdout.fnmatch_lines(["Stale*", "  test_it.py::test_b: silent-update terraform_data.a.name"])
    assert "0 added, 1 removed" in accepted.run(UPDATE).stdout.str()
    assert {test for test, _, _ in entries(accepted)} == {"test_it.py::test_a"}


@pytest.mark.parametrize(
    ("ending", "arguments"),
    [
        ("", ["-k", "test_a"]),
        ("", ["test_it.py::test_a"]),
        ("", ["--deselect=test_it.py::test_b"]),
        ("", ["test_other.py"]),
        ("    pytest.skip()", []),
        ("    assert False", []),
        ("import missing", ["--continue-on-collection-errors"]),
        ("pytest.skip(allow_module_level=True)", []),
    ],
)
def test_a_test_that_did_not_run_to_its_end_makes_nothing_stale(accepted, ending, arguments):
    before = entries(accepted)
    accepted.test(HEAD + B_IS_FIXED + ending)
    accepted.write("test_other.py", "def test_other(tfacc): pass")

    assert "0 added, 0 removed" in accepted.run(UPDATE, *arguments).stdout.str()
    assert entries(accepted) == before


@pytest.mark.parametrize("option", ["--tfacc-probe=order", "--tfacc-strict", "--tfacc-mode=live"])
def test_a_run_that_looks_less_closely_makes_nothing_stale(faulty, option):
    faulty.test(HEAD + TWO_STEPS)
    faulty.run(UPDATE, option)
    faulty.test(HEAD + B_IS_FIXED)

    assert "Stale" not in faulty.run().stdout.str()
    assert "Stale" in faulty.run(option).stdout.str()


def test_what_must_not_be_accepted(faulty):
    faulty.test("""
        import pytest
        from faults import find
        from pytest_tfacc import StepFailure

        def test_bad_config(tfacc):
            tfacc.apply("broken {")

        @pytest.mark.xfail(strict=True)
        def test_known(tfacc):
            find(tfacc, {"code": "silent-update"})

        def test_requires_it(tfacc):
            with pytest.raises(StepFailure):
                find(tfacc, {"code": "silent-update"})
    """)

    faulty.run(UPDATE).assert_outcomes(failed=2, xfailed=1)

    assert entries(faulty) == []


def test_it_holds_from_any_folder(faulty, monkeypatch):
    faulty.write("suite/test_é.py", HEAD + TWO_STEPS)
    faulty.run(UPDATE)
    monkeypatch.chdir(faulty.path / "suite")

    faulty.run("--confcutdir=..").assert_outcomes(passed=2)

    assert entries(faulty)[0][0] == "suite/test_é.py::test_a"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_note_survives_an_editor_and_an_update(accepted, encoding):
    file = accepted.path / "tfacc-baseline.json"
    text = file.read_text().replace('"path": "size"', '"path": "size",\t"note": "größe"')
    file.write_text(text, encoding=encoding, newline="\r\n")

    assert accepted.run(UPDATE).ret == 0

    assert '"note": "größe"' in file.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"findings": [', '"findings": [\n<<<<<<< HEAD', "tfacc-baseline.json:5:1: this is not JSON"),
        ('"path": "size"', '"pth": "size"', "findings[2].pth is not valid"),
    ],
)
def test_a_broken_file_is_refused_and_kept(accepted, old, new, message):
    file = accepted.path / "tfacc-baseline.json"
    file.write_text(broken := file.read_text().replace(old, new))

    result = accepted.run(UPDATE)

    assert result.ret == 4
    assert message in result.stderr.str()
    assert file.read_text() == broken


def test_a_provider_with_a_known_bug_can_turn_the_probes_on(project):
    def with_switches(*names):
        project.write("conftest.py", PROBED.format(url=url, switches=names))
        return project

    project.test("""
        def test_it(tfacc):
            tfacc.apply('resource "demo_connection" "c" {\\nname = "c"\\ntype = "shared"\\nvlans = [100]\\n}')
    """)
    with running_cloud() as url:
        assert with_switches("vlans-not-read").run("--tfacc-mode=record").ret == 0

    assert project.run("--tfacc-probe=drift").ret == 1
    assert project.run("--tfacc-probe=drift", UPDATE).ret == 0
    assert entries(project) == [("test_it.py::test_it", "undetected-drift", "vlans")]
    assert project.run("--tfacc-probe=drift").ret == 0
    assert "Stale" in with_switches().run("--tfacc-probe=drift").stdout.str()
