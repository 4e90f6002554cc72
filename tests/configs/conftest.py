from tests.steps.conftest import cloud, tfacc_settings

__all__ = ["cloud", "tfacc_settings"]
