"""Times as the API shows them: UTC, to the millisecond."""

from datetime import UTC, datetime
from typing import overload

from django.utils import timezone


def now_in_milliseconds() -> datetime:
    """For times that order a list, so that two which look equal are equal."""
    now = timezone.now()
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


@overload
def iso(moment: datetime) -> str: ...
@overload
def iso(moment: None) -> None: ...
def iso(moment: datetime | None) -> str | None:
    """A moment with no zone is taken to be in UTC."""
    if moment is None:
        return None
    if moment.tzinfo:
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    return f"{moment.isoformat('T', 'milliseconds')}Z"
