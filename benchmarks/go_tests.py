"""The Go tests of examples/go under pytest-tfacc and under `go test`, by the CPU of all their processes.

`go test` runs with each real CLI against the demo cloud, and the one that takes less CPU is the peer.
Our side replays, and counts pytest's start-up. Building, recording and the cloud are counted on neither side.
"""

import argparse
import json
import re
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.side_by_side import CLIS, PEER_PARALLELISM, peer_environment
from benchmarks.support.measuring import Usage, measure, median_run, verdict
from benchmarks.support.suites import plain_environment
from examples.demo.cloud import TOKEN, running_cloud
from tests.support.go import copy_example

TARGET = 5
SETTINGS = """
go_tests = ["./internal/..."]
emulator = true

[providers.demo]
go = "."
env = { DEMO_TOKEN = "%s" }

[upstreams]
"*" = "%s"
"""
ON_TOFU = {"TF_ACC_PROVIDER_HOST": "registry.opentofu.org", "TF_ACC_PROVIDER_NAMESPACE": "hashicorp"}
SKIPPED_ON_TOFU = ("reboot_action_test.go", "instance_group_list_test.go")
"""They are left out on every side, so that all run the same tests."""


def repeat_tests(folder, copies):
    """Gives each test more names, since a real suite spreads its start-up over more than these few."""
    for file in folder.glob("internal/*/*_test.go"):
        names = re.findall(r"^func (TestAcc\w+)", text := file.read_text(), re.MULTILINE)
        more = (
            f"func {name}_{n}(t *testing.T) {{ {name}(t) }}\n" for name in names for n in range(1, copies)
        )
        file.write_text(text + "".join(more))


def ours(folder, runs, pattern):
    places = json.loads(subprocess.check_output(["go", "env", "-json", "GOCACHE", "GOENV", "GOMODCACHE"]))
    environment = plain_environment(folder) | places | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    command = [sys.executable, "-m", "pytest", "-p", "pytest_tfacc.plugin", "--tfacc", "-q", "-k", pattern]
    measure([*command, "--tfacc-mode=record"], folder, environment)
    return median_run(measure(command, folder, environment) for _ in range(runs))


def go_test(folder, cli, cloud, pattern):
    variables = {"TF_ACC": "1", "TF_ACC_TERRAFORM_PATH": str(CLIS[cli]()), "DEMO_ENDPOINT": cloud}
    environment = (
        peer_environment(folder) | variables | {"DEMO_TOKEN": TOKEN} | (ON_TOFU if cli == "tofu" else {})
    )
    flags = [f"-test.parallel={PEER_PARALLELISM}", f"-test.run={pattern}"]
    runs = [
        measure([binary, *flags], folder / "internal" / binary.stem, environment)
        for binary in folder.glob("plain/*.test")
    ]
    return Usage(
        sum(each.wall for each in runs), sum(each.cpu for each in runs), max(e.megabytes for e in runs)
    )


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--copies", type=int, default=5, metavar="N", help="Run each test N times.")
    parser.add_argument("--runs", type=int, default=3, metavar="N", help="Our side is the median of N runs.")
    parser.add_argument(
        "--only", default="TestAcc", metavar="TEXT", help="Only tests with this in their name."
    )
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory(prefix="tfacc-bench-") as scratch,
        running_cloud(power_seconds=0) as cloud,
    ):
        copy_example(
            folder := Path(scratch), "tests", "examples", "cassettes", *SKIPPED_ON_TOFU, go_tests=True
        )
        (folder / "tfacc.toml").write_text(SETTINGS % (TOKEN, cloud))
        repeat_tests(folder, options.copies)
        subprocess.run(
            ["go", "test", "-c", "-vet=off", "-o", "plain/", "./internal/..."], cwd=folder, check=True
        )
        usages = {f"go test, {cli}": go_test(folder, cli, cloud, options.only) for cli in CLIS}
        peer = min(usage.cpu for usage in usages.values())
        usages["pytest-tfacc"] = own = ours(folder, options.runs, options.only)
    for label, usage in usages.items():
        print(f"{label:<22}{usage.wall:>8.2f} s wall{usage.cpu:>8.2f} s CPU{usage.megabytes:>7.0f} MB")
    holds = peer / own.cpu >= TARGET
    print(f"{peer / own.cpu:.1f} times less CPU. At least {TARGET}: {verdict(holds)}")
    return not holds


if __name__ == "__main__":
    sys.exit(main())
