"""One test (create, update, import, destroy) under pytest-tfacc and under its peer, in the same run.

waits    A server of examples/go with a 10 s delay and 5 s polls, against terraform-plugin-testing with the
         provider in process, on the demo cloud. Our side replays, with ordered polls.
go       200 tests of examples/go, with both sides live on the demo cloud.
go-20    20 of them. It has no target, since our start-up alone takes most of what 15 times would allow.
random   100 tests of the random provider, against the CLI runs that terraform-plugin-testing makes.
session  The same with `isolation = "session"`, against the same run of the peer.
aws      One SSM parameter, replayed with the schema cached, against the same CLI runs on moto.

Our side counts pytest's start-up, and has every default check on. Only in `session` do tests share a process.
Building, recording and the servers are counted on neither side.
"""

import argparse
import functools
import os
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.support import suites
from benchmarks.support.measuring import measure, median_run, verdict
from examples.demo.cloud import running_cloud
from tests.support import tools

CORES = os.cpu_count()
PEER_PARALLELISM = 2 * CORES
"""A CLI often waits, so one test for each core would leave the cores idle."""
LONG_ROW = 100
"""From this many tests on, a run is long enough to even out the machine's swings, as the peer's is."""
CLIS = {"tofu": tools.tofu, "terraform": tools.terraform}
# Whatever else a CLI or a provider wants from the network finds a closed port on loopback.
NO_NETWORK = {"HTTPS_PROXY": "http://127.0.0.1:1", "HTTP_PROXY": "http://127.0.0.1:1"}
LOGS = ("SDK", "SDK_PROTO", "SDK_FRAMEWORK", "SDK_HELPER_SCHEMA", "SDK_MUX", "PROVIDER_AWS")
LOGS_OFF = {f"TF_LOG_{name}": "off" for name in LOGS}
FEWER_COLLECTIONS = {"GOGC": "400"}


def peer_environment(folder):
    return suites.plain_environment(folder) | NO_NETWORK | LOGS_OFF | FEWER_COLLECTIONS


def work_flags(work, tests, prefix=""):
    flags = {"create": prefix + work.create, "update": prefix + work.update, "address": work.address}
    return [f"-{name}={text}" for name, text in (flags | {"tests": tests}).items()]


def cli_sequence(folder, cli, work, tests, binary, variables=None):
    command = [
        sys.executable,
        tools.ROOT / "benchmarks/support/cli_sequence.py",
        f"-cli={cli}",
        f"-binary={binary}",
    ]
    flags = [*work_flags(work, tests), f"-parallel={PEER_PARALLELISM}"]
    return measure([*command, *flags], folder, peer_environment(folder) | (variables or {}))


def faster_cli(folder):
    trial = suites.RANDOM, PEER_PARALLELISM, suites.random_provider()
    seconds = {name: cli_sequence(folder, program(), *trial).wall for name, program in CLIS.items()}
    print("A trial takes", " and ".join(f"{wall:.1f} s on {name}" for name, wall in seconds.items()))
    return min(seconds, key=seconds.get)


def ours(suite, tests, runs, *arguments):
    """With a worker for each core, and in one process if that may be faster. A first run fills the caches."""
    ways = {"one process": arguments} if tests < LONG_ROW or CORES == 1 else {}
    if tests > CORES > 1:
        ways[f"xdist, {CORES} workers"] = (*arguments, "-p", "xdist", f"-n{CORES}")
    suite.run(*list(ways.values())[-1], "-k", "[0]")
    runs = runs or (3 if tests < LONG_ROW else 1)
    return {way: median_run(suite.run(*flags) for _ in range(runs)) for way, flags in ways.items()}


def plugin_testing(folder, cli, work, tests, cloud):
    peer = folder.parent / "peer.test"
    if not peer.exists():
        source = tools.ROOT / "benchmarks/plugin_testing"
        subprocess.run(["go", "test", "-c", "-vet=off", "-o", peer], cwd=source, check=True)
    variables = suites.DEMO_VARIABLES | {"TF_ACC": "1", "TF_ACC_TERRAFORM_PATH": str(cli)}
    if cli.name == "tofu":
        variables |= {
            "TF_ACC_PROVIDER_HOST": "registry.opentofu.org",
            "TF_ACC_PROVIDER_NAMESPACE": "hashicorp",
        }
    flags = work_flags(work, tests, f'provider "demo" {{ endpoint = "{cloud}" }}\n')
    command = [peer, f"-test.parallel={PEER_PARALLELISM}", *flags]
    return measure(command, folder, peer_environment(folder) | variables)


