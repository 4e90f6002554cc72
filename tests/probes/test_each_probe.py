"""Each probe on one config of flawed and correct objects. The correct ones must stay out of the findings."""

import pytest

from tests.probes.notes import note
from tests.support.findings import findings_of, subject
from tests.support.providers import restapi_settings
from tests.support.real_bugs import subjects_of

RULES = 'rules = jsonencode({ limit = 5, patterns = ["one*"] })'


def subjects(findings):
    return {
        (code, address.removeprefix("demo_note."), path) for code, address, path in map(subject, findings)
    }


@pytest.mark.tfacc_probe("repeat")
def test_repeat_tells_a_flip_from_a_clock(tfacc):
    findings = findings_of(tfacc.apply, note("flips") + note("ticks"))

    assert subjects(findings) == {("unstable-read", "flips", "seen")}
    assert "seen came out in 2 ways in 56 reads" in findings[0].summary


@pytest.mark.tfacc_probe("repeat")
def test_repeat_advises_no_set_for_an_ordered_list(tfacc):
    config = note("shuffles", 'items = ["a", "b"]') + note("shuffles-too", 'items = ["a", "b"]')

    ordered, other = findings_of(tfacc.apply, config, allow=["non-empty-plan"])

    assert "Keep the API's order" in ordered.fix
    assert "TypeSet" not in ordered.fix
    assert "TypeSet" in other.fix


@pytest.mark.tfacc_probe("order")
def test_order_reports_only_with_evidence_that_the_api_picks_it(tfacc):
    config = [
        note("lucky", 'items = ["a", "b", "c"]'),
        note("referring", "items = [demo_note.lucky.name, demo_note.echoed.name]"),
        note("naming-one", 'items = ["--note", demo_note.lucky.name]'),
        note("same-names-by-chance", 'items = ["note-echoed", "note-lucky", "other"]'),
        note("happens-to-be-sorted", 'items = ["get", "list", "patch"]'),
        note("echoed", 'items = ["b", "a"]'),
        note("declared", 'items = ["a", "b"]'),
        note("keeps-prior-order", 'items = ["a", "b"]'),
        note("embedded", 'rules = jsonencode(["a", "b"])'),
    ]

    findings = findings_of(tfacc.apply, "".join(config))

    assert subjects(findings) == {
        ("order-dependent", "lucky", "items"),
        ("order-dependent", "referring", "items"),
        ("undetected-drift", "keeps-prior-order", "items"),
    }
    assert "The `unordered` setting says" in findings[1].evidence
    assert "Its items are objects of their own" in findings[2].evidence


@pytest.mark.tfacc_probe("order")
def test_order_knows_other_objects_however_a_list_names_them(tfacc):
    lists = {
        "beside-the-default": '["default", demo_note.a.name]',
        "in-paths": '["projects/p/groups/${demo_note.a.id}", "projects/p/groups/${demo_note.b.id}"]',
        "literally": '["note-a", "note-b"]',
    }
    quiet = note("a") + note("b") + note("command", 'items = ["cat", demo_note.a.name]')

    findings = findings_of(tfacc.apply, quiet + "".join(note(k, f"items = {v}") for k, v in lists.items()))

    assert subjects(findings) == {("order-dependent", name, "items") for name in lists}


class TestListsInsideAnObject:
    @pytest.fixture
    def tfacc_settings(self):
        return restapi_settings()

    @staticmethod
    def thing(name, data):
        return f'resource "restapi_object" "{name}" {{\npath = "/things"\ndata = jsonencode({data})\n}}\n'

    @pytest.mark.tfacc_probe("order")
    def test_an_echoed_list_that_holds_its_id_is_no_listing(self, tfacc):
        named = self.thing("a", '{ id = "web", steps = [{ name = "web" }, { name = "sidecar" }] }')
        numbered = self.thing("b", '{ id = "1", steps = [{ retries = 1 }, { retries = 3 }] }')

        assert subjects_of(tfacc.apply, named + numbered) == []

    @pytest.mark.tfacc_probe("order")
    def test_one_reference_is_enough_in_a_field_that_is_named_after_its_type(self, tfacc):
        referring = self.thing("b", '{ id = "two", object_ids = ["external", restapi_object.a.id] }')

        found = subjects_of(tfacc.apply, self.thing("a", '{ id = "one" }') + referring)

        assert found == [("order-dependent", "restapi_object.b", "data")]


