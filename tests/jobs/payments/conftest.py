from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from aroundu.accounts.tokens import issue_access
from tests.support.cards import card_site


@pytest.fixture
def site(db):
    with card_site() as started:
        yield started


@pytest.fixture
def later():
    """`later(hire, hours=2)` moves the clock on, and logs the hire's parties in again."""
    with time_machine.travel(timezone.now()) as clock:

        def move(hire=None, **span):
            clock.shift(timedelta(**span))
            for caller in (hire.client, hire.worker) if hire else ():
                caller.use(issue_access(caller.user))

        yield move
