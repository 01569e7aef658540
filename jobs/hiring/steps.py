"""The steps that a job's parties, and staff, take."""

from datetime import datetime
from typing import Any

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict
from jobs.hiring import bids, blocking, rules, transitions
from jobs.hiring.locking import locked_job, require
from jobs.models import BidStatus, Party


def act(
    *,
    actor: User,
    job_id: int,
    action: str,
    reason: str = "",
    price: bids.Money | None = None,
    revision: int | None = None,
    now: datetime,
) -> None:
    """`action` is a key of `rules.ACTIONS`. Cancelling and disputing have a `reason`.

    Confirming may have the `price` that the worker saw.
    """
    with locked_job(job_id, actor=actor, now=now) as job:
        party = require(action, job, actor, revision)
        assert party
        step = rules.ACTIONS[action][party]
        columns: dict[str, Any] = {}
        if step is rules.CONFIRM:
            bid = job.bids.filter(status=BidStatus.SELECTED).first()
            if bid is None:
                raise Conflict("bid_removed", "Your bid was removed. Decline, and bid again.")
            bids.require_price(bid, price, "acceptedPrice")
            blocking.require_none(actor=actor, job=job, worker_id=actor.pk)
            columns = {"agreed_amount": bid.price_amount, "was_hired": True}
        elif step is rules.DISPUTE:
            columns = {"disputed_by": party, "dispute_reason": reason}
        elif step is rules.CANCEL:
            columns = {"cancel_reason": reason}
        elif step is rules.LEAVE and reason:
            # On the bid, as the job goes on to other workers.
            job.bids.filter(status=BidStatus.SELECTED).update(leave_reason=reason)
        transitions.take(step, [job], party=party, actor=actor, now=now, **columns)


def staff_cancel(*, job_id: int, staff: User, now: datetime) -> None:
    """The caller checks that `staff` has the permission."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if job.status not in rules.CANCEL.sources:
            raise rules.wrong_state("cancel", job.status)
        transitions.take(rules.CANCEL, [job], party=Party.STAFF, actor=staff, now=now)


def settle(*, step: rules.Step, job_id: int, staff: User, reason: str = "", now: datetime) -> None:
    """Decide a job that is disputed or has stalled. The caller checks `staff`'s permission."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if not job.is_before_staff:
            raise Conflict("wrong_state", "This job no longer waits for staff.")
        # The closing of an account leaves a disputed job for staff to end.
        if step in (rules.REOPEN, rules.RESUME) and not job.client.is_active:
            raise Conflict("account_closed", "The client's account is closed, so end the job.")
        if step is rules.RESUME and job.worker and not job.worker.is_active:
            raise Conflict("account_closed", "The worker's account is closed, so it cannot go on.")
        columns: dict[str, Any] = {}
        if step is rules.CANCEL:
            columns = {"cancel_reason": reason}
        elif step is rules.RESUME and job.finished_at:
            columns = {"auto_complete_at": transitions.completion_time(now)}
        transitions.take(step, [job], party=Party.STAFF, actor=staff, now=now, **columns)
