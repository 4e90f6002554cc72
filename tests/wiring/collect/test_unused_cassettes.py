import pytest

TESTS = """
    import pytest

    @pytest.mark.parametrize("size", [1, 2])
    def test_it(tfacc, size):
        assert False

    @pytest.mark.skip
    @pytest.mark.tfacc_cassette("testdata/kept")
    def test_moved_over(tfacc):
        assert False
"""
USED = ["cassettes/test_it/test_it[1].yaml", "cassettes/test_it/test_it[2].yaml", "testdata/kept.yaml"]
UNUSED = ["cassettes/test_gone/test_a.yaml", "cassettes/test_it/test_it[3].yaml", "testdata/orphan.yaml"]


@pytest.fixture
def suite(project):
    project.test(TESTS)
    for name in USED:
        project.write(name, "")
    return project


def listed(result):
    return [line for line in result.outlines if line.endswith(".yaml")]


@pytest.mark.parametrize("options", [(), ("-k", "moved"), ("-n2",)])
def test_cassettes_that_no_test_uses_are_listed_and_nothing_runs(suite, options):
    for name in UNUSED:
        suite.write(name, "")

    result = suite.run_without_flag("--tfacc-unused", *options)

    result.assert_outcomes()
    assert (listed(result), result.ret) == (UNUSED, 1)


def test_those_of_files_that_were_not_collected_are_not_judged(suite):
    suite.write("test_other.py", "def test_a(tfacc): pass")
    suite.write("cassettes/test_other/test_a.yaml", "")

    result = suite.run_without_flag("--tfacc-unused", "test_it.py")

    assert (listed(result), result.ret) == ([], 0)
    assert "Every cassette is used." in result.outlines


def test_a_file_that_cannot_be_collected_stops_the_listing(suite):
    suite.write("test_broken.py", "import not_there")
    suite.write(UNUSED[0], "")

    result = suite.run_without_flag("--tfacc-unused")

    assert (listed(result), result.ret) == ([], pytest.ExitCode.INTERRUPTED)
