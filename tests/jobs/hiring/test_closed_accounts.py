import pytest
from django.db import connection
from django.utils import timezone

from aroundu.accounts.services import users
from aroundu.core import time_slice
from aroundu.core.models import OutboxItem
from jobs.hiring import closing
from jobs.models import IdempotencyKey, Job, Notification
from tests.jobs.hiring.steps import (
    AWAITING,
    CLIENT_PHONE,
    OPEN,
    PLACE,
    READY,
    WORKER_PHONE,
    WORKING,
    Deal,
    bid,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.support.api import job_body, ok

pytestmark = pytest.mark.usefixtures("db")


def suspend(caller):
    users.suspend(user=caller.user, now=timezone.now())


def tables_that_hold(text, among):
    with connection.cursor() as cursor:

        def holds(table):
            cursor.execute(f"SELECT FROM {table} row WHERE strpos(row::text, %s) > 0", [text])
            return cursor.rowcount

        return [table for table in among if holds(table)]


def test_suspending_a_client_cancels_every_unfinished_job_and_tells_the_workers(monkeypatch):
    monkeypatch.setattr(closing, "JOBS_PER_BATCH", 2)
    deal, finished = Deal(WORKING), Deal("COMPLETED")
    Job.objects.update(client=deal.owner.user)
    for _ in range(3):
        post(deal.owner)

    suspend(deal.owner)
    closing.CLOSURES.deliver()

    assert feed_ids(deal.stranger) == []
    assert Job.objects.filter(status="CANCELLED").count() == 4
    assert read(finished.worker, finished.job)["status"] == "COMPLETED"
    assert heard(deal.worker)[-1] == "JOB_CANCELLED"
    assert results(deal.worker, f"{deal.url}/history")[-1]["by"] == "SYSTEM"


@pytest.mark.parametrize(
    ("status", "told"),
    [(OPEN, "BID_WITHDRAWN"), (AWAITING, "JOB_DECLINED"), (WORKING, "WORKER_LEFT")],
)
def test_suspending_a_worker_withdraws_their_bids_and_reopens_their_jobs(status, told):
    deal = Deal(status)
    suspend(deal.worker)
    job = read(deal.owner, deal.job)
    assert (job["status"], job["worker"], deal.bid_statuses[0]) == (OPEN, None, "WITHDRAWN")
    assert job["bidCount"] == deal.bid_statuses.count("PENDING")
    assert heard(deal.owner)[-1] == told
    assert feed_ids(deal.stranger) == [deal.id]


def test_deleting_a_client_erases_what_is_personal_and_leaves_the_workers_history_whole():
    home = (32.081234, 34.781234)
    terms = {"at": home, "description": "Key under the mat", "place": PLACE}
    deal = Deal("COMPLETED", hideExactLocation=True, **terms)
    unbid = job_body(title="Mind my dog", **terms)
    ok(deal.owner.post("/jobs", unbid, HTTP_IDEMPOTENCY_KEY="my-own-key"), 201)
    before = results(deal.worker, f"{deal.url}/history")
    assert read(deal.worker, deal.job)["description"] == "Key under the mat"
    secrets = ["32.081234", "under the mat", "Olive Oven", "my dog", "my-own-key", CLIENT_PHONE]
    # Lookups name no user, and are shared by everyone who asks about the place.
    tables = [name for name in connection.introspection.table_names() if "lookup" not in name]
    assert all(tables_that_hold(secret, tables) for secret in secrets)

    ok(deal.owner.delete("/me"), 204)

    assert [tables_that_hold(secret, tables) for secret in secrets] == [[]] * len(secrets)
    [job] = results(deal.worker, "/jobs")
    assert job == read(deal.worker, deal.job)
    assert (job["title"], job["status"]) == ("Fix a tap", "COMPLETED")
    assert (job["agreedPrice"], job["client"]["name"]) == (price("110.00"), "Deleted user")
    blurred = {"latitude": 32.1, "longitude": 34.8, "address": "", "city": "Tel Aviv"}
    assert job["location"] == blurred
    *after, erasure = results(deal.worker, f"{deal.url}/history")
    assert erasure["action"] == "ERASED"
    assert [{**each, "actor": 0} for each in after] == [{**each, "actor": 0} for each in before]
    assert ok(deal.worker.get(deal.bid_url))["worker"]["completedJobs"] == 1


def test_a_deleted_client_s_hidden_job_tells_its_bidders_neither_whose_it_was_nor_its_offset():
    deal = Deal(AWAITING, hideExactLocation=True, at=(32.081234, 34.781234))
    ok(deal.owner.delete("/me"), 204)
    for bidder in (deal.worker, deal.rival):
        job = read(bidder, deal.job)
        assert job["client"] is None
        assert job["location"] == {"latitude": 32.1, "longitude": 34.8, "city": "Tel Aviv"}
    history = results(deal.worker, f"{deal.url}/history")
    assert [each["actor"] for each in history if each["by"] == "CLIENT"] == [None, None]


@pytest.mark.parametrize(("status", "afterwards"), [(READY, OPEN), ("COMPLETED", "COMPLETED")])
def test_deleting_a_worker_erases_their_messages_and_leaves_the_clients_history(status, afterwards):
    deal = Deal(status)
    before = deal.history
    ok(deal.worker.delete("/me"), 204)

    assert (deal.status, deal.history[: len(before)]) == (afterwards, before)
    their_bid = ok(deal.owner.get(deal.bid_url))
    assert (their_bid["message"], their_bid["worker"]["name"]) == ("", "Deleted user")
    assert their_bid["price"] == price("110.00")
    assert WORKER_PHONE not in str(read(deal.owner, deal.job))


def test_a_large_account_is_out_at_once_and_erased_in_bounded_batches(owner, worker, monkeypatch):
    monkeypatch.setattr(closing, "JOBS_PER_BATCH", 2)
    monkeypatch.setattr(closing, "ROWS_PER_BATCH", 1)
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    for number in range(5):
        body = job_body(description="Key under the mat")
        bid(worker, ok(owner.post("/jobs", body, HTTP_IDEMPOTENCY_KEY=str(number)), 201))

    ok(owner.delete("/me"), 204)

    assert owner.get("/me").status_code == 401
    still_open = [len(feed_ids(worker))]
    while closing.CLOSURES.waiting().exists():
        closing.CLOSURES.deliver()
        still_open.append(len(feed_ids(worker)))
    assert sorted(set(still_open)) == [0, 1, 3]
    assert not Job.objects.exclude(description="").exists()
    assert not IdempotencyKey.objects.exists()
    assert not Notification.objects.filter(user=owner.user).exists()
    assert heard(worker) == ["JOB_CANCELLED"] * 5


def test_a_worker_with_many_bids_is_erased_in_batches(owner, worker, monkeypatch):
    monkeypatch.setattr(closing, "JOBS_PER_BATCH", 2)
    for _ in range(5):
        bid(worker, post(owner), message="Ring twice")
    ok(worker.delete("/me"), 204)
    assert len(results(owner, "/bids?status=PENDING")) == 3
    closing.CLOSURES.deliver()
    bids = results(owner, "/bids")
    assert [(each["status"], each["message"]) for each in bids] == [("WITHDRAWN", "")] * 5


def test_a_small_account_leaves_nothing_for_a_worker_to_do(owner):
    post(owner)
    ok(owner.delete("/me"), 204)
    assert not OutboxItem.objects.filter(kind=closing.CLOSURES.name).exists()


def test_reinstating_stops_a_suspension_that_is_half_done(owner, worker, monkeypatch):
    monkeypatch.setattr(closing, "JOBS_PER_BATCH", 2)
    for _ in range(3):
        post(owner)
    suspend(owner)
    users.reinstate(user=owner.user)
    closing.CLOSURES.deliver()
    assert len(feed_ids(worker)) == 1
    assert not closing.CLOSURES.waiting().exists()
