from pytest_tfacc.providers import describing, descriptions
from tests.support import tools


def test_nothing_heavy_is_imported_before_a_test_needs_it(pytester):
    """xdist's controller runs no test, and its workers wait for it."""
    pytester.makepyfile(
        """
        import sys

        def test_light():
            heavy = {"grpc", "pydantic", "yaml", "trustme", "h11", "pytest_tfacc.hcl", "pytest_tfacc.checks"}
            assert not heavy & set(sys.modules)
        """
    )
    pytester.runpytest_subprocess("--tfacc", "-p", "no:hypothesispytest").assert_outcomes(passed=1)


def test_a_large_provider_starts_during_the_first_replays_set_up(project, monkeypatch):
    monkeypatch.setattr(describing, "SMALLEST_KEPT_BYTES", 0)
    descriptions._description.cache_clear()  # An earlier test may have asked this binary already.
    binary = tools.released_provider("random", "3.9.0")
    project.write("tfacc.toml", f'providers.random.path = "{binary}"')
    project.write(
        "test_it.py",
        """
        import psutil, pytest

        @pytest.mark.parametrize("number", [1, 2])
        def test_it(tfacc, number):
            def running():
                return sum(each.cwd() == str(tfacc.workdir) for each in psutil.Process().children())

            before = running()
            tfacc.apply('resource "random_pet" "p" {}')
            print(f"test {number}: {before} then {running()}")
        """,
    )

    def lines(*options):
        return project.pytester.runpytest("--tfacc", "-s", *options).stdout

    lines().fnmatch_lines(["*test 1: 0 then 1", "*test 2: 0 then 1"])
    lines().fnmatch_lines(["*test 1: 1 then 1", "*test 2: 0 then 1"])
    lines("--tfacc-mode=live").fnmatch_lines(["*test 1: 0 then 1"])
