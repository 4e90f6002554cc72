"""What passes the gate, in pytest and in `tfacc merge`."""

import pytest

from pytest_tfacc.commands.main import main

TESTS = """
    import pytest

    def test_unit():
        pass

    @pytest.mark.skip
    def test_skipped(tfacc):
        pass

    def test_skips_itself(tfacc):
        pytest.skip("no quota")

    def test_accepts(tfacc):
        tfacc.plan("")
"""


@pytest.mark.parametrize("chosen", ["unit", "unit or skip", "nothing_at_all"])
def test_a_run_without_an_acceptance_test_does_not_pass(project, chosen):
    project.test(TESTS)

    result = project.run("-k", chosen)

    assert result.ret == 5
    assert "No acceptance test ran" in result.stdout.str()


@pytest.mark.parametrize(
    "option", ["--collect-only", "--tfacc-unused", "--help", "--fixtures", "--setup-plan", "-kaccepts"]
)
def test_listing_things_or_running_one_test_passes(project, option):
    project.test(TESTS)

    result = project.run("-k", "unit", option)

    assert result.ret == 0
    assert "No acceptance test" not in result.stdout.str()


def test_the_option_counts_in_addopts_and_not_when_a_conftest_turns_it_on(project):
    project.test("def test_unit(): pass")
    assert project.run_without_flag("-o", "addopts=--tfacc").ret == 5

    project.write("conftest.py", "def pytest_configure(config): config.option.tfacc = True")
    assert project.run_without_flag().ret == 0


def test_a_run_that_asks_for_nothing_builds_no_record(project):
    project.test(TESTS)

    result = project.run("-k", "accepts")

    assert result.reprec.getreports("pytest_runtest_logreport")[-1].tfacc_record == {"ran": True}
    assert "= tfacc =" not in result.stdout.str()


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--tfacc-report=out.xml", "must end in .json, .html or .md, unlike out.xml"),
        ("--tfacc-report=test_it.py/out.json", "test_it.py is not a writable folder"),
        ("--tfacc-fail-under=101", "from 0 to 100"),
        ("--tfacc-fail-under=nan", "from 0 to 100"),
        ("--tfacc-baseline=none.json", "none.json cannot be read"),
        ("--tfacc-update-baseline --tfacc-report=tfacc-baseline.json", "tfacc-baseline.json is the baseline"),
    ],
)
def test_a_bad_option_is_refused_before_any_test(project, option, message):
    project.test(TESTS)

    result = project.run(*option.split())

    assert result.ret == 4
    assert message in result.stderr.str()


@pytest.mark.parametrize(
    ("more", "reason"),
    [
        ("def test_other(): assert 0", "test_more.py::test_other failed."),
        ("import missing", "test_more.py failed."),
        ("def test_other(): raise KeyboardInterrupt", "The run stopped early."),
    ],
)
def test_trouble_outside_the_acceptance_tests_fails_the_merge(project, capsys, more, reason):
    project.test(TESTS)
    project.write("test_more.py", more)
    project.pytester.inline_run("--tfacc", "--tfacc-report=new/shard.json", no_reraise_ctrlc=True)
    capsys.readouterr()

    assert main(["merge", "new/shard.json"]) == 1
    assert reason in capsys.readouterr().out


def test_an_empty_shard_passes_only_beside_another(project):
    project.test(TESTS)
    project.run("--tfacc-report=empty.json", "-k", "skip")
    project.run("--tfacc-report=full.json")

    assert main(["merge", "empty.json"]) == 1
    assert main(["merge", "empty.json", "full.json"]) == 0
    assert main(["merge", "full.json", "--fail-under=1"]) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": "tfacc-report",\n', "shard.json:2:1: this is not JSON"),
        ('{"format": "tfacc-rep', "shard.json:1:12: this is not JSON: Unterminated string.\n"),
        ('{"format": "tfacc-report", "version": 1}', "tests is not valid"),
        ("[]", "some other kind of file"),
        ("[" * 100_000, "nests too deeply"),
        ('{"format": "tfacc-report", "version": 2}', "has version 2, and this pytest-tfacc reads version 1"),
        ('{"format": "tfacc-report", "version": 1, "tests": [{"id": "a"}]}', "tests[0].outcome is not valid"),
    ],
    ids=["cut", "cut in a string", "hollow", "other", "deep", "newer", "incomplete"],
)
def test_a_file_that_is_no_report(tmp_path, capsys, content, message):
    (tmp_path / "shard.json").write_text(content)

    assert main(["merge", str(tmp_path / "shard.json")]) == 2
    assert message in capsys.readouterr().err
