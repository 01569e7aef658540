"""Takes a step of the table in `jobs.hiring.rules`. No other code changes a job's status."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.db import connection
from django.db.models import Model

from aroundu.accounts.models import User
from aroundu.core.postgres import sql
from jobs.hiring import bidders, events, rules
from jobs.hiring.changes import Change
from jobs.models import BidStatus, Hire, Job, JobAction, JobStatus, Party, Proposal
from jobs.signals import sync_after_commit

JOBS_PER_STEP = 500

# A step stops these clocks, and then may start one.
CLOCKS = ("confirm_by", "auto_complete_at", "reminded_at", "stalled_at")

# What payments do around each step of card jobs, in its transaction. The first may refuse it.
before_card_step: list[Callable[[rules.Step, list[Hire], Party, datetime], None]] = []
after_card_step: list[Callable[[rules.Step, list[Hire], datetime], None]] = []
# A lower price that the worker has asked for since finishing needs no answer.
_ACCEPT_CUTS = """
    WITH accepted AS (
        UPDATE hire_proposals cut SET answer = 'ACCEPTED', answered_at = %s FROM hires hire
        WHERE hire.id = ANY (%s::bigint[]) AND cut.id = hire.proposal_id AND cut.party = 'WORKER'
          AND cut.amount < hire.amount AND cut.created_at >= hire.finished_at
        RETURNING cut.hire_id, cut.amount
    )
    UPDATE hires SET amount = accepted.amount FROM accepted WHERE id = hire_id
    RETURNING id, hires.amount
"""


def take(
    step: rules.Step,
    jobs: Sequence[Job],
    *,
    party: Party,
    actor: User | None,
    now: datetime,
    on_hire: dict[str, Any] | None = None,
    proposal: Proposal | None = None,
    **columns: Any,
) -> None:
    """Move jobs whose rows the caller has locked, in as many queries for 500 as for one.

    `on_hire` and `columns` are further values for their hires and for the jobs themselves.
    `proposal` is the change that a step of one job makes or answers.
    """
    if not jobs:
        return
    for job in jobs:
        if job.status not in step.sources:
            raise rules.wrong_state(job.status)
    card_hires = [job.hire for job in jobs if job.hire and job.is_paid_by_card]
    for check in before_card_step if card_hires else ():
        check(step, card_hires, party, now)
    job_ids = [job.pk for job in jobs]
    columns = _job_columns(step, now) | columns
    others = bidders.move(job_ids, step, now) if step.selected_bid or step.pending_bids else None
    cuts = _accept_cuts(jobs, now) if step is rules.COMPLETE else []
    changes = [
        _changes(step, job, columns.get("hire") or job.hire, others[job.pk] if others else [])
        for job in jobs
    ]
    in_order = [its[0] for its in changes] + [change for its in changes for change in its[1:]]
    if proposal:
        in_order = _with_proposal(step, in_order[0], proposal)
    events.record(cuts + in_order, party=party, actor_id=actor.pk if actor else None, others=others)

    opened_or_closed = [job.pk for job in jobs if rules.OPEN in (job.status, step.target)]
    _update(jobs, columns, _hire_columns(step, party, proposal, now) | (on_hire or {}))
    if opened_or_closed:
        sync_after_commit(opened_or_closed)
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


def completion_time(starts_at: datetime | None, now: datetime) -> datetime:
    """When a job that its worker has finished completes, unless the client objects."""
    return max(now, starts_at or now) + timedelta(hours=settings.AUTO_COMPLETE_HOURS)


def _job_columns(step: rules.Step, now: datetime) -> dict[str, Any]:
    columns: dict[str, Any] = {"updated_at": now}
    if step.target:
        columns["status"] = step.target
        columns["completed_at"] = now if step.target == JobStatus.COMPLETED else None
    if step.target == rules.OPEN:
        columns |= {"hire": None, "open_until": reprieve(now)}
    return columns


def _hire_columns(
    step: rules.Step, party: Party, proposal: Proposal | None, now: datetime
) -> dict[str, Any]:
    columns: dict[str, Any] = {**dict.fromkeys(CLOCKS), "last_step_at": now}
    if step in rules.CHANGE_STEPS:
        del columns["auto_complete_at"]
    if proposal:
        columns["proposal"] = None if proposal.answer else proposal
    if step.stamps:
        columns[step.stamps] = now
    if step.ending:
        columns |= {"ended_at": now, "ending": step.ending, "ended_by": party}
        columns |= {"blamed": step.blames, "proposal": None}
    return columns


def _accept_cuts(jobs: Sequence[Job], now: datetime) -> list[Change]:
    waiting = {job.hire.pk: (job, job.hire) for job in jobs if job.hire and job.hire.proposal_id}
    changes = []
    for hire_id, amount in (
        sql.planned(_ACCEPT_CUTS, [now, sql.id_array(waiting)]) if waiting else ()
    ):
        job, hire = waiting[hire_id]
        hire.amount = amount
        change = events.of_job(job, JobAction.CHANGE_ACCEPTED).about_hire(hire)
        changes.append(change._replace(is_quiet=True))
    return changes


def _with_proposal(step: rules.Step, change: Change, proposal: Proposal) -> list[Change]:
    """The line of a change has the price that it would set. A finish gets a line of its own."""
    priced = change._replace(amount=proposal.amount or change.amount)
    if step in rules.CHANGE_STEPS:
        return [priced]
    return [change, priced._replace(action=JobAction.CHANGE_PROPOSED, is_quiet=True)]


def _update(jobs: Sequence[Job], of_jobs: dict[str, Any], of_hires: dict[str, Any]) -> None:
    """In one statement. The jobs' trigger runs at its end, and finds the hires already ended."""
    hires = [job.hire for job in jobs if job.hire]
    on_hires, hire_values = _set(Hire, of_hires)
    on_jobs, job_values = _set(Job, of_jobs)
    hire_ids, job_ids = (sql.id_array([row.pk for row in rows]) for rows in (hires, jobs))
    sql.planned(
        f"""
        WITH hire AS (UPDATE hires SET {on_hires} WHERE id = ANY (%s::bigint[]))
        UPDATE jobs SET revision = revision + 1, {on_jobs} WHERE id = ANY (%s::bigint[])
        RETURNING id
        """,
        [*hire_values, hire_ids, *job_values, job_ids],
    )
    for hire in hires:
        _assign(hire, of_hires)
    for job in jobs:
        _assign(job, of_jobs | {"revision": job.revision + 1})


def _set(model: type[Model], columns: dict[str, Any]) -> tuple[str, list[Any]]:
    """A SET clause for these fields, and its values."""
    fields: list[Any] = [model._meta.get_field(name) for name in columns]
    values = [
        field.get_db_prep_save(value.pk if isinstance(value, Model) else value, connection)
        for field, value in zip(fields, columns.values(), strict=True)
    ]
    return ", ".join(f"{field.column} = %s" for field in fields), values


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
