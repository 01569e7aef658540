"""Takes a step of the table in `jobs.rules`. No other code changes a job's status."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from aroundu.accounts.models import User
from jobs import rules
from jobs.models import LIVE_BID, Bid, BidStatus, Job, JobEvent, Party
from jobs.services import alerts, notifications
from jobs.signals import sync_after_commit

JOBS_PER_STEP = 500


def take(
    step: rules.Step,
    jobs: Sequence[Job],
    *,
    party: Party,
    actor: User | None,
    now: datetime,
    **columns: Any,
) -> None:
    """Move jobs whose rows the caller has locked, in as many queries for 500 as for one."""
    if not jobs:
        return
    for job in jobs:
        if job.status not in step.sources:
            raise rules.wrong_state("change", job.status)
    job_ids = [job.pk for job in jobs]
    bids = Bid.objects.filter(job_id__in=job_ids)
    _record(step, jobs, party, actor)
    _tell(step, jobs, actor)
    for before, after in (
        (BidStatus.SELECTED, step.selected_bid),
        (BidStatus.PENDING, step.pending_bids),
    ):
        if after:
            bids.filter(status=before).update(status=after, updated_at=now)

    columns = {"status": step.target, "confirm_by": None, "updated_at": now, **columns}
    if step.target == rules.OPEN:
        columns |= {"worker_id": None, "agreed_amount": None, "alerts_due": True}
        columns["open_until"] = reprieve(now)
        alerts.announce_after_commit()
    Job.objects.filter(pk__in=job_ids).update(**columns)
    for job in jobs:
        vars(job).update(columns)
    sync_after_commit(job_ids)


def catch_up(jobs: Sequence[Job], *, now: datetime) -> bool:
    """Expire or reopen those of these locked jobs whose deadline has passed. Were there any?"""
    overdue = [job for job in jobs if job.is_overdue(now)]
    due = [
        (step, [job for job in overdue if job.status in step.sources])
        for step in (rules.EXPIRE, rules.TIME_OUT)
    ]
    for step, its_jobs in due:
        take(step, its_jobs, party=Party.SYSTEM, actor=None, now=now)
    return bool(overdue)


def reprieve(now: datetime) -> datetime:
    """Until when a job stays open that would otherwise expire before its client could act."""
    return now + timedelta(hours=settings.JOB_REOPEN_HOURS)


def _record(step: rules.Step, jobs: Sequence[Job], party: Party, actor: User | None) -> None:
    events = {
        job.pk: JobEvent(job=job, action=step.action, party=party, actor=actor, status=step.target)
        for job in jobs
    }
    selected = Bid.objects.filter(job_id__in=events, status=BidStatus.SELECTED)
    for bid in selected.defer("message"):
        event = events[bid.job_id]
        event.worker_id = bid.worker_id
        event.price_amount, event.price_currency = bid.price_amount, bid.price_currency
    JobEvent.objects.bulk_create(events.values())


def _tell(step: rules.Step, jobs: Sequence[Job], actor: User | None) -> None:
    # Those who lost a job hear that it is open again.
    statuses = [*LIVE_BID, BidStatus.REJECTED] if step.target == rules.OPEN else LIVE_BID
    bids = Bid.objects.filter(job__in=jobs, status__in=statuses).order_by("pk")
    # One notification each. A worker's live bid is their last, so it decides which.
    kinds = {(job.client_id, job.pk): step.tell_client for job in jobs} | {
        (worker_id, job_id): step.tell_worker if status == BidStatus.SELECTED else step.tell_bidders
        for worker_id, job_id, status in bids.values_list("worker_id", "job_id", "status")
    }
    others = {user_id for user_id, _ in kinds} - {actor and actor.pk}
    active = set(User.objects.filter(pk__in=others, is_active=True).values_list("pk", flat=True))
    pairs = defaultdict(list)
    for (user_id, job_id), kind in kinds.items():
        if kind and user_id in active:
            pairs[kind].append((user_id, job_id))
    for kind, its_pairs in pairs.items():
        notifications.notify_pairs(pairs=its_pairs, kind=kind)
