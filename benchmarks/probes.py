"""What the probes cost: a suite replayed with all of them, against its plain replay.

demo  examples/demo, whose provider is written in Python and opens a TLS connection for each request.
go    examples/go, built with the overlay.

Both sides count pytest's start-up and the providers' processes, and run in one process.
"""

import argparse
import os
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.support.measuring import measure, verdict
from tests.support.tools import ROOT

MOST_TIMES = 4
ROWS = {"demo": (ROOT, ["examples/demo"]), "go": (ROOT / "examples/go", [])}
"""Where pytest runs, and on what."""


def compare(name, selection):
    folder, paths = ROWS[name]

    def replay(*arguments):
        command = [sys.executable, "-m", "pytest", "--tfacc", "-q", *paths, "-k", selection, *arguments]
        return measure(command, folder, os.environ)

    replay("--tfacc-probe=none")  # Builds the provider and its Go tests, and fills the caches.
    plain, probed = replay("--tfacc-probe=none"), replay("--tfacc-probe=all")
    print(name)
    for clock, without, with_probes in zip(("wall", "CPU"), plain, probed, strict=False):
        times = with_probes / without
        print(f"  {clock:4}  plain {without:5.1f} s   all probes {with_probes:5.1f} s   {times:.1f} times")
    holds = probed.wall <= MOST_TIMES * plain.wall
    print(f"  at most {MOST_TIMES} times the wall time: {verdict(holds)}", flush=True)
    return holds


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--row", action="append", choices=ROWS, help="Run only this row. May be repeated.")
    parser.add_argument("-k", default="", metavar="EXPRESSION", help="Run only these tests, as in pytest.")
    options = parser.parse_args()
    missed = [name for name in options.row or ROWS if not compare(name, options.k)]
    return f"missed: {', '.join(missed)}" if missed else 0


if __name__ == "__main__":
    sys.exit(main())
