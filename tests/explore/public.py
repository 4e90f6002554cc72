"""The bugs in public_bugs/, each explored from a config that someone who does not know of it would write.

A `budget` below the default only ends the same sequence of experiments sooner.
"""

import json
from pathlib import Path

from tests.explore.support import findings_of, outcomes, subjects
from tests.support import servers, tools
from tests.support.providers import released_settings
from tests.support.real_bugs import subjects_of

BUGS = {
    path.stem: json.loads(path.read_text())
    for path in sorted(Path(__file__).with_name("public_bugs").iterdir())
}
CONFIGS = {"vault": servers.VAULT_CONFIG, "kubernetes": servers.KUBERNETES_CONFIG}


def names(provider):
    return [name for name, bug in BUGS.items() if bug["provider"] == provider]


def settings_for(name, release):
    bug = BUGS[name]
    earlier = {version: tools.released_provider(bug["provider"], version) for version in bug["earlier"]}
    return released_settings(bug["provider"], bug[release], config=CONFIGS[bug["provider"]], releases=earlier)


def check(tfacc, name, release):
    bug = BUGS[name]
    # An old release may have a permanent diff of its own under the plain config.
    print(subjects_of(tfacc.apply, bug["plain_config"]))

    findings = findings_of(tfacc, bug["finding"][1], budget=bug["budget"])

    print(*findings, *tfacc.notices, sep="\n\n")
    assert (tuple(bug["finding"]) in subjects(findings)) == (release == "buggy")
    assert outcomes(tfacc)[bug["experiment"]] == ("finding" if release == "buggy" else "passed")
