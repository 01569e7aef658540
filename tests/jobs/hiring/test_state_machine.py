"""Random users do random things. A model written apart from the rules predicts each answer."""

import sys
from collections import Counter
from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import transaction
from django.db.models import DateTimeField, F
from django.utils import timezone
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from aroundu.accounts.services import users
from jobs.geo import reconcile
from jobs.hiring import deadlines, rules, steps
from jobs.models import Bid, Hire, Job, JobAction, JobEvent
from jobs.models.hire import BEFORE_STAFF
from tests.admin.support import CONTESTS, DISPUTES, Staff
from tests.jobs.hiring.model import (
    CLIENTS,
    HIRED,
    LIVE,
    ON_BIDS,
    ON_CHANGES,
    ON_JOBS,
    PEOPLE,
    UNFINISHED,
    WORKERS,
    Model,
    Offer,
)
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, feed, let_a_day_pass, post, price
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, StaffFactory, WorkerFactory

# Moves towards completion are likelier, or few jobs would get far.
WEIGHTS = {"bid": 4, "accept": 12, "confirm": 12, "start": 8, "finish": 6, "complete": 2}
WEIGHTS |= {"decline": 2, "unaccept": 3, "change": 4, "no-show": 12}
WEIGHTS |= {"accept change": 6, "decline change": 4, "withdraw change": 4}
EVENTS = ["legal move"] * 21 + ["any move"] * 7 + ["time"] * 5 + ["suspension"] + ["block"] * 2
EVENTS += ["hire"] * 6
EVENTS += ["invitations"] * 3
VERDICTS = ["resume", "reopen", "complete", "cancel"]
OF_A_HIRE = ["no-show", *ON_CHANGES, "change", "finish", "start"]
ANYONE = st.sampled_from(PEOPLE)
# No account is deleted here, and no job is paid by card.
NOT_TRIED = {"ERASED"}
NOT_TRIED |= {"PAYMENT_DUE", "PAID", "TIPPED", "REFUNDED", "PAID_OUT"}
LONGER_THAN_ANY_CLOCK = timedelta(days=31)


