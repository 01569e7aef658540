"""Expires open jobs and times out handshakes. Actions and reads do not wait for this sweep."""

import time
from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from jobs.hiring import rules, transitions
from jobs.models import Job

# After this long the sweep makes way for other tasks. Its next run carries on.
TURN_SECONDS = 4


def sweep(*, now: datetime) -> None:
    """Any number may run at once."""
    stop_at = time.monotonic() + TURN_SECONDS
    for jobs in overdue(now):
        while _settle(jobs, now) == transitions.JOBS_PER_STEP and time.monotonic() < stop_at:
            pass


def settle(*, job_ids: Collection[int], now: datetime) -> None:
    """For a reader who has found these overdue."""
    _settle(Job.objects.filter(pk__in=job_ids), now)


def overdue(now: datetime) -> list[QuerySet[Job]]:
    """`Job.is_overdue` as three queries, each in the order of its own index."""
    expirable = Job.objects.filter(Q(open_until=None) | Q(open_until__lte=now), status=rules.OPEN)
    too_old = now - timedelta(days=settings.JOB_LIFETIME_DAYS)
    return [
        Job.objects.filter(status=rules.AWAITING, confirm_by__lte=now).order_by("confirm_by"),
        expirable.filter(starts_at__lte=now).order_by("starts_at"),
        expirable.filter(starts_at=None, created_at__lte=too_old).order_by("created_at"),
    ]


@transaction.atomic
def _settle(jobs: QuerySet[Job], now: datetime) -> int:
    # Never waiting for a lock is what lets this take them in any order.
    free = jobs.select_for_update(skip_locked=True, no_key=True).defer("description", "place")
    batch = list(free[: transitions.JOBS_PER_STEP])
    transitions.catch_up(batch, now=now)
    return len(batch)
