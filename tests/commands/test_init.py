import json
import shlex
import time
import tomllib
from importlib import metadata
from types import SimpleNamespace

import pytest
import yaml

from pytest_tfacc.commands.main import main
from pytest_tfacc.commands.starter import credentials, examples, go_source, writing
from tests.support import tools
from tests.support.go import require_go
from tests.support.providers import quirky_lab

WORKFLOW = ".github/workflows/tfacc.yml"
PET = 'resource "random_pet" "p" {\n  prefix = %s\n}\n'


@pytest.fixture
def place_binary(project):
    def place(name="random", version="3.9.0", folder="."):
        link = project.path / folder / f"bin/terraform-provider-{name}"
        link.parent.mkdir(parents=True)
        link.symlink_to(tools.released_provider(name, version))

    return place


def steps_in(project):
    return yaml.safe_load((project.path / WORKFLOW).read_text())["jobs"]["tfacc"]["steps"]


def source_in(project):
    return next(step["env"]["TFACC_SOURCE"] for step in steps_in(project) if "env" in step)


@pytest.mark.parametrize("release", [("random", "3.1.0"), ("tls", "4.3.0"), ("local", "2.9.0")], ids=str)
def test_the_schema_alone_gives_a_test_that_passes(project, place_binary, release):
    place_binary(*release)

    assert main(["init"]) == 0

    # Exploring for real finds that random 3.1.0 loses an id of no bytes.
    result = project.run("--tfacc-explore-dry-run")
    result.assert_outcomes(passed=2)
    result.stdout.fnmatch_lines(["*would explore *"])


def test_fragments_are_left_out_and_a_broken_example_fails(project, place_binary):
    place_binary()
    project.write(
        "examples/resources/random_pet/resource.tf", "\ufeff" + (PET % r'"é\\n"').replace("\n", "\r\n")
    )
    for name, text in {
        "random_id": 'resource "random_id" "i" { byte_length = var.missing }',
        "random_uuid": 'resource "random_uuid" "u" {}\nresource "other_thing" "t" {}',
        "random_string": "resource {",
    }.items():
        project.write(f"examples/resources/{name}/resource.tf", text)

    assert main(["init"]) == 0

    assert r'"é\\n"' in (project.path / "tests/test_random_pet.py").read_text()
    result = project.run("-k", "plan")
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["FAILED examples/resources/random_string/resource.tf::plan*"])


def test_nothing_is_overwritten(project, place_binary, capsys):
    place_binary()
    own = {"tfacc.toml": 'providers.random.path = "bin/terraform-provider-random"', WORKFLOW: "mine"}
    for name, text in own.items():
        project.write(name, text)
    assert main(["init"]) == 0
    (test,) = project.path.glob("tests/*.py")
    test.write_text("edited")

    assert main(["init"]) == 0

    assert {name: (project.path / name).read_text() for name in own} == own
    assert test.read_text() == "edited"
    assert capsys.readouterr().out.count("wrote ") == 1


def test_the_workflow_goes_to_the_top_of_the_repository(project, place_binary):
    place_binary(folder="a: b")
    project.write(".git/HEAD", "")
    project.write("tools/tfacc/pyproject.toml", "")

    assert main(["init", "a: b", "--install-from", "tools/tfacc"]) == 0

    assert source_in(project) == "./tools/tfacc"
    assert {step.get("working-directory") for step in steps_in(project)} == {None, "a: b"}


@pytest.mark.parametrize(
    ("record", "given", "source"),
    [
        ({"url": "file:///opt/my%20copy", "dir_info": {}}, None, "/opt/my copy"),
        (
            {"url": "https://me:secret@git.test/tfacc", "vcs_info": {"vcs": "git", "commit_id": "abc"}},
            None,
            "git+https://git.test/tfacc@abc",
        ),
        (None, "https://git.test/tfacc.git@v1", "git+https://git.test/tfacc.git@v1"),
        (None, "git@git.test:me/tfacc.git", "git+ssh://git@git.test/me/tfacc.git"),
    ],
)
def test_the_workflow_installs_from_a_url_or_a_path(
    project, place_binary, monkeypatch, record, given, source
):
    place_binary()
    monkeypatch.setattr(
        metadata, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(record))
    )

    assert main(["init", *(["--install-from", given] if given else [])]) == 0

    assert source_in(project) == source


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "or pass --provider"),
        (["missing"], "missing is not a folder"),
        (["--provider", "missing"], "missing does not exist"),
        (["--provider", "/bin/false"], "schema cannot be read"),
        (["--install-from", "pytest-tfacc"], "neither a URL nor a copy of pytest-tfacc"),
    ],
)
def test_a_refusal_writes_nothing(project, capsys, arguments, message):
    assert main(["init", *arguments]) == 2

    assert message in capsys.readouterr().err
    assert list(project.path.iterdir()) == []


