import pytest

from tests.support.api import ok
from tests.support.factories import PASSWORD


@pytest.fixture
def log_in(anonymous):
    def tokens_of(user, password=PASSWORD):
        return ok(anonymous.post("/auth/token", {"email": user.email, "password": password}))

    return tokens_of
