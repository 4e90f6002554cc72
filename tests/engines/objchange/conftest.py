from tests.engines.reference.conftest import lab, start

__all__ = ["lab", "start"]
