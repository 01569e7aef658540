"""Every write locks the acting user's row, then jobs in order of id, and only then hires and bids.

Suspending or deleting an account takes its row exclusively, so it comes wholly before or wholly
after each of that user's actions.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.users import HOLD_ACCOUNT, note_held
from aroundu.core.errors import Conflict, Refusal
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from jobs.hiring import locations, rules, transitions
from jobs.models import Bid, Hire, Job, Party, Proposal
from jobs.models.bid import IS_KNOWN_TO
from jobs.models.screening import RULES_VERSION

# The ways to name the job.
_BY_ID = "%(id)s"
_BY_BID = f"SELECT job_id FROM bids bid WHERE id = %(id)s AND {IS_KNOWN_TO}"
_BY_CHANGE = """
    SELECT job_id FROM hires
    WHERE id = (SELECT hire_id FROM hire_proposals WHERE id = %(id)s)
      AND %(user)s IN (client_id, worker_id)"""
_BY_THING = {"job": _BY_ID, "bid": _BY_BID, "change": _BY_CHANGE}
_BY_EXTERNAL_ID = "SELECT id FROM jobs WHERE client_id = %(user)s AND external_id = %(id)s"

# The job's lock depends on the account's row, and so is taken second.
_LOCK = f"""
    SELECT account.*, (SELECT id FROM jobs WHERE id = ({{job}}) AND is_active FOR NO KEY UPDATE)
    FROM ({HOLD_ACCOUNT}) account
"""

_HIRE = Columns(Hire, "hire", proposal=Columns(Proposal, "proposal"))
_JOB = Columns(Job, "job", hire=_HIRE, **locations.COLUMNS)
_CHOSEN, _BID = Columns(Bid, "chosen"), Columns(Bid, "bid")
# A statement of its own. Joined to the lock, it would give the rows as they were before the wait.
_READ = f"""
    SELECT {_JOB.names}, {_CHOSEN.names}, {_BID.names},
           ARRAY(SELECT skill_id FROM job_skills WHERE job_id = job.id),
           CASE WHEN bid.id IS NULL AND job.client_id = %s::bigint THEN {RULES_VERSION} END
    FROM jobs job {_JOB.joins} {_BID.join("%s::bigint")}
    LEFT JOIN LATERAL (
        SELECT * FROM bids WHERE job_id = job.id AND status = 'SELECTED' LIMIT 1
    ) chosen ON true
    WHERE job.id = %s::bigint
"""
_BID_AND_INVITATION = """
    SELECT (SELECT status FROM bids WHERE job_id = job.id AND worker_id = job.user_id
            ORDER BY id DESC LIMIT 1),
           EXISTS (SELECT FROM invitations WHERE job_id = job.id AND worker_id = job.user_id)
    FROM (SELECT %s::bigint AS id, %s::bigint AS user_id) job
"""


@contextmanager
def locked_job(job_id: int, *, actor: User, now: datetime) -> Iterator[Job]:
    """A transaction that holds the job, with any deadline that has passed already applied."""
    with _locked("job", job_id, actor, now) as job:
        yield job


@contextmanager
def locked_bid(bid_id: int, *, actor: User, now: datetime) -> Iterator[Bid]:
    """The same for the job of a bid that the actor knows."""
    with _locked("bid", bid_id, actor, now) as bid:
        yield bid


@contextmanager
def locked_job_of_change(change_id: int, *, actor: User, now: datetime) -> Iterator[Job]:
    """The same for the job of a change to one of the actor's hires."""
    with _locked("change", change_id, actor, now) as job:
        yield job


def hold_by_external_id(external_id: str, *, client: User, now: datetime) -> Job | None:
    """As `locked_job`, within the caller's transaction. It holds the account even with no job."""
    if (job_id := _lock(_BY_EXTERNAL_ID, external_id, client)) is None:
        return None
    job, _ = _read(job_id, client)
    return _read(job_id, client)[0] if transitions.catch_up([job], now=now) else job


def standing(job: Job, user: User, now: datetime | None = None) -> rules.Standing:
    """Only a no-show depends on `now`."""
    party = rules.party_of(user, client_id=job.client_id, worker_id=job.worker_id)
    # What a party may do never depends on their bid.
    [(bid_status, is_invited)] = (
        [(None, False)] if party else sql.prepared(_BID_AND_INVITATION, [job.pk, user.pk])
    )
    return rules.Standing(
        job.status,
        job.was_hired,
        party,
        user.is_worker,
        bid_status,
        is_finished=job.is_finished,
        is_disputed=job.is_disputed,
        is_private=job.is_private,
        is_invited=is_invited,
        moderation=job.moderation,
        has_change_pending=bool(job.pending_change),
        has_rise_pending=job.has_rise_pending,
        is_no_show_due=bool(now and job.no_show_from and job.no_show_from <= now),
    )


def require(
    action: str, job: Job, actor: User, revision: int | None = None, *, now: datetime | None = None
) -> Party | None:
    """Raise unless `actor` may do `action` to this locked job. Gives their part in it."""
    theirs = standing(job, actor, now)
    if (refusal := rules.job_refusal(action, theirs)) is None:
        require_revision(job, revision)
        return theirs.party
    is_for_worker = Party.WORKER in rules.ACTIONS.get(action, ())
    if theirs.party is None and is_for_worker and job.hires.filter(worker=actor).exists():
        # Too late rather than forbidden, as for a confirmation that just missed the timeout.
        refusal = Conflict("wrong_state", t("This job is no longer yours."))
    raise refusal


def require_revision(job: Job, revision: int | None) -> None:
    """Refuse a caller who decided on an earlier revision of this locked job. None is any."""
    if revision not in (None, job.revision):
        raise Conflict("job_changed", t("The job has changed since you read it."), "ifRevision")


@contextmanager
def _locked(thing: str, pk: int, actor: User, now: datetime) -> Iterator[Any]:
    bid_id, refusal = pk if thing == "bid" else None, None
    with transaction.atomic():
        job_id = _lock(_BY_THING[thing], sql.id_or_null(pk), actor)
        if job_id is None:
            raise rules.no_such(thing)
        job, bid = _read(job_id, actor, bid_id)
        if not transitions.catch_up([job], now=now):
            yield bid or job
            return
        job, bid = _read(job_id, actor, bid_id)
        # Refusing the action must not undo the deadline that it was refused for.
        try:
            with transaction.atomic():
                yield bid or job
        except Refusal as error:
            refusal = error
    if refusal:
        raise refusal


def _lock(job: str, pk: object, actor: User) -> int | None:
    rows = sql.planned(_LOCK.format(job=job), {"user": actor.pk, "id": pk})
    note_held(actor, rows)
    return rows[0][-1]


def _read(job_id: int, actor: User, bid_id: int | None = None) -> tuple[Job, Bid | None]:
    values = iter(sql.prepared(_READ, [actor.pk, bid_id, job_id])[0])
    job = _JOB.take(values)
    job.chosen_bid, bid = _CHOSEN.take(values), _BID.take(values)
    job.held_skill_ids, job.rules_version = set(next(values)), next(values)
    if bid_id and not bid:
        raise rules.no_such("bid")
    for each in filter(None, (job.chosen_bid, bid)):
        each.job = job
    return job, bid
