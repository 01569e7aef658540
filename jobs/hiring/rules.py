"""Who may do what to a job, and in which state. Actions and `allowedActions` both ask here."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden, Invalid, NotFound, Refusal
from aroundu.core.languages import for_staff, t, t_lazy
from jobs import limits
from jobs.models import (
    LIVE_BID,
    BidEnd,
    BidStatus,
    HireEnd,
    JobAction,
    JobStatus,
    Moderation,
    Party,
)
from jobs.models.choices import CONFIRMED

OPEN = JobStatus.OPEN_FOR_BIDS
AWAITING = JobStatus.BID_SELECTED_AWAITING_HANDSHAKE
READY = JobStatus.READY_TO_START
WORKING = JobStatus.IN_PROGRESS
ASSIGNED = (AWAITING, READY, WORKING)
UNFINISHED = (OPEN, *ASSIGNED)


@dataclass(frozen=True)
class Step:
    """A change to a job's state, and what becomes of its hire and its live bids."""

    action: JobAction
    sources: tuple[JobStatus, ...]
    target: JobStatus | None = None  # None keeps the status.
    stamps: str = ""  # The field of the hire that gets the step's time.
    ending: HireEnd | None = None  # How it ends the hire, if it does.
    selected_bid: BidStatus | None = None
    pending_bids: BidStatus | None = None
    because: str = ""  # Why the bids that it ends have ended.
    blames: str = ""  # The party who was absent.


_REJECTED, _WITHDRAWN = BidStatus.REJECTED, BidStatus.WITHDRAWN

ACCEPT = Step(JobAction.BID_ACCEPTED, (OPEN,), AWAITING)
UNACCEPT = Step(
    JobAction.BID_UNACCEPTED,
    (AWAITING,),
    OPEN,
    ending=HireEnd.UNACCEPTED,
    selected_bid=BidStatus.PENDING,
)
CONFIRM = Step(
    JobAction.CONFIRMED,
    (AWAITING,),
    READY,
    stamps="confirmed_at",
    pending_bids=_REJECTED,
    because=BidEnd.NOT_CHOSEN,
)
DECLINE = Step(
    JobAction.DECLINED,
    (AWAITING,),
    OPEN,
    ending=HireEnd.DECLINED,
    selected_bid=_WITHDRAWN,
    because=BidEnd.DECLINED,
)
START = Step(JobAction.STARTED, (READY,), WORKING, stamps="started_at")
LEAVE = Step(
    JobAction.WORKER_LEFT,
    CONFIRMED,
    OPEN,
    ending=HireEnd.WORKER_LEFT,
    selected_bid=_WITHDRAWN,
    because=BidEnd.WORKER_LEFT,
)
FINISH = Step(JobAction.FINISHED, (WORKING,), stamps="finished_at")
DISPUTE = Step(JobAction.DISPUTED, CONFIRMED)
COMPLETE = Step(JobAction.COMPLETED, CONFIRMED, JobStatus.COMPLETED, ending=HireEnd.COMPLETED)
CANCEL = Step(
    JobAction.CANCELLED,
    UNFINISHED,
    JobStatus.CANCELLED,
    ending=HireEnd.CANCELLED,
    selected_bid=_REJECTED,
    pending_bids=_REJECTED,
    because=BidEnd.JOB_CANCELLED,
)
WORKER_NO_SHOW = Step(
    JobAction.WORKER_NO_SHOW,
    (READY,),
    OPEN,
    ending=HireEnd.WORKER_NO_SHOW,
    selected_bid=_REJECTED,
    because=BidEnd.WORKER_NO_SHOW,
    blames=Party.WORKER,
)
CLIENT_NO_SHOW = Step(
    JobAction.CLIENT_NO_SHOW,
    (READY,),
    JobStatus.CANCELLED,
    ending=HireEnd.CLIENT_NO_SHOW,
    selected_bid=_REJECTED,
    because=BidEnd.CLIENT_NO_SHOW,
    blames=Party.CLIENT,
)

# A change of price or start. These alone leave the completion clock running.
PROPOSE = Step(JobAction.CHANGE_PROPOSED, CONFIRMED)
ACCEPT_CHANGE = Step(JobAction.CHANGE_ACCEPTED, CONFIRMED)
DECLINE_CHANGE = Step(JobAction.CHANGE_DECLINED, CONFIRMED)
WITHDRAW_CHANGE = Step(JobAction.CHANGE_WITHDRAWN, CONFIRMED)
CHANGE_ACTIONS = {"accept": ACCEPT_CHANGE, "decline": DECLINE_CHANGE, "withdraw": WITHDRAW_CHANGE}
CHANGE_STEPS = (PROPOSE, *CHANGE_ACTIONS.values())

