"""Settings for the providers that tests drive, for an overridden `tfacc_settings` to return."""

import sys

from tests.support import lab, tools


def lab_settings(**more):
    return {"providers": {"lab": {"command": list(lab.COMMAND), "source": lab.SOURCE, **more}}}


def released_settings(name, version, **more):
    return {"providers": {name: {"path": tools.released_provider(name, version), **more}}}


def restapi_settings():
    config = """
    uri                  = "https://rest.test"
    write_returns_object = true
    headers              = { Authorization = "Bearer rest-token-4711" }
    """
    return released_settings("restapi", "3.0.0", config=config)


def demo_settings(*switches):
    provider = {
        "command": [sys.executable, tools.ROOT / "examples/demo/terraform-provider-demo"],
        "source": "example/demo",
        "config": 'endpoint = "https://api.demo.test"',
        "env": {"DEMO_TOKEN": "let-me-in", "DEMO_SWITCHES": ",".join(switches)},
    }
    return {"providers": {"demo": provider}}


def quirky_lab(*quirks):
    """How to start `lab` with these of the quirks in quirky_lab.py."""
    command = [sys.executable, str(tools.ROOT / "tests/support/quirky_lab.py")]
    return {"command": command, "env": {"LAB_QUIRKS": ",".join(quirks)}}
