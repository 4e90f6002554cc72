from tests.support import tools
from tests.support.provider_calls import configured, create


def test_a_response_is_decoded_again_only_if_it_differs_from_the_last(launch):
    provider = configured(launch(tools.released_provider("random", "3.9.0")))
    first, second = (create(provider, "random_uuid").value for _ in range(2))
    assert first != second
    assert provider.read("random_uuid", second).value is second
    assert provider.read("random_uuid", first).value == first