class Market(RuleBasedStateMachine):
    tried, states_talked_in = Counter(), set()

    def __init__(self):
        super().__init__()
        # What a failed run left unfinished would fail its replay in another way.
        Job.objects.filter(status__in=UNFINISHED).update(status="CANCELLED")
        both = {"listed": True, "chosen_roles": ["CLIENT", "WORKER"]}
        self.callers = {
            "client 1": Caller(ClientFactory()),
            "worker 1": Caller(WorkerFactory(listed=True)),
            "worker 2": Caller(WorkerFactory(listed=True)),
            "both 1": Caller(ClientFactory(**both)),
            "both 2": Caller(WorkerFactory(**both)),
        }
        self.staff = Staff(StaffFactory())
        self.jobs, self.states_ended, self.blocks = [], set(), set()
        self.worker_of_change, self.taken = {}, Counter()

    @rule(event=st.sampled_from(EVENTS), onlooker=ANYONE, data=st.data())
    def something_happens(self, event, onlooker, data):
        """One rule: Hypothesis picks among rules evenly, and jobs would end before they got far."""

        def pick(label, choices):
            return data.draw(st.sampled_from(choices), label)

        unfinished = [job for job in self.jobs if job.status in UNFINISHED]
        if len(unfinished) < 2:
            client = pick("a job is posted by", CLIENTS)
            job = Model(post(self.callers[client], hours=1)["id"], client, self.blocks)
            self.jobs.append(job)
            if len(self.jobs) % 2:
                self.turn_visibility(job)
        elif event == "invitations":
            job = pick("job", [each for each in unfinished if each.status == OPEN] or unfinished)
            self.invite_or_uninvite(job, pick("guest", sorted({*WORKERS} - {job.client})))
            if job.status == OPEN and pick("turns", [True, False]):
                self.turn_visibility(job)
        elif event == "time":
            job = pick("job", [each for each in unfinished if each.status != OPEN] or unfinished)
            for _ in range(pick("waits", [2, 1]) if job.status in HIRED else 1):
                self.let_time_pass(job)
        elif event == "suspension":
            job = pick("job", unfinished)
            self.suspend_and_reinstate(pick("suspended", PEOPLE))
        elif event == "block":
            job = pick("job", unfinished)
            self.report(job, onlooker)
            if self.blocks:
                self.lift_blocks()
            elif job.bids:
                worker = job.worker or job.bids[max(job.bids)].worker
                self.block(*pick("blocks", [(job.client, worker), (worker, job.client)]))
        elif event == "hire":
            job = pick("job", unfinished)
            self.lift_blocks()
            self.move_on(job, until=HIRED)
            self.stall_for_a_new_verdict(job)
            for _ in range(pick("moves", [3, 5])):
                self.take_rarest_move(job)
                self.check_what_is_shown(job, pick("reader", [job.client, job.worker or onlooker]))
        elif event == "legal move":
            job = pick("job", unfinished)
            if job.status == READY and not job.is_late and pick("a day passes", [True, False]):
                let_a_day_pass(job.id)
                job.is_late = True
            legal = [move for move in job.moves() if job.allows(*move)]
            weighted = [move for move in legal for _ in range(WEIGHTS.get(move[1], 1))]
            if job.is_before_staff and (not legal or pick("staff come first", [True, False])):
                self.settle(job, pick("verdict", VERDICTS))
            else:
                self.attempt(job, *pick("move", weighted))
        else:
            job = pick("job", unfinished + self.jobs)
            self.attempt(job, *pick("move", job.moves()))
        self.talk_and_review(job)
        self.check_what_is_shown(job, onlooker)

    def take_rarest_move(self, job):
        """Chance alone seldom gets to all that a confirmed hire can do."""
        if job.status == READY and not job.is_late:
            let_a_day_pass(job.id)
            job.is_late = True
        moves = [move for move in job.moves() if move[1] in OF_A_HIRE and job.allows(*move)]
        if moves:
            rank = {
                move: (self.taken[move[1], move[0] == job.client], OF_A_HIRE.index(move[1]))
                for move in moves
            }
            self.attempt(job, *min(moves, key=rank.get))

    def move_on(self, job, until):
        while job.status not in until:
            legal = {move[1]: move for move in job.moves() if job.allows(*move)}
            forward = ("complete", "decline change", "start", "confirm", "accept", "bid")
            self.attempt(job, *next(legal[each] for each in forward if each in legal))

    def attempt(self, job, user, action, bid_id):
        caller, url = self.callers[user], f"/bids/{bid_id}" if bid_id else f"/jobs/{job.id}"
        self.taken[action, user == job.client] += 1
        amount, turn = None, self.taken.total()
        is_contest = action == "dispute" and job.no_show_of(user)
        if action == "edit":
            amount = 200 + turn
            response = caller.patch(url, {"price": price(amount)})
        elif action == "change":
            amount = job.agreed + 2 if turn % 2 or job.agreed < 9 else job.agreed - 2
            response = caller.post(f"{url}/changes", {"price": price(str(amount))})
        elif action == "finish":
            hours = 1 if job.change else [Decimal("0.5"), 1, 2][turn % 3]
            amount = None if hours == 1 else job.agreed * hours
            response = caller.post(f"{url}/finish", {"hours": str(hours)})
        elif action in ON_CHANGES:
            response = caller.post(f"/changes/{job.last_change_id}/{action.split()[0]}")
        elif action == "bid":
            response = caller.post(f"{url}/bids", {"price": price("50.00")})
        elif action == "delete":
            response = caller.delete(url)
        else:
            response = caller.post(f"{url}/{action}", {"reason": "Because"})
        self.tried[response.status_code] += 1
        knows = user in (job.client, job.bids[bid_id].worker) if bid_id else job.may_read(user)
        if action in ON_CHANGES:
            knows = user in (job.client, self.worker_of_change[job.last_change_id])
        if not job.allows(user, action, bid_id):
            assert response.status_code in ((403, 409) if knows else (404,)), response.content
        elif action == "bid":
            job.bids[ok(response, 201)["id"]] = Offer(user, 50)
        elif action == "delete":
            ok(response, 204)
            self.jobs.remove(job)
        else:
            shown = ok(response, 201 if action == "change" else 200)
            job.apply(user, action, bid_id, amount)
            if action in ("change", "finish") and amount:
                job.last_change_id = shown.get("pendingChange", shown)["id"]
                self.worker_of_change[job.last_change_id] = job.worker
            if is_contest:
                self.decide_contest(is_contest)
            elif action == "no-show" and turn % 2:
                self.attempt(job, job.let_downs[-1].at_fault, "dispute", None)

    def decide_contest(self, no_show):
        verdict = ["uphold", "excuse"][self.taken.total() % 2]
        self.staff.act(CONTESTS, verdict, *self.staff.listed(CONTESTS))
        no_show.at_fault = no_show.at_fault if verdict == "uphold" else None

    def talk_and_review(self, job):
        """Once in each state. Neither is a step, so the model stays as it is."""
        state = (job.status, job.finished, job.trouble, bool(self.blocks), bool(job.let_downs))
        if job not in self.jobs or not job.bids or state in self.states_talked_in:
            return
        self.states_talked_in.add(state)
        bid_id = max(job.bids)
        for user, caller in self.callers.items():
            sent = caller.post(f"/bids/{bid_id}/messages", {"text": "Which floor?"})
            bidder = job.bids[bid_id].worker
            to_its_parties = 403 if job.is_blocked(bidder) else 201
            assert sent.status_code == (to_its_parties if user in (job.client, bidder) else 404)
            refusals = (403, 409) if job.may_read(user) else (404,)
            answer = caller.post(f"/jobs/{job.id}/reviews", {"rating": 5})
            assert answer.status_code in ((201,) if job.may_review(user) else refusals)
            if job.status == "COMPLETED" and user in {job.client, job.worker} - job.reviewers:
                job.reviewers.add(user)
            elif let_down := job.let_down_of(user):
                let_down.has_review = True

    def turn_visibility(self, job):
        job.is_private = not job.is_private
        visibility = "PRIVATE" if job.is_private else "PUBLIC"
        ok(self.callers[job.client].patch(f"/jobs/{job.id}", {"visibility": visibility}))
        if not job.invited:
            guest = next(it for it in WORKERS[::-1] if it != job.client and not job.is_blocked(it))
            self.invite_or_uninvite(job, guest)

    def invite_or_uninvite(self, job, guest):
        """The last invitation stays, so that the job can still be completed."""
        client, url = self.callers[job.client], f"/jobs/{job.id}/invitations"
        guest_id = self.callers[guest].user.pk
        if guest in job.invited and len(job.invited) > 1:
            answer, expected = client.delete(f"{url}/{guest_id}"), 204
        else:
            answer = client.post(url, {"workerId": guest_id})
            expected = 403 if job.is_blocked(guest) else 201
        assert answer.status_code == (expected if job.status == OPEN else 409)
        if answer.status_code == 201:
            job.invited.add(guest)
        elif answer.status_code == 204:
            job.invited.remove(guest)

    def block(self, blocker, blocked):
        ok(self.callers[blocker].post("/me/blocks", {"userId": self.callers[blocked].user.pk}), 201)
        self.blocks.add((blocker, blocked))
        self.tried["block"] += 1

    def lift_blocks(self):
        while self.blocks:
            blocker, blocked = self.blocks.pop()
            ok(self.callers[blocker].delete(f"/me/blocks/{self.callers[blocked].user.pk}"), 204)

    def report(self, job, user):
        """It is no step either."""
        answer = self.callers[user].post("/reports", {"jobId": job.id, "reason": "Because"})
        expected = 400 if user == job.client else 201 if job.may_read(user) else 404
        assert answer.status_code == expected

    def let_time_pass(self, job):
        sweep_after_a_long_wait(Job.objects.filter(pk=job.id))
        job.wait()

    def stall_for_a_new_verdict(self, job):
        """Chance alone seldom leaves a hire waiting for long enough."""
        untried = [verdict for verdict in ("resume", "reopen") if not self.tried[verdict]]
        if untried and job.status in HIRED and not (job.finished or job.trouble):
            self.let_time_pass(job)
            self.let_time_pass(job)
            self.settle(job, untried[0])
            self.tried[untried[0]] += 1
            self.move_on(job, until=HIRED)

    def settle(self, job, verdict):
        answer = self.staff.post(f"{DISPUTES}{job.id}/act/{verdict}/", {"confirmed": "1"})
        assert answer.status_code == 302
        job.settle(verdict)

    def suspend_and_reinstate(self, user):
        account = self.callers[user].user
        users.suspend(user=account, now=timezone.now())
        users.reinstate(user=account)
        account.refresh_from_db()
        self.callers[user] = Caller(account)
        for job in self.jobs:
            job.suspend(user)

    def check_what_is_shown(self, job, user):
        caller, url = self.callers[user], f"/jobs/{job.id}"
        if job not in self.jobs or not job.may_read(user):
            assert caller.get(url).status_code == caller.get(f"{url}/bids").status_code == 404
            return
        shown = ok(caller.get(url))
        assert shown["status"] == job.status
        assert shown["myParty"] == {job.client: "CLIENT", job.worker: "WORKER"}.get(user)
        assert shown["isInvited"] == (user in job.invited)
        assert shown["allowedActions"] == [each for each in ON_JOBS if job.allows(user, each)]
        assert shown["canReview"] == bool(job.may_review(user))
        assert (shown["pendingChange"] or {}).get("allowedActions", []) == [
            each.split()[0] for each in ON_CHANGES if job.allows(user, each)
        ]
        is_hired = user == job.worker and job.status in (*HIRED, "COMPLETED")
        is_insider = user == job.client or is_hired
        assert ("address" in shown["location"]) == ("phone" in shown["client"]) == is_insider
        is_party = user in (job.client, job.worker)
        assert bool(shown["acceptedPrice"]) == (is_party and job.status == AWAITING)
        assert bool(shown["finishedAt"]) == (is_party and job.finished)
        assert bool(shown["completedAt"]) == (job.status == "COMPLETED")
        assert {
            bid["id"]: (bid["allowedActions"], bid["endedBecause"], bid["jobChanged"])
            for bid in ok(caller.get(f"{url}/bids"))["results"]
        } == {
            bid_id: (
                [each for each in ON_BIDS if job.allows(user, each, bid_id)],
                bid.ended_because,
                bid.job_changed,
            )
            for bid_id, bid in job.bids.items()
            if user in (job.client, bid.worker)
        }

    @invariant()
    def the_feed_holds_exactly_the_open_jobs(self):
        assert {job["id"]: job["bidCount"] for job in feed(self.callers["worker 1"])} == {
            job.id: sum(bid.status in LIVE for bid in job.bids.values())
            for job in self.jobs
            if job.status == OPEN
            and not job.is_private
            and ("worker 1", job.client) not in self.blocks
        }

    @invariant()
    def the_database_agrees_and_no_job_has_two_workers(self):
        ids = {name: caller.user.pk for name, caller in self.callers.items()}
        jobs = Job.objects.filter(client__in=ids.values())
        assert {(job.pk, job.status, job.worker_id, job.is_before_staff) for job in jobs} == {
            (job.id, job.status, ids.get(job.worker), job.is_before_staff) for job in self.jobs
        }
        hires = Hire.objects.filter(job__in=jobs).order_by("job", "pk")
        assert list(hires.values_list("job", "bid", "ending")) == [
            (job.id, *hire) for job in self.jobs for hire in job.hires()
        ]
        assert dict(jobs.exclude(hire=None).values_list("pk", "hire__amount")) == {
            job.id: job.agreed for job in self.jobs if job.worker
        }
        bids = Bid.objects.filter(job__in=jobs)
        assert dict(bids.values_list("pk", "status")) == {
            bid_id: bid.status for job in self.jobs for bid_id, bid in job.bids.items()
        }
        assert sorted(bids.filter(status="SELECTED").values_list("job", "worker")) == [
            (job.id, ids[job.worker])
            for job in self.jobs
            if job.status in (AWAITING, *HIRED, "COMPLETED")
        ]

    @invariant()
    def the_clock_alone_or_staff_would_end_every_job(self):
        """Nobody else does a thing from here on. Afterwards it is all rolled back."""
        states = {(job.status, job.was_hired, job.finished, job.trouble) for job in self.jobs}
        if states <= self.states_ended:
            return
        self.states_ended |= states
        unfinished = Job.objects.filter(status__in=UNFINISHED)
        with transaction.atomic():
            # The longest ways are a timeout and an expiry, or a reminder and a stall.
            for _ in range(2):
                sweep_after_a_long_wait(unfinished)
            for job_id in Hire.objects.filter(BEFORE_STAFF).values_list("job", flat=True):
                step, staff = rules.COMPLETE, self.staff.user
                steps.settle(step=step, job_id=job_id, staff=staff, now=timezone.now())
            assert not unfinished.exists()
            transaction.set_rollback(True)

    def teardown(self):
        """Whatever has happened, each unfinished job can also still be completed."""
        if sys.exception():
            return
        self.lift_blocks()
        for job in self.jobs:
            if job.is_before_staff:
                self.settle(job, "resume")
            self.move_on(job, until=("COMPLETED", "CANCELLED", "EXPIRED"))