# The clock's. It also takes COMPLETE.
TIME_OUT = Step(
    JobAction.HANDSHAKE_TIMED_OUT,
    (AWAITING,),
    OPEN,
    ending=HireEnd.TIMED_OUT,
    selected_bid=_REJECTED,
    because=BidEnd.TIMED_OUT,
)
EXPIRE = Step(
    JobAction.EXPIRED,
    (OPEN,),
    JobStatus.EXPIRED,
    pending_bids=_REJECTED,
    because=BidEnd.JOB_EXPIRED,
)
REMIND = Step(JobAction.REMINDED, CONFIRMED, stamps="reminded_at")
STALL = Step(JobAction.STALLED, CONFIRMED, stamps="stalled_at")

# Staff's, for a job that is disputed or has stalled. They also take COMPLETE and CANCEL.
REOPEN = Step(
    JobAction.REOPENED,
    CONFIRMED,
    OPEN,
    ending=HireEnd.REOPENED,
    selected_bid=_REJECTED,
    because=BidEnd.REOPENED_BY_STAFF,
)
RESUME = Step(JobAction.RESUMED, CONFIRMED)
# Staff's, for a job that was cancelled by a takedown which they have undone.
REVIVE = Step(JobAction.REOPENED, (JobStatus.CANCELLED,), OPEN)

# The step that each of a job's actions is, for each party that has it.
ACTIONS: dict[str, dict[Party, Step]] = {
    "cancel": {Party.CLIENT: CANCEL, Party.WORKER: LEAVE},
    "confirm": {Party.WORKER: CONFIRM},
    "decline": {Party.WORKER: DECLINE},
    "start": {Party.WORKER: START},
    "complete": {Party.CLIENT: COMPLETE},
    "finish": {Party.WORKER: FINISH},
    "dispute": {Party.CLIENT: DISPUTE, Party.WORKER: DISPUTE},
    "change": {Party.CLIENT: PROPOSE, Party.WORKER: PROPOSE},
    "no-show": {Party.CLIENT: WORKER_NO_SHOW, Party.WORKER: CLIENT_NO_SHOW},
}
JOB_ACTIONS = ("edit", "delete", "bid", *ACTIONS)
INVITE = "invite workers to"  # Allowed whenever "edit" is.
BID_ACTIONS = ("edit", "withdraw", "accept", "unaccept", "reject")

# What staff's hold or takedown stops. A removed job is kept, or its external id could post it anew.
_STOPPED: dict[str, tuple[str, ...]] = {
    Moderation.HELD: ("edit", "bid", INVITE),
    Moderation.REMOVED: ("edit", "bid", INVITE, "change", "delete"),
}

# What a client can do to a bid: the status that the bid must have, and those that the job may.
_ANSWERS = {
    "accept": (BidStatus.PENDING, ACCEPT.sources),
    "unaccept": (BidStatus.SELECTED, UNACCEPT.sources),
    "reject": (BidStatus.PENDING, (OPEN, AWAITING)),
}

_NO_SUCH = {
    "bid": t_lazy("No such bid."),
    "block": t_lazy("No such block."),
    "change": t_lazy("No such change."),
    "hire": t_lazy("No such hire."),
    "invitation": t_lazy("No such invitation."),
    "job": t_lazy("No such job."),
    "message": t_lazy("No such message."),
    "photo": t_lazy("No such photo."),
    "review": t_lazy("No such review."),
    "user": t_lazy("No such user."),
}


class Standing(NamedTuple):
    """A job as it stands for one user."""

    status: str
    was_hired: bool
    party: Party | None
    is_worker: bool  # Their account may bid. On a job that they have a part in, `party` decides.
    # The status of their latest bid, which is the live one if any is.
    bid_status: str | None
    is_finished: bool = False  # By the worker's word.
    is_disputed: bool = False
    is_private: bool = False
    is_invited: bool = False
    has_change_pending: bool = False
    has_rise_pending: bool = False
    is_no_show_due: bool = False
    moderation: str = ""

    @property
    def is_admitted(self) -> bool:
        return (self.is_invited or not self.is_private) and not self.moderation

    @property
    def is_shut_out(self) -> bool:
        """Of a private or moderated job, which they can open only because they bid on it."""
        if self.moderation:
            return self.party != Party.CLIENT
        return not (self.is_admitted or self.party or self.bid_status in LIVE_BID)

    @property
    def may_read(self) -> bool:
        is_offered = self.is_worker and self.status == OPEN and self.is_admitted
        return bool(self.party or self.bid_status or is_offered)


def party_of(user: User, *, client_id: int, worker_id: int | None) -> Party | None:
    """The user's side of a job, given its hire's worker, or of a bid, given the bidder."""
    return {worker_id: Party.WORKER, client_id: Party.CLIENT}.get(user.pk)


def job_refusal(action: str, standing: Standing) -> Refusal | None:
    """Why this user cannot do `action` now, or None if they can."""
    if not standing.may_read:
        return no_such("job")
    if action in _STOPPED.get(standing.moderation, ()):
        return moderated(standing.moderation)
    if action == "bid":
        return _bidding_refusal(standing)
    parties = list(ACTIONS.get(action, [Party.CLIENT]))
    if standing.party is None or standing.party not in parties:
        return _only(*parties)
    if action == "delete":
        if standing.was_hired or standing.status in (*ASSIGNED, JobStatus.COMPLETED):
            return Conflict("job_has_a_worker", t("A job that a worker was chosen for is kept."))
        return None
    sources = (OPEN,) if action in ("edit", INVITE) else ACTIONS[action][standing.party].sources
    if standing.status not in sources:
        return wrong_state(standing.status)
    if standing.is_disputed:
        return _disputed()
    return _hire_refusal(action, standing)


