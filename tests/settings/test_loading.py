import sys
from pathlib import Path

import pytest

from pytest_tfacc import UsageError
from pytest_tfacc.settings.loading import live_upstreams, load_settings
from pytest_tfacc.settings.providers import provider_specs


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write_and_load(text, name="tfacc.toml", **saving):
        (tmp_path / name).write_text(text, **{"encoding": "utf-8", **saving})
        return load_settings(tmp_path, tmp_path)

    return write_and_load


def test_no_settings_at_all_are_valid(tmp_path):
    settings = load_settings(tmp_path, tmp_path)

    assert (settings.root, settings.providers, settings.cassettes) == (tmp_path, {}, Path("cassettes"))


def test_the_nearest_file_that_has_settings_wins(tmp_path, load):
    load("[tool.tfacc]\nparallelism = 2", "pyproject.toml")
    inner = tmp_path / "a/b"
    inner.mkdir(parents=True)
    (inner / "pyproject.toml").write_text('[project]\ndependencies = ["pytest-tfacc"]')
    assert load_settings(inner, inner).parallelism == 2

    (inner.parent / "tfacc.toml").write_text("parallelism = 3")

    assert load_settings(inner, inner).parallelism == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_windows_saves_it_reads_the_same(load, encoding):
    text = '[providers.p]\n\tpath = "bin/größe"\nconfig = """\na = 1\nb = 2\n"""\n'

    provider = load(text, encoding=encoding, newline="\r\n").providers["p"]

    assert (provider.path, provider.config) == (Path("bin/größe"), "a = 1\nb = 2\n")


def test_variables_are_read_everywhere_but_in_config_and_upstreams(load, monkeypatch):
    monkeypatch.setenv("SET", "${NOT_READ_AGAIN}")
    monkeypatch.setenv("EMPTY", "")
    settings = load("""
        parallelism = "${UNSET:-4}"
        upstreams = { "*" = "${LATER}" }
        [providers.p]
        path = "p"
        config = 'a = "${var.a}"'
        env = { A = "${SET}", B = "${EMPTY:-b}", C = "$${SET} $5", D = 1, E = true }
    """)

    assert settings.parallelism == 4
    assert settings.providers["p"].config == 'a = "${var.a}"'
    assert settings.providers["p"].env == {
        "A": "${NOT_READ_AGAIN}",
        "B": "b",
        "C": "${SET} $5",
        "D": "1",
        "E": "true",
    }
    monkeypatch.setenv("LATER", "http://127.0.0.1:8600")
    assert live_upstreams(settings) == {"*": "http://127.0.0.1:8600"}
    monkeypatch.setenv("LATER", "127.0.0.1:8600")
    with pytest.raises(UsageError, match=r"tfacc\.toml:3: .* must be a URL"):
        live_upstreams(settings)


def test_commands_run_from_any_folder_and_releases_inherit(load, tmp_path):
    (tmp_path / "provider.py").touch()
    (tmp_path / "serve").mkdir()
    spec = provider_specs(
        load("""
        [providers.p]
        command = ["python", "provider.py", "serve"]
        env = { A = "1", B = "1" }
        releases = { binary = "bin/old", switched = { env = { B = "2" } } }
        """)
    )["p"]

    assert spec.source == "hashicorp/p"
    assert spec.current.command == (
        str(Path(sys.executable).with_name("python")),
        str(tmp_path / "provider.py"),
        "serve",
    )
    assert spec.build("binary").command == (str(tmp_path / "bin/old"),)
    assert (spec.build("switched").command, spec.build("switched").env) == (
        spec.current.command,
        {"A": "1", "B": "2"},
    )


