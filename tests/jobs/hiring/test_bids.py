import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from jobs.models import Job
from tests.jobs.hiring.steps import (
    AWAITING,
    OPEN,
    READY,
    Deal,
    bid,
    feed,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory, JobFactory, WorkerFactory

pytestmark = pytest.mark.usefixtures("db")


def test_a_worker_has_one_live_bid_and_can_edit_withdraw_and_bid_again(owner, worker):
    job = post(owner)
    first = bid(worker, job, message="Today")
    url = f"/bids/{first['id']}"
    again = worker.post(f"/jobs/{job['id']}/bids", {"price": price("1.00")})
    assert error(again, 409)["code"] == "already_bid"

    edited = ok(worker.patch(url, {"price": price("95.5", "ils")}))
    assert (edited["price"], edited["message"]) == (price("95.50"), "Today")
    ok(worker.patch(url, {"message": "Today"}))
    assert ok(worker.post(f"{url}/withdraw"))["status"] == "WITHDRAWN"
    for refused in (worker.post(f"{url}/withdraw"), worker.patch(url, {"message": "x"})):
        error(refused, 409)
    error(owner.post(f"{url}/accept"), 409)

    second = bid(worker, job, "80.00")
    summary = ("id", "status", "price", "hourlyRate", "endedBecause", "jobChanged")
    assert read(worker, job)["myBid"] == {key: second[key] for key in summary}
    assert [each["id"] for each in results(worker, "/bids?status=pending")] == [second["id"]]
    assert heard(owner) == ["BID_PLACED", "BID_UPDATED", "BID_WITHDRAWN", "BID_PLACED"]


def test_a_bid_is_in_the_jobs_currency_which_cannot_change_under_it(owner, worker):
    job = post(owner)
    url, in_euros = f"/jobs/{job['id']}", {"price": price("30.00", "EUR")}
    assert "ILS" in error(worker.post(f"{url}/bids", in_euros), 400)["detail"]
    bid_url = f"/bids/{bid(worker, job)['id']}"
    assert error(worker.patch(bid_url, in_euros), 400)["attr"] == "price.currency"

    refused = owner.patch(url, {**in_euros, "skills": ["tiling"]})
    assert error(refused, 409)["code"] == "job_has_bids"
    edited = ok(owner.patch(url, {"price": price("200.00")}))
    assert (edited["bidCount"], edited["skills"]) == (1, job["skills"])

    ok(worker.post(f"{bid_url}/withdraw"))
    ok(owner.patch(url, in_euros))
    assert ok(worker.get(bid_url))["price"] == price("110.00")


def test_the_client_sees_every_bid_with_completed_jobs_and_a_worker_only_their_own():
    deal = Deal("COMPLETED")
    job = post(deal.owner)
    veteran, newcomer = bid(deal.worker, job), bid(deal.rival, job)
    url = f"/jobs/{job['id']}/bids"

    bidders = [each["worker"] for each in results(deal.owner, url)]
    assert [(each["id"], each["name"], each["completedJobs"]) for each in bidders] == [
        (deal.rival.user.pk, "Sample Worker", 0),
        (deal.worker.user.pk, "Sample Worker", 1),
    ]
    assert results(deal.worker, url) == [veteran]
    assert results(deal.stranger, url) == []
    other_client, theirs = Caller(ClientFactory()), f"/bids/{newcomer['id']}"
    error(other_client.get(url), 404)
    assert results(other_client, "/bids") == []
    for outsider in (deal.worker, other_client):
        error(outsider.get(theirs), 404)
        error(outsider.patch(theirs, {"message": "x"}), 404)
        error(outsider.post(f"{theirs}/accept"), 404)
        error(outsider.post(f"{theirs}/withdraw"), 404)
    error(deal.rival.post(f"{theirs}/accept"), 403)
    error(deal.owner.post(f"{theirs}/withdraw"), 403)
    error(deal.owner.post(url, {"price": price("1.00")}), 403)


def test_bid_count_and_popularity_follow_at_once_in_the_feed_and_its_cache(owner, worker):
    quiet, busy = post(owner)["id"], post(owner)

    def scores():
        return [(job["bidCount"], job["popularityScore"]) for job in feed(worker)]

    assert scores() == [(0, 0), (0, 0)]
    placed = bid(worker, busy)
    assert scores() == [(0, 0), (1, 3)]
    assert feed_ids(worker, "sortBy=popularity") == [busy["id"], quiet]
    ok(worker.post(f"/bids/{placed['id']}/withdraw"))
    assert scores() == [(0, 0), (0, 0)]
    assert feed_ids(worker, "sortBy=popularity") == [quiet, busy["id"]]


def test_the_bid_count_outlasts_a_stale_save_and_sql_run_by_hand(owner, worker):
    job = post(owner)

    def counts():
        return read(owner, job)["bidCount"], feed(worker)[0]["bidCount"]

    stale = Job.objects.get()
    bid(worker, job)
    stale.save()
    assert counts() == (1, 1)
    Job.objects.update(bid_count=7)
    assert counts() == (1, 1)
    with connection.cursor() as cursor:
        cursor.execute("TRUNCATE bids CASCADE")
    assert counts() == (0, 0)


def test_an_accepted_bid_cannot_be_raised_and_withdrawing_it_declines_until_confirmed():
    deal = Deal(AWAITING)
    error(deal.worker.patch(deal.bid_url, {"price": price("999.00")}), 409)
    ok(deal.worker.post(f"{deal.bid_url}/withdraw"))
    assert (deal.status, deal.history[-1]) == (OPEN, "DECLINED")

    ok(deal.owner.post(f"{deal.rival_url}/accept"))
    ok(deal.act(deal.rival, "confirm"))
    error(deal.rival.post(f"{deal.rival_url}/withdraw"), 409)
    assert deal.status == READY


def test_a_client_can_accept_on_condition_that_the_price_is_still_the_one_they_saw():
    deal = Deal()
    ok(deal.worker.patch(deal.bid_url, {"price": price("500.00")}))
    refused = deal.owner.post(f"{deal.bid_url}/accept", {"price": price("110.00")})
    assert error(refused, 409)["detail"] == "The bid is now 500.00 ILS."
    ok(deal.owner.post(f"{deal.bid_url}/accept", {"price": price("500")}))


def test_a_worker_can_confirm_on_condition_that_the_price_is_still_the_one_they_saw():
    deal = Deal(AWAITING)
    confirm = f"{deal.url}/confirm"
    refusal = error(deal.worker.post(confirm, {"acceptedPrice": price("130")}), 409)
    assert (refusal["code"], deal.status) == ("price_changed", AWAITING)
    job = ok(deal.worker.post(confirm, {"acceptedPrice": price("110")}))
    assert job["agreedPrice"] == price("110.00")


def test_a_list_of_bids_can_keep_the_unread_and_bring_each_job_as_the_caller_sees_it():
    deal = Deal(READY, hideExactLocation=True)
    for caller in (deal.owner, deal.worker, deal.rival):
        assert results(caller, "/bids?withJob=true")[0]["job"] == read(caller, deal.job)
        assert "job" not in results(caller, "/bids")[0]
    ok(deal.rival.post(f"{deal.rival_url}/messages", {"text": "Next time?"}), 201)
    assert results(deal.owner, "/bids?unread=true") == [ok(deal.owner.get(deal.rival_url))]
    assert results(deal.rival, "/bids?unread=true&withJob=true") == []
    assert error(deal.owner.get("/bids?unread=maybe"), 400)["attr"] == "unread"


def test_pages_of_bids_and_assigned_jobs_take_the_same_queries_whatever_their_size(owner, worker):
    jobs = [{"id": JobFactory(client=owner.user).pk} for _ in range(4)]
    for job in jobs:
        bid(Caller(WorkerFactory()), jobs[-1])
        ok(owner.post(f"/bids/{bid(worker, job)['id']}/accept"))

    of_bids = ["bids", "profiles"]
    for caller, path, expected in [
        (worker, "/bids", ["user", *of_bids]),
        (worker, "/jobs", ["user", "jobs", "dealings"]),
        (owner, f"/jobs/{jobs[-1]['id']}/bids", ["user", *of_bids]),
        (owner, f"/jobs/{jobs[-1]['id']}/history", ["user", "job", "dealings", "events"]),
    ]:
        results(caller, path)
        for size in (1, 4):
            with CaptureQueriesContext(connection) as queries:
                assert len(results(caller, f"{path}?size={size}")) == size
            assert len(queries) == len(expected), path
