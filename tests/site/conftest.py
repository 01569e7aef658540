from tests.admin.conftest import staff  # noqa: F401
