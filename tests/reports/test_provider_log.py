import json

import pytest

from pytest_tfacc.reports.provider_log import Focus, log_excerpt
from tests.support import tools

TIME = "2026/01/02 10:00:00"


def entry(level, message, **fields):
    return json.dumps({"@level": level, "@message": message, **fields})


@pytest.fixture
def excerpt(tmp_path):
    def run(*lines, clean=str, **focus):
        (tmp_path / "log").write_text("\n".join(lines), errors="surrogateescape")
        return log_excerpt(tmp_path / "log", Focus(**focus), clean).replace(f"{tmp_path}/", "").splitlines()

    return run


def test_the_line_that_every_go_provider_logs_is_no_log(excerpt):
    assert excerpt('{"@level":"debug","@message":"plugin address","network":"unix"}') == []


def test_errors_warnings_and_lines_about_the_object_are_kept(excerpt):
    shown = excerpt(
        f"{TIME} [WARN] retrying",
        f"{TIME} [DEBUG] the response was:",
        '  {"error": null}',
        f"{TIME} [DEBUG] read s-12",
        f"{TIME} [DEBUG] read s-123",
        entry("error", "of another type", tf_resource_type="demo_ipv4"),
        entry("error", "refused", tf_resource_type="demo_server", status=409),
        f"{TIME} [WARN] retrying",
        types={"demo_server"},
        names={"s-12"},
    )

    assert shown == [
        f"{TIME} [DEBUG] read s-12",
        '[ERROR] refused {"status": 409}',
        f"{TIME} [WARN] retrying",
        "The whole log is in log",
    ]


def test_no_flood_pushes_an_error_out(excerpt):
    flood = [f"{start} {number}" for start in ("chatter", "[WARN]", "[INFO] s-12") for number in range(100)]

    shown = excerpt("[ERROR] the cause", *flood, names={"s-12"})

    assert shown[0] == "[ERROR] the cause"
    assert len(shown) == 10
    assert "chatter" not in str(shown)


def test_a_panic_is_shown_from_its_start_unless_the_failure_quotes_it(excerpt):
    stack = ["panic: nil map", *(f"main.frame{number}()" for number in range(50))]

    assert excerpt("[DEBUG] before", *stack)[:-1] == stack[:12]
    assert excerpt(*stack, shown="\n".join(stack)) == ["The whole log is in log"]


def test_a_long_log_is_cut_after_its_secrets_are_hidden(excerpt):
    lines = [*["[DEBUG] " + "old" * 100] * 5000, "\udcff", entry("warn", "x" * 290 + "s3cret-value")]

    shown = excerpt(*lines, clean=lambda text: text.replace("s3cret-value", "*"))

    assert shown == [f"[WARN] {'x' * 290}*", "The whole log is in log"]


@pytest.mark.parametrize("failure", ["tfacc.apply(PET, outputs={'o': 1})", "tfacc.apply(PET); assert False"])
def test_a_failure_shows_only_what_its_own_step_logged(project, failure):
    script = 'echo >> starts; echo "[ERROR] start $(wc -l < starts)" >&2; exec "$0"'
    command = ["sh", "-c", script, str(tools.released_provider("random", "3.9.0"))]
    project.settings(f'isolation = "phase"\nproviders.random.command = {json.dumps(command)}')
    project.test(f"""
        PET = 'resource "random_pet" "p" {{}}'

        def test_it(tfacc):
            def note_starts():
                print(len((tfacc.workdir / "starts").read_text()))

            tfacc.apply(PET)
            note_starts()
            try:
                {failure}
            finally:
                note_starts()
    """)

    (report,) = project.run().reprec.getfailures()

    before, after = map(int, report.capstdout.split())
    *lines, path = dict(report.sections)["Captured provider log call"].splitlines()
    assert before < after
    assert lines == [f"[ERROR] start {number + 1}" for number in range(before, after)]
    assert path.endswith("providers.log")
