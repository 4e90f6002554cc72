import pytest

from pytest_tfacc.cleanup import environment
from pytest_tfacc.secrets.policy import POLICY


@pytest.mark.parametrize(
    ("name", "value", "is_kept"),
    [
        ("AWS_DEFAULT_REGION", "eu-west-1", True),
        ("AWS_ENDPOINT_URL_S3", "http://127.0.0.1:4566/", True),
        ("ARM_SUBSCRIPTION_ID", "0b1f6471-1bf0-4dda-aec3-111122223333", True),
        ("CLOUD_LOGIN", "let-me-in", False),
        ("SERVICE_ACCOUNT_KEY", "abcdef", False),
        ("TOKEN_URL", "https://example.test", False),
        ("DATABASE_URL", "postgres://me:hunter2@db.test/app", False),
        ("WEBHOOK_URL", "https://example.test/hooks/0123456789abcdef0123", False),
    ],
)
def test_only_what_names_a_place_is_kept(name, value, is_kept):
    assert environment.places({name: value}, POLICY) == ({name: value} if is_kept else {})


def test_a_credential_is_saved_as_its_name_and_read_anew(monkeypatch):
    found = environment.credentials(
        {"API_TOKEN": "0123456789abcdef", "DB_PASSWORD": "postgres", "HOME": "/"}, POLICY
    )
    hidden = environment.hider(found)("Bearer%200123456789abcdef postgres postgresql")
    assert hidden == "Bearer%20{{tfacc.env.API_TOKEN}} {{tfacc.env.DB_PASSWORD}} postgresql"

    monkeypatch.setenv("API_TOKEN", "rotated")
    monkeypatch.setenv("DB_PASSWORD", "too")
    assert environment.revealed(hidden) == "Bearer%20rotated too postgresql"
