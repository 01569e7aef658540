import pytest

from tests.admin.support import Staff
from tests.integrations.support import with_key
from tests.support.factories import StaffFactory


@pytest.fixture
def partner(owner):
    """A program with a key of `owner`'s."""
    return with_key(owner.user)


@pytest.fixture
def operator(db):
    return with_key()


@pytest.fixture
def staff(db):
    return Staff(StaffFactory())
