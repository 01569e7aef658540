"""Takes a step of the table in `jobs.hiring.rules`. No other code changes a job's status."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import F

from aroundu.accounts.models import User
from jobs.hiring import events, rules
from jobs.hiring.changes import Change
from jobs.models import LIVE_BID, Bid, BidStatus, Hire, Job, JobAction, JobStatus, Party
from jobs.signals import sync_after_commit

JOBS_PER_STEP = 500

# Every step stops these clocks, and then may start one.
CLOCKS = ("confirm_by", "auto_complete_at", "reminded_at", "stalled_at")


def take(
    step: rules.Step,
    jobs: Sequence[Job],
    *,
    party: Party,
    actor: User | None,
    now: datetime,
    on_hire: dict[str, Any] | None = None,
    **columns: Any,
) -> None:
    """Move jobs whose rows the caller has locked, in as many queries for 500 as for one.

    `on_hire` and `columns` are further values for their hires and for the jobs themselves.
    """
    if not jobs:
        return
    for job in jobs:
        if job.status not in step.sources:
            raise rules.wrong_state("change", job.status)
    job_ids = [job.pk for job in jobs]
    bids = Bid.objects.filter(job_id__in=job_ids)
    events.record(_changes(step, jobs), party=party, actor_id=actor.pk if actor else None)
    for before, after in (
        (BidStatus.SELECTED, step.selected_bid),
        (BidStatus.PENDING, step.pending_bids),
    ):
        if after:
            bids.filter(status=before).update(
                status=after, ended_because=step.because, updated_at=now
            )

    # Before the jobs, or their trigger would take the hires for ended by SQL.
    _update_hires(jobs, _hire_columns(step, party, now) | (on_hire or {}))
    columns = _job_columns(step, now) | columns
    Job.objects.filter(pk__in=job_ids).update(revision=F("revision") + 1, **columns)
    for job in jobs:
        _assign(job, columns | {"revision": job.revision + 1})
    sync_after_commit(job_ids)


def catch_up(jobs: Sequence[Job], *, now: datetime) -> bool:
    """Expire, reopen or complete those of these locked jobs that are overdue. Were there any?"""
    overdue = [job for job in jobs if job.is_overdue(now)]
    due = [
        (step, [job for job in overdue if job.status in step.sources])
        for step in (rules.EXPIRE, rules.TIME_OUT, rules.COMPLETE)
    ]
    for step, its_jobs in due:
        take(step, its_jobs, party=Party.SYSTEM, actor=None, now=now)
    return bool(overdue)


def reprieve(now: datetime) -> datetime:
    """Until when a job stays open that would otherwise expire before its client could act."""
    return now + timedelta(hours=settings.JOB_REOPEN_HOURS)


def completion_time(now: datetime) -> datetime:
    """When a job that its worker has finished completes, unless the client objects."""
    return now + timedelta(hours=settings.AUTO_COMPLETE_HOURS)


def _job_columns(step: rules.Step, now: datetime) -> dict[str, Any]:
    columns: dict[str, Any] = {"updated_at": now}
    if step.target:
        columns["status"] = step.target
        columns["completed_at"] = now if step.target == JobStatus.COMPLETED else None
    if step.target == rules.OPEN:
        columns |= {"hire": None, "open_until": reprieve(now)}
    return columns


def _hire_columns(step: rules.Step, party: Party, now: datetime) -> dict[str, Any]:
    columns: dict[str, Any] = {**dict.fromkeys(CLOCKS), "last_step_at": now}
    if step.stamps:
        columns[step.stamps] = now
    if step.ending:
        columns |= {"ended_at": now, "ending": step.ending, "ended_by": party}
    return columns


def _update_hires(jobs: Sequence[Job], columns: dict[str, Any]) -> None:
    hires = [job.hire for job in jobs if job.hire]
    Hire.objects.filter(pk__in=[hire.pk for hire in hires]).update(**columns)
    for hire in hires:
        _assign(hire, columns)


def _assign(row: Job | Hire, columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        setattr(row, name, value)


def _changes(step: rules.Step, jobs: Sequence[Job]) -> list[Change]:
    """One for each job, which names its chosen bid, and then one for each other bid that ends."""
    of_jobs = {
        job.pk: Change(step.action, job.pk, job.client_id, step.target or job.status)
        for job in jobs
    }
    of_bids = []
    statuses = LIVE_BID if step.pending_bids else [BidStatus.SELECTED]
    for bid in (
        Bid.objects.filter(job__in=jobs, status__in=statuses).defer("message").order_by("pk")
    ):
        change = of_jobs[bid.job_id].about(bid)
        if bid.status == BidStatus.SELECTED:
            of_jobs[bid.job_id] = change
        else:
            of_bids.append(change._replace(action=JobAction.BID_REJECTED))
    return [*of_jobs.values(), *of_bids]
