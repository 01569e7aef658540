"""What suspending or deleting an account does to its jobs and bids. The user's row is locked."""

from collections.abc import Iterator
from datetime import datetime

from django.db.models import Q, QuerySet

from aroundu.accounts.models import User
from aroundu.core import admin_log, sql
from jobs import rules
from jobs.models import LIVE_BID, Bid, BidStatus, IdempotencyKey, Job, Party
from jobs.services import bids, transitions
from jobs.signals import sync_after_commit

# To a tenth of a degree, from the public point: rounding the true one would say more about it.
_BLUR_ADDRESSES = """
    UPDATE addresses SET address = '',
        latitude = round(coalesce(job.hidden_latitude, latitude)::numeric, 1),
        longitude = round(coalesce(job.hidden_longitude, longitude)::numeric, 1)
    FROM jobs job WHERE job.id = ANY (%s::bigint[]) AND addresses.id = job.job_location_id
"""


def end_dealings(*, user: User, now: datetime) -> None:
    """Leave nobody waiting for a user who can no longer answer."""
    live = user.bids.filter(status__in=LIVE_BID)
    for batch in _locked(_jobs_of(user, live).filter(status__in=rules.UNFINISHED)):
        _end(batch, user, now)


def erase_dealings(*, user: User, now: datetime) -> None:
    """End them, and erase what is personal. Prices, dates and history stay for the other party."""
    for batch in _locked(_jobs_of(user, user.bids.all())):
        _end(batch, user, now)
        _erase([job.pk for job in batch if job.client_id == user.pk], now)
    user.bids.exclude(message="").update(message="")
    IdempotencyKey.objects.filter(user=user).delete()


def _jobs_of(user: User, their_bids: QuerySet[Bid]) -> QuerySet[Job]:
    return Job.objects.filter(
        Q(client=user) | Q(pk__in=set(their_bids.values_list("job", flat=True)))
    )


def _locked(jobs: QuerySet[Job]) -> Iterator[list[Job]]:
    ordered = jobs.select_for_update(no_key=True).defer("description", "place").order_by("pk")
    after = 0
    while batch := list(ordered.filter(pk__gt=after)[: transitions.JOBS_PER_STEP]):
        yield batch
        after = batch[-1].pk


def _end(jobs: list[Job], user: User, now: datetime) -> None:
    transitions.catch_up(jobs, now=now)
    posted = [job for job in jobs if job.client_id == user.pk]
    assigned = [job for job in jobs if job.worker_id == user.pk]
    for step, theirs in (
        (rules.CANCEL, posted),
        (rules.DECLINE, assigned),
        (rules.LEAVE, assigned),
    ):
        affected = [job for job in theirs if job.status in step.sources]
        transitions.take(step, affected, party=Party.SYSTEM, actor=None, now=now)
    for bid in user.bids.filter(job__in=jobs, status=BidStatus.PENDING).select_related("job"):
        bids.withdraw_pending(bid, party=Party.SYSTEM)


def _erase(job_ids: list[int], now: datetime) -> None:
    if not job_ids:
        return
    sql.planned(_BLUR_ADDRESSES, [sql.id_array(job_ids)])
    jobs = Job.objects.filter(pk__in=job_ids)
    jobs.update(
        description="",
        place=None,
        place_request_id="",
        external_id="",
        hide_exact_location=False,
        hidden_latitude=None,
        hidden_longitude=None,
        updated_at=now,
    )
    # A title stays only where a worker has a bid to recognise by it.
    jobs.filter(bids=None).update(title="Deleted job")
    admin_log.erase_names(Job, job_ids)
    sync_after_commit(job_ids)
