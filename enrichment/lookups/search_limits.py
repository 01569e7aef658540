"""What every search must pass, over all workers: the rate limit, the budget and the breaker."""

import random
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from django.conf import settings
from django.db.models import F
from django.db.models.functions import Now
from django.utils import timezone

from aroundu.core.postgres import sql
from enrichment.backends import SearchBackend
from enrichment.backends.errors import BreakerOpen, QuotaSpent, SearchError
from enrichment.models import SearchGate

PAID_DAILY_BUDGET = 1000
FAILURES_TO_OPEN = 15
# An open breaker lets one search through this often: seldom, once the outage has lasted.
PROBE_SECONDS = (2, 60)
# Slots are given out no further ahead, so a dead worker or a changed rate wastes few of them.
HORIZON_SECONDS = 10

# Grants a permit in one statement, so that the row is locked for no round trip. `_refusal` explains
# each of its conditions. Times are the database's, as workers' clocks may differ.
_TAKE_PERMIT = f"""
UPDATE search_gates SET
    searches = CASE WHEN day < %(today)s THEN 1 ELSE searches + 1 END,
    day = greatest(day, %(today)s),
    next_slot_at = CASE WHEN %(gap)s::interval = '0' THEN now()
                        ELSE greatest(next_slot_at, now()) + %(gap)s END,
    next_probe_at = CASE WHEN opened_at IS NOT NULL THEN
        now() + least(greatest((now() - opened_at) / 10, %(least_pause)s), %(most_pause)s) END
WHERE backend = %(backend)s
  AND (%(budget)s::int IS NULL OR CASE WHEN day < %(today)s THEN 0 ELSE searches END < %(budget)s)
  AND (opened_at IS NULL OR next_probe_at <= now())
  AND (%(gap)s = '0' OR next_slot_at <= now() + '{HORIZON_SECONDS} s')
RETURNING next_slot_at - %(gap)s - now(), failures
"""


@dataclass(frozen=True)
class Permit:
    """Wait this long, then search if `granted`, or else ask again."""

    wait: float = 0
    granted: bool = True
    after_failures: bool = False


def rate(backend: SearchBackend) -> float | None:
    chosen = settings.WOLT_SEARCH_RATE
    return backend.default_rate if chosen is None else chosen


def daily_budget(backend: SearchBackend) -> int | None:
    if settings.WOLT_DAILY_BUDGET is not None:
        return int(settings.WOLT_DAILY_BUDGET)
    return PAID_DAILY_BUDGET if backend.paid else None


def searches_today(now: datetime) -> int:
    today = now.astimezone(UTC).date()
    gate = SearchGate.objects.filter(backend=settings.WOLT_SEARCH_BACKEND, day=today).first()
    return gate.searches if gate else 0


def take_permit(backend: SearchBackend) -> Permit:
    """Count one search and say when it may start, or raise why it may not."""
    per_second, budget = rate(backend), daily_budget(backend)
    today = timezone.now().astimezone(UTC).date()
    granted = sql.prepared(
        _TAKE_PERMIT,
        {
            "backend": settings.WOLT_SEARCH_BACKEND,
            "today": today,
            "budget": budget,
            "gap": timedelta(seconds=1 / per_second if per_second else 0),
            "least_pause": timedelta(seconds=PROBE_SECONDS[0]),
            "most_pause": timedelta(seconds=PROBE_SECONDS[1]),
        },
    )
    if not granted:
        return _refusal(today, budget)
    [(wait, failures)] = granted
    return Permit(wait=max(0, wait.total_seconds()), after_failures=failures > 0)


def record_success(permit: Permit) -> None:
    if permit.after_failures:
        SearchGate.objects.filter(backend=settings.WOLT_SEARCH_BACKEND).update(
            failures=0, opened_at=None, next_probe_at=None
        )


def record_failure(error: SearchError) -> None:
    if not error.provider_is_failing:
        return
    gate = SearchGate.objects.filter(backend=settings.WOLT_SEARCH_BACKEND)
    gate.update(failures=F("failures") + 1)
    gate.filter(failures__gte=FAILURES_TO_OPEN, opened_at=None).update(
        opened_at=Now(), next_probe_at=Now() + timedelta(seconds=PROBE_SECONDS[0])
    )


def _refusal(today: date, budget: int | None) -> Permit:
    name = settings.WOLT_SEARCH_BACKEND
    gate = SearchGate.objects.annotate(now=Now()).filter(backend=name).first()
    if gate is None:
        first = SearchGate(backend=name, day=today, next_slot_at=Now())
        SearchGate.objects.bulk_create([first], ignore_conflicts=True)
        return Permit(granted=False)
    if budget is not None and (0 if gate.day < today else gate.searches) >= budget:
        raise QuotaSpent(f"Today's budget of {budget} searches (WOLT_DAILY_BUDGET) is spent.")
    if gate.next_probe_at and (wait := (gate.next_probe_at - gate.now).total_seconds()) > 0:
        raise BreakerOpen(f"Not sent: the last {gate.failures} searches failed.", retry_after=wait)
    if (gate.next_slot_at - gate.now).total_seconds() > HORIZON_SECONDS:
        return Permit(wait=random.uniform(0.2, 0.5) * HORIZON_SECONDS, granted=False)
    return Permit(wait=0.01, granted=False)  # It has changed since the refusal.