# tests/jobs/moderation has these.
MODERATION = {JobAction.HELD, JobAction.RELEASED, JobAction.TAKEN_DOWN, JobAction.RESTORED}


def sweep_after_a_long_wait(jobs):
    """Sets these jobs' times back, and so leaves every other job's clock alone."""
    for rows in (Hire.objects.filter(job__in=jobs), jobs):
        times = [each.name for each in rows.model._meta.fields if isinstance(each, DateTimeField)]
        rows.update(**{name: F(name) - LONGER_THAN_ANY_CLOCK for name in times})
    deadlines.sweep(now=timezone.now())


@pytest.mark.slow
def test_random_actions_by_random_users_keep_every_rule(db):
    reconcile.reconcile(reason="Test")
    # Shrinking would outlast the test's time limit, and so hide the failure.
    options = settings(max_examples=6, stateful_step_count=60, phases=[Phase.generate])
    run_state_machine_as_test(Market, settings=options)

    # The run must have been worth something, whichever seeds this version of Hypothesis draws.
    seen = {*NOT_TRIED, *MODERATION, *JobEvent.objects.values_list("action", flat=True)}
    assert len(set(JobAction) - seen) <= 2, set(JobAction) - seen
    assert seen >= {
        step.action for step in (*rules.CHANGE_STEPS, *rules.ACTIONS["no-show"].values())
    }
    assert seen >= {JobAction.NO_SHOW_CONTESTED, JobAction.NO_SHOW_DECIDED}
    assert set(Market.tried) >= {200, 201, 403, 404, 409, "block"}
