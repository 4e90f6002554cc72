"""Explores the resource `t` of each config in explored/, with no `values` or `skip`, and counts findings.

The servers are a real Vault, a real Kubernetes API server and moto. Run it where only loopback exists:

    scripts/install-tools examples/kubernetes/tools.txt
    unshare -rn sh -c 'ip link set lo up && exec python benchmarks/exploring.py FOLDER'

FOLDER gets each type's recording, findings and experiments. A type with results there is not run again.
"""

import argparse
import collections
import contextlib
import fnmatch
import json
import logging
import socket
import sys
import tempfile
import tomllib
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from pytest_tfacc import StepFailure, open_case
from pytest_tfacc.reports.explorations import Experiments
from pytest_tfacc.steps.tfacc import runner_of
from tests.support import servers, tools

CONFIGS = Path(__file__).with_name("explored")


@contextlib.contextmanager
def moto(_):
    from moto.server import ThreadedMotoServer

    logging.getLogger("werkzeug").disabled = True
    server = ThreadedMotoServer("127.0.0.1", port=0, verbose=False)
    server.start()
    try:
        yield "http://{}:{}".format(*server.get_host_and_port())
    finally:
        server.stop()


AWS_ENV = {
    "AWS_ACCESS_KEY_ID": "AKIADUMMYDUMMYDUMMY0",
    "AWS_SECRET_ACCESS_KEY": "dummy-secret-key-0",
    "AWS_EC2_METADATA_DISABLED": "true",
    # With these two, the provider does not sleep between polls.
    "VCR_MODE": "REPLAY_ONLY",
    "VCR_PATH": "unused",
}
PROVIDERS = {
    "vault": ("5.9.0", servers.vault, {"config": servers.VAULT_CONFIG}),
    "kubernetes": ("3.1.0", servers.kubernetes, {"config": servers.KUBERNETES_CONFIG}),
    "aws": ("6.46.0", moto, {"config": 'region = "us-east-1"\nmax_retries = 1', "env": AWS_ENV}),
}


def explore(type_, config, settings, upstream, arguments):
    cassette, own, found = arguments.folder / f"{type_}.yaml", [], []
    with open_case(
        settings, cassette, mode=arguments.mode, upstreams={"*": upstream}, folder=CONFIGS
    ) as tfacc:
        for findings, step in (
            (own, lambda: tfacc.apply(config)),
            (found, lambda: tfacc.explore(f"{type_}.t", budget=arguments.budget)),
        ):
            try:
                step()
            except StepFailure as failure:
                findings += failure.findings
        (record,) = runner_of(tfacc).exploring.records
    explored = Experiments(record.experiments).explored
    (arguments.folder / f"{type_}.txt").write_text("\n\n".join(map(str, [*own, *found, *tfacc.notices])))
    return {
        "findings": [f"{each.code} {each.address} {each.path or ''}".strip() for each in found],
        "attributes": explored.whole,
        "explored": explored.part,
        "applies": sum(each.applies for each in record.experiments),
        "experiments": [each.model_dump() for each in record.experiments],
    }


def survey(provider, arguments):
    """Yields each chosen type with its results."""
    version, server, more = PROVIDERS[provider]
    settings = {"providers": {provider: {"path": tools.released_provider(provider, version), **more}}}
    with contextlib.ExitStack() as stack:
        upstream = None
        for type_, config in tomllib.loads((CONFIGS / f"{provider}.toml").read_text()).items():
            if not any(fnmatch.fnmatch(type_, pattern) for pattern in arguments.types):
                continue
            if not (path := arguments.folder / f"{type_}.json").exists():
                folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
                upstream = upstream or stack.enter_context(server(folder))
                try:
                    results = explore(type_, config, settings | {"timeout": 60}, upstream, arguments)
                except Exception as error:
                    print(f"{type_} could not be explored: {error!r}", flush=True)
                    continue
                path.write_text(json.dumps(results, indent=1))
            yield type_, json.loads(path.read_text())


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=lambda text: Path(text).absolute())
    parser.add_argument("types", nargs="*", default=["*"], help="patterns such as 'vault_*'")
    parser.add_argument("--budget", type=int, help="the most applies for one type")
    parser.add_argument("--mode", default="record", choices=["record", "record-missing", "live"])
    arguments = parser.parse_args()
    if [name for _, name in socket.if_nameindex()] != ["lo"]:
        parser.error("run it in a network namespace that has only loopback; --help shows how")
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for provider in PROVIDERS:
        totals = collections.Counter()
        for type_, results in survey(provider, arguments):
            counts = {key: results[key] for key in ("attributes", "explored", "applies")}
            totals.update(counts, types=1, findings=len(results["findings"]))
            print(type_, counts, *results["findings"], sep="\n  ", flush=True)
        print(f"== {provider}: {dict(totals)}", flush=True)


if __name__ == "__main__":
    main()
