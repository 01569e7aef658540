"""How often a receiver is called.

Anyone can give a stranger's URL. Until a URL has answered with a 2xx it is unproven, and gets few.
"""

from datetime import datetime, timedelta

from aroundu.core import rate_limits
from aroundu.core.backoff import backoff
from aroundu.core.errors import TooManyRequests
from jobs.integrations.models import Webhook
from jobs.integrations.webhooks.calls import Attempt

CALLS_AT_ONCE = 5
FIRST_WAIT_SECONDS = 4
LONGEST_WAIT_SECONDS = 4 * 3600
UNPROVEN_CALLS_BEFORE_PAUSES = 5
# For all of an owner's webhooks, or making a new one would start the count again.
UNPROVEN_CALLS_AN_HOUR = 60


def calls_at_once(webhook: Webhook) -> int:
    return CALLS_AT_ONCE if webhook.is_proven else 1


def retry_wait(failures: int) -> timedelta:
    longest = LONGEST_WAIT_SECONDS
    wait = backoff(failures, first=FIRST_WAIT_SECONDS, longest=longest, factor=3, jitter=0.2)
    return timedelta(seconds=wait)


def pause_before_calls(webhook: Webhook, *, now: datetime) -> datetime | None:
    if not webhook.is_proven:
        owner = webhook.client_id or f"key {webhook.key_id}"
        try:
            rate_limits.spend("unproven webhooks", owner, limit=UNPROVEN_CALLS_AN_HOUR)
        except TooManyRequests as refusal:
            return now + timedelta(seconds=refusal.retry_after or 0)
    return None


def pause_after_calls(
    webhook: Webhook, attempts: list[Attempt], *, now: datetime
) -> datetime | None:
    """`webhook` is as it was before the calls."""
    asked = max(attempt.retry_after for attempt in attempts)
    pause = timedelta(seconds=min(asked, LONGEST_WAIT_SECONDS))
    beyond = webhook.unproven_calls + 1 - UNPROVEN_CALLS_BEFORE_PAUSES
    if not (webhook.is_proven or attempts[0].is_success) and beyond >= 0:
        pause = max(pause, retry_wait(beyond))
    # A URL that it has got meanwhile starts afresh.
    if pause and Webhook.objects.filter(pk=webhook.pk, url=webhook.url).exists():
        return now + pause
    return None
