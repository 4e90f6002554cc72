"""What a failure says, in each format, and what none of them may say."""

import json
import re
import shlex
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt

from pytest_tfacc.wiring.run import observing
from tests.support import lab, tools
from tests.support.project import LAB_SETTINGS
from tests.support.rest_server import RestServer

HOSTILE = "<img src=x onerror=alert(1)> ``` | [a](b) 100% ]]>\n::add-mask::x\n````\n# Title \x1b[31m"
ALL_FORMATS = ["--junitxml=out.xml", *(f"--tfacc-report=out.{suffix}" for suffix in ("json", "md", "html"))]


@pytest.fixture
def hostile(faulty, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(faulty.path.parent))
    fields = {"code": "odd", **dict.fromkeys(("summary", "path", "evidence"), HOSTILE)}
    faulty.write(
        "test_a,b.py",
        f"""
        import pytest
        from faults import find

        @pytest.mark.parametrize("name", ["<b>`|"])
        def test_it(tfacc, name):
            find(tfacc, {{"code": "known"}}, allow="known")
            find(tfacc, {fields!r})
        """,
    )
    faulty.result = faulty.run(*ALL_FORMATS)
    return faulty


def test_markdown_and_html_keep_foreign_text_as_text(hostile):
    rendered = MarkdownIt("gfm-like", {"linkify": False}).render((hostile.path / "out.md").read_text())

    assert set(re.findall(r"<(\w+)", rendered)) == {"h2", "h3", "p", "ul", "li", "pre", "code"}
    for page in (rendered, (hostile.path / "out.html").read_text()):
        assert "&lt;img src=x onerror=alert(1)&gt;" in page
        assert "<img" not in page
        assert "<b>`" not in page
        assert "\x1b" not in page


def test_junit_lists_each_finding(hostile):
    properties = ElementTree.parse(hostile.path / "out.xml").findall(".//property[@name='tfacc_finding']")

    allowed, failed = (each.get("value") for each in properties)
    assert allowed == "allowed known terraform_data.a: it is wrong"
    assert failed.startswith("failed odd terraform_data.a.<img src=x")


def test_an_annotation_is_one_line_and_github_obeys_no_other(hostile):
    lines = hostile.result.stdout.lines
    stop = next(index for index, line in enumerate(lines) if line.startswith("::stop-commands::"))
    resume = lines.index(f"::{lines[stop].rpartition('::')[2]}::")

    (command,) = [line for line in lines[:stop] + lines[resume + 1 :] if line.lstrip().startswith("::")]
    properties, message = command.removeprefix("::error ").split("::", 1)
    assert properties.startswith(f"file={hostile.path.name}/test_a%2Cb.py,line=7,title=tfacc[odd] ")
    assert "100%25 ]]>%0A::add-mask::x" in message


def test_bad_hcl_is_annotated_in_its_own_file(project, monkeypatch):
    project.write("main.tf", "locals {\n  a = [1 2]\n}")
    project.test("import pathlib\ndef test_it(tfacc): tfacc.apply(pathlib.Path('main.tf'))")
    assert "::error" not in project.run().stdout.str()

    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)

    project.run().stdout.fnmatch_lines(["::error file=main.tf,line=2,*"])


@pytest.mark.parametrize("body", ["find(tfacc, {'code': 'odd'})", "assert 1 == 2", "tfacc.apply(1)"])
def test_a_failure_ends_with_the_command_that_reproduces_it(faulty, body):
    faulty.test(f"""
        import pytest
        from faults import find

        class TestGroup:
            @pytest.mark.parametrize("name", ["it's $HOME", "other"])
            def test_it(self, tfacc, name):
                {body}
    """)

    first, _ = faulty.run("--tfacc-seed=3", "--tfacc-strict").reprec.getfailures()

    *_, lead, command = first.longreprtext.splitlines()
    assert lead == "To reproduce:"
    assert command.startswith("  pytest --tfacc --tfacc-seed=3 --tfacc-strict ")
    (again,) = faulty.run_without_flag(*shlex.split(command)[1:]).reprec.getfailures()
    assert again.nodeid == first.nodeid