def test_merged_keeps_what_it_does_not_name(load):
    settings = load('[providers.p]\npath = "p"\nenv = { A = "1" }')

    changed = settings.merged({"providers": {"p": {"command": ["go", "run", "."], "env": {"B": "2"}}}})

    assert (changed.providers["p"].path, changed.providers["p"].env) == (None, {"A": "1", "B": "2"})
    assert changed.root == settings.root
    with pytest.raises(
        UsageError, match=r"the tfacc_settings fixture: there is no setting poll\. Did you mean polls"
    ):
        settings.merged({"poll": "settled"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\ncasettes = 'c'", "tfacc.toml:2: there is no setting casettes. Did you mean cassettes?"),
        ("zzz = 1", "The settings here are: cassettes, allow,"),
        ("polls = 'fast'", "tfacc.toml:1: polls is not valid: it must be 'ordered' or 'settled'."),
        ("parallelism = 0", "it must be greater than 0"),
        ("allow = 'silent-update'", "it must be a list, in square brackets"),
        (
            "allow = ['silent-updates']",
            "allow[0] is not valid: there is no finding 'silent-updates'. Did you mean",
        ),
        (
            "[providers.a]\npath = 'a'\n[providers.b]\n",
            "tfacc.toml:3: providers.b is not valid: it needs `path",
        ),
        ("[providers.a]\npath = 'a'\ncommand = ['a']", "it has both `path` and `command`"),
        (
            "[providers.a]\npath = 'a'\nsource = 'a'",
            "tfacc.toml:3: providers.a.source is not valid: it must look like",
        ),
        (
            "[providers.a]\n\npath = '${UNSET}'",
            "tfacc.toml:3: providers.a.path reads ${UNSET}, which is not set",
        ),
        (
            "[transitions.p.states]\noff = [\n{ reqest = 'GET /' }]",
            "tfacc.toml:3: there is no setting transitions.p",
        ),
        ("[transitions.p.states]\noff = [{ request = '/x' }]", "'/x' is not a request such as"),
        ("[transitions.p]\ninitial = 'of'\nstates.off = []", "`initial` must be one of its states: off."),
        ("[upstreams]\n'https://a.test' = 'http://b.test'", "tfacc.toml:2: upstreams"),
        ("upstreams.'a.test/v1' = 'http://b.test'", "with no scheme and no path"),
        ("[providers.a]\npath = 'a'\nenv = { 'A=B' = '1' }", "a variable needs a name, without `=`"),
        ('providers.a.command = ["a\\u0000"]', "must not hold a null character"),
        ("providers.a.path = '~nouser/p'", "providers.a.path is not valid: there is no such home folder"),
        ("providers.a = { path = 'a', go = '.' }", "it has both `path` and `go`"),
        ("placeholders.'a b' = 'c'", "a name may hold only letters"),
        ("timeout = nan", "it must be greater than 0"),
        ("cassettes = '${A:-${UNSET}}'", "cassettes reads ${UNSET}, which is not set"),
        ("cassettes = '${A:-b'", "cassettes does not close ${A:- with a }"),
        ("collect = [{ path = 'a', import = true }]", "no setting collect[0].import. Did you mean imports?"),
        ("tool = 1", "tfacc.toml:1: leave out `tool.tfacc`"),
        ("[tool.tfacc]\nparallelism = 1", "tfacc.toml:1: leave out `tool.tfacc`"),
        ("a = \n", "tfacc.toml is not valid TOML: Invalid value (at line 1, column 5)"),
        pytest.param("a = " + "[" * 5000, "it nests too deeply", id="deep"),
        pytest.param("#" * 2**20 + "\n", "larger than the limit of 1 MB", id="large"),
    ],
)
def test_a_mistake_is_named_with_its_line(load, text, message):
    with pytest.raises(UsageError) as refusal:
        load(text)

    assert message in str(refusal.value)


def test_a_line_in_pyproject_is_looked_for_under_our_table(load):
    with pytest.raises(UsageError, match=r"pyproject\.toml:5: timeout is not valid"):
        load("[tool.other]\ntimeout = 1\n\n[tool.tfacc]\ntimeout = 'long'", "pyproject.toml")


def test_a_pyproject_whose_tool_is_no_table_has_no_settings(load):
    assert load("tool = 1  # tfacc", "pyproject.toml").providers == {}


def test_a_default_may_read_a_variable_and_is_read_only_when_needed(load, monkeypatch):
    monkeypatch.setenv("SET", "s")
    text = "volatile = ['${A:-${B:-x}}}', '${A:-<${SET:-x}>}', '${SET:-${UNSET}}', '${A:-$${B}']"

    assert load(text).volatile == ["x}", "<s>", "s", "${B"]


@pytest.mark.parametrize("seconds", ["inf", "1e12"])
def test_an_endless_timeout_is_one_that_timers_can_hold(load, seconds):
    assert 86400 < load(f"timeout = {seconds}").timeout < 2**31 / 1000


def test_a_dot_among_the_arguments_is_the_settings_folder(load, tmp_path):
    spec = provider_specs(load('providers.p.command = ["~nouser/run", "."]'))["p"]

    assert spec.current.command[1] == str(tmp_path)


def test_a_build_knows_which_setting_made_it(load):
    settings = load('[providers.p]\npath = "p"\nreleases.old.env = { path = "1" }\n[providers.q]\npath = "q"')

    specs = provider_specs(settings.merged({"providers": {"q": {"path": "other"}}}))

    assert specs["p"].build("old").origin == "tfacc.toml:2"
    assert specs["q"].current.origin == "the tfacc_settings fixture"


def test_no_message_or_repr_shows_a_value_from_the_environment(load, monkeypatch):
    monkeypatch.setenv("TOKEN", "very-secret")
    assert "very-secret" not in repr(load('[providers.p]\npath = "p"\nenv = { T = "${TOKEN}" }'))

    with pytest.raises(UsageError) as refusal:
        load('[providers.p]\npath = "p"\nenv = "${TOKEN}"')

    assert "very-secret" not in str(refusal.value)
