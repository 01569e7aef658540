import pytest
import time_machine
from django.utils import timezone


@pytest.fixture
def clock(db):
    with time_machine.travel(timezone.now()) as moving:
        yield moving