@pytest.mark.tfacc_probe("order")
def test_order_takes_one_reordered_list_as_evidence_for_its_field(tfacc, server):
    server.normalize = lambda stored: stored | {"items": sorted(stored["items"])}
    config = note("sorted", 'items = ["a", "b"]') + note("unsorted", 'items = ["d", "c"]')

    findings = findings_of(tfacc.apply, config, allow=["non-empty-plan"])

    assert subjects(findings) == {("order-dependent", "sorted", "items")}
    assert "The API reordered this list in its response to GET /notes/" in findings[0].evidence


@pytest.mark.parametrize(
    ("other", "expected"),
    [({"id": "o-2"}, [("order-dependent", "demo_note.takes-the-first", None)]), ({"cidr": "any"}, [])],
    ids=["objects", "parts"],
)
@pytest.mark.tfacc_probe("order")
def test_order_takes_a_listing_of_objects_as_evidence(tfacc, server, other, expected):
    server.objects["/listing"] = [{"id": "o-1"}, other]

    assert subjects_of(tfacc.apply, note("takes-the-first")) == expected


@pytest.mark.parametrize("attribute", ["secret", "owner_id"], ids=["update", "replacement"])
@pytest.mark.tfacc_probe("order", "drift", "inputs")
def test_a_permanent_diff_excludes_only_its_attribute(tfacc, server, attribute):
    server.normalize = lambda stored: stored | {attribute: stored[attribute].upper()}
    flaws = ["correct", "blind-to-color", "ignores-color", "lucky"]
    lines = f'{attribute} = "quiet"', 'color = "red"', 'items = ["a", "b"]'

    findings = findings_of(
        tfacc.apply, "".join(note(each, *lines) for each in flaws), allow=["non-empty-plan"]
    )

    assert subjects(findings) == {
        ("undetected-drift", "blind-to-color", "color"),
        ("undetected-drift", "ignores-color", "color"),
        ("ignored-input", "ignores-color", "color"),
        ("order-dependent", "lucky", "items"),
    }


@pytest.mark.tfacc_probe("drift")
def test_a_computed_value_that_every_plan_changes_hides_no_drift(tfacc):
    config = note("blind-to-color", 'color = "red"', "public = true").replace(
        "note-blind-to-color", "restless"
    )

    findings = findings_of(tfacc.apply, config, allow=["non-empty-plan"])

    assert subjects(findings) == {("undetected-drift", "blind-to-color", "color")}


@pytest.mark.tfacc_probe("drift", "faults")
def test_what_is_usually_deliberate_is_minor(tfacc):
    config = [
        note("blind-to-color", 'color = "red"'),
        note("blind-to-region", 'region = "north"'),
        note("drops-on-403"),
        note("drops-on-500"),
    ]

    findings = findings_of(tfacc.apply, "".join(config))

    assert [each.minor for each in findings] == [False, True, True, False]


@pytest.mark.tfacc_probe("drift")
def test_drift_finds_each_value_that_read_overlooks(tfacc):
    config = [
        note("correct", 'color = "red"', "public = true", "force = true", 'items = ["a", "bcd"]', RULES),
        note("blind-to-color", 'color = "red"', 'triggers = { color = "red" }'),
        note("blind-to-public", "public = true", "force = true"),
        note("blind-to-secret", 'secret = "hunter-two"'),
        note("blind-to-owner_id", "owner_id = demo_note.correct.id"),
        note("blind-to-items", 'items = ["abc"]', "lifecycle { ignore_changes = [items] }"),
        note("ignores-a-rule", RULES),
    ]

    findings = findings_of(tfacc.apply, "".join(config))

    assert subjects(findings) == {
        ("undetected-drift", "blind-to-color", "color"),
        ("undetected-drift", "blind-to-public", "public"),
        ("undetected-drift", "blind-to-secret", "secret"),
        ("undetected-drift", "ignores-a-rule", "rules"),
    }
    assert findings[-1].leaves == ("rules.patterns[0]",)
    assert '"one*" -> "onf*"' in findings[-1].evidence
    assert findings[0].fix.startswith("Read kept the old value")
    assert "hunter" not in "".join(map(str, findings))


