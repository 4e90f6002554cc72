TESTS = """
    import pytest

    def test_with_the_fixture(tfacc):
        assert False

    @pytest.mark.tfacc_apply("broken {")
    def test_with_a_marker():
        assert False

    def test_that_asks_late(request):
        request.getfixturevalue("tfacc")
        assert False

    def test_ordinary():
        pass
"""


def test_acceptance_tests_are_skipped_with_the_reason(project):
    project.settings("this is not TOML")
    project.test(TESTS)

    result = project.run_without_flag("-rs", "--strict-markers")

    result.assert_outcomes(passed=1, skipped=3)
    result.stdout.fnmatch_lines(["SKIPPED * an acceptance test; run pytest with --tfacc"])


def test_they_can_be_chosen_by_marker(project):
    project.test(TESTS)

    project.run_without_flag("-m", "tfacc").assert_outcomes(skipped=2, deselected=2)


def test_nothing_heavy_is_imported_and_nothing_is_changed(project):
    project.test(TESTS)
    project.write(
        "test_zz_last.py",
        """
        import os, sys, threading

        def test_untouched(request):
            loaded = {name.partition(".")[0] for name in sys.modules}
            assert not loaded & {"grpc", "vcr", "pydantic", "yaml", "msgpack", "trustme", "h11"}
            assert {name for name in sys.modules if name.startswith("pytest_tfacc.")} == {
                f"pytest_tfacc.{name}"
                for name in ("plugin", "hookspecs", "wiring", "wiring.collect",
                             "wiring.collect.markers", "model", "model.probe_names")
            }
            assert request.fixturenames == ["request"]
            assert threading.active_count() == 1
        """,
    )

    project.pytester.runpytest_subprocess("-p", "no:hypothesispytest").assert_outcomes(passed=2, skipped=3)


def test_a_gate_without_the_flag_is_refused_unless_it_stands_in_addopts(project):
    project.test(TESTS)

    refused = project.run_without_flag("--tfacc-fail-under=80")
    refused.stderr.fnmatch_lines(["ERROR: --tfacc-fail-under needs --tfacc*"])

    project.write("pytest.ini", "[pytest]\naddopts = --tfacc-fail-under=80")
    assert project.run_without_flag().ret == 0