def go_row(folder, cli, tests, runs):
    with suites.running_demo_cloud() as cloud:
        live = ours(suites.demo_suite(folder, tests, cloud, "http"), tests, runs, "--tfacc-mode=live")
        return live, plugin_testing(folder, cli, suites.DEMO, tests, cloud)


def waits_row(folder, cli, _tests, runs):
    with running_cloud(power_seconds=18) as cloud:  # Three polls for each change of power.
        replayed = ours(suites.recorded_waiting_suite(folder, cloud), 1, runs)
        return replayed, plugin_testing(folder, cli, suites.WAITING, 1, cloud)


def random_row(folder, cli, tests, runs, isolation="test"):
    suite = suites.Suite(folder, suites.RANDOM, tests, suites.random_provider(), isolation=isolation)
    return ours(suite, tests, runs), random_peer(folder.parent, cli, tests)


@functools.cache
def random_peer(folder, cli, tests):
    return cli_sequence(folder, cli, suites.RANDOM, tests, suites.random_provider())


def aws_row(folder, cli, _tests, runs):
    with suites.running_moto() as moto:
        replayed = ours(suites.recorded_aws_suite(folder, moto), 1, runs)
        variables = suites.AWS_VARIABLES | {"AWS_ENDPOINT_URL": moto}
        return replayed, cli_sequence(folder, cli, suites.AWS, 1, suites.aws_provider(), variables)


ROWS = {
    "waits": (waits_row, 1, 30),
    "go": (go_row, 200, 15),
    "go-20": (go_row, 20, None),
    "random": (random_row, 100, 15),
    "session": (functools.partial(random_row, isolation="session"), 100, 20),
    "aws": (aws_row, 1, 50),
}
"""How each is run, with how many tests, and how many times faster it must be by wall time."""


def report(name, tests, target, our_ways, peer):
    def line(label, wall, cpu, memory):
        print(f"  {label:<34}{wall:>10}{cpu:>10}{memory:>13}")

    print(f"\n{name}, {tests} test{'s' * (tests > 1)}")
    line("", "wall", "CPU", "peak memory")
    for label, usage in {
        "peer": peer,
        **{f"pytest-tfacc, {way}": each for way, each in our_ways.items()},
    }.items():
        line(label, f"{usage.wall:.2f} s", f"{usage.cpu:.2f} s", f"{usage.megabytes:.0f} MB")
    best = min(our_ways.values())
    line(
        "peer / our faster way",
        *(f"{theirs / own:.1f}" for theirs, own in zip(peer, best, strict=True)),
    )
    holds = target is None or peer.wall / best.wall >= target
    print(f"  {target} times faster: {verdict(holds)}" if target else "  no target", flush=True)
    return holds


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--row", action="append", choices=ROWS, help="Run only this row. May be repeated.")
    parser.add_argument("--tests", type=int, metavar="N", help="At most this many tests in a row.")
    parser.add_argument(
        "--runs", type=int, metavar="N", help="Our side is the median of N runs: 3, or 1 in a long row."
    )
    parser.add_argument("--cli", choices=CLIS, help="The peer's CLI. By default, the faster in a trial.")
    options, missed = parser.parse_args(), []
    with tempfile.TemporaryDirectory(prefix="tfacc-bench-") as scratch:
        cli = options.cli or faster_cli(Path(scratch))
        print(f"The peer: {cli}, {PEER_PARALLELISM} tests at a time, logs off, no registry, GOGC=400")
        for name in options.row or ROWS:
            run, tests, target = ROWS[name]
            tests, folder = min(tests, options.tests or tests), Path(tempfile.mkdtemp(dir=scratch))
            if not report(name, tests, target, *run(folder, CLIS[cli](), tests, options.runs)):
                missed.append(name)
    return f"\nmissed: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
