"""Takes a step of the table in `jobs.hiring.rules`. No other code changes a job's status."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db.models import F

from aroundu.accounts.models import User
from jobs.hiring import bidders, events, rules
from jobs.hiring.changes import Change
from jobs.models import BidStatus, Hire, Job, JobAction, JobStatus, Party
from jobs.signals import sync_after_commit

JOBS_PER_STEP = 500

# Every step stops these clocks, and then may start one.
CLOCKS = ("confirm_by", "auto_complete_at", "reminded_at", "stalled_at")

# What payments do around each step of card jobs, in its transaction. The first may refuse it.
before_card_step: list[Callable[[rules.Step, list[Hire], Party, datetime], None]] = []
after_card_step: list[Callable[[rules.Step, list[Hire], datetime], None]] = []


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
    card_hires = [job.hire for job in jobs if job.hire and job.is_paid_by_card]
    for check in before_card_step if card_hires else ():
        check(step, card_hires, party, now)
    job_ids = [job.pk for job in jobs]
    columns = _job_columns(step, now) | columns
    others = bidders.move(job_ids, step, now) if step.selected_bid or step.pending_bids else None
    changes = [
        _changes(step, job, columns.get("hire") or job.hire, others[job.pk] if others else [])
        for job in jobs
    ]
    in_order = [its[0] for its in changes] + [change for its in changes for change in its[1:]]
    events.record(in_order, party=party, actor_id=actor.pk if actor else None, others=others)

    # Before the jobs, or their trigger would take the hires for ended by SQL.
    _update_hires(jobs, _hire_columns(step, party, now) | (on_hire or {}))
    Job.objects.filter(pk__in=job_ids).update(revision=F("revision") + 1, **columns)
    if opened_or_closed := [job.pk for job in jobs if rules.OPEN in (job.status, step.target)]:
        sync_after_commit(opened_or_closed)
    for job in jobs:
        _assign(job, columns | {"revision": job.revision + 1})
    for follow in after_card_step if card_hires else ():
        follow(step, card_hires, now)


def catch_up(jobs: Sequence[Job], *, now: datetime) -> bool:
    """Expire, reopen or complete those of these locked jobs that are overdue. Were there any?"""
    if not (overdue := [job for job in jobs if job.is_overdue(now)]):
        return False
    due = [
        (step, [job for job in overdue if job.status in step.sources])
        for step in (rules.EXPIRE, rules.TIME_OUT, rules.COMPLETE)
    ]
    for step, its_jobs in due:
        take(step, its_jobs, party=Party.SYSTEM, actor=None, now=now)
    return True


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
    if hires := [job.hire for job in jobs if job.hire]:
        Hire.objects.filter(pk__in=[hire.pk for hire in hires]).update(**columns)
    for hire in hires:
        _assign(hire, columns)


def _assign(row: Job | Hire, columns: dict[str, Any]) -> None:
    for name, value in columns.items():
        setattr(row, name, value)


def _changes(
    step: rules.Step, job: Job, hire: Hire | None, its_bidders: list[bidders.Bidder]
) -> list[Change]:
    """One for the job, which names its chosen bid, and then one for each other bid that ends."""
    change = Change(step.action, job.pk, job.client_id, step.target or job.status)
    of_job, of_bids = change.about_hire(hire) if hire else change, []
    for bid in its_bidders:
        if bid.status == BidStatus.SELECTED and not hire:  # The job was reopened by SQL.
            of_job = change.about(bid)
        elif bid.status == BidStatus.PENDING and step.pending_bids:
            of_bids.append(change.about(bid)._replace(action=JobAction.BID_REJECTED))
    return [of_job, *of_bids]