def test_the_go_source_names_the_package_the_address_and_the_credentials(project):
    project.write("go.mod", "module git.test/acme/terraform-provider-cloud/v2")
    project.write("cmd/generate/main.go", "package main")
    project.write("cmd/provider/main.go", 'package main\nimport "terraform-plugin-sdk"\nplugin.Serve(nil)')
    project.write("cloud/provider.go", 'EnvDefaultFunc("CLOUD_API_KEY", nil); Getenv("CLOUD_URL")')
    project.write("cloud/provider_test.go", 'Getenv("TEST_TOKEN")')

    package = go_source.main_package(project.path)

    assert package == project.path / "cmd/provider"
    assert go_source.registry_source(project.path, package, ["cloud"]) == "acme/cloud"
    assert credentials.credential_variables(project.path, package, package, ["cloud"]) == ["CLOUD_API_KEY"]


@pytest.mark.parametrize(
    ("file", "text", "source"),
    [
        ("README.md", "", None),
        ("main.go", 'Address: "registry.terraform.io/hashicorp/scaffolding"', None),
        ("main.go", 'Address: "registry.terraform.io/acme/cloud"', "acme/cloud"),
        ("README.md", "[docs](https://registry.terraform.io/providers/acme/cloud/latest)", "acme/cloud"),
        ("website/docs/index.html.md", 'source = "hashicorp/tls"\nsource  = "acme/cloud"', "acme/cloud"),
    ],
)
def test_the_source_is_the_one_that_users_write(project, file, text, source):
    project.write("go.mod", "module github.com/terraform-providers/terraform-provider-cloud")
    project.write(file, text)

    assert go_source.registry_source(project.path, project.path, ["cloud"]) == source


def test_credentials_that_only_the_vendors_sdk_names(project):
    require_go()
    modules = {"cloud-sdk": "CLOUD_SECRET_KEY", "tracing": "TRACING_TOKEN"}
    needs = "".join(f"require git.test/{m} v0.0.0\nreplace git.test/{m} => ../{m}\n" for m in modules)
    project.write("p/go.mod", f"module git.test/acme/terraform-provider-cloud\ngo 1.21\n{needs}")
    project.write("p/main.go", "package main\n" + "".join(f'import _ "git.test/{m}"\n' for m in modules))
    for module, variable in modules.items():
        project.write(f"{module}/go.mod", f"module git.test/{module}")
        project.write(f"{module}/env.go", f'package lib\nconst Key = "{variable}"')
    root = project.path / "p"

    assert credentials.credential_variables(root, root, root, ["cloud"]) == ["CLOUD_SECRET_KEY"]


def place_lab(project, *quirks):
    """The comment stands for the strings in a binary."""
    start = quirky_lab(*quirks)
    command = f"LAB_QUIRKS={start['env']['LAB_QUIRKS']} exec {shlex.join(start['command'])}"
    project.write("terraform-provider-lab", f"#!/bin/sh\n# LAB_ACCESS_KEY LAB_SECRET_KEY\n{command}").chmod(
        0o755
    )


def test_documented_credentials_get_dummies_of_the_form_that_the_provider_wants(project):
    place_lab(project, "key")
    project.write("docs/index.md", "Set `LAB_ACCESS_KEY` and `LAB_SECRET_KEY`. Releasing needs GITHUB_TOKEN.")

    assert main(["init"]) == 0

    settings = tomllib.loads((project.path / "tfacc.toml").read_text())
    assert list(settings["providers"]["lab"]["replay_env"]) == ["LAB_ACCESS_KEY", "LAB_SECRET_KEY"]
    project.run("-k", "plan").assert_outcomes(passed=1)


