"""Times as the API shows them: UTC, to the millisecond."""

from datetime import UTC, datetime

from django.utils import timezone


def now_in_milliseconds() -> datetime:
    """For times that order a list, so that two which look equal are equal."""
    now = timezone.now()
    return now.replace(microsecond=now.microsecond // 1000 * 1000)


def iso(moment: datetime) -> str:
    """A moment with no zone is taken to be in UTC."""
    if moment.tzinfo:
        moment = moment.astimezone(UTC).replace(tzinfo=None)
    return f"{moment.isoformat('T', 'milliseconds')}Z"