def test_the_providers_log_is_shown_and_no_secret_is_anywhere(project, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    script = 'echo "logging in with $LAB_TOKEN for hunter2-$((6*7))-hunter2" >&2; exec "$@"'
    noisy = json.dumps(["sh", "-c", script, "sh", *lab.COMMAND])
    project.settings(LAB_SETTINGS.replace(json.dumps(lab.COMMAND), noisy) + 'env.LAB_TOKEN = "t0ken-4711-x"')
    project.write("main.tf", 'resource "lab_thing" "t" {\nname = "t"\npassword = "hunter2-42-hunter2"\n}')
    project.test("""
        import pathlib

        def test_it(tfacc):
            values = tfacc.apply(pathlib.Path("main.tf")).state["lab_thing.t"]
            assert values["password"] == "?"
    """)

    result = project.run(*ALL_FORMATS)

    result.stdout.fnmatch_lines(["*Captured provider log call*", "logging in with * for (sensitive value)"])
    files = [file.read_text() for file in project.path.glob("out.*")]
    assert len(files) == 4
    for text in (result.stdout.str(), *files):
        assert "hunter2" not in text
        assert "t0ken" not in text


def test_a_secret_parameter_is_hidden_in_the_reports(project, report_of):
    project.settings("")
    project.test("""
        import pytest

        @pytest.mark.parametrize("word", ["hunter2-one", "hunter2-two"])
        def test_it(tfacc, word):
            tfacc.apply('variable "v" { sensitive = true }', vars={"v": word})
            assert word == "?"
    """)

    report = report_of()

    assert "hunter2" not in json.dumps(report)
    assert report["summary"]["reasons"] == ["2 acceptance tests failed."]
    assert {test["reproduce"] for test in report["tests"]} == {"pytest --tfacc test_it.py::test_it"}
    assert "def test_it" not in report["tests"][0]["message"]


def test_outcomes_and_the_findings_that_did_not_fail(faulty, report_of):
    faulty.test("""
        import pytest
        from faults import find
        from pytest_tfacc import StepFailure

        def test_caught_then_failed(tfacc):
            with pytest.raises(StepFailure):
                find(tfacc, {"code": "one"})
            find(tfacc, {"code": "two"})

        @pytest.mark.xfail(reason="known")
        def test_foreseen(tfacc):
            find(tfacc, {"code": "one"})

        def test_no_fixture(missing, tfacc):
            pass

        @pytest.mark.skip(reason="later")
        def test_skipped(tfacc):
            pass
    """)

    caught, foreseen, broken, skipped = report_of()["tests"]

    assert [(f["code"], f["step"], f["status"]) for f in caught["findings"]] == [
        ("one", 1, "expected"),
        ("two", 2, "failed"),
    ]
    assert [step["kind"] for step in caught["steps"]] == ["apply", "apply", "teardown"]
    assert caught["place"] == {"file": "test_it.py", "line": 8}
    assert (foreseen["outcome"], foreseen["findings"][0]["status"]) == ("xfailed", "expected")
    assert broken["outcome"] == "failed"
    assert "fixture 'missing' not found" in broken["message"]
    assert (skipped["outcome"], skipped["message"]) == ("skipped", "later")


def test_the_docs_name_every_field_of_the_json_report(serial_demo):
    names = set()
    json.loads(json.dumps(serial_demo.report), object_hook=lambda fields: names.update(fields))
    page = (tools.ROOT / "docs/ci.md").read_text()

    own = {name for name in names if "." not in name} - {"file", "line"}
    assert [name for name in own if not re.search(rf'[`".]{name}[`"\[]', page)] == []


@pytest.mark.parametrize(("mode", "is_told"), [("live", True), ("replay", False)])
def test_a_long_live_step_shows_progress(project, monkeypatch, capfd, mode, is_told):
    monkeypatch.setattr(observing, "FIRST_SECONDS", 0.05)
    monkeypatch.setattr(observing, "LATER_SECONDS", 0.05)
    project.test("""
        import time, urllib.request

        def test_it(tfacc):
            def slow(state):
                if tfacc.name != "tfacc-0000000000":
                    urllib.request.urlopen("http://rest.test/things", b"{}")
                time.sleep(0.3)

            tfacc.apply("")
            tfacc.drift(slow, allow="undetected-drift")
    """)
    with RestServer() as server:
        project.settings(f'upstreams."*" = "{server.url}"')

        project.pytester.inline_run("--tfacc", f"--tfacc-mode={mode}").assertoutcome(passed=1)

    told = r"tfacc: test_it.py::test_it, step 2, \d+ s: drift; call 1 was POST /things \(201\)"
    assert bool(re.search(told, capfd.readouterr().err)) is is_told


def test_a_collected_config_is_annotated_reproduced_and_accepted(faulty, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
    faulty.settings('collect = ["examples/*/resource.tf"]')
    config = '# An example.\nresource "terraform_data" "a" { input = [{ code = "odd" }] }'
    faulty.write("examples/a/resource.tf", config)

    result = faulty.run()

    result.stdout.fnmatch_lines(["::error file=examples/a/resource.tf,line=2,*"])
    command = result.reprec.getfailures()[0].longreprtext.splitlines()[-1]
    faulty.run_without_flag(*shlex.split(command)[1:], "--tfacc-update-baseline").assert_outcomes(passed=1)
    assert "The baseline accepted 1 finding." in faulty.run().stdout.lines
