import json
from pathlib import Path

import pytest

from pytest_tfacc import UsageError
from pytest_tfacc.configs import sources
from tests.support import tools
from tests.support.findings import only_finding


def test_a_file_is_a_config_however_it_was_saved(tfacc, tmp_path):
    file = tmp_path / "größe.tf"
    file.write_text('# café\noutput "o" {\n\tvalue = "é"\n}\n', encoding="utf-8-sig", newline="\r\n")

    assert tfacc.apply(file).outputs == {"o": "é"}


def test_json_is_a_config_as_a_file_and_as_text(tfacc, tmp_path):
    text = json.dumps({"output": {"o": {"value": "${1 + 1}"}}})
    (tmp_path / "main.tf.json").write_text(text)

    assert tfacc.apply(tmp_path / "main.tf.json").outputs == tfacc.apply(text).outputs == {"o": 2}


def test_a_folder_brings_its_data_files_and_finds_modules_beside_it(tfacc, tmp_path):
    files = {
        "step/a.tf": 'module "m" { source = "../network" }',
        "step/b.tf": 'output "o" { value = [module.m.o, file("${path.module}/data/note.txt")] }',
        "step/data/note.txt": "noted",
        "step/terraform.tfstate": "left by a real run",
        "network/main.tf": 'output "o" { value = "from the module" }',
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    assert tfacc.apply(tmp_path / "step").outputs == {"o": ["from the module", "noted"]}
    assert tfacc.apply('output "p" { value = fileexists("a.tf") }').outputs == {"p": False}


def test_the_destroy_does_not_need_the_files_any_more(tfacc, cloud, tmp_path):
    file = tmp_path / "main.tf"
    file.write_text('resource "lab_thing" "t" { name = "t" }')
    tfacc.apply(file)
    file.unlink()

    tfacc.destroy()

    assert cloud.objects() == {}


def test_an_error_in_a_file_names_that_file(tfacc, tmp_path):
    (tmp_path / "net.tf").write_text('output "o" {\n  value = 1 +\n}')

    assert f"{tmp_path / 'net.tf'}:2:" in only_finding(tfacc.apply, tmp_path).evidence


@pytest.mark.parametrize(
    ("config", "message"),
    [
        ("main.tf", r"For a file, pass Path\('main.tf'\)"),
        (Path("nowhere.tf"), "nowhere.tf does not exist, beside the test or in the current folder"),
        (Path(__file__), "ends in neither .tf nor .tf.json"),
        (Path(__file__).parent, "holds no .tf or .tf.json file"),
        (None, "must be HCL text or a Path, and not NoneType"),
    ],
)
def test_what_is_no_config_is_refused(tfacc, config, message):
    with pytest.raises(UsageError, match=message):
        tfacc.apply(config)


def test_a_folder_past_the_limit_is_refused(tfacc, tmp_path):
    (tmp_path / "main.tf").touch()
    with (tmp_path / "huge.bin").open("wb") as huge:
        huge.truncate(sources.MAX_BYTES + 1)

    with pytest.raises(UsageError, match="too large for a config"):
        tfacc.apply(tmp_path)


def test_a_config_that_cannot_be_copied_says_why(tfacc):
    (tfacc.workdir / "main.tf").mkdir()

    with pytest.raises(UsageError, match=r"cannot be copied to .*: Is a directory"):
        tfacc.apply('resource "terraform_data" "a" {}')


@pytest.mark.parametrize("engine", ["reference", "tofu"])
@pytest.mark.parametrize("folder", ["configs/one", "testdata/one"])
def test_a_folder_sees_no_file_beside_the_test(project, monkeypatch, engine, folder):
    monkeypatch.setenv("PATH", str(tools.tofu().parent), prepend=":")
    for name in ("beside.txt", "other/b.txt", "../top.txt", f"{folder}/own/a.txt", f"{folder}/../up.txt"):
        project.write(f"suite/{name}", "text")
    project.write(
        f"suite/{folder}/main.tf",
        """
        output "listed" { value = setunion(fileset(".", "*/*.txt"), fileset(path.module, "**/*.txt")) }
        output "found" {
          value = [fileexists("beside.txt"), can(file("other/b.txt")), fileexists("../top.txt")]
        }
        output "above" { value = [file("../up.txt"), file("../../beside.txt")] }
        """,
    )
    project.write(
        "suite/test_it.py",
        f"""
        from pathlib import Path

        def test_it(tfacc):
            outputs = tfacc.apply(Path("{folder}")).outputs
            assert outputs == dict(listed=["own/a.txt"], found=[False] * 3, above=["text"] * 2)
        """,
    )

    project.run(f"--tfacc-engine={engine}").assert_outcomes(passed=1)


def test_a_folder_gets_what_the_test_names_and_what_its_provider_reads_in_a_go_package(project):
    project.write("given.txt", "given")
    project.write("fixtures/code.zip", "")
    project.write(
        "testdata/one/main.tf",
        """
        variable "path" {}
        resource "terraform_data" "a" { input = "fixtures/code.zip" }
        output "o" { value = file(var.path) }
        """,
    )
    project.test("""
        from pathlib import Path

        def test_it(tfacc):
            assert tfacc.apply(Path("testdata/one"), vars={"path": "given.txt"}).outputs["o"] == "given"
            assert (tfacc.workdir / "fixtures/code.zip").exists()
    """)

    project.run().assert_outcomes(passed=1)


@pytest.mark.parametrize(
    ("folder", "variables"), [("module", {"dir": "./own"}), ("module", {"dir": "own/"}), ("testdata/m", {})]
)
def test_a_folder_that_the_config_has_is_not_merged_with_its_namesake(project, folder, variables):
    project.write("own/beside_the_test.txt", "")
    project.write(f"{folder}/own/a.txt", "")
    project.write(
        f"{folder}/main.tf",
        """
        variable "dir" { default = null }
        locals { dir = "own" }
        output "o" { value = fileset(coalesce(var.dir, local.dir), "*.txt") }
        """,
    )
    project.test(f"""
        from pathlib import Path

        def test_it(tfacc):
            assert tfacc.apply(Path("{folder}"), vars={variables}).outputs["o"] == ["a.txt"]
    """)

    project.run().assert_outcomes(passed=1)
