import pytest

from tests.support.rest_server import RestServer


@pytest.fixture
def _server(project):
    with RestServer() as server:
        project.settings(f'[upstreams]\n"*" = "{server.url}"')
        yield


def test_a_check_of_ones_own_fails_a_step_and_can_be_allowed(project):
    project.write(
        "conftest.py",
        """
        from pytest_tfacc import Finding

        def pytest_tfacc_check(step):
            for operation in step.operations:
                if operation.action == "delete" and step.kind == "apply":
                    yield Finding("deletion", "nothing may be deleted", operation.address)
        """,
    )
    project.test("""
        import pytest

        @pytest.mark.parametrize("allow", [[], ["deletion:terraform_data.*"]])
        def test_it(tfacc, allow):
            tfacc.apply('resource "terraform_data" "a" {}')
            tfacc.apply("", allow=allow)
    """)

    assert project.failure().startswith("tfacc[deletion] terraform_data.a: nothing may be deleted")


@pytest.mark.usefixtures("_server")
def test_each_engine_runs_each_test_from_one_cassette(project):
    project.write(
        "conftest.py",
        """
        from pytest_tfacc.engines.reference.engine import ReferenceEngine

        def pytest_tfacc_engines():
            return {"mine": ReferenceEngine}
        """,
    )
    project.test("""
        import pytest
        import requests

        @pytest.mark.parametrize("n", [1])
        def test_it(tfacc, request, n):
            assert request.node.name == f"test_it[1-{tfacc.engine}]"
            with tfacc.api():
                requests.post("https://rest.test/things", json={}).raise_for_status()

        @pytest.mark.tfacc_apply("")
        def test_marked():
            pass

        @pytest.mark.parametrize("n", [pytest.param(1, marks=pytest.mark.tfacc_apply(""))])
        def test_marked_by_parameter(n):
            pass

        def test_ordinary():
            pass
    """)
    engines = ("--tfacc-engine=reference", "--tfacc-engine=mine")

    for mode in ("record", "replay"):
        project.run(*engines, f"--tfacc-mode={mode}").assert_outcomes(passed=7)

    assert [path.name for path in project.path.glob("cassettes/*/*")] == ["test_it[1].yaml"]


@pytest.mark.usefixtures("_server")
def test_hooks_decide_what_a_request_means_and_whether_it_reads(project, monkeypatch):
    hooks = """
        import pytest

        @pytest.hookimpl(wrapper=True)
        def pytest_tfacc_request_meaning():
            return (yield).without("chance")

        def pytest_tfacc_is_read(request):
            return True if request.path == "/dice" else None
    """
    project.test("""
        import os, random
        import requests

        def test_it(tfacc):
            with tfacc.api():
                for _ in range(int(os.environ["THROWS"])):
                    assert requests.post("https://rest.test/dice", json={"chance": random.random()}).ok
    """)
    conftest = project.write("conftest.py", hooks)
    monkeypatch.setenv("THROWS", "1")
    project.run("--tfacc-mode=record").assert_outcomes(passed=1)
    monkeypatch.setenv("THROWS", "3")

    project.run().assert_outcomes(passed=1)
    conftest.unlink()
    assert project.failure().startswith("tfacc[cassette-miss]")
