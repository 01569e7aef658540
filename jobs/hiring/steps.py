"""The steps that a job's parties, and staff, take."""

from datetime import datetime
from typing import Any

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict
from jobs.hiring import rules, transitions
from jobs.hiring.locking import locked_job, require
from jobs.models import BidStatus, Party


def act(*, actor: User, job_id: int, action: str, now: datetime) -> None:
    """`action` is a key of `rules.ACTIONS`."""
    with locked_job(job_id, actor=actor, now=now) as job:
        party = require(action, job, actor)
        assert party
        step = rules.ACTIONS[action][party]
        columns: dict[str, Any] = {}
        if step is rules.CONFIRM:
            bid = job.bids.filter(status=BidStatus.SELECTED).first()
            if bid is None:
                raise Conflict("bid_removed", "Your bid was removed. Decline, and bid again.")
            columns = {"agreed_amount": bid.price_amount, "was_hired": True}
        transitions.take(step, [job], party=party, actor=actor, now=now, **columns)


def staff_cancel(*, job_id: int, staff: User, now: datetime) -> None:
    """The caller checks that `staff` has the permission."""
    with locked_job(job_id, actor=staff, now=now) as job:
        if job.status not in rules.CANCEL.sources:
            raise rules.wrong_state("cancel", job.status)
        transitions.take(rules.CANCEL, [job], party=Party.STAFF, actor=staff, now=now)
