"""`tfacc cleanup --sweep`. Above all, what it must leave alone."""

import json
import re
from datetime import UTC, datetime, timedelta

import pytest

from pytest_tfacc import ListResult, ResourceObject, UsageError
from pytest_tfacc.cleanup.ownership import Ownership, SavedStates, name_of, name_pattern
from pytest_tfacc.commands.main import main
from pytest_tfacc.model.addresses import Address
from pytest_tfacc.values.plain import from_python
from pytest_tfacc.values.schema import Block
from tests.queries.blocks import list_
from tests.support import lab

OURS, KEPT = "tfacc-0123456789", "tfacc-abcdefabcd"
OTHERS = ["production", "tfacc-results", f"{OURS}0", f"copy-of-{OURS}", "tf-acc-test-1"]


@pytest.fixture
def sweep(tmp_path, cloud, monkeypatch, capsys):
    (tmp_path / ".git").mkdir()
    (tmp_path / "tfacc.toml").write_text(
        f"[providers.lab]\ncommand = {json.dumps(lab.COMMAND)}\n"
        f"env.LAB_CLOUD = {json.dumps(str(cloud.folder))}\n"
        '[upstreams]\n"*" = "http://127.0.0.1:1"\n'
    )
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("pytest_tfacc.cleanup.sweeping.PAUSES", ())

    def run(*options, status=0):
        assert main(["cleanup", "--sweep", *options]) == status
        return "".join(capsys.readouterr())

    return run


def make(cloud, *names, **attributes):
    for name in names:
        document = {"id": name, "name": name, "region": "home", "zone": None, **attributes}
        cloud.write("lab_listed", name, json.dumps(document))


def left(cloud):
    return sorted(cloud.objects("lab_listed"))


def test_it_shows_our_objects_and_destroys_them_only_when_told(sweep, cloud):
    make(cloud, OURS, f"{OURS}-db", *OTHERS)
    make(cloud, "attached", note=OURS)

    shown = sweep()
    assert f'Found lab_listed \'{OURS}\' {{ id = "{OURS}", region = "home" }}' in shown
    assert "Left alone, since its name is another: lab_listed 'attached'" in shown
    assert "production" not in shown
    assert "add --destroy" in shown
    sweep("--destroy", "--dry-run")
    assert cloud.changes() == []

    assert f"Destroyed lab_listed '{OURS}-db'" in sweep("--destroy")
    assert left(cloud) == sorted([*OTHERS, "attached"])

    sweep("--destroy", "--prefix=tf-acc-")
    assert sorted(name for _, name in cloud.changes()) == ["tf-acc-test-1", OURS, f"{OURS}-db"]


def test_what_a_list_wrongly_calls_ours_or_a_saved_test_holds_is_left_alone(sweep, cloud, tmp_path):
    make(cloud, "production", f"{KEPT}-web", OURS, "tfacc-9999999999")
    cloud.inject("list", "production", f"rename:{OURS}")
    saved = tmp_path / ".tfacc/state/20260114-151255-4c31a59b"
    saved.mkdir(parents=True)
    (saved / "test.json").write_text(json.dumps({"format": 1, "test": "it", "config": {"name": KEPT}}))
    entry = {
        "mode": "managed",
        "type": "lab_listed",
        "name": "a",
        "instances": [{"attributes": {"id": OURS}}],
    }
    (saved / "state.json").write_text(json.dumps({"resources": [entry]}))

    shown = sweep()
    assert "importing its identity gives another object" in shown
    assert shown.count("is saved in .tfacc/state/20260114-151255-4c31a59b holds it") == 2
    assert shown.count("Found") == 1

    (saved / "test.json").write_text("{")
    assert "cannot be read, and its test may hold it" in sweep("--destroy")
    assert cloud.changes() == []


