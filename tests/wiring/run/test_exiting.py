"""A run leaves the user's process as it found it."""

AUDIT = """
    class Audit:
        def __init__(self):
            self.file = open("audit.log", "w")
            self.cycle = self

        def __del__(self):
            self.file.close()

    AUDIT = Audit()

    def pytest_runtest_logfinish(nodeid):
        AUDIT.file.write(nodeid)
"""
COLLECTOR = """
    import gc, weakref

    class Cycle:
        def __init__(self):
            self.cycle = self

    EARLY = [Cycle()]
    BEFORE = gc.isenabled(), gc.get_threshold(), gc.get_freeze_count()

    def test_it(tfacc):
        tfacc.apply('resource "terraform_data" "a" {}')
        assert (gc.isenabled(), gc.get_threshold()) == BEFORE[:2]
        assert gc.get_freeze_count() <= BEFORE[2]
        early = weakref.ref(EARLY.pop())
        gc.collect()
        assert early() is None
"""


def test_the_users_objects_are_collected_during_the_run_and_at_its_end(project):
    project.write("conftest.py", AUDIT)
    project.test(COLLECTOR)

    project.pytester.runpytest_subprocess("--tfacc").assert_outcomes(passed=1)

    assert (project.path / "audit.log").read_text() == "test_it.py::test_it"
