"""Tests with no Python, and the files that configs name."""

import pytest

from pytest_tfacc.configs.nearby_files import with_nearby_files
from pytest_tfacc.configs.sources import (
    LEVELS_ABOVE,
    MAX_BYTES,
    ConfigSource,
    Workspace,
    files_around,
    make_workdir,
    read_config,
)
from tests.support import tools

DATA = 'resource "terraform_data" "{}" {{ input = {} }}\n'


def data(value="1", name="a"):
    return DATA.format(name, value)


def collected(project, *arguments):
    return [line for line in project.run("--collect-only", "-q", *arguments).outlines if "::" in line]


def test_patterns_find_files_folders_and_steps(project):
    project.settings('collect = ["examples/*/resource.tf", "!examples/skipped", "tests/**/*"]')
    for name in ("examples/a/resource.tf", "examples/a/other.tf", "examples/skipped/resource.tf"):
        project.write(name, data())
    for name in ("whole/a.tf", "whole/b.tf", "files/1.tf", "files/2_more.tf", "folders/step1/main.tf"):
        project.write(f"tests/{name}", data())

    assert collected(project) == [
        "examples/a/resource.tf::apply",
        "tests/files/1.tf::steps",
        "tests/folders/step1/main.tf::steps",
        "tests/whole/a.tf::apply",
    ]
    assert collected(project, "-k", "files", "--tfacc-engine=reference", "--tfacc-engine=tofu") == [
        "tests/files/1.tf::steps[reference]",
        "tests/files/1.tf::steps[tofu]",
    ]
    assert collected(project, "tests/whole/a.tf::apply", "-m", "tfacc") == ["tests/whole/a.tf::apply"]


def test_pytests_own_defaults_hide_no_config(project):
    project.write("pyproject.toml", '[tool.pytest.ini_options]\ntestpaths = ["tests"]')
    project.settings('collect = ["examples/*/r.tf", "tests/steps/*"]')
    for name in ("examples/a/r.tf", "tests/steps/build/1.tf", "tests/steps/other/1.tf"):
        project.write(name, data())
    project.write("vendor/modules.txt", "")
    project.write("vendor/lib/test_theirs.py", "import missing")
    example, build, other = (
        "examples/a/r.tf::apply",
        "tests/steps/build/1.tf::steps",
        "tests/steps/other/1.tf::steps",
    )

    assert collected(project) == [build, other, example]
    assert collected(project, ".") == [example, build, other]
    assert collected(project, "tests", "--ignore=tests/steps/build") == [other]


def test_a_config_that_is_commented_out_is_no_pass(project):
    project.settings('collect = ["*.tf"]')
    project.write("a.tf", f"# {data()}")
    assert project.run().ret == pytest.ExitCode.NO_TESTS_COLLECTED

    project.write("b.tf", 'output "o" { value = 1 }')
    project.run().assert_outcomes(passed=1, skipped=1)


def test_any_file_of_a_test_names_it(project):
    project.settings('collect = ["files", "folders"]')
    for name in ("files/1.tf", "files/2.tf", "folders/1/a.tf", "folders/2/b.tf"):
        project.write(name, data())

    assert collected(project, "files/1.tf", "files/2.tf", "folders/2/b.tf") == [
        "files/1.tf::steps",
        "folders/1/a.tf::steps",
    ]


def test_steps_run_by_number_with_variables_and_fixtures(project):
    project.settings('collect = [{ path = "t", vars = { word = "w" } }]')
    for number in (10, 1, 2):
        project.write(f"t/{number}.tf", 'variable "word" {}\n' + data(f'"${{var.word}}{number}"'))
    project.write(
        "conftest.py",
        """
        import pytest

        @pytest.fixture(autouse=True)
        def inputs(tfacc):
            yield
            given = [each.state["terraform_data.a"]["input"] for each in tfacc.results[:3]]
            assert given == ["w1", "w2", "w10"]
        """,
    )

    project.run().assert_outcomes(passed=1)


def test_a_failure_points_at_the_block_in_its_step(project):
    project.settings('collect = ["t"]')
    project.write("t/1.tf", data())
    project.write("t/2.tf", data() + "\n" + data("timestamp()", "b") + data("uuid()", "c"))

    report = project.failure()

    assert report.startswith("tfacc[non-empty-plan] terraform_data.b")
    assert "t/2.tf:3: in step 2" in report
    assert "config_tests" not in report
    project.settings('collect = [{ path = "t", allow = ["non-empty-plan"] }]')
    project.run().assert_outcomes(passed=1)


def test_only_the_resources_that_a_folder_is_named_for_are_imported(project):
    random = tools.released_provider("random", "3.9.0")
    project.settings(f'collect = [{{ path = "*/r.tf", imports = true }}]\nproviders.random.path = "{random}"')
    config = 'resource "random_uuid" "a" {}\nresource "random_pet" "cannot_be_imported" {}'
    project.write("random_uuid/r.tf", config)
    project.write("everything/r.tf", config)

    assert "everything/r.tf:2: in step" in project.failure()


def test_cassettes_of_configs_count_as_used(project):
    project.settings('collect = ["a.tf.json", "v1.2"]')
    project.write("a.tf.json", "{}")
    project.write("v1.2/1.tf", "")
    for name in ("a/apply", "v1.2/steps", "gone/steps"):
        project.write(f"cassettes/{name}.yaml", "")

    for arguments in ((), ("v1.2",)):
        lines = project.run_without_flag("--tfacc-unused", *arguments).outlines
        assert [line for line in lines if line.endswith(".yaml")] == ["cassettes/gone/steps.yaml"]


