"""Random users do random things. A model written apart from the rules predicts each answer."""

import sys
from collections import Counter
from dataclasses import dataclass, field
from datetime import timedelta

from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    rule,
    run_state_machine_as_test,
)

from aroundu.accounts.services import users
from jobs.geo import reconcile
from jobs.hiring import deadlines
from jobs.models import Bid, Job, JobAction, JobEvent
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, WORKING, feed, post, price
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, WorkerFactory

CLIENTS, WORKERS = ["client 1", "client 2"], ["worker 1", "worker 2", "worker 3"]
ON_JOBS = ["edit", "delete", "bid", "cancel", "confirm", "decline", "start", "complete"]
LIVE, ASSIGNED = ("PENDING", "SELECTED"), (AWAITING, READY, WORKING)
# Moves towards completion are likelier, or few jobs would get far.
WEIGHTS = {"bid": 4, "accept": 8, "confirm": 8, "start": 8, "complete": 6, "decline": 3}
EVENTS = ["legal move"] * 21 + ["any move"] * 9 + ["deadline"] * 2 + ["suspension"]
ANYONE = st.sampled_from(CLIENTS + WORKERS)


@dataclass
class Model:
    id: int
    client: str
    status: str = OPEN
    worker: str | None = None
    was_hired: bool = False
    bids: dict = field(default_factory=dict)  # By id: [worker, status].

    def may_read(self, user):
        has_bid = any(worker == user for worker, _ in self.bids.values())
        return user == self.client or has_bid or (user in WORKERS and self.status == OPEN)

    def allows(self, user, action, bid_id=None):
        owns, holds = user == self.client, user == self.worker
        if bid_id:
            bidder, status = self.bids[bid_id]
            if action == "accept":
                return owns and self.status == OPEN and status == "PENDING"
            declines = action == "withdraw" and status == "SELECTED" and self.status == AWAITING
            return user == bidder and (status == "PENDING" or declines)
        has_live_bid = any([user, status] in self.bids.values() for status in LIVE)
        return {
            "edit": owns and self.status == OPEN,
            "delete": owns and not self.was_hired and self.status != AWAITING,
            "bid": user in WORKERS and self.status == OPEN and not has_live_bid,
            "cancel": (owns and self.status in (OPEN, *ASSIGNED))
            or (holds and self.status in (READY, WORKING)),
            "confirm": holds and self.status == AWAITING,
            "decline": holds and self.status == AWAITING,
            "start": holds and self.status == READY,
            "complete": owns and self.status == WORKING,
        }[action]

    def moves(self):
        on_bids = [(action, bid) for bid in self.bids for action in ("accept", "withdraw", "edit")]
        return [
            (user, action, bid_id)
            for user in CLIENTS + WORKERS
            for action, bid_id in [*((action, None) for action in ON_JOBS), *on_bids]
        ]

    def apply(self, user, action, bid_id):
        if action == "accept":
            self.status, self.worker = AWAITING, self.bids[bid_id][0]
            self.bids[bid_id][1] = "SELECTED"
        elif action == "withdraw" and self.bids[bid_id][1] == "PENDING":
            self.bids[bid_id][1] = "WITHDRAWN"
        elif action == "cancel" and user == self.client:
            self.close("CANCELLED")
        elif action in ("withdraw", "decline", "cancel"):
            self.reopen("WITHDRAWN")
        elif action == "confirm":
            self.status, self.was_hired = READY, True
            self.turn(["PENDING"], "REJECTED")
        elif action in ("start", "complete"):
            self.status = WORKING if action == "start" else "COMPLETED"

    def turn(self, before, after, of=None):
        for bid in self.bids.values():
            if bid[1] in before and of in (None, bid[0]):
                bid[1] = after

    def reopen(self, selected_becomes):
        self.status, self.worker = OPEN, None
        self.turn(["SELECTED"], selected_becomes)

    def close(self, status):
        self.status = status
        self.turn(LIVE, "REJECTED")


