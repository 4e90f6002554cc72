from pytest_tfacc.providers import describing, descriptions
from tests.support import tools
from tests.support.rest_server import RestServer

UNUSED_BY_A_PLAIN_REPLAY = (
    "checks.diagnosis cleanup.saver engines.cli.engine explore gotests probes.prober proxy.http2 "
    "proxy.upstreams recorder.go_vcr recorder.live reports.grouping reports.provider_log reports.record"
)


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


def test_a_replay_that_passes_leaves_other_features_unimported(project):
    project.test("""
        def test_it(tfacc):
            tfacc.apply('resource "restapi_object" "t" {\\npath = "/t"\\ndata = jsonencode({ id = "1" })\\n}')
    """)
    project.write(
        "conftest.py",
        """
        import sys

        def pytest_unconfigure(config):
            (config.rootpath / "modules").write_text(" ".join(sys.modules))
        """,
    )
    with RestServer() as server:
        project.settings(f"""
            upstreams."*" = "{server.url}"
            providers.restapi.path = "{tools.released_provider("restapi", "3.0.0")}"
            providers.restapi.config = "uri = \\"https://rest.test\\"\\nwrite_returns_object = true"
        """)
        project.run("--tfacc-mode=record").assert_outcomes(passed=1)

    project.pytester.runpytest_subprocess("--tfacc", "-p", "no:hypothesispytest").assert_outcomes(passed=1)

    loaded = set((project.path / "modules").read_text().split())
    assert "pytest_tfacc.recorder.replaying" in loaded
    assert not loaded & {f"pytest_tfacc.{name}" for name in UNUSED_BY_A_PLAIN_REPLAY.split()}
    assert not loaded & {"h2", "jinja2", "kingfisher_sdk", "vcr"}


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
