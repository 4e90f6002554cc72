import contextlib
import socket
import subprocess
import time
from pathlib import Path

import pytest
import requests
import trustme

TOOLS = Path(__file__).parents[2] / ".tools"
TOKEN = "dummy-kube-token"


def installed(pattern):
    for path in TOOLS.glob(pattern):
        return path
    pytest.fail(f"{pattern} is not installed; see this example's README.", pytrace=False)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@pytest.fixture
def tfacc_settings():
    path = installed("terraform-provider-kubernetes-3.1.0/**/terraform-provider-kubernetes_v*")
    return {"providers": {"kubernetes": {"path": path}}}


@contextlib.contextmanager
def running(program, folder, **flags):
    command = [program, *(f"--{name.replace('_', '-')}={value}" for name, value in flags.items())]
    with (
        (folder / f"{program.name}.log").open("w") as log,
        subprocess.Popen(command, cwd=folder, stdout=log, stderr=log) as server,
    ):
        try:
            yield
        finally:
            server.kill()


def wait_for(url, authority):
    for _ in range(240):
        with contextlib.suppress(requests.ConnectionError), requests.Session() as session:
            session.trust_env = False
            if session.get(url, headers={"Authorization": f"Bearer {TOKEN}"}, verify=authority).ok:
                return
        time.sleep(0.5)
    pytest.fail(f"kube-apiserver did not start; its log is beside {authority}.", pytrace=False)


@pytest.fixture(scope="session")
def tfacc_upstreams(tmp_path_factory):
    """A real kube-apiserver and its etcd, with keys made for this run. This runs only when recording."""
    folder, authority = tmp_path_factory.mktemp("cluster"), trustme.CA()
    authority.cert_pem.write_to_path(folder / "ca.pem")
    authority.issue_cert("127.0.0.1", "kubernetes.test").private_key_and_cert_chain_pem.write_to_path(
        folder / "server.pem"
    )
    (folder / "tokens.csv").write_text(f"{TOKEN},admin,admin,system:masters\n")
    store, peer, port = f"http://127.0.0.1:{free_port()}", f"http://127.0.0.1:{free_port()}", free_port()
    with (
        running(
            installed("etcd-3.4.16/bin/etcd"),
            folder,
            listen_client_urls=store,
            advertise_client_urls=store,
            listen_peer_urls=peer,
        ),
        running(
            installed("kubernetes-server-1.25.3/bin/kube-apiserver"),
            folder,
            etcd_servers=store,
            bind_address="127.0.0.1",
            advertise_address="127.0.0.1",
            secure_port=port,
            endpoint_reconciler_type="none",
            tls_cert_file="server.pem",
            tls_private_key_file="server.pem",
            token_auth_file="tokens.csv",
            authorization_mode="RBAC",
            service_account_key_file="server.pem",
            service_account_signing_key_file="server.pem",
            service_account_issuer="https://kubernetes.test",
            service_cluster_ip_range="10.0.0.0/24",
            enable_garbage_collector="false",
        ),
    ):
        url = f"https://127.0.0.1:{port}"
        wait_for(f"{url}/api/v1/namespaces/default", str(folder / "ca.pem"))
        yield {"*": {"url": url, "ca": str(folder / "ca.pem")}}