def _hire_refusal(action: str, standing: Standing) -> Refusal | None:
    """For a step that the job's status allows."""
    if action == "finish" and standing.is_finished:
        return Conflict("wrong_state", t("You have already finished this job."))
    if action == "cancel" and standing.is_finished and standing.party == Party.CLIENT:
        return Conflict(
            "job_finished", t("The worker has finished. Complete the job, or dispute it.")
        )
    if action == "change" and standing.has_change_pending:
        return change_pending()
    if action == "complete" and standing.has_rise_pending:
        return Conflict("change_pending", t("Accept or decline the worker's new price first."))
    if action == "no-show" and not standing.is_no_show_due:
        return Conflict("too_early", t("A no-show can be reported from the job's noShowFrom."))
    return None


def change_refusal(
    action: str, *, is_author: bool, is_disputed: bool, starts_at: datetime | None, now: datetime
) -> Refusal | None:
    """Why a party cannot give this answer to the change that waits, which proposes `starts_at`."""
    if is_author != (action == "withdraw"):
        detail = t("Only whoever proposed this change can withdraw it.")
        if is_author:
            detail = t("Only the other party can answer this change.")
        return Forbidden("permission_denied", detail)
    if is_disputed:
        return _disputed()
    if action == "accept" and starts_at and starts_at <= now:
        return Conflict("too_late", t("The start that this change proposes has passed."))
    return None


def bid_refusal(
    action: str, *, party: Party | None, bid_status: str, job_status: str, moderation: str
) -> Refusal | None:
    """The same for a bid, whose parties are its worker and the job's client."""
    needed = BidStatus.PENDING
    if moderation and action in ("accept", "edit"):
        return moderated(moderation)
    if action in _ANSWERS:
        needed, job_statuses = _ANSWERS[action]
        if party != Party.CLIENT:
            return _only(Party.CLIENT)
        if job_status not in job_statuses:
            return wrong_state(job_status)
    elif party != Party.WORKER:
        return Forbidden("permission_denied", t("Only the bidder can do this."))
    is_declining = action == "withdraw" and bid_status == BidStatus.SELECTED
    if bid_status == needed or (is_declining and job_status in DECLINE.sources):
        return None
    return Conflict(
        "wrong_state", t("You cannot do this to a bid whose status is {status}.", status=bid_status)
    )


def require_future_start(starts_at: datetime, now: datetime) -> None:
    if starts_at <= now or starts_at.year > limits.LAST_START_YEAR:
        detail = t("Give a time in the future, up to the year {year}.", year=limits.LAST_START_YEAR)
        raise Invalid("out_of_range", detail, "startsAt")


def require_impartial(staff: User, *party_ids: int | None) -> None:
    if staff.pk in party_ids:
        detail = for_staff("You cannot decide on your own account or dealings. Ask a colleague.")
        raise Forbidden("permission_denied", detail)


def moderated(moderation: str) -> Conflict:
    if moderation == Moderation.HELD:
        return Conflict("job_moderated", t("This job is waiting for staff to review it."))
    return Conflict("job_moderated", t("Staff have taken this job down."))


def change_pending() -> Conflict:
    return Conflict("change_pending", t("A change already waits. Answer or withdraw it first."))


def _disputed() -> Conflict:
    return Conflict("job_disputed", t("This job is disputed, and waits for staff to settle it."))


def no_such(thing: str) -> NotFound:
    return NotFound("not_found", _NO_SUCH.get(thing, t_lazy("Not found.")))


def wrong_state(status: str) -> Conflict:
    detail = t("You cannot do this to a job whose status is {status}.", status=status)
    return Conflict("wrong_state", detail)


def _bidding_refusal(standing: Standing) -> Refusal | None:
    if not standing.is_worker:
        return Forbidden("permission_denied", t("Only a worker can bid."))
    if standing.party == Party.CLIENT:
        return Forbidden("permission_denied", t("You cannot bid on your own job."))
    if standing.status != OPEN:
        return wrong_state(standing.status)
    if standing.bid_status in (BidStatus.PENDING, BidStatus.SELECTED):
        return Conflict("already_bid", t("You have a live bid on this job. Edit or withdraw it."))
    if not standing.is_admitted:
        return Forbidden("permission_denied", t("Only invited workers can bid on a private job."))
    return None


def _only(*parties: Party) -> Forbidden:
    if len(parties) > 1:
        detail = t("Only the job's owner or the worker whose bid was accepted can do this.")
    elif Party.CLIENT in parties:
        detail = t("Only the job's owner can do this.")
    else:
        detail = t("Only the worker whose bid was accepted can do this.")
    return Forbidden("permission_denied", detail)
