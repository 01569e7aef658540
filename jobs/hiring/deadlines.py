"""The steps that the clock takes. Actions and reads apply a deadline without waiting for this."""

from collections import deque
from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Greatest

from aroundu.core import time_slice
from jobs.hiring import rules, transitions
from jobs.models import Job, Party
from jobs.models.choices import CONFIRMED

# After this long the sweep makes way for other tasks. Its next run carries on.
SWEEP_SECONDS = 4


def sweep(*, now: datetime) -> None:
    """Any number may run at once."""
    steps = deque(due(now))

    def take_next() -> bool:
        """A step with a backlog goes to the back, so that it holds up no other."""
        step, jobs = steps.popleft()
        if _take(step, jobs, now) == transitions.JOBS_PER_STEP:
            steps.append((step, jobs))
        return bool(steps)

    time_slice.repeat(take_next, seconds=SWEEP_SECONDS)


@transaction.atomic
def settle(*, job_ids: Collection[int], now: datetime) -> None:
    """For a reader who has found these overdue."""
    transitions.catch_up(_lock_some(Job.objects.filter(pk__in=job_ids)), now=now)


def due(now: datetime) -> list[tuple[rules.Step, QuerySet[Job]]]:
    """The clock's steps, each with the jobs that wait for it, in the order of their own index."""
    expirable = Job.objects.filter(Q(open_until=None) | Q(open_until__lte=now), status=rules.OPEN)
    hired = Job.objects.filter(hire__isnull=False, hire__ended_at=None)
    confirmed = hired.filter(status__in=CONFIRMED)
    # As in the index `hires_to_remind`.
    quiet = confirmed.filter(
        **{f"hire__{name}": None for name in ("dispute", *transitions.CLOCKS)}
    ).alias(quiet_since=Greatest("hire__last_step_at", "hire__starts_at"))

    def past(some: QuerySet[Job], column: str, *, hours: float = 0) -> QuerySet[Job]:
        return some.filter(**{f"{column}__lte": now - timedelta(hours=hours)}).order_by(column)

    lifetime = settings.JOB_LIFETIME_DAYS * 24
    return [
        # These four are `Job.is_overdue`.
        (rules.TIME_OUT, past(hired.filter(status=rules.AWAITING), "hire__confirm_by")),
        (rules.EXPIRE, past(expirable, "starts_at")),
        (rules.EXPIRE, past(expirable.filter(starts_at=None), "created_at", hours=lifetime)),
        (rules.COMPLETE, past(hired.filter(status=rules.WORKING), "hire__auto_complete_at")),
        (rules.REMIND, past(quiet, "quiet_since", hours=settings.JOB_REMINDER_HOURS)),
        (rules.STALL, past(confirmed, "hire__reminded_at", hours=settings.JOB_STALLED_HOURS)),
    ]


@transaction.atomic
def _take(step: rules.Step, jobs: QuerySet[Job], now: datetime) -> int:
    batch = _lock_some(jobs)
    transitions.take(step, batch, party=Party.SYSTEM, actor=None, now=now)
    return len(batch)


def _lock_some(jobs: QuerySet[Job]) -> list[Job]:
    # Never waiting for a lock is what lets this take them in any order. A joined hire is
    # locked too, so that PostgreSQL checks the conditions again if it has just changed.
    free = jobs.select_for_update(skip_locked=True, no_key=True).defer("description", "place")
    return list(free.prefetch_related("hire")[: transitions.JOBS_PER_STEP])
