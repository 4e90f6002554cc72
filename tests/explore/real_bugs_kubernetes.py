"""Public bugs of the kubernetes provider, against a real API server.

The programs are large, so the name of this file keeps it out of the suite. `make real-bugs` runs it.
"""

import pytest
import trustme

from tests.explore import public

TOKEN = "dummy-kube-token"


@pytest.fixture
def tfacc_upstreams(tmp_path, monkeypatch):
    authority = trustme.CA()
    certificate = authority.issue_cert("127.0.0.1", "k8s.test")
    authority.cert_pem.write_to_path(tmp_path / "ca.pem")
    certificate.cert_chain_pems[0].write_to_path(tmp_path / "cert.pem")
    certificate.private_key_pem.write_to_path(tmp_path / "key.pem")
    (tmp_path / "tokens.csv").write_text(f"{TOKEN},admin,admin,system:masters\n")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
    store, peers = (f"http://127.0.0.1:{public.free_port()}" for _ in range(2))
    port = public.free_port()
    etcd = f"""--listen-client-urls {store} --advertise-client-urls {store} --listen-peer-urls {peers}
        --initial-advertise-peer-urls {peers} --initial-cluster default={peers}"""
    server = f"""--etcd-servers={store} --bind-address=127.0.0.1 --advertise-address=127.0.0.1
        --secure-port={port} --endpoint-reconciler-type=none --tls-cert-file=cert.pem
        --tls-private-key-file=key.pem --token-auth-file=tokens.csv --authorization-mode=RBAC
        --service-account-key-file=key.pem --service-account-signing-key-file=key.pem
        --service-account-issuer=https://k8s.test --service-cluster-ip-range=10.0.0.0/24
        --enable-garbage-collector=false --disable-admission-plugins=ServiceAccount"""
    with (
        public.running("etcd-3.4.16", "etcd", etcd, tmp_path),
        public.running("kubernetes-server-1.25.3", "kube-apiserver", server, tmp_path),
    ):
        url, headers = f"https://127.0.0.1:{port}", {"Authorization": f"Bearer {TOKEN}"}
        public.wait_for(f"{url}/api/v1/namespaces/default", headers=headers, verify=str(tmp_path / "ca.pem"))
        yield {"*": url}


@pytest.fixture
def tfacc_settings(name, release):
    return public.settings_for(name, release)


@pytest.mark.parametrize("release", ["buggy", "fixed"])
@pytest.mark.parametrize("name", public.names("kubernetes"))
def test_only_the_release_with_the_bug_has_the_finding(tfacc, name, release):
    assert public.is_found(tfacc, name) == (release == "buggy")
