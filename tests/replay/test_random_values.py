"""Values of `random_*` and their kin, in the forms in which configs hand them on."""

import base64
import json

import pytest

from pytest_tfacc.secrets.origins import Origin


def in_base64(text):
    return base64.b64encode(text.encode()).decode()


FORMS = {
    "base64": ("able-rodent", "glad-ox", lambda value, rest: in_base64(f"echo {value} {rest}\n")),
    "upper": ("able-rodent", "glad-ox", lambda value, rest: f"{value.upper()} {rest}"),
    "lower": ("QwErTy", "AsDfGh", lambda value, rest: f"{rest}-{value.lower()}"),
    "underscores": ("able-rodent", "glad-ox", lambda value, rest: f"{value.replace('-', '_')}.{rest}"),
    "in json": ("BEGIN\nabc\nEND", "BEGIN\nxyz\nEND", lambda value, rest: json.dumps({rest: value})),
    "joined": ("abcd", "ffee", lambda value, rest: f"store{value}-{rest}"),
    "joined number": ("1234", "56789", lambda value, rest: f"store{value}-{rest}"),
}


@pytest.mark.parametrize(("old", "new", "form"), FORMS.values(), ids=FORMS)
def test_the_value_may_differ_and_what_stands_around_it_may_not(rig, old, new, form):
    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.GIVEN, ['name = "store${random_id.it.hex}-one"'])
        recorder.redactor.origins.note(Origin.OFFLINE, [old])
        recorder.redactor.origins.note(Origin.ONLINE, [form(old, "one")])
        rig.send("POST /things", {"v": form(old, "one")}, says={"v": form(old, "one")})
    rig.replay()
    assert not rig.send("POST /things", {"v": form(new, "two")}).ok
    assert rig.send("POST /things", {"v": form(new, "one")}).json() == {"v": form(new, "one")}


def test_a_document_that_was_sent_as_text_comes_back_unescaped(rig):
    def policy(suffix):
        return json.dumps({"Resource": f"bucket-{suffix}/*"}).encode()

    with rig.recording() as recorder:
        recorder.redactor.origins.note(Origin.OFFLINE, ["62z4fi"])
        rig.send("PUT /policy", data=policy("62z4fi"), headers={"Content-Type": "text/plain"})
        rig.get("/policy", says=policy("62z4fi"))
    rig.replay()
    rig.send("PUT /policy", data=policy("3cvrnx"), headers={"Content-Type": "text/plain"})
    assert rig.send("GET /policy").content == policy("3cvrnx")
