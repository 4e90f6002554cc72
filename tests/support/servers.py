"""Real servers on loopback. Each gives the upstream that leads to it."""

import contextlib
import socket
import subprocess
import time

import requests
import trustme

from tests.support import tools

VAULT_CONFIG = 'address = "http://vault.test:8200"\ntoken = "dummy-root-token"'
KUBERNETES_CONFIG = 'host = "https://k8s.test"\ntoken = "dummy-kube-token"'


@contextlib.contextmanager
def vault(folder):
    address = f"127.0.0.1:{_free_port()}"
    arguments = f"""server -dev -dev-no-store-token -dev-root-token-id=dummy-root-token
        -dev-listen-address={address} -log-level=error"""
    with _running("vault-1.21.4", "vault", arguments, folder):
        _wait_for(f"http://{address}/v1/sys/health")
        yield f"http://{address}"


@contextlib.contextmanager
def kubernetes(folder):
    """An API server with its etcd. It has no controllers and no nodes, so nothing is ever run."""
    authority, ca = trustme.CA(), str(folder / "ca.pem")
    authority.cert_pem.write_to_path(ca)
    authority.issue_cert("127.0.0.1", "k8s.test").private_key_and_cert_chain_pem.write_to_path(
        folder / "server.pem"
    )
    (folder / "tokens.csv").write_text("dummy-kube-token,admin,admin,system:masters\n")
    store, peers, port = f"http://127.0.0.1:{_free_port()}", f"http://127.0.0.1:{_free_port()}", _free_port()
    etcd = f"--listen-client-urls {store} --advertise-client-urls {store} --listen-peer-urls {peers}"
    server = f"""--etcd-servers={store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
        --secure-port={port} --endpoint-reconciler-type=none --tls-cert-file=server.pem
        --tls-private-key-file=server.pem --token-auth-file=tokens.csv --authorization-mode=RBAC
        --service-account-key-file=server.pem --service-account-signing-key-file=server.pem
        --service-account-issuer=https://k8s.test --service-cluster-ip-range=10.0.0.0/24
        --enable-garbage-collector=false
        --disable-admission-plugins=ServiceAccount,StorageObjectInUseProtection"""
    with (
        _running("etcd-3.4.16", "etcd", etcd, folder),
        _running("kubernetes-server-1.25.3", "kube-apiserver", server, folder),
    ):
        url, headers = f"https://127.0.0.1:{port}", {"Authorization": "Bearer dummy-kube-token"}
        _wait_for(f"{url}/api/v1/namespaces/default", headers=headers, verify=ca)
        yield {"url": url, "ca": ca}


def _free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@contextlib.contextmanager
def _running(prefix, program, arguments, folder):
    command = [tools._installed(prefix, f"bin/{program}"), *arguments.split()]
    with (folder / f"{program}.log").open("w") as log:
        process = subprocess.Popen(command, cwd=folder, env={"HOME": str(folder)}, stdout=log, stderr=log)
    try:
        yield
    finally:
        process.kill()
        process.wait()


def _wait_for(url, **options):
    with requests.Session() as session:
        session.trust_env = False
        for _ in range(1200):
            with contextlib.suppress(requests.ConnectionError, requests.Timeout):
                if session.get(url, timeout=30, **options).ok:
                    return
            time.sleep(0.1)
    raise TimeoutError(url)
