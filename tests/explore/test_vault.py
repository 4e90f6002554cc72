"""Public bugs of the vault provider, against a real Vault."""

import pytest

from tests.explore import public


@pytest.fixture
def tfacc_upstreams(tmp_path):
    address = f"127.0.0.1:{public.free_port()}"
    arguments = (
        f"server -dev -dev-no-store-token -dev-root-token-id=dummy-root-token -dev-listen-address={address}"
    )
    with public.running("vault-1.21.4", "vault", arguments, tmp_path):
        public.wait_for(f"http://{address}/v1/sys/health")
        yield {"*": f"http://{address}"}


@pytest.fixture
def tfacc_settings(name, release):
    return public.settings_for(name, release)


@pytest.mark.parametrize("release", ["buggy", "fixed"])
@pytest.mark.parametrize("name", public.names("vault"))
def test_only_the_release_with_the_bug_has_the_finding(tfacc, name, release):
    assert public.is_found(tfacc, name) == (release == "buggy")
