"""The bugs in public_bugs/, each explored from a config that someone who does not know of it would write."""

import contextlib
import json
import socket
import subprocess
import time
from pathlib import Path

import requests

from tests.explore.support import findings_of, subjects
from tests.support import tools
from tests.support.providers import released_settings
from tests.support.real_bugs import subjects_of

BUGS = {
    path.stem: json.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("public_bugs").iterdir())
}


def names(provider):
    return [name for name, bug in BUGS.items() if bug["provider"] == provider]


def settings_for(name, release):
    bug = BUGS[name]
    earlier = {version: tools.released_provider(bug["provider"], version) for version in bug["earlier"]}
    return released_settings(bug["provider"], bug[release], config=bug["provider_config"], releases=earlier)


def is_found(tfacc, name):
    expected = tuple(BUGS[name]["finding"])
    # An old release may have a permanent diff of its own under the plain config.
    print(subjects_of(tfacc.apply, BUGS[name]["plain_config"]))
    findings = findings_of(tfacc, expected[1])
    print(*findings, *tfacc.notices, sep="\n\n")
    return expected in subjects(findings)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextlib.contextmanager
def running(prefix, program, arguments, folder):
    command = [tools._installed(prefix, f"bin/{program}"), *arguments.split()]
    with (folder / f"{program}.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env={"HOME": str(folder)}, stdout=log, stderr=log)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def wait_for(url, **options):
    with requests.Session() as session:
        session.trust_env = False
        for _ in range(1200):
            with contextlib.suppress(requests.ConnectionError):
                if session.get(url, timeout=30, **options).ok:
                    return
            time.sleep(0.1)
    raise TimeoutError(url)
