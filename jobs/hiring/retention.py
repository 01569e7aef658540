"""Erasing where finished jobs were, once `JOB_ADDRESS_KEEP_DAYS` have passed."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Q, QuerySet
from django.db.models.functions import Round

from aroundu.accounts.models import Address, User
from aroundu.core.postgres import locks
from aroundu.core.postgres.batches import in_batches
from enrichment import links
from jobs.hiring import events, rules
from jobs.models import Job, JobAction, Party
from jobs.signals import sync_after_commit

JOBS_PER_BATCH = 100

_IS_EXACT = (
    ~Q(location__address="")
    | ~Q(location__latitude=Round("location__latitude", 1))
    | ~Q(location__longitude=Round("location__longitude", 1))
    | Q(place__isnull=False)
)


def erase_old_addresses(*, now: datetime) -> None:
    if not (days := settings.JOB_ADDRESS_KEEP_DAYS):
        return
    finished = Job.objects.exclude(status__in=rules.UNFINISHED)
    due = finished.filter(_IS_EXACT, updated_at__lt=now - timedelta(days=days))
    with locks.alone("erase old addresses") as is_alone:
        if is_alone:
            for batch in in_batches(due, JOBS_PER_BATCH):
                _erase(batch, now)


@transaction.atomic
def _erase(batch: QuerySet[Job], now: datetime) -> None:
    locked = batch.select_for_update(no_key=True, of=["self"], skip_locked=True)
    jobs = list(locked.select_related("location").defer("description"))
    job_ids, old_addresses = [job.pk for job in jobs], [job.location_id for job in jobs]
    for job in jobs:
        if job.place:
            links.erase_place(
                user_id=job.client_id, request_id=job.place_request_id, place=job.place
            )
    # New rows, as another job or a profile may share the old one.
    for job, address in zip(jobs, Address.objects.bulk_create(map(_blurred, jobs)), strict=True):
        job.location = address
        # A hidden job stays hidden, so that it still does not name its client.
        point = address.point if job.hide_exact_location else (None, None)
        job.hidden_latitude, job.hidden_longitude = point
    Job.objects.bulk_update(jobs, ["location", "hidden_latitude", "hidden_longitude"])
    Job.objects.filter(pk__in=job_ids).update(place=None, place_request_id="", updated_at=now)
    at_home = User.objects.filter(location__in=old_addresses).values("location")
    Address.objects.filter(pk__in=old_addresses, jobs=None).exclude(pk__in=at_home).delete()
    changes = [events.of_job(job, JobAction.ERASED) for job in jobs]
    events.record(changes, party=Party.SYSTEM, actor_id=None)
    sync_after_commit(job_ids)


def _blurred(job: Job) -> Address:
    """To a tenth of a degree, from the public point: rounding the true one would say more."""
    latitude, longitude = (round(degrees, 1) for degrees in job.public_point)
    return Address(latitude=latitude, longitude=longitude, city=job.location.city)