@pytest.mark.parametrize(
    ("pattern", "names", "message"),
    [
        ("typo/*", ["t/1.tf"], "it matches no .tf"),
        ("t", ["t/1.tf", "t/01_b.tf"], "t/01_b.tf and 1.tf have the same step number"),
        ("t", ["t/1.tf", "t/shared.tf"], "t/shared.tf lies among numbered steps"),
        ("../t", ["t/1.tf"], "must be a pattern below the settings' folder"),
    ],
)
def test_a_mistake_stops_the_collection(project, pattern, names, message):
    project.settings(f'\n\ncollect = ["{pattern}"]')
    for name in names:
        project.write(name, "")

    result = project.run("-rN")

    assert result.ret == pytest.ExitCode.INTERRUPTED
    assert result.stdout.str().count(message) == 1
    result.stdout.fnmatch_lines(["tfacc: tfacc.toml:1: *"])


@pytest.mark.parametrize("engine", ["reference", "tofu"])
def test_relative_paths_find_files_beside_the_config_and_the_test(project, monkeypatch, engine):
    monkeypatch.setenv("PATH", str(tools.tofu().parent), prepend=":")
    project.write("pkg/testdata/clé.txt", "1")
    project.write("pkg/testdata/set/x.json", "2")
    project.write("pkg/testdata/one/beside.txt", "3")
    project.write("pkg/testdata/one/other.tf", "not valid")
    project.write("pkg/testdata/one/main.tf", 'output "o" { value = file("${path.module}/beside.txt") }')
    project.write("pkg/given.txt", "4")
    project.write("pkg/internal/unnamed.txt", "")
    project.write(
        "pkg/test_it.py",
        """
        from pathlib import Path

        INLINE = '''
        variable "given" {}
        locals { name = "clé" }
        output "word" { value = "internal" }
        output "o" {
          value = [file("testdata/${local.name}.txt"), fileset("testdata/set", "*.json"), file(var.given)]
        }
        '''

        def test_it(tfacc):
            assert tfacc.apply(INLINE, vars={"given": "given.txt"}).outputs["o"] == ["1", ["x.json"], "4"]
            assert not (tfacc.workdir / "internal").exists()
            (tfacc.workdir / "given.txt").write_text("changed")
            assert tfacc.apply(Path("testdata/one/main.tf")).outputs["o"] == "3"
        """,
    )

    project.run(f"--tfacc-engine={engine}").assert_outcomes(passed=1)

    assert (project.path / "pkg/given.txt").read_text() == "4"


@pytest.mark.parametrize("engine", ["reference", "tofu"])
def test_paths_that_go_up_reach_copies(project, monkeypatch, engine):
    monkeypatch.setenv("PATH", str(tools.tofu().parent), prepend=":")
    project.settings(f'providers.local.path = "{tools.released_provider("local", "2.9.0")}"')
    for name in ("top.txt", "a/near.txt", "a/for_module.txt", "a/set/x.json", "a/written.txt"):
        project.write(name, name)
    project.write("a/b/m/main.tf", 'output "o" { value = file("${path.module}/../../for_module.txt") }')
    project.write(
        "a/b/main.tf",
        """
        module "m" { source = "./m" }
        data "local_file" "f" { filename = "../../top.txt" }
        resource "local_file" "f" {
          filename = "../written.txt"
          content  = "new"
        }
        output "o" {
          value = [
            data.local_file.f.content, file("${path.module}/../near.txt"), module.m.o, fileset("../set", "*")
          ]
        }
        """,
    )
    project.test("""
        from pathlib import Path

        def test_it(tfacc):
            outputs = tfacc.apply(Path("a/b")).outputs
            assert outputs["o"] == ["top.txt", "a/near.txt", "a/for_module.txt", ["x.json"]]
    """)

    project.run(f"--tfacc-engine={engine}").assert_outcomes(passed=1)

    assert (project.path / "a/written.txt").read_text() == "a/written.txt"


def test_no_path_leads_out_of_the_tests_own_folders(tmp_path):
    workdir, highest = make_workdir(tmp_path), "../" * LEVELS_ABOVE + "a"
    names = (highest, f"../{highest}", "../work", str(tmp_path / "b"))

    Workspace(workdir).stage(ConfigSource(tmp_path, dict.fromkeys(names, b"")))

    assert list(files_around(workdir)) == [highest]
    assert len(list(tmp_path.iterdir())) == 1


def test_a_config_in_testdata_reads_from_its_go_package(project):
    project.settings('collect = ["pkg/testdata/Test*"]')
    project.write("pkg/testdata/TestThing/1/main.tf", data('file("testdata/key.pem")'))
    project.write("pkg/testdata/key.pem", "key")

    project.run().assert_outcomes(passed=1)


def test_a_named_folder_comes_along_and_a_huge_namesake_does_not(tmp_path):
    (tmp_path / "site/css").mkdir(parents=True)
    (tmp_path / "site/css/a.css").touch()
    with (tmp_path / "app").open("w") as binary:
        binary.truncate(MAX_BYTES + 1)

    source = with_nearby_files(read_config('name = "app"\nsource_dir = "site"', tmp_path, ""), tmp_path, {})

    assert source.contents.keys() == {"main.tf", "site/css/a.css"}