def thing(body="", type_name="lab_thing"):
    return f'resource "{type_name}" "t" {{\n  name = "fixed-name"\n{body}\n}}\n'


def collected(project):
    return sorted(line for line in project.run("--collect-only", "-q").outlines if ".tf::" in line)


def test_only_cheap_and_self_sufficient_examples_are_applied(project, capsys):
    place_lab(project)
    for name, text in {
        "resources/lab_thing/resource-basic.tf": thing(),
        "resources/lab_thing/resource_[tags].tf": thing('tags = { a = "b" }'),
        "resources/lab_thing/costly.tf": thing('tier = "gold"'),
        "resources/lab_thing/placeholder.tf": thing('zone = "<ZONE>"'),
        "resources/lab_thing/path.tf": thing('zone = "${path.module}/code.zip"'),
        "resources/lab_thing/slip.tf": thing() + 'output "o" { value = data.lab_thing.t.id }',
        "resources/lab_thing/lookup.tf": thing() + 'data "lab_thing" "d" { id = "x" }',
        "resources/lab_thing/fragment.tf": thing("zone = lab_thing.other.zone"),
        "resources/lab_private/main.tf": thing("value = var.v", "lab_private"),
        "resources/lab_private/variables.tf": 'variable "v" {}',
        "data-sources/lab_thing/data-source.tf": 'data "lab_thing" "d" { id = "x" }',
    }.items():
        project.write(f"examples/{name}", text)

    assert main(["init"]) == 0

    printed = capsys.readouterr().out
    assert "Found 10 examples" in printed
    assert "Warning" not in printed
    assert "name = var.tfacc_name" in (project.path / "tests/test_lab_thing.py").read_text()
    assert [each.removeprefix("examples/") for each in collected(project)] == [
        "data-sources/lab_thing/data-source.tf::plan",
        "resources/lab_private/main.tf::plan",
        "resources/lab_thing/costly.tf::plan",
        "resources/lab_thing/lookup.tf::plan",
        "resources/lab_thing/path.tf::plan",
        "resources/lab_thing/placeholder.tf::plan",
        "resources/lab_thing/resource-basic.tf::plan",
        "resources/lab_thing/resource_[tags].tf::apply",
        "resources/lab_thing/slip.tf::apply",
    ]


def test_among_many_examples_none_is_applied_and_a_costly_first_test_is_warned_of(project, capsys):
    place_lab(project)
    project.write("examples/resources/lab_thing/resource.tf", thing('tier = "gold"'))
    for number in range(10):
        project.write(f"examples/resources/misc/resource-{number}.tf", thing())

    assert main(["init"]) == 0

    printed = capsys.readouterr().out
    assert "recording may cost money, since lab_thing sets `tier`" in printed
    assert printed.index("--tfacc-explore-dry-run") < printed.index("on real objects")
    assert "budget=30" in (project.path / "tests/test_lab_thing.py").read_text()
    assert [each.rpartition("::")[2] for each in collected(project)] == ["plan"] * 11


def test_fixed_names_become_unique_and_keep_their_form(project):
    blocks = [("a_bucket", "bucket", "logs"), ("a_bucket", "bucket", "more"), ("a_user", "name", "app_user")]
    text = "".join(
        f'resource "{type_}" "r{index}" {{ {key} = "{name}" }}\n'
        for index, (type_, key, name) in enumerate([*blocks, ("a_zone", "name", "example.com")])
    )
    project.write("examples/resources/a_bucket/resource.tf", text)

    (example,) = examples.find_examples(project.path)

    assert [line.partition(" = ")[2] for line in example.with_unique_names().splitlines()] == [
        "var.tfacc_name }",
        '"${var.tfacc_name}-2" }',
        'replace(var.tfacc_name, "-", "_") }',
        '"example.com" }',
    ]


def test_a_long_build_shows_that_it_goes_on(monkeypatch, capsys):
    monkeypatch.setattr(writing, "_PROGRESS_SECONDS", 0.01)
    printed = ""

    with writing._showing_progress("cloud"):
        for _ in range(1000):
            if (printed := printed + capsys.readouterr().out).count("still building") > 1:
                break
            time.sleep(0.01)

    assert printed.count("still building") > 1
