"""Erasing where finished jobs were, once `JOB_ADDRESS_KEEP_DAYS` have passed."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet

from aroundu.core.postgres import locks
from aroundu.core.postgres.batches import in_batches
from enrichment import links
from jobs.hiring import events, locations, rules
from jobs.models import Job, JobAction, Party
from jobs.signals import sync_after_commit

JOBS_PER_BATCH = 100


def erase_old_addresses(*, now: datetime) -> None:
    if not (days := settings.JOB_ADDRESS_KEEP_DAYS):
        return
    finished = Job.objects.exclude(status__in=rules.UNFINISHED)
    is_exact = locations.any_is_exact() | Q(place__isnull=False)
    due = finished.filter(is_exact, updated_at__lt=now - timedelta(days=days))
    with locks.alone("erase old addresses") as is_alone:
        if is_alone:
            for batch in in_batches(due, JOBS_PER_BATCH):
                _erase(batch, now)


@transaction.atomic
def _erase(batch: QuerySet[Job], now: datetime) -> None:
    locked = batch.select_for_update(no_key=True, of=["self"], skip_locked=True)
    jobs = list(locked.defer("description"))
    job_ids = [job.pk for job in jobs]
    for job in jobs:
        if job.place:
            links.erase_place(
                user_id=job.client_id, request_id=job.place_request_id, place=job.place
            )
    locations.erase(job_ids)
    Job.objects.filter(pk__in=job_ids).update(place=None, place_request_id="", updated_at=now)
    changes = [events.of_job(job, JobAction.ERASED) for job in jobs]
    events.record(changes, party=Party.SYSTEM, actor_id=None)
    sync_after_commit(job_ids)
