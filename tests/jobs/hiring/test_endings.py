"""Finishing, disputes and reminders, and what a closed account does to each."""

from datetime import datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from jobs.hiring import deadlines, rules, steps
from jobs.models import Bid, Job
from tests.jobs.hiring.steps import (
    AWAITING,
    OPEN,
    READY,
    WORKING,
    Deal,
    heard,
    price,
    read,
    results,
)
from tests.support.api import Caller, error, ok
from tests.support.factories import StaffFactory
from tests.support.trust import profile

pytestmark = pytest.mark.usefixtures("db")
HOUR, DAY = timedelta(hours=1), timedelta(days=1)


def sweep_after(wait):
    deadlines.sweep(now=timezone.now() + wait)


def finished():
    deal = Deal(WORKING)
    deal.finished = ok(deal.act(deal.worker, "finish"))
    return deal


def test_a_finished_job_completes_after_72_hours_and_both_hear():
    deal = finished()
    at, due = (
        datetime.fromisoformat(deal.finished[key]) for key in ("finishedAt", "autoCompleteAt")
    )
    assert (deal.finished["status"], due - at) == (WORKING, 72 * HOUR)
    assert read(deal.rival, deal.job)["finishedAt"] is None
    error(deal.act(deal.worker, "finish"), 409)

    sweep_after(71.9 * HOUR)
    assert deal.status == WORKING
    sweep_after(72 * HOUR)

    job = read(deal.worker, deal.job)
    assert (job["status"], job["autoCompleteAt"]) == ("COMPLETED", None)
    assert job["completedAt"] == job["updatedAt"] >= deal.finished["autoCompleteAt"]
    assert heard(deal.owner)[-2:] == ["JOB_FINISHED", "JOB_COMPLETED"]
    assert heard(deal.worker)[-1] == "JOB_COMPLETED"


@pytest.mark.parametrize("first", ["read", "dispute"])
def test_automatic_completion_does_not_wait_for_the_sweep(settings, first):
    settings.AUTO_COMPLETE_HOURS = 0.1
    deal = finished()
    with time_machine.travel(timezone.now() + 0.11 * HOUR):
        if first == "dispute":
            error(deal.act(deal.owner, "dispute", reason="Too late"), 409)
            assert Job.objects.get().status == "COMPLETED"
        assert deal.status == "COMPLETED"


def test_automatic_completion_counts_on_both_profiles_and_begins_the_time_for_reviews():
    deal = finished()
    error(deal.act(deal.worker, "reviews", rating=5), 409)
    sweep_after(72 * HOUR)
    completed = timezone.now() + 72 * HOUR

    for party, days, status in [(deal.worker, 13.9, 201), (deal.owner, 14.1, 409)]:
        assert profile(deal.owner, party)["completionRate"] == 1
        with time_machine.travel(completed + days * DAY):
            ok(deal.act(Caller(party.user), "reviews", rating=5), status)


def test_a_dispute_stops_the_clocks_and_both_parties_and_its_reason_is_for_staff():
    deal = finished()
    job = ok(deal.act(deal.owner, "dispute", reason="It still drips"))
    assert (job["status"], job["disputedBy"], job["autoCompleteAt"]) == (WORKING, "CLIENT", None)
    assert job["disputedAt"] == read(deal.worker, deal.job)["disputedAt"] is not None
    assert read(deal.rival, deal.job)["disputedAt"] is None
    assert job["disputeReason"] == "It still drips"
    assert "drips" not in deal.worker.get(deal.url).text

    for caller, action in [
        *((deal.owner, each) for each in ("cancel", "complete", "dispute")),
        *((deal.worker, each) for each in ("cancel", "dispute")),
    ]:
        assert error(deal.act(caller, action, reason="So"), 409)["code"] == "job_disputed"
    sweep_after(400 * DAY)
    assert (deal.history[-1], heard(deal.worker)[-1]) == ("DISPUTED", "JOB_DISPUTED")


def test_a_dispute_needs_a_confirmed_job_and_a_reason_and_is_rate_limited(settings):
    deal = Deal(AWAITING)
    error(deal.act(deal.owner, "dispute", reason="Early"), 409)
    deal.advance_to(READY)
    error(deal.act(deal.rival, "dispute", reason="Not mine"), 403)

    settings.AROUNDU_THROTTLE = True
    for reason in [None, " ", "x" * 1001, ["a"]] * 5:
        assert error(deal.act(deal.worker, "dispute", reason=reason), 400)["attr"] == "reason"
    refusal = error(deal.act(deal.worker, "dispute", reason="Again"), 429)
    assert "20 requests an hour" in refusal["detail"]
    ok(deal.act(deal.owner, "dispute", reason="x" * 1000))


