import json
from datetime import timedelta

import pytest
import time_machine

from jobs import tasks
from jobs.models import Job, JobEvent, Notification
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import CLIENT_PHONE, PLACE, WORKING, Deal, heard, results
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory
from tests.support.trust import exported, onlooker, profile, report, review, say

NO_RATING = {"average": None, "count": 0}


@pytest.fixture
def deal(db):
    return Deal("COMPLETED")


def ratings(caller, path):
    return [each["rating"] for each in results(caller, f"{path}/reviews")]


def announced():
    events = JobEvent.objects.filter(action="REVIEW_PUBLISHED")
    return sorted(events.values_list("party", flat=True))


def test_a_review_is_its_authors_alone_until_both_have_written(deal):
    workers_page = f"/users/{deal.worker.user.pk}"
    first = review(deal.owner, deal, 2, text="Late")
    assert not first["published"]
    assert results(deal.owner, f"{deal.url}/reviews") == [first]
    assert ratings(deal.worker, deal.url) == ratings(deal.rival, deal.url) == []
    for caller in (deal.worker, onlooker()):
        assert ratings(caller, workers_page) == []
        assert profile(caller, deal.worker)["rating"] == NO_RATING
    assert ok(deal.worker.get(deal.bid_url))["worker"]["rating"] == NO_RATING
    assert exported(deal.worker)["reviews"] == announced() == []
    assert "REVIEW_RECEIVED" not in heard(deal.worker)
    error(deal.worker.post("/reports", {"reason": "x", "reviewId": first["id"]}), 404)

    assert review(deal.worker, deal, 4)["published"]
    assert ratings(deal.worker, deal.url) == ratings(deal.rival, deal.url) == [4, 2]
    assert results(onlooker(), f"{workers_page}/reviews") == [{**first, "published": True}]
    assert first["author"] == {"id": deal.owner.user.pk, "name": "Sample Client"}
    assert profile(onlooker(), deal.owner)["rating"] == {"average": 4, "count": 1}
    assert [each["rating"] for each in exported(deal.worker)["reviews"]] == [2, 4]
    assert announced() == ["CLIENT", "WORKER"]
    for caller in (deal.owner, deal.worker):
        assert heard(caller).count("REVIEW_RECEIVED") == 1
    history = ok(deal.owner.get(f"{deal.url}/history"))
    assert history["results"][-1]["action"] == "COMPLETED"


def test_after_14_days_a_lone_review_is_out_and_the_other_is_too_late(deal):
    review(deal.owner, deal, 2)
    deadline = Job.objects.get().completed_at + timedelta(days=14)
    with time_machine.travel(deadline - timedelta(seconds=1), tick=False):
        tasks.publish_reviews()
        assert ratings(Caller(deal.worker.user), deal.url) == announced() == []
    with time_machine.travel(deadline, tick=False):
        worker = Caller(deal.worker.user)
        assert profile(worker, worker)["rating"] == {"average": 2, "count": 1}
        assert error(worker.post(f"{deal.url}/reviews", {"rating": 1}), 409)["code"] == "too_late"
        tasks.publish_reviews()
        tasks.publish_reviews()
    assert announced() == ["CLIENT"]
    told = Notification.objects.filter(kind="REVIEW_RECEIVED")
    assert [each.user for each in told] == [deal.worker.user]
    # A host whose clock is behind must not let the worker answer what they have now read.
    error(deal.worker.post(f"{deal.url}/reviews", {"rating": 1}), 409)


def test_only_the_parties_of_a_completed_job_write_and_only_once(db, settings):
    deal = Deal(WORKING)

    def refusal(caller, status, **body):
        return error(caller.post(f"{deal.url}/reviews", body or {"rating": 5}), status)

    assert refusal(deal.owner, 409)["code"] == "wrong_state"
    deal.advance_to("COMPLETED")
    refusal(deal.rival, 403)
    refusal(deal.stranger, 404)
    for rating in (0, 6, 4.5, True, None, "five"):
        assert refusal(deal.owner, 400, rating=rating)["attr"] == "rating"
    assert refusal(deal.owner, 400, rating=5, text="x" * 2001)["attr"] == "text"
    review(deal.owner, deal)
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"reviews": 1}
    assert refusal(deal.owner, 409)["code"] == "already_reviewed"
    refusal(deal.owner, 429)


def test_two_reviews_at_once_publish_each_other_and_a_double_click_makes_one(deal, postgres_server):
    calls = [
        lambda caller=caller: caller.post(f"{deal.url}/reviews", {"rating": 5})
        for caller in (deal.owner, Caller(deal.owner.user), deal.worker)
    ]
    answers = race(postgres_server, "LOCK reviews IN EXCLUSIVE MODE", *calls)
    assert [answer.status_code for answer in answers] == [201, 409, 201]
    assert ratings(deal.rival, deal.url) == [5, 5]
    assert announced() == ["CLIENT", "WORKER"]


def test_nothing_public_ties_a_hidden_job_to_its_client_or_place(db):
    owner = Caller(ClientFactory(pk=987654321, phone=CLIENT_PHONE))
    deal = Deal(WORKING, owner=owner, place=PLACE, hideExactLocation=True)
    clients_page, workers_page = (f"/users/{each.user.pk}" for each in (deal.owner, deal.worker))
    before = profile(onlooker(), deal.owner)
    deal.advance_to("COMPLETED")
    review(deal.owner, deal, 5)
    review(deal.worker, deal, 3)
    assert ratings(deal.owner, deal.url) == ratings(deal.worker, deal.url) == [3, 5]
    assert ratings(deal.rival, deal.url) == ratings(onlooker(), clients_page) == []
    assert profile(onlooker(), deal.owner) == before

    report(deal.rival, messageId=say(deal.owner, deal.rival_url)["id"])
    ok(deal.rival.post("/me/blocks", {"jobId": deal.id}), 201)
    paths = [f"{deal.rival_url}/messages", "/me/blocks"]
    public = [ok(onlooker().get(path)) for path in (workers_page, f"{workers_page}/reviews")]
    theirs = exported(deal.rival)
    del theirs["profile"]["location"]  # Every sample user lives in that street.
    all_known = json.dumps([theirs, public, *(ok(deal.rival.get(path)) for path in paths)])
    assert "Which floor?" in all_known
    for secret in ("987654321", "Sample Client", CLIENT_PHONE, "Sample Street", PLACE["name"]):
        assert secret not in all_known

    [shown] = results(onlooker(), f"{workers_page}/reviews")
    assert (shown["rating"], shown["author"], shown["jobId"]) == (5, None, None)
    ok(deal.owner.delete("/me"), 204)
    assert results(onlooker(), f"{workers_page}/reviews") == [shown]
