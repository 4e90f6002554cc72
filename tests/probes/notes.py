"""Configs for the provider in wayward_provider.py."""

import sys
from pathlib import Path

from pytest_tfacc.wiring.run.notices import NOTICE

PROVIDER = {
    "command": [sys.executable, str(Path(__file__).with_name("wayward_provider.py"))],
    "source": "example/demo",
    "config": 'endpoint = "https://rest.test"',
    "env": {"DEMO_TOKEN": "let-me-in"},
}


def note(flaw, *lines):
    """It is named after its flaw. One that the provider does not know leaves it correct."""
    body = "\n".join([f'name = "note-{flaw}"', f'flaw = "{flaw}"', *lines])
    return f'resource "demo_note" "{flaw}" {{\n{body}\n}}\n'


def notices_of(result):
    (report,) = [
        each for each in result.reprec.getreports("pytest_runtest_logreport") if each.when == "teardown"
    ]
    return [text for name, text in report.user_properties if name == NOTICE]
