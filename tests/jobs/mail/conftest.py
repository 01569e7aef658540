from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from jobs import tasks
from jobs.notifications.mail.unread import UNREAD_MAILS


@pytest.fixture
def wait(db):
    """Moves the clock on by some minutes, and then does what beat and a worker would."""

    def for_minutes(minutes):
        clock.shift(timedelta(minutes=minutes))
        tasks.mail_unread()
        UNREAD_MAILS.deliver()

    with time_machine.travel(timezone.now()) as clock:
        yield for_minutes
