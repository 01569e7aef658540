"""How many lookups one person may start. Counted by email and address, to outlive the account."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime

from django.conf import settings

from aroundu.accounts.models import User
from aroundu.core import rate_limits
from aroundu.core.errors import TooManyRequests
from aroundu.core.languages import t, tn
from enrichment import backends, providers
from enrichment.lookups import search_limits

# Jobs get more, so that someone who has searched up to a limit can still post one with a place.
JOBS_HOURLY_FACTOR = 2
JOBS_EXTRA_SHARE = 0.1


def _refusal(excess: rate_limits.Excess) -> str:
    if excess.window == rate_limits.HOUR:
        limit = tn(
            "You may start {count} lookup an hour.",
            "You may start {count} lookups an hour.",
            excess.limit,
        )
    else:
        limit = tn(
            "You may start {count} lookup a day.",
            "You may start {count} lookups a day.",
            excess.limit,
        )
    need = t(
        "This request needs {cost} and you have {left} left.", cost=excess.cost, left=excess.left
    )
    return " ".join([limit, need, t("Known places cost nothing.")])


for _name, _window in (("lookups", rate_limits.HOUR), ("budget_share", rate_limits.DAY)):
    rate_limits.SCOPES[_name] = rate_limits.Scope(
        window=_window, durable=True, code="lookup_limit", refusal=_refusal, tells_wait=False
    )

_address: ContextVar[str | None] = ContextVar("address", default=None)


@contextmanager
def charged_to(address: str) -> Iterator[None]:
    """Lookups started within also count against this network address."""
    token = _address.set(address)
    try:
        yield
    finally:
        _address.reset(token)


def charge(*, user_id: int, lookups: int, for_job: bool, now: datetime) -> None:
    """Call it last in the transaction that queued them, so that a refusal undoes everything."""
    if not lookups or not settings.AROUNDU_THROTTLE:
        return
    email = User.objects.values_list("email", flat=True).get(pk=user_id)
    hourly = {email: settings.WOLT_USER_HOURLY_LIMIT}
    if address := _address.get():
        hourly[address] = settings.WOLT_ADDRESS_HOURLY_LIMIT
    # Switching a site on must not cut the number of places that one may ask about.
    factor = (JOBS_HOURLY_FACTOR if for_job else 1) * len(providers.enabled())
    for who, limit in hourly.items():
        rate_limits.spend("lookups", who, lookups, limit=limit * factor)

    if budget := search_limits.daily_budget(backends.current()):
        share = settings.WOLT_BUDGET_SHARE + (JOBS_EXTRA_SHARE if for_job else 0)
        limit = max(1, math.floor(round(budget * share, 6)))
        # The budget's day, not one that opens at the first use: two of those could fall in one.
        today = now.astimezone(UTC).date()
        try:
            for who in hourly:
                rate_limits.spend("budget_share", f"{today}:{who}", lookups, limit=limit)
        except TooManyRequests as refusal:
            refusal.retry_after = rate_limits.DAY - int(now.timestamp()) % rate_limits.DAY
            raise
