from ipaddress import ip_network

import pytest

from tests.admin.support import Staff
from tests.integrations.support import with_key
from tests.support.factories import StaffFactory
from tests.support.receiver import LOOPBACK, Receiver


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


@pytest.fixture
def receiver(db, settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network(LOOPBACK)]
    with Receiver() as started:
        yield started
