"""tests/engines/test_rpcs.py compares what is sent with the CLIs. These are the modules and the mistakes."""

import pytest

from pytest_tfacc import Settings, open_case
from pytest_tfacc.providers.spec import Build, ProviderSpec
from tests.engines.reference.bench import data
from tests.engines.rpcs import request_in

META = 'terraform {\n provider_meta "%s" { %s }\n}\n'
THING = 'resource "twin_thing" "a" { name = "%s" }\n'


@pytest.fixture
def twin(start, twin_programs, tmp_path):
    command = twin_programs / "relay", tmp_path / "requests", twin_programs / "terraform-provider-twin"
    build = Build(tuple(map(str, command)), {"TWIN_SDK": "framework"})
    return start(ProviderSpec("twin", "example/twin", build))


def test_each_module_sends_its_own(twin, tmp_path):
    twin.write("loud/main.tf", META % ("twin", 'module_name = "loud"') + THING % "in loud")
    twin.write("quiet/main.tf", THING % "in quiet")
    calls = (
        'module "a" {\n source = "./loud"\n for_each = { "]" = 1 }\n}\nmodule "b" { source = "./quiet" }\n'
    )
    twin.apply(META % ("twin", 'module_name = "root"') + THING % "in root" + calls)
    requests = filter(None, map(request_in, (tmp_path / "requests").read_text().splitlines()))
    sent = {
        each["config.name"]: each.get("provider_meta.module_name")
        for each in requests
        if each["method"] == "ApplyResourceChange"
    }
    assert sent == {"in root": "root", "in loud": "loud", "in quiet": None}


def test_a_probe_sends_it_too(twin_programs, tmp_path):
    log = tmp_path / "requests"
    command = [
        str(each) for each in (twin_programs / "relay", log, twin_programs / "terraform-provider-twin")
    ]
    provider = {"command": command, "source": "example/twin", "env": {"TWIN_SDK": "framework"}}
    settings = Settings.model_validate({"providers": {"twin": provider}})
    with open_case(settings, mode="live", folder=tmp_path, probes=["repeat"]) as tfacc:
        tfacc.apply(META % ("twin", 'module_name = "root"') + THING % "a")
        requests = filter(None, map(request_in, log.read_text().splitlines()))
        reads = [
            each.get("provider_meta.module_name") for each in requests if each["method"] == "ReadResource"
        ]

    assert len(reads) > 1  # The step itself reads once.
    assert set(reads) == {"root"}


def test_mistakes(twin):
    summaries = {
        META % ("twin", "name = 1") + THING: "Unsupported argument",
        META % ("twin", "module_name = path.module") + THING: "Variables not allowed",
        META % ("twin", "") * 2: "Duplicate provider_meta block",
        META % ("terraform", "") + data("a"): "Provider terraform doesn't support provider_meta",
    }
    assert {config: twin.error(config).summary for config in summaries} == summaries
