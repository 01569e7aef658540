"""A job's rules, written apart from the product's, for the state machine to check it against."""

from dataclasses import dataclass, field

from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING

CLIENTS, WORKERS = ["client 1", "both 1", "both 2"], ["worker 1", "worker 2", "both 1", "both 2"]
PEOPLE = sorted({*CLIENTS, *WORKERS})
ON_JOBS = ["edit", "delete", "bid", "cancel", "confirm", "decline", "start", "complete"]
ON_JOBS += ["finish", "dispute", "change", "no-show"]
ON_CHANGES = ["accept change", "decline change", "withdraw change"]
ON_BIDS = ["edit", "withdraw", "accept", "unaccept", "reject"]
LIVE, HIRED = ("PENDING", "SELECTED"), (READY, WORKING)
UNFINISHED = (OPEN, AWAITING, *HIRED)


@dataclass
class Offer:
    worker: str
    amount: int
    status: str = "PENDING"
    ended_because: str | None = None
    job_changed: bool = False


@dataclass
class Ended:
    """A confirmed hire that one party left or missed."""

    worker: str
    at_fault: str | None
    can_be_contested: bool
    has_review: bool = False


@dataclass
class Model:
    id: int
    client: str
    blocks: set  # The whole market's, as (blocker, blocked).
    status: str = OPEN
    is_private: bool = False
    invited: set = field(default_factory=set)
    worker: str | None = None
    was_hired: bool = False
    finished: bool = False
    # Of a hired job: None, "reminded", "stalled" or "disputed".
    trouble: str | None = None
    bids: dict = field(default_factory=dict)
    reviewers: set = field(default_factory=set)
    accepted_bid: int | None = None
    earlier_hires: list = field(default_factory=list)
    agreed: int = 0
    change: tuple | None = None  # Who proposed it, its price, and whether that was after a finish.
    last_change_id: int = 0
    is_late: bool = False  # Enough for a no-show.
    let_downs: list = field(default_factory=list)  # Those of the last 14 days.
    client_was_absent: bool = False

    def hires(self):
        """Each one's bid and ending, oldest first."""
        ending = "" if self.status in UNFINISHED else self.status
        ending = "CLIENT_NO_SHOW" if self.client_was_absent else ending
        return self.earlier_hires + ([(self.accepted_bid, ending)] if self.worker else [])

    @property
    def is_before_staff(self):
        return self.trouble in ("stalled", "disputed")

    def may_read(self, user):
        has_bid = any(bid.worker == user for bid in self.bids.values())
        return user == self.client or has_bid or self.is_offered_to(user)

    def is_offered_to(self, user):
        workers = self.invited if self.is_private else WORKERS
        return self.status == OPEN and user in workers and user != self.client

    def no_show_of(self, user):
        """The one that a dispute by this user would contest."""
        if self.status in HIRED and user in (self.client, self.worker):
            return None
        return next(
            (it for it in self.let_downs[::-1] if it.at_fault == user and it.can_be_contested), None
        )

    def may_review(self, user):
        return self.let_down_of(user) or (
            self.status == "COMPLETED"
            and user in (self.client, self.worker)
            and user not in self.reviewers
        )

    def let_down_of(self, user):
        theirs = [it for it in self.let_downs[::-1] if user in (self.client, it.worker)]
        return next(
            (it for it in theirs if it.at_fault not in (None, user) and not it.has_review), None
        )

    def is_blocked(self, worker):
        return bool({(self.client, worker), (worker, self.client)} & self.blocks)

    def allows(self, user, action, bid_id=None):
        if bid_id and action in ("edit", "accept") and self.is_blocked(self.bids[bid_id].worker):
            return False
        if action in ("bid", "confirm") and self.is_blocked(user):
            return False
        owns, holds = user == self.client, user == self.worker
        if bid_id:
            bid = self.bids[bid_id]
            is_pending = bid.status == "PENDING"
            is_accepted = bid.status == "SELECTED" and self.status == AWAITING
            return {
                "edit": user == bid.worker and is_pending,
                "withdraw": user == bid.worker and (is_pending or is_accepted),
                "accept": owns and is_pending and self.status == OPEN,
                "unaccept": owns and is_accepted,
                "reject": owns and is_pending,
            }[action]
        if action == "dispute" and self.no_show_of(user):
            return True
        if self.trouble == "disputed":
            return False
        proposer, asked, _ = self.change or (None, 0, False)
        is_hired = (owns or holds) and self.status in HIRED
        if action in ON_CHANGES:
            return bool(is_hired and proposer) and (user == proposer) == (
                action == "withdraw change"
            )
        has_live_bid = any(bid.worker == user and bid.status in LIVE for bid in self.bids.values())
        return {
            "edit": owns and self.status == OPEN,
            "delete": owns and not self.was_hired and self.status != AWAITING,
            "bid": self.is_offered_to(user) and not has_live_bid,
            "cancel": (owns and self.status in UNFINISHED and not self.finished)
            or (holds and self.status in HIRED),
            "confirm": holds and self.status == AWAITING,
            "decline": holds and self.status == AWAITING,
            "start": holds and self.status == READY,
            "complete": owns and is_hired and not (proposer == self.worker and asked > self.agreed),
            "finish": holds and self.status == WORKING and not self.finished,
            "dispute": is_hired,
            "change": is_hired and not self.change,
            "no-show": is_hired and self.status == READY and self.is_late,
        }[action]

    def moves(self):
        on_job = ON_JOBS + (ON_CHANGES if self.last_change_id else [])
        on_bids = [(action, bid) for bid in self.bids for action in ON_BIDS]
        return [
            (user, action, bid_id)
            for user in PEOPLE
            for action, bid_id in [*((action, None) for action in on_job), *on_bids]
        ]

    def apply(self, user, action, bid_id, amount=None):
        """`amount` is the price that a change or a finish asks for, if it does."""
        if action == "dispute" and (no_show := self.no_show_of(user)):
            no_show.can_be_contested = False
            return
        bid = self.bids.get(bid_id)
        self.trouble = None
        if action in ("cancel", "no-show") and self.status in HIRED:
            other = self.worker if user == self.client else self.client
            is_no_show = action == "no-show"
            self.let_downs.append(Ended(self.worker, other if is_no_show else user, is_no_show))
        if action == "edit":
            for each in [bid] if bid else self.bids.values():
                if each.status in LIVE:
                    each.job_changed = bid is None
            if bid:
                bid.amount = amount
        elif action == "accept":
            self.status, self.worker, bid.status = AWAITING, bid.worker, "SELECTED"
            self.accepted_bid, self.agreed = bid_id, bid.amount
        elif action == "unaccept":
            self.reopen("PENDING", None)
        elif action == "reject":
            bid.status = bid.ended_because = "REJECTED"
        elif action == "withdraw" and bid.status == "PENDING":
            bid.status = bid.ended_because = "WITHDRAWN"
        elif action == "cancel" and user == self.client:
            self.close("CANCELLED")
        elif action in ("withdraw", "decline", "cancel"):
            self.lose_its_worker()
        elif action == "confirm":
            self.status, self.was_hired = READY, True
            self.is_late = False
            self.turn(["PENDING"], "REJECTED", "NOT_CHOSEN")
        elif action == "start":
            self.status = WORKING
        elif action == "complete":
            self.complete()
        elif action in ("finish", "change"):
            self.finished |= action == "finish"
            self.change = (user, amount, self.finished) if amount else self.change
        elif action in ON_CHANGES:
            self.agreed = self.change[1] if action == "accept change" else self.agreed
            self.change = None
        elif action == "no-show" and user == self.client:
            self.reopen("REJECTED", "WORKER_NO_SHOW")
        elif action == "no-show":
            self.client_was_absent = True
            self.close("CANCELLED", "CLIENT_NO_SHOW")
        elif action == "dispute":
            self.trouble = "disputed"

    def wait(self):
        """What the clock does next."""
        self.let_downs, self.is_late = [], True
        if self.status == "COMPLETED":
            self.reviewers = {self.client, self.worker}  # Their time is up.
        if self.status == OPEN:
            self.close("EXPIRED")
        elif self.status == AWAITING:
            self.reopen("REJECTED", "TIMED_OUT")
        elif self.status in HIRED and not self.is_before_staff:
            if self.finished:
                self.complete()
            else:
                self.trouble = "stalled" if self.trouble else "reminded"

    def settle(self, verdict):
        self.trouble = None
        if verdict == "complete":
            self.complete()
        elif verdict == "cancel":
            self.close("CANCELLED")
        elif verdict == "reopen":
            self.reopen("REJECTED", "REOPENED_BY_STAFF")

    def suspend(self, user):
        if self.status not in UNFINISHED or self.trouble == "disputed":
            return
        if user == self.client and self.finished:
            self.complete()
        elif user == self.client:
            self.close("CANCELLED")
        elif user == self.worker and not self.finished:
            self.lose_its_worker()
        self.turn(["PENDING"], "WITHDRAWN", "WITHDRAWN", of=user)

    def turn(self, before, after, because, of=None):
        for bid in self.bids.values():
            if bid.status in before and of in (None, bid.worker):
                bid.status, bid.ended_because = after, because

    def complete(self):
        if self.change and self.change[0] == self.worker and self.change[2]:
            self.agreed = min(self.agreed, self.change[1])
        self.status, self.change = "COMPLETED", None

    def lose_its_worker(self):
        self.reopen("WITHDRAWN", "DECLINED" if self.status == AWAITING else "WORKER_LEFT")

    def reopen(self, selected_becomes, because):
        ending = {None: "UNACCEPTED", "REOPENED_BY_STAFF": "REOPENED"}.get(because, because)
        self.earlier_hires.append((self.accepted_bid, ending))
        self.status, self.worker, self.finished, self.trouble = OPEN, None, False, None
        self.change = None
        self.turn(["SELECTED"], selected_becomes, because)

    def close(self, status, because=None):
        self.status, self.trouble, self.change = status, None, None
        self.turn(LIVE, "REJECTED", because or f"JOB_{status}")
