import pytest
import requests

from pytest_tfacc.model.findings import UsageError
from tests.support.rig import API


@pytest.fixture
def direct():
    """A client that ignores the proxy variables."""
    with requests.Session() as session:
        session.trust_env = False
        yield session


def test_an_endpoint_records_under_the_real_name_and_its_links_lead_back_to_it(rig, direct):
    def create(url):
        return direct.post(f"{url}/things", json={"parent": f"{url}/groups/1"}).json()

    rig.server.says({"next": f"{API}/v1/things?page=2"})
    with rig.recording() as recorder:
        url = recorder.routes.endpoint(f"{API}/v1")
        assert create(url) == {"next": f"{url}/things?page=2"}
    assert rig.server.seen[0].header("host") == "api.example.test"
    assert "127.0.0.1" not in rig.cassette.read_text()

    other = rig.replay().routes.endpoint(f"{API}/v1")
    assert other != url
    assert create(other) == {"next": f"{other}/things?page=2"}


def test_an_endpoint_serves_one_origin_and_ends_with_its_test(rig, direct):
    with rig.recording() as recorder:
        url = recorder.routes.endpoint(API)
        assert direct.get("http://other.test/", proxies={"http": url}).status_code == 421
    assert rig.server.seen == []
    recorder.close()
    with pytest.raises(requests.ConnectionError):
        direct.get(url)


def test_an_endpoint_needs_a_url(rig):
    with pytest.raises(UsageError, match="must be a URL"):
        rig.replay().routes.endpoint("api.example.test")