def test_a_quiet_job_gets_one_reminder_after_its_start_and_a_week_later_comes_before_staff():
    deal = Deal(READY, startsAt=(timezone.now() + 10 * DAY).isoformat())
    quiet = len(deal.history)
    for days, taken in [(12.9, 0), (13.1, 1), (20, 1), (20.2, 2), (400, 2)]:
        sweep_after(days * DAY)
        assert deal.history[quiet:] == ["REMINDED", "STALLED"][:taken], days
    assert Job.objects.get().is_before_staff
    assert heard(deal.owner)[-2:] == heard(deal.worker)[-2:] == ["JOB_REMINDER", "JOB_STALLED"]

    # The parties are not held back, and a step of theirs takes it out of the queue.
    ok(deal.act(Caller(deal.worker.user), "start"))
    assert not Job.objects.get().is_before_staff


def test_other_systems_hear_of_each_of_these_steps_but_of_no_reason():
    deal = Deal(AWAITING)
    ok(deal.owner.post(f"{deal.rival_url}/reject"))
    ok(deal.owner.post(f"{deal.bid_url}/unaccept"))
    deal.advance_to(WORKING)
    for wait in (4 * DAY, 12 * DAY):
        sweep_after(wait)
    ok(deal.act(deal.worker, "finish"))
    ok(deal.act(deal.owner, "dispute", reason="It still drips"))
    steps.settle(step=rules.RESUME, job_id=deal.id, staff=StaffFactory(), now=timezone.now())
    sweep_after(73 * HOUR)

    told = results(deal.owner, "/events?size=100")
    assert [each["type"] for each in told[4:]] == [
        *("bid.rejected", "bid.unaccepted", "bid.accepted", "job.confirmed", "job.started"),
        *("job.reminded", "job.stalled", "job.finished", "job.disputed", "job.resumed"),
        "job.completed",
    ]
    assert [each["data"]["agreedPrice"] for each in told[7:]] == [price("110.00")] * 8
    assert "drips" not in str(told)


def test_the_next_worker_inherits_nothing_from_one_who_finished_and_then_left():
    deal = finished()
    ok(deal.act(deal.worker, "cancel"))
    sweep_after(73 * HOUR)
    job = read(deal.owner, deal.job)
    assert (job["status"], job["finishedAt"], job["autoCompleteAt"]) == (OPEN, None, None)


def test_a_client_who_leaves_completes_finished_work_and_a_worker_who_leaves_keeps_it():
    of_client, of_worker = finished(), finished()
    ok(of_client.owner.delete("/me"), 204)
    ok(of_worker.worker.delete("/me"), 204)

    assert read(of_client.worker, of_client.job)["status"] == "COMPLETED"
    assert read(of_worker.owner, of_worker.job)["autoCompleteAt"]
    sweep_after(73 * HOUR)
    assert of_worker.status == "COMPLETED"


@pytest.mark.parametrize("author", ["owner", "worker"])
def test_a_dispute_outlives_either_account_and_its_reason_goes_with_its_author_s(author):
    deal = Deal(READY)
    ok(deal.act(getattr(deal, author), "dispute", reason="Private"))
    for who, left in [("worker" if author == "owner" else "owner", "Private"), (author, "")]:
        ok(getattr(deal, who).delete("/me"), 204)
        job = Job.objects.get()
        assert (job.is_disputed, job.hire.dispute.reason) == (True, left)


def test_reasons_for_cancelling_are_erased_with_their_authors():
    deal = Deal(READY)
    ok(deal.act(deal.worker, "cancel", reason="Private"))
    ok(deal.act(deal.owner, "cancel", reason="Private"))
    Bid.objects.update(message="")

    ok(deal.worker.delete("/me"), 204)
    assert ok(deal.owner.get(deal.bid_url))["cancelReason"] is None
    assert read(deal.owner, deal.job)["cancelReason"] == "Private"
    ok(deal.owner.delete("/me"), 204)
    assert Job.objects.get().cancel_reason == ""
