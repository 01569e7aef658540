"""The steps that a job's parties, and staff, take."""

from datetime import datetime
from decimal import Decimal
from typing import Any

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden
from aroundu.core.languages import for_staff, t
from jobs.hiring import bids, blocking, contests, proposals, rules, transitions
from jobs.hiring.locking import locked_job, require
from jobs.models import BidStatus, Case, Decision, DecisionKind, Hire, Job, Party


def act(
    *,
    actor: User,
    job_id: int,
    action: str,
    reason: str = "",
    price: bids.Money | None = None,
    hours: Decimal | None = None,
    hire_id: int | None = None,
    revision: int | None = None,
    now: datetime,
) -> None:
    """`action` is a key of `rules.ACTIONS`. Cancelling and disputing have a `reason`.

    Confirming may have the `price` that the worker saw, and finishing the `hours` worked.
    A dispute of a no-show, which `hire_id` may name, contests it.
    """
    with locked_job(job_id, actor=actor, now=now) as job:
        if action == "dispute" and (past := contests.meant_by(actor, job, hire_id, now)):
            contests.contest(job, past, actor=actor, reason=reason, revision=revision, now=now)
            return
        party = require(action, job, actor, revision, now=now)
        assert party
        step = rules.ACTIONS[action][party]
        columns: dict[str, Any] = {}
        on_hire: dict[str, Any] = {}
        proposal = None
        if step is rules.CONFIRM:
            if (bid := job.chosen_bid) is None:
                raise Conflict("bid_removed", t("Your bid was removed. Decline, and bid again."))
            bids.require_price(bid, price, "acceptedPrice")
            blocking.require_none(actor=actor, job=job, worker_id=actor.pk)
            columns["was_hired"] = True
        elif step is rules.FINISH:
            on_hire["auto_complete_at"] = transitions.completion_time(job.starts_at, now)
            if hours:
                on_hire["hours_worked"] = hours
                proposal = proposals.for_hours(job, hours, worker=actor, now=now)
        elif step is rules.DISPUTE:
            on_hire["dispute"] = _hire_of(job).cases.create(
                party=party, author=actor, reason=reason, raised_at=now
            )
        elif step is rules.CANCEL and job.moderation:
            # With its other words, or its client could still write to its bidders.
            decision = Decision.objects.in_force().get(kind=DecisionKind.JOB, target_id=job.pk)
            decision.kept["job"]["cancel_reason"] = reason
            decision.save(update_fields=["kept"])
        elif step is rules.CANCEL:
            columns["cancel_reason"] = reason
        elif step is rules.LEAVE and reason:
            # On the bid, as the job goes on to other workers.
            job.bids.filter(status=BidStatus.SELECTED).update(leave_reason=reason)
        transitions.take(
            step,
            [job],
            party=party,
            actor=actor,
            now=now,
            on_hire=on_hire,
            proposal=proposal,
            **columns,
        )


def leave_to_staff(job: Job, reason: str, now: datetime) -> None:
    """Dispute a locked job on nobody's behalf."""
    case = _hire_of(job).cases.create(party=Party.SYSTEM, reason=reason, raised_at=now)
    transitions.take(
        rules.DISPUTE, [job], party=Party.SYSTEM, actor=None, now=now, on_hire={"dispute": case}
    )


def settle(*, step: rules.Step, job_id: int, staff: User, reason: str = "", now: datetime) -> None:
    """Decide a job that is disputed or has stalled."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if not job.is_before_staff:
            raise Conflict("wrong_state", for_staff("This job no longer waits for staff."))
        _settle(step, job, staff, reason, now)


def _settle(step: rules.Step, job: Job, staff: User, reason: str, now: datetime) -> None:
    if not staff.has_perm("jobs.change_dispute"):
        detail = for_staff(
            "It is disputed or has stalled, and you lack the permission to settle disputes."
        )
        raise Forbidden("permission_denied", detail)
    hire = _hire_of(job)
    rules.require_impartial(staff, hire.client_id, hire.worker_id)
    # The closing of an account leaves a disputed job for staff to end.
    if step in (rules.REOPEN, rules.RESUME) and not job.client.is_active:
        raise Conflict(
            "account_closed", for_staff("The client's account is closed, so end the job.")
        )
    if step is rules.RESUME and not hire.worker.is_active:
        raise Conflict(
            "account_closed", for_staff("The worker's account is closed, so it cannot go on.")
        )

    case = hire.dispute or Case(hire=hire, party=Party.SYSTEM, raised_at=hire.stalled_at or now)
    case.verdict, case.verdict_reason = step.action, reason
    case.decided_by, case.decided_at = staff, now
    case.save()

    columns: dict[str, Any] = {"cancel_reason": reason} if step is rules.CANCEL else {}
    on_hire: dict[str, Any] = {}
    if step is rules.RESUME:
        completion = transitions.completion_time(job.starts_at, now) if hire.finished_at else None
        on_hire = {"dispute": None, "auto_complete_at": completion}
    transitions.take(
        step, [job], party=Party.STAFF, actor=staff, now=now, on_hire=on_hire, **columns
    )


def _hire_of(job: Job) -> Hire:
    assert job.hire, "A constraint gives every confirmed job one."
    return job.hire