@pytest.mark.tfacc_probe("drift")
def test_drift_tells_a_plan_that_hides_it_from_a_blind_read(tfacc, server):
    server.normalize = lambda stored: stored | {"state": "ACTIVE"}
    local = note("correct", 'wait_for_state = "ACTIVE"', 'triggers = { state = "ACTIVE" }')

    findings = findings_of(tfacc.apply, local + note("hides-public", "public = true"))

    assert subjects(findings) == {("undetected-drift", "hides-public", "public")}
    assert findings[0].fix.startswith("Read stored the new value of public")


@pytest.mark.tfacc_probe("drift")
def test_drift_gets_past_a_cache_and_leaves_that_of_the_test_alone(tfacc):
    config = note("cached-blind-to-color", 'color = "red"')

    findings = findings_of(tfacc.apply, config, allow=["not-destroyed"])

    assert subjects(findings) == {("undetected-drift", "cached-blind-to-color", "color")}
    tfacc.plan(actions={}, calls={"GET /notes/*": 0})


@pytest.mark.tfacc_probe("drift")
def test_when_live_an_object_that_is_gone_is_judged_at_the_destroy(tfacc):
    config = note("correct") + note("fails-when-gone") + note("stays-when-gone")
    tfacc.apply(config, allow=["undetected-drift:*.stays-when-gone.id"])

    findings = findings_of(tfacc.destroy)

    assert subjects(findings) == {("undetected-drift", "fails-when-gone", "id")}


@pytest.mark.tfacc_probe("inputs")
def test_inputs_finds_what_the_plan_ignores_or_cannot_take_unknown(tfacc):
    config = [
        note("correct", 'color = "red"', "force = true", 'items = ["a"]', RULES),
        note("ignores-color", 'color = "red"'),
        note("ignores-a-rule", RULES),
        note("rejects-unknown", 'color = "red"'),
        note("wants-it-known", 'color = "red"'),
        note("told-to-ignore", 'color = "red"', "lifecycle { ignore_changes = [color] }"),
    ]

    findings = findings_of(tfacc.apply, "".join(config))

    assert subjects(findings) == {
        ("ignored-input", "ignores-color", "color"),
        ("ignored-input", "ignores-a-rule", "rules"),
        ("invalid-plan", "rejects-unknown", "color"),
    }
    assert findings[0].leaves == ("rules.patterns[0]",)
    assert '"red" -> "green"' in findings[1].evidence


@pytest.mark.tfacc_probe("faults")
def test_faults_finds_each_way_to_lose_an_object(tfacc, server):
    lost = ["drops-on-403", "drops-on-500", "lost-at-GET", "lost-at-PATCH"]
    config = "".join(map(note, ["correct", "cleans-up", "crashes-on-500", "retries", *lost]))

    findings = findings_of(tfacc.apply, config)

    assert subjects(findings) == {
        ("provider-crash", "crashes-on-500", None),
        *(("lost-resource", flaw, None) for flaw in lost),
    }
    assert len(findings) == len(lost) + 1
    assert "not in the state when PATCH /notes/" in findings[-1].summary
    assert len(server.objects) == 8


@pytest.mark.tfacc_probe("faults")
def test_faults_waits_until_the_object_is_made_and_its_id_is_known(tfacc, server):
    plain = server.answer

    def answer(method, path, body):
        if path == "/jobs":
            return 202, {"job": "/jobs/job-" + plain(method, "/notes", body)[1]["id"]}
        if path.startswith("/jobs/"):
            return 200, {"made": path.removeprefix("/jobs/job-")}
        return (200, body) if path == "/preflight" else plain(method, path, body)

    server.answer = answer

    findings = findings_of(tfacc.apply, note("job") + note("job-lost-at-GET") + note("checks-first"))

    assert subjects(findings) == {("lost-resource", "job-lost-at-GET", None)}
    assert "when GET /notes/" in findings[0].summary


@pytest.mark.tfacc_probe("drift")
def test_a_read_that_overlooks_an_empty_response_is_blamed_and_the_delete_is_not(tfacc, server):
    plain = server.answer
    server.answer = lambda *request: (200, {}) if (found := plain(*request))[0] == 404 else found
    tfacc.apply(note("overlooks"))

    assert subjects(findings_of(tfacc.destroy)) == {("undetected-drift", "overlooks", "id")}
