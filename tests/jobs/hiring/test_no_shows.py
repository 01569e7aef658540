"""Whoever is left or stood up keeps their record, is told what happened, and can review."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.core.clock import iso
from tests.admin.support import CONTESTS, DISPUTES, VERDICTS, Staff, staff_who_may
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import OPEN, READY, WORKING, Deal, bid, feed_ids, heard, read, results
from tests.support.api import Caller, error, ok
from tests.support.factories import StaffFactory
from tests.support.trust import onlooker, profile, review, say

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


def wait(clock, deal, time):
    clock.shift(time)
    for name in ("owner", "worker", "rival", "stranger"):
        setattr(deal, name, Caller(getattr(deal, name).user))


def overdue(clock, **terms):
    deal = Deal(READY, **terms)
    wait(clock, deal, DAY + MINUTE)
    return deal


def rates(deal):
    """The client's and the worker's."""
    return [profile(onlooker(), each)["completionRate"] for each in (deal.owner, deal.worker)]


@pytest.mark.parametrize(("start", "due"), [(60 * MINUTE, 90 * MINUTE), (None, DAY)])
def test_a_no_show_can_be_reported_only_once_it_is_due(clock, start, due):
    deal = Deal(READY, startsAt=start and iso(timezone.now() + start))
    wait(clock, deal, due - MINUTE)
    assert error(deal.act(deal.owner, "no-show"), 409)["code"] == "too_early"
    assert "no-show" not in read(deal.worker, deal.job)["allowedActions"]
    wait(clock, deal, 2 * MINUTE)
    assert "no-show" in read(deal.worker, deal.job)["allowedActions"]
    assert deal.act(deal.rival, "no-show").status_code == 403
    ok(deal.act(deal.worker, "start"))
    assert error(deal.act(deal.owner, "no-show"), 409)["code"] == "wrong_state"


def test_an_absent_workers_job_reopens_and_it_counts_against_them_alone(clock):
    deal = overdue(clock)
    job = ok(deal.act(deal.owner, "no-show"))
    assert (job["status"], job["canReview"], rates(deal)) == (OPEN, True, [None, 0])
    assert feed_ids(deal.stranger) == [deal.id]
    assert (heard(deal.worker)[-1], heard(deal.rival)[-1]) == ("NO_SHOW_REPORTED", "JOB_REOPENED")
    theirs = read(deal.worker, deal.job)
    assert (theirs["myBid"]["endedBecause"], theirs["canReview"]) == ("WORKER_NO_SHOW", False)
    assert theirs["allowedActions"] == ["bid", "dispute"]
    assert read(deal.rival, deal.job)["hires"] == []
    assert deal.act(deal.worker, "reviews", rating=1).status_code == 403
    assert review(deal.owner, deal, 1)["published"]
    assert profile(onlooker(), deal.worker)["rating"] == {"average": 1, "count": 1}

    wait(clock, deal, 14 * DAY)
    assert error(deal.act(deal.worker, "dispute", reason="I came"), 409)["code"] == "too_late"


@pytest.mark.parametrize(
    ("verdict", "after", "reviews"),
    [("uphold", [0, 1], 1), ("excuse", [None, None], 0), ("reverse", [None, 0], 0)],
)
def test_an_absent_clients_job_is_cancelled_and_they_can_contest_it(clock, verdict, after, reviews):
    deal, staff = overdue(clock), staff_who_may("change_dispute", "read_conversations")
    say(deal.owner, deal.bid_url, "I am at the door")
    assert ok(deal.act(deal.worker, "no-show"))["status"] == "CANCELLED"
    review(deal.worker, deal, 1)
    assert rates(deal) == [0, 1]
    assert deal.act(deal.worker, "dispute", reason="Mine").status_code == 409
    ok(deal.act(deal.owner, "dispute", reason="I was home"))
    assert deal.act(deal.owner, "dispute", reason="Again").status_code == 409
    assert heard(deal.worker)[-1] == "NO_SHOW_CONTESTED"
    assert "I was home" not in str(read(deal.worker, deal.job))

    [case] = staff.listed(CONTESTS)
    page = staff.get(f"{CONTESTS}{case.pk}/change/").text
    assert "I was home" in page
    assert "I am at the door" in page
    act = f"{CONTESTS}{case.pk}/act/{verdict}/"
    assert staff_who_may("view_dispute").post(act, {"confirmed": "1"}).status_code == 403
    staff.act(CONTESTS, verdict, case, reason="We read the messages")
    assert (staff.listed(CONTESTS), staff.listed(VERDICTS), rates(deal)) == ([], [case], after)
    assert profile(onlooker(), deal.owner)["rating"]["count"] == reviews
    for party in (deal.owner, deal.worker):
        [shown] = read(party, deal.job)["hires"][0]["cases"]
        assert (shown["verdictReason"], heard(party)[-1]) == (
            "We read the messages",
            "NO_SHOW_DECIDED",
        )


@pytest.mark.parametrize("order", [1, -1])
def test_a_no_show_against_a_start_lets_only_the_first_through(postgres_server, clock, order):
    deal = overdue(clock)
    calls = [lambda: deal.act(deal.owner, "no-show"), lambda: deal.act(deal.worker, "start")]
    hold = f"SELECT FROM jobs WHERE id = {deal.id} FOR UPDATE"
    answers = race(postgres_server, hold, *calls[::order])
    assert [each.status_code for each in answers] == [200, 409]
    assert (deal.status, rates(deal)[1]) == ((OPEN, 0) if order == 1 else (WORKING, None))


def test_a_client_is_told_that_the_worker_left_and_reviews_each_one_who_did(db):
    deal = Deal(READY)
    ok(deal.act(deal.worker, "cancel"))
    assert heard(deal.owner)[-1] == "WORKER_LEFT"
    ok(deal.owner.post(f"/bids/{bid(deal.rival, deal.job)['id']}/accept"))
    ok(deal.act(deal.rival, "confirm"))
    job = ok(deal.act(deal.owner, "complete"))
    done, left = job["hires"]
    assert (left["ending"], left["otherParty"]["id"]) == ("WORKER_LEFT", deal.worker.user.pk)
    assert review(deal.owner, deal, 2, hireId=left["id"])["userId"] == deal.worker.user.pk
    assert deal.act(deal.rival, "reviews", rating=1, hireId=left["id"]).status_code == 404
    assert review(deal.owner, deal)["hireId"] == done["id"]
    assert not read(deal.owner, deal.job)["canReview"]


def test_a_worker_whose_hidden_client_cancels_can_review_them(db):
    deal = Deal(READY, hideExactLocation=True)
    ok(deal.act(deal.owner, "cancel"))
    [hire] = read(deal.worker, deal.job)["hires"]
    assert (hire["endedBy"], hire["otherParty"]) == ("CLIENT", None)
    assert deal.act(deal.owner, "reviews", rating=1).status_code == 409
    review(deal.worker, deal, 2)
    assert len(results(deal.owner, f"{deal.url}/reviews")) == 1
    assert results(deal.rival, f"{deal.url}/reviews") == []


@pytest.mark.parametrize("verdict", ["complete", "cancel", "reopen", "resume"])
def test_the_parties_see_that_staff_decided_and_why_and_the_record_stays(db, verdict):
    deal, staff = Deal(WORKING), Staff(StaffFactory())
    say(deal.worker, deal.bid_url, "The pipe was rotten")
    ok(deal.act(deal.owner, "dispute", reason="It still drips"))
    staff.post(f"{DISPUTES}{deal.id}/act/{verdict}/", {"confirmed": "1", "reason": "Both agree"})
    for party in (deal.owner, deal.worker):
        [case] = read(party, deal.job)["hires"][0]["cases"]
        assert (case["raisedBy"], case["verdictReason"]) == ("CLIENT", "Both agree")
        assert case["verdict"].lower().startswith(verdict)
    assert "Both agree" not in str(read(deal.rival, deal.job))
    [case] = staff.listed(VERDICTS)
    page = staff.get(f"{VERDICTS}{case.pk}/change/").text
    for text in ("The pipe was rotten", "It still drips", "Both agree", staff.user.email):
        assert text in page
    assert staff_who_may("view_job").get(f"{VERDICTS}{case.pk}/change/").status_code == 403
