"""Settings and a config for box_provider.py."""

import sys
from pathlib import Path

from tests.probes.notes import PROVIDER


def box_settings(**env):
    command = [sys.executable, str(Path(__file__).with_name("box_provider.py"))]
    return {"providers": {"demo": PROVIDER | {"command": command, "env": PROVIDER["env"] | env}}}


def box(color, label="first"):
    return f'resource "demo_box" "a" {{\n color = "{color}"\n label = "{label}"\n}}'
