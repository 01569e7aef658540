"""What every search must pass, over all workers: the rate limit, the budget and the breaker."""

import random
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from enrichment.backends import SearchBackend
from enrichment.backends.errors import BreakerOpen, QuotaSpent, SearchError
from enrichment.models import SearchGate

PAID_DAILY_BUDGET = 1000
FAILURES_TO_OPEN = 15
# An open breaker lets one search through this often: seldom, once the outage has lasted.
PROBE_SECONDS = (2, 60)
# A lookup waits for the next probe if it is this near, and otherwise fails at once.
PROBE_WAIT_SECONDS = 5
# Slots are given out no further ahead, so a dead worker or a changed rate wastes few of them.
HORIZON_SECONDS = 10


@dataclass(frozen=True)
class Turn:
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


def take_turn(backend: SearchBackend) -> Turn:
    """Count one search and say when it may start, or raise why it may not."""
    per_second, budget = rate(backend), daily_budget(backend)
    with transaction.atomic():
        gate = _locked_gate()
        now = timezone.now()
        today = now.astimezone(UTC).date()
        if gate.day < today:
            gate.day, gate.searches = today, 0
        if budget is not None and gate.searches >= budget:
            raise QuotaSpent(f"Today's budget of {budget} searches (WOLT_DAILY_BUDGET) is spent.")
        _pass_breaker(gate, now)
        slot = max(gate.next_slot_at, now) if per_second else now
        wait = (slot - now).total_seconds()
        if per_second:
            if wait > HORIZON_SECONDS:
                return Turn(wait=random.uniform(0.2, 0.5) * HORIZON_SECONDS, granted=False)
            gate.next_slot_at = slot + timedelta(seconds=1 / per_second)
        gate.searches += 1
        gate.save(force_update=True)
    return Turn(wait=wait, after_failures=gate.failures > 0)


def record_success(turn: Turn) -> None:
    if turn.after_failures:
        SearchGate.objects.filter(backend=settings.WOLT_SEARCH_BACKEND).update(
            failures=0, opened_at=None, next_probe_at=None
        )


def record_failure(error: SearchError) -> None:
    if not error.provider_is_failing:
        return
    with transaction.atomic():
        gate = _locked_gate()
        gate.failures += 1
        if gate.failures >= FAILURES_TO_OPEN and gate.opened_at is None:
            gate.opened_at = timezone.now()
            gate.next_probe_at = gate.opened_at + timedelta(seconds=PROBE_SECONDS[0])
        gate.save(force_update=True)


def _pass_breaker(gate: SearchGate, now: datetime) -> None:
    if gate.opened_at is None or gate.next_probe_at is None:
        return
    wait = (gate.next_probe_at - now).total_seconds()
    if wait > 0:
        error = BreakerOpen(
            f"Not sent: the last {gate.failures} searches failed.", retry_after=wait
        )
        error.transient = wait <= PROBE_WAIT_SECONDS
        raise error
    shortest, longest = PROBE_SECONDS
    pause = min(max((now - gate.opened_at).total_seconds() / 10, shortest), longest)
    gate.next_probe_at = now + timedelta(seconds=pause)


def _locked_gate() -> SearchGate:
    now = timezone.now()
    gate, _ = SearchGate.objects.select_for_update().get_or_create(
        backend=settings.WOLT_SEARCH_BACKEND,
        defaults={"next_slot_at": now, "day": now.astimezone(UTC).date()},
    )
    return gate
