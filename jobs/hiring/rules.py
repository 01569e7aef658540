"""Who may do what to a job, and in which state. Actions and `allowedActions` both ask here."""

from dataclasses import dataclass
from typing import NamedTuple

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden, NotFound, Refusal
from jobs.models import BidStatus, JobAction, JobStatus, Party

OPEN = JobStatus.OPEN_FOR_BIDS
AWAITING = JobStatus.BID_SELECTED_AWAITING_HANDSHAKE
READY = JobStatus.READY_TO_START
WORKING = JobStatus.IN_PROGRESS
ASSIGNED = (AWAITING, READY, WORKING)
UNFINISHED = (OPEN, *ASSIGNED)


@dataclass(frozen=True)
class Step:
    """A change of status, and what becomes of the live bids."""

    action: JobAction
    sources: tuple[JobStatus, ...]
    target: JobStatus
    selected_bid: BidStatus | None = None
    pending_bids: BidStatus | None = None


ACCEPT = Step(JobAction.BID_ACCEPTED, (OPEN,), AWAITING)
CONFIRM = Step(JobAction.CONFIRMED, (AWAITING,), READY, pending_bids=BidStatus.REJECTED)
DECLINE = Step(JobAction.DECLINED, (AWAITING,), OPEN, selected_bid=BidStatus.WITHDRAWN)
TIME_OUT = Step(JobAction.HANDSHAKE_TIMED_OUT, (AWAITING,), OPEN, selected_bid=BidStatus.REJECTED)
START = Step(JobAction.STARTED, (READY,), WORKING)
LEAVE = Step(JobAction.WORKER_LEFT, (READY, WORKING), OPEN, selected_bid=BidStatus.WITHDRAWN)
COMPLETE = Step(JobAction.COMPLETED, (WORKING,), JobStatus.COMPLETED)
CANCEL = Step(
    JobAction.CANCELLED,
    UNFINISHED,
    JobStatus.CANCELLED,
    selected_bid=BidStatus.REJECTED,
    pending_bids=BidStatus.REJECTED,
)
EXPIRE = Step(JobAction.EXPIRED, (OPEN,), JobStatus.EXPIRED, pending_bids=BidStatus.REJECTED)

# The step that each of a job's actions is, for each party that has it.
ACTIONS: dict[str, dict[Party, Step]] = {
    "cancel": {Party.CLIENT: CANCEL, Party.WORKER: LEAVE},
    "confirm": {Party.WORKER: CONFIRM},
    "decline": {Party.WORKER: DECLINE},
    "start": {Party.WORKER: START},
    "complete": {Party.CLIENT: COMPLETE},
}
JOB_ACTIONS = ("edit", "delete", "bid", *ACTIONS)
BID_ACTIONS = ("edit", "withdraw", "accept")

_PARTY_NAMES = {Party.CLIENT: "the job's owner", Party.WORKER: "the worker whose bid was accepted"}


class Standing(NamedTuple):
    """A job as it stands for one user."""

    status: str
    was_hired: bool
    party: Party | None
    is_worker: bool
    # The status of their latest bid, which is the live one if any is.
    bid_status: str | None

    @property
    def may_read(self) -> bool:
        return bool(self.party or self.bid_status or (self.is_worker and self.status == OPEN))


def party_of(user: User, *, client_id: int, worker_id: int | None) -> Party | None:
    return {worker_id: Party.WORKER, client_id: Party.CLIENT}.get(user.pk)


def job_refusal(action: str, standing: Standing) -> Refusal | None:
    """Why this user cannot do `action` now, or None if they can."""
    if not standing.may_read:
        return no_such("job")
    if action == "bid":
        return _bidding_refusal(standing)
    parties = list(ACTIONS.get(action, [Party.CLIENT]))
    if standing.party is None or standing.party not in parties:
        return _only(action, *parties)
    if action == "delete":
        if standing.was_hired or standing.status in (*ASSIGNED, JobStatus.COMPLETED):
            return Conflict("job_has_a_worker", "A job that a worker was chosen for is kept.")
        return None
    sources = (OPEN,) if action == "edit" else ACTIONS[action][standing.party].sources
    return None if standing.status in sources else wrong_state(action, standing.status)


def bid_refusal(action: str, *, party: Party, bid_status: str, job_status: str) -> Refusal | None:
    """The same for a bid, whose parties are its worker and the job's client."""
    if action == "accept":
        if party != Party.CLIENT:
            return _only("accept a bid on", Party.CLIENT)
        if job_status not in ACCEPT.sources:
            return wrong_state("accept a bid on", job_status)
    elif party != Party.WORKER:
        return Forbidden("permission_denied", f"Only the bidder can {action} a bid.")
    is_declining = action == "withdraw" and bid_status == BidStatus.SELECTED
    if bid_status == BidStatus.PENDING or (is_declining and job_status in DECLINE.sources):
        return None
    return Conflict("wrong_state", f"You cannot {action} a bid that is {bid_status}.")


def no_such(thing: str) -> NotFound:
    return NotFound("not_found", f"No such {thing}.")


def wrong_state(action: str, status: str) -> Conflict:
    return Conflict("wrong_state", f"You cannot {action} a job that is {status}.")


def _bidding_refusal(standing: Standing) -> Refusal | None:
    if not standing.is_worker or standing.party == Party.CLIENT:
        return Forbidden("permission_denied", "Only a worker can bid.")
    if standing.status != OPEN:
        return wrong_state("bid on", standing.status)
    if standing.bid_status in (BidStatus.PENDING, BidStatus.SELECTED):
        return Conflict("already_bid", "You have a live bid on this job. Edit or withdraw it.")
    return None


def _only(action: str, *parties: Party) -> Forbidden:
    who = " or ".join(_PARTY_NAMES[party] for party in parties)
    return Forbidden("permission_denied", f"Only {who} can {action} this job.")
