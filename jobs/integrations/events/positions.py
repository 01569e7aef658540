"""An event's position in the feed, which is also its id.

Positions only rise, and are never behind the clock's microseconds. So they tell an event's age, and
one that a restore from backup has lost is not given out again.
"""

import re
from datetime import datetime, timedelta

from django.conf import settings

from aroundu.core.errors import Invalid
from aroundu.core.languages import t

ID_PATTERN = "^evt_[0-9]{1,18}$"


def at(moment: datetime) -> int:
    return int(moment.timestamp() * 1_000_000)


def oldest_kept(now: datetime) -> int:
    return at(now - timedelta(days=settings.EVENT_KEEP_DAYS))


def expired(now: datetime) -> int:
    """A little older, so that a follower who starts at the oldest has time for a second page."""
    return at(now - timedelta(days=settings.EVENT_KEEP_DAYS * 1.0001))


def event_id(position: int) -> str:
    return f"evt_{position}"


def of_event_id(text: str) -> int:
    if not re.fullmatch(ID_PATTERN, text):
        raise not_an_id()
    return int(text.removeprefix("evt_"))


def not_an_id() -> Invalid:
    return Invalid("invalid", t("Give the id of an event, exactly as you got it."), "after")
