"""How planning grows with the size of a config. Ten times the instances may cost twelve times as much.

A chain of dependencies must not run out of stack, and its growth is only shown.
Each shape is planned three times: from nothing, with nothing to change, and to replace every object.
"""

import gc
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from pytest_tfacc.engines.modules import Configuration
from pytest_tfacc.engines.protocol import EngineContext
from pytest_tfacc.engines.reference.engine import ReferenceEngine
from pytest_tfacc.providers.launcher import Launcher

LIMIT = 12


def two_counts(size, version):
    """Every instance of `b` waits for every instance of `a`, and every deletion of `a` for those of `b`."""
    return f"""
        resource "terraform_data" "a" {{
          count            = {size // 2}
          triggers_replace = [{version}, count.index]
        }}
        resource "terraform_data" "b" {{
          count            = {size // 2}
          triggers_replace = terraform_data.a[count.index].id
        }}
    """


def chain(size, version):
    triggers = [str(version), *(f"terraform_data.r{index}.id" for index in range(size - 1))]
    return "\n".join(
        f'resource "terraform_data" "r{index}" {{ triggers_replace = {trigger} }}'
        for index, trigger in enumerate(triggers)
    )


def planning_seconds(shape, size):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        engine = ReferenceEngine(EngineContext({}, Launcher(folder, folder / "log", dict), folder))
        config = Configuration({"main.tf": "main.tf"}, folder)
        seconds = 0
        for version, changes in ((1, size), (1, 0), (2, size)):
            (folder / "main.tf").write_text(shape(size, version))
            gc.collect()
            start = time.process_time()
            plan = engine.plan(config)
            seconds += time.process_time() - start
            assert len(plan.actions) == changes
            if version == 1:
                engine.apply()
        return seconds


def peak_megabytes(shape, size):
    tracemalloc.start()
    try:
        planning_seconds(shape, size)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def main():
    worst = 0
    for shape, small in ((two_counts, 500), (chain, 200)):
        planning_seconds(shape, 10)
        # One short run is at the mercy of whatever else the machine is doing.
        for measure, unit, runs in ((planning_seconds, "s", 10), (peak_megabytes, "MB", 1)):
            low = statistics.mean(measure(shape, small) for _ in range(runs))
            high = measure(shape, 10 * small)
            if shape is two_counts:
                worst = max(worst, high / low)
            figures = f"{small}: {low:.2f} {unit}, {10 * small}: {high:.2f} {unit}"
            print(f"{shape.__name__:<11} {figures:<36} ratio {high / low:.1f}", flush=True)
    return 0 if worst <= LIMIT else f"a ratio is above {LIMIT}"


if __name__ == "__main__":
    sys.exit(main())