def test_failures_are_told_and_stop_nothing_else(sweep, cloud):
    make(cloud, *(f"{OURS}-{each}" for each in ("fails", "stays", "unread", "well")))
    cloud.inject("delete", f"{OURS}-fails", "fail")
    cloud.inject("delete", f"{OURS}-stays", "keep")
    cloud.inject("read", f"{OURS}-unread", "fail")

    shown = sweep("--destroy", status=1)

    assert f"Could not destroy lab_listed '{OURS}-fails'" in shown
    assert f"Deleted, but Read still finds lab_listed '{OURS}-stays'" in shown
    assert f"Left alone, since it cannot be read: lab_listed '{OURS}-unread'" in shown
    assert [name for _, name in cloud.changes()].count(f"{OURS}-fails") == 2
    assert f"{OURS}-well" not in left(cloud)


def test_a_query_of_ones_own_destroys_through_its_own_provider(sweep, cloud, tmp_path):
    make(cloud, OURS)
    make(cloud, KEPT, region="west")
    west = 'provider "lab" {\n alias = "west"\n region = "west"\n}\n'
    (tmp_path / "west.tfquery.hcl").write_text(west + list_(provider="lab.west"))

    sweep("--destroy", "--query=west.tfquery.hcl")

    assert [(each["name"], each["region"]) for each in cloud.calls("ApplyResourceChange")] == [(KEPT, "west")]
    assert "none that --type matches" in sweep("--type=lab_thing", status=2)


def test_its_options_do_nothing_without_it(capsys):
    assert main(["cleanup", "--destroy"]) == 2
    assert "--destroy needs --sweep" in capsys.readouterr().err


@pytest.mark.parametrize("prefix", ["", "t", "tf-", "test", "tf-prod", "*", "tf-acc.*"])
def test_a_prefix_that_does_not_speak_of_tests_is_refused(prefix):
    with pytest.raises(UsageError, match="could match objects that no test made"):
        name_pattern(prefix)


def test_a_short_prefix_must_be_a_whole_word():
    names = ["tf-acc-1", "tf-acc7", "tf-access-logs", "tf-testbed", "tf-acc-testxkcd", "acctestRG-1"]

    def matching(prefix):
        return [each for each in names if re.match(name_pattern(prefix), each)]

    assert matching("tf-acc") == ["tf-acc-1", "tf-acc7", "tf-acc-testxkcd"]
    assert matching("tf-test") == []
    assert (matching("tf-acc-test"), matching("acctest")) == (["tf-acc-testxkcd"], ["acctestRG-1"])


@pytest.mark.parametrize(
    ("type_name", "attributes", "name"),
    [
        ("x_topic", {"name": "n", "display_name": OURS}, "n"),
        ("x_topic", {"name": None, "display_name": OURS}, None),
        ("x_s3_bucket", {"bucket": OURS}, OURS),
        ("x_lambda_function", {"function_name": OURS}, OURS),
        ("x_role_attachment", {"role": OURS, "role_name": OURS}, None),
        ("x_user_group", {"user": "admin", "group": KEPT}, None),
        ("x_vpc", {"tags": {"Name": OURS}}, None),
    ],
)
def test_which_attribute_is_an_objects_own_name(type_name, attributes, name):
    assert name_of(type_name, attributes, OURS) == name


@pytest.mark.parametrize(
    ("created", "doubt"),
    [
        (3, None),
        (1, "it is too young"),
        (None, "its age is not known"),
        ("0001-01-01T00:00:00Z", "its age is not known"),
        ("1970-01-01T00:00:00Z", "its age is not known"),
    ],
)
def test_older_than(created, doubt):
    if isinstance(created, int):
        created = (datetime.now(UTC) - timedelta(hours=created)).isoformat()
    value = from_python({"name": f"/{OURS}/password", "created_at": created})
    result, found = (
        ListResult("", from_python({}), value),
        ResourceObject(Address("x_y", "z"), value, Block()),
    )

    ownership = Ownership(name_pattern(None), timedelta(hours=2))

    assert ownership.doubt_about_object(result, found, SavedStates()) == doubt
