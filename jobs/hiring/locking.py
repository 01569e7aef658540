"""Every write locks the acting user's row, then jobs in order of id, and only then hires and bids.

Suspending or deleting an account takes its row exclusively, so it comes wholly before or wholly
after each of that user's actions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.errors import Conflict, Refusal
from jobs.hiring import rules, transitions
from jobs.models import Job, Party


@contextmanager
def locked_job(job_id: int, *, actor: User, now: datetime) -> Iterator[Job]:
    """A transaction that holds the job, with any deadline that has passed already applied."""
    refusal = None
    with transaction.atomic():
        hold_account_open(actor)
        # Its hire is read afterwards. A join would give it as it was before the wait for the lock.
        job = Job.objects.select_for_update(no_key=True).filter(pk=job_id).first()
        if job is None:
            raise rules.no_such("job")
        if not transitions.catch_up([job], now=now):
            yield job
            return
        # A trigger has recounted the bids, and the action may depend on how many are live.
        job.refresh_from_db(fields=["bid_count"])
        # Refusing the action must not undo the deadline that it was refused for.
        try:
            with transaction.atomic():
                yield job
        except Refusal as error:
            refusal = error
    if refusal:
        raise refusal


def require(action: str, job: Job, actor: User, revision: int | None = None) -> Party | None:
    """Raise unless `actor` may do `action` to this locked job. Gives their part in it."""
    party = rules.party_of(actor, client_id=job.client_id, worker_id=job.worker_id)
    own_bids = job.bids.filter(worker=actor).order_by("pk").values_list("status", flat=True)
    bid_status = None if party == Party.CLIENT else own_bids.last()
    standing = rules.Standing(
        job.status,
        job.was_hired,
        party,
        actor.is_worker,
        bid_status,
        is_finished=job.is_finished,
        is_disputed=job.is_disputed,
    )
    refusal = rules.job_refusal(action, standing)
    if refusal is None:
        require_revision(job, revision)
        return party
    was_theirs = job.hires.filter(worker=actor)
    if party is None and Party.WORKER in rules.ACTIONS.get(action, ()) and was_theirs.exists():
        # Too late rather than forbidden, as for a confirmation that just missed the timeout.
        refusal = Conflict("wrong_state", f"You cannot {action} a job that is no longer yours.")
    raise refusal


def require_revision(job: Job, revision: int | None) -> None:
    """Refuse a caller who decided on an earlier revision of this locked job. None is any."""
    if revision not in (None, job.revision):
        raise Conflict("job_changed", "The job has changed since you read it.", "ifRevision")
