import pytest

from tests.admin.support import Staff
from tests.support.factories import StaffFactory


@pytest.fixture
def staff(db):
    """A superuser's browser."""
    return Staff(StaffFactory())
