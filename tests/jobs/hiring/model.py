"""A job's rules, written apart from the product's, for the state machine to check it against."""

from dataclasses import dataclass, field

from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING

CLIENTS, WORKERS = ["client 1", "client 2"], ["worker 1", "worker 2", "worker 3"]
ON_JOBS = ["edit", "delete", "bid", "cancel", "confirm", "decline", "start", "complete"]
ON_JOBS += ["finish", "dispute"]
ON_BIDS = ["edit", "withdraw", "accept", "unaccept", "reject"]
LIVE, HIRED = ("PENDING", "SELECTED"), (READY, WORKING)
UNFINISHED = (OPEN, AWAITING, *HIRED)


@dataclass
class Offer:
    worker: str
    status: str = "PENDING"
    ended_because: str | None = None
    job_changed: bool = False


@dataclass
class Model:
    id: int
    client: str
    blocks: set  # The whole market's, as (blocker, blocked).
    status: str = OPEN
    worker: str | None = None
    was_hired: bool = False
    finished: bool = False
    # Of a hired job: None, "reminded", "stalled" or "disputed".
    trouble: str | None = None
    bids: dict = field(default_factory=dict)
    reviewers: set = field(default_factory=set)
    accepted_bid: int | None = None
    earlier_hires: list = field(default_factory=list)

    def hires(self):
        """Each one's bid and ending, oldest first."""
        ending = "" if self.status in UNFINISHED else self.status
        return self.earlier_hires + ([(self.accepted_bid, ending)] if self.worker else [])

    @property
    def is_before_staff(self):
        return self.trouble in ("stalled", "disputed")

    def may_read(self, user):
        has_bid = any(bid.worker == user for bid in self.bids.values())
        return user == self.client or has_bid or (user in WORKERS and self.status == OPEN)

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
        if self.trouble == "disputed":
            return False
        has_live_bid = any(bid.worker == user and bid.status in LIVE for bid in self.bids.values())
        return {
            "edit": owns and self.status == OPEN,
            "delete": owns and not self.was_hired and self.status != AWAITING,
            "bid": user in WORKERS and self.status == OPEN and not has_live_bid,
            "cancel": (owns and self.status in UNFINISHED) or (holds and self.status in HIRED),
            "confirm": holds and self.status == AWAITING,
            "decline": holds and self.status == AWAITING,
            "start": holds and self.status == READY,
            "complete": owns and self.status == WORKING,
            "finish": holds and self.status == WORKING and not self.finished,
            "dispute": (owns or holds) and self.status in HIRED,
        }[action]

    def moves(self):
        on_bids = [(action, bid) for bid in self.bids for action in ON_BIDS]
        return [
            (user, action, bid_id)
            for user in CLIENTS + WORKERS
            for action, bid_id in [*((action, None) for action in ON_JOBS), *on_bids]
        ]

    def apply(self, user, action, bid_id):
        bid, self.trouble = self.bids.get(bid_id), None
        if action == "edit":
            for each in [bid] if bid else self.bids.values():
                if each.status in LIVE:
                    each.job_changed = bid is None
        elif action == "accept":
            self.status, self.worker, bid.status = AWAITING, bid.worker, "SELECTED"
            self.accepted_bid = bid_id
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
            self.turn(["PENDING"], "REJECTED", "NOT_CHOSEN")
        elif action in ("start", "complete"):
            self.status = WORKING if action == "start" else "COMPLETED"
        elif action == "finish":
            self.finished = True
        elif action == "dispute":
            self.trouble = "disputed"

    def wait(self):
        """What the clock does next."""
        if self.status == OPEN:
            self.close("EXPIRED")
        elif self.status == AWAITING:
            self.reopen("REJECTED", "TIMED_OUT")
        elif self.status in HIRED and not self.is_before_staff:
            if self.finished:
                self.status = "COMPLETED"
            else:
                self.trouble = "stalled" if self.trouble else "reminded"

    def settle(self, verdict):
        self.trouble = None
        if verdict == "complete":
            self.status = "COMPLETED"
        elif verdict == "cancel":
            self.close("CANCELLED")
        elif verdict == "reopen":
            self.reopen("REJECTED", "REOPENED_BY_STAFF")

    def suspend(self, user):
        if self.status not in UNFINISHED or self.trouble == "disputed":
            return
        if user == self.client and self.finished:
            self.status = "COMPLETED"
        elif user == self.client:
            self.close("CANCELLED")
        elif user == self.worker and not self.finished:
            self.lose_its_worker()
        self.turn(["PENDING"], "WITHDRAWN", "WITHDRAWN", of=user)

    def turn(self, before, after, because, of=None):
        for bid in self.bids.values():
            if bid.status in before and of in (None, bid.worker):
                bid.status, bid.ended_because = after, because

    def lose_its_worker(self):
        self.reopen("WITHDRAWN", "DECLINED" if self.status == AWAITING else "WORKER_LEFT")

    def reopen(self, selected_becomes, because):
        ending = {None: "UNACCEPTED", "REOPENED_BY_STAFF": "REOPENED"}.get(because, because)
        self.earlier_hires.append((self.accepted_bid, ending))
        self.status, self.worker, self.finished, self.trouble = OPEN, None, False, None
        self.turn(["SELECTED"], selected_becomes, because)

    def close(self, status):
        self.status, self.trouble = status, None
        self.turn(LIVE, "REJECTED", f"JOB_{status}")
