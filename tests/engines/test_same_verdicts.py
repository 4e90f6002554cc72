"""Providers that a shortcut would judge in another way than the CLIs do, in real pytest runs."""

import contextlib
import json

import pytest

from pytest_tfacc.model.diagnostics import DiagnosticError
from pytest_tfacc.providers.spec import Build, ProviderSpec
from tests.engines.reference.bench import Bench

pytestmark = pytest.mark.usefixtures("_clis_on_path")

UNSET_BLOCK = """
def test_it(tfacc):
    tfacc.apply('resource "twin_unset_block" "a" { name = "a" }')
"""


@pytest.fixture(params=["reference", "tofu", "terraform"])
def engine(request):
    return f"--tfacc-engine={request.param}"


@pytest.fixture
def twin(twin_programs, project):
    path = json.dumps(str(twin_programs / "terraform-provider-twin"))
    project.settings(f'[providers.twin]\npath = {path}\nsource = "example/twin"')
    return project


def test_an_unset_optional_and_computed_block_plans_nothing(twin, engine):
    twin.test(UNSET_BLOCK)
    twin.run(engine).assert_outcomes(passed=1)


def test_nor_does_it_stand_in_the_way_of_the_probes(twin, engine):
    twin.test(UNSET_BLOCK)
    result = twin.run(engine, "--tfacc-probe=all", "-rA")
    result.assert_outcomes(passed=1)
    result.stdout.no_fnmatch_line("*not empty*")


def test_a_provider_that_cannot_read_its_own_state_fails(twin, engine):
    twin.test(UNSET_BLOCK.replace("twin_unset_block", "twin_unreadable"))
    assert "tfacc[provider-error] twin_unreadable.a: cannot read my own state" in twin.failure(engine)


def test_the_reference_engine_still_deletes_what_such_a_provider_made(twin_programs, tmp_path):
    build = Build((str(twin_programs / "terraform-provider-twin"),))
    bench = Bench(tmp_path, ProviderSpec("twin", "example/twin", build))
    with contextlib.closing(bench.engine):
        bench.apply('resource "twin_unreadable" "a" { name = "a" }')
        with pytest.raises(DiagnosticError, match="cannot read my own state"):
            bench.destroy()
    assert (bench.operations, list(bench.state)) == (["delete twin_unreadable.a"], [])


def test_an_importer_that_gives_two_objects_serves_an_import_step_but_no_import_block(twin, engine):
    twin.test("""
        CONFIG = 'resource "twin_pair" "a" { name = "a" }\\n'

        def test_step(tfacc):
            tfacc.apply(CONFIG)
            tfacc.import_("twin_pair.a", generate_config=True)
            assert "importer gives several objects" in tfacc.notices[-1]

        def test_block(tfacc):
            tfacc.plan(CONFIG + 'import {\\n to = twin_pair.a\\n id = "a"\\n}')
    """)
    failure = twin.failure(engine)
    assert "twin_pair.a: Multiple import states not supported" in failure
    assert "step 1 (plan)" in failure


def test_a_crash_in_the_read_after_destroy_is_reported(twin, engine):
    twin.test("""
        def test_it(tfacc):
            tfacc.apply('resource "twin_fragile" "a" { name = "a" }')
    """)
    failure = twin.failure(engine)
    assert "tfacc[provider-crash] twin_fragile.a" in failure
    assert "panic: " in failure
    assert "The destroy worked." in failure
