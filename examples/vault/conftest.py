import os
import socket
import subprocess
from pathlib import Path

import pytest
import requests

TOOLS = Path(__file__).parents[2] / ".tools"
TOKEN = os.environ.get("VAULT_TOKEN") or "dummy-root-token"


def installed(pattern):
    for path in TOOLS.glob(pattern):
        return path
    pytest.fail(f"{pattern} is not installed; run `make tools`.", pytrace=False)


@pytest.fixture
def tfacc_settings():
    path = installed("terraform-provider-vault-5.9.0/**/terraform-provider-vault_v*")
    return {"providers": {"vault": {"path": path}}}


@pytest.fixture
def tfacc_upstreams(tmp_path):
    """A real Vault, in memory. This runs only when recording."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    vault = installed("vault-1.21.4/bin/vault")
    command = [vault, "server", "-dev", "-dev-no-store-token", "-log-level=error"]
    env = {"HOME": str(tmp_path), "VAULT_DEV_ROOT_TOKEN_ID": TOKEN, "VAULT_DEV_LISTEN_ADDRESS": address}
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert any("Root Token" in line for line in server.stdout), "Vault did not start"
            yield {"*": f"http://{address}"}
        finally:
            server.kill()


@pytest.fixture
def vault():
    """Calls Vault behind the provider's back."""

    def call(method, path, **fields):
        url = f"http://localhost:8200/v1/{path}"
        requests.request(
            method, url, json=fields or None, headers={"X-Vault-Token": TOKEN}
        ).raise_for_status()

    return call