class Market(RuleBasedStateMachine):
    tried = Counter()

    def __init__(self):
        super().__init__()
        # What a failed run left in the feed would fail every run that tries to shrink it.
        Job.objects.filter(status=OPEN).update(status="CANCELLED")
        self.callers = {name: Caller(ClientFactory()) for name in CLIENTS}
        self.callers |= {name: Caller(WorkerFactory()) for name in WORKERS}
        self.jobs = []

    @rule(event=st.sampled_from(EVENTS), onlooker=ANYONE, data=st.data())
    def something_happens(self, event, onlooker, data):
        """One rule: Hypothesis picks among rules evenly, and jobs would end before they got far."""

        def pick(label, choices):
            return data.draw(st.sampled_from(choices), label)

        unfinished = [job for job in self.jobs if job.status in (OPEN, *ASSIGNED)]
        if len(unfinished) < 2:
            client = pick("a job is posted by", CLIENTS)
            job = Model(post(self.callers[client])["id"], client)
            self.jobs.append(job)
        elif event == "deadline":
            job = pick(
                "job", [each for each in unfinished if each.status == AWAITING] or unfinished
            )
            self.let_its_deadline_pass(job)
        elif event == "suspension":
            job = pick("job", unfinished)
            self.suspend_and_reinstate(pick("suspended", CLIENTS + WORKERS))
        elif event == "legal move":
            job = pick("job", unfinished)
            legal = [move for move in job.moves() if job.allows(*move)]
            weighted = [move for move in legal for _ in range(WEIGHTS.get(move[1], 1))]
            self.attempt(job, *pick("move", weighted))
        else:
            job = pick("job", unfinished + self.jobs)
            self.attempt(job, *pick("move", job.moves()))
        self.check_what_is_shown(job, onlooker)

    def attempt(self, job, user, action, bid_id):
        caller, url = self.callers[user], f"/bids/{bid_id}" if bid_id else f"/jobs/{job.id}"
        if action == "edit":
            response = caller.patch(url, {"price": price(100 + self.tried.total())})
        elif action == "bid":
            response = caller.post(f"{url}/bids", {"price": price("50.00")})
        else:
            response = caller.delete(url) if action == "delete" else caller.post(f"{url}/{action}")
        self.tried[response.status_code] += 1
        knows = user in (job.client, job.bids[bid_id][0]) if bid_id else job.may_read(user)
        if not job.allows(user, action, bid_id):
            assert response.status_code in ((403, 409) if knows else (404,)), response.content
        elif action == "bid":
            job.bids[ok(response, 201)["id"]] = [user, "PENDING"]
        elif action == "delete":
            ok(response, 204)
            self.jobs.remove(job)
        else:
            ok(response)
            job.apply(user, action, bid_id)

    def let_its_deadline_pass(self, job):
        deadline = Job.objects.get(pk=job.id).deadline or timezone.now() + timedelta(days=99)
        deadlines.settle(job_ids=[job.id], now=deadline)
        if job.status == OPEN:
            job.close("EXPIRED")
        elif job.status == AWAITING:
            job.reopen("REJECTED")

    def suspend_and_reinstate(self, user):
        account = self.callers[user].user
        users.suspend(user=account, now=timezone.now())
        users.reinstate(user=account)
        account.refresh_from_db()
        self.callers[user] = Caller(account)
        for job in self.jobs:
            if job.client == user and job.status in (OPEN, *ASSIGNED):
                job.close("CANCELLED")
            elif job.worker == user and job.status in ASSIGNED:
                job.reopen("WITHDRAWN")
            job.turn(["PENDING"], "WITHDRAWN", of=user)

    def check_what_is_shown(self, job, user):
        caller, url = self.callers[user], f"/jobs/{job.id}"
        if job not in self.jobs or not job.may_read(user):
            assert caller.get(url).status_code == caller.get(f"{url}/bids").status_code == 404
            return
        shown = ok(caller.get(url))
        assert shown["status"] == job.status
        assert shown["allowedActions"] == [each for each in ON_JOBS if job.allows(user, each)]
        is_hired = user == job.worker and job.status in (READY, WORKING, "COMPLETED")
        is_insider = user == job.client or is_hired
        assert ("address" in shown["location"]) == ("phone" in shown["client"]) == is_insider
        assert {
            bid["id"]: bid["allowedActions"] for bid in ok(caller.get(f"{url}/bids"))["results"]
        } == {
            bid_id: [
                each for each in ("edit", "withdraw", "accept") if job.allows(user, each, bid_id)
            ]
            for bid_id, (bidder, _) in job.bids.items()
            if user in (job.client, bidder)
        }

    @invariant()
    def the_feed_holds_exactly_the_open_jobs(self):
        assert {job["id"]: job["bidCount"] for job in feed(self.callers["worker 1"])} == {
            job.id: sum(status in LIVE for _, status in job.bids.values())
            for job in self.jobs
            if job.status == OPEN
        }

    @invariant()
    def the_database_agrees_and_no_job_has_two_workers(self):
        ids = {name: caller.user.pk for name, caller in self.callers.items()}
        jobs = Job.objects.filter(client__in=ids.values())
        assert set(jobs.values_list("pk", "status", "worker")) == {
            (job.id, job.status, ids.get(job.worker)) for job in self.jobs
        }
        bids = Bid.objects.filter(job__in=jobs)
        assert dict(bids.values_list("pk", "status")) == {
            bid_id: status for job in self.jobs for bid_id, (_, status) in job.bids.items()
        }
        assert sorted(bids.filter(status="SELECTED").values_list("job", "worker")) == [
            (job.id, ids[job.worker]) for job in self.jobs if job.status in (*ASSIGNED, "COMPLETED")
        ]

    def teardown(self):
        """No job is stuck: whatever has happened, each unfinished one can still be completed."""
        if sys.exception():
            return
        for job in self.jobs:
            while job.status in (OPEN, *ASSIGNED):
                legal = {move[1]: move for move in job.moves() if job.allows(*move)}
                forward = ("complete", "start", "confirm", "accept", "bid")
                self.attempt(job, *next(legal[each] for each in forward if each in legal))


def test_random_actions_by_random_users_keep_every_rule(db):
    reconcile.reconcile(reason="Test")
    options = settings(max_examples=6, stateful_step_count=50, report_multiple_bugs=False)
    run_state_machine_as_test(Market, settings=options)

    # The run must have been worth something, whichever seeds this version of Hypothesis draws.
    # No account is deleted in it.
    seen = {JobAction.ERASED, *JobEvent.objects.values_list("action", flat=True)}
    assert len(set(JobAction) - seen) <= 2 + 7  # Seven have no step yet.
    assert set(Market.tried) >= {200, 201, 403, 404, 409}
