"""The released restapi provider, run by OpenTofu, against a server on loopback and then without it."""

import subprocess

from pytest_tfacc.recorder.options import Mode
from tests.support import tools

CONFIG = """
terraform {
  required_providers {
    restapi = { source = "example/restapi" }
  }
}
variable "size" {}
variable "token" {}
provider "restapi" {
  uri                  = "https://api.example.test"
  write_returns_object = true
  headers              = { Authorization = "Bearer ${var.token}" }
}
resource "restapi_object" "disk" {
  count = 4
  path  = "/disks"
  data  = jsonencode({ id = "disk-${count.index}", size = var.size })
}
"""


def store():
    objects = {}

    def reply(request):
        path = f"/disks/{request.json()['id']}" if request.method == "POST" else request.path
        if request.method in ("POST", "PUT"):
            objects[path] = request.json()
        found = objects.pop(path) if request.method == "DELETE" else objects.get(path)
        return (200, [], found) if found else (404, [], {})

    return reply


def test_a_go_provider_replays_with_more_reads_another_parallelism_and_another_token(rig, tmp_path):
    plugins = tools.released_provider("restapi", "3.0.0").parent
    (tmp_path / "main.tf").write_text(CONFIG)
    (tmp_path / "tofurc").write_text(
        f'provider_installation {{\n dev_overrides {{\n "example/restapi" = "{plugins}"\n }}\n}}\n'
    )
    env = {"TF_CLI_CONFIG_FILE": str(tmp_path / "tofurc"), "CHECKPOINT_DISABLE": "1"}

    def tofu(*arguments):
        command = [tools.tofu(), *arguments, "-input=false", "-no-color"]
        done = subprocess.run(command, cwd=tmp_path, env=rig.env, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stdout + done.stderr

    rig.server.reply = store()
    for mode, parallelism, token in ((Mode.RECORD, 10, "real-4f9a1c77"), (Mode.REPLAY, 1, "dummy")):
        rig.server.seen.clear()
        recorder = rig.start(mode, env | {"TF_VAR_token": token}, parallelism=parallelism)
        for kind, verb, size in (("apply", "apply", 1), ("apply", "apply", 2), ("teardown", "destroy", 2)):
            recorder.begin_step(kind)
            tofu(verb, "-auto-approve", f"-parallelism={parallelism}", f"-var=size={size}")
            for _ in range((size == 1) * (1 if recorder.live else 2)):
                tofu("plan", "-detailed-exitcode", f"-var=size={size}")
            assert recorder.end_step() == []
        recorder.backend.save(recorder.name)
        assert bool(rig.server.seen) == recorder.live
    assert sum(not call.is_read for call in recorder.log.calls) == 12
    assert "real-4f9a1c77" not in rig.cassette.read_text()
