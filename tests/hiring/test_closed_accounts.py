import pytest
from django.db import connection
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.models import Job
from jobs.services import transitions
from tests.hiring.steps import (
    AWAITING,
    CLIENT_PHONE,
    OPEN,
    PLACE,
    READY,
    WORKER_PHONE,
    WORKING,
    Deal,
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
    monkeypatch.setattr(transitions, "JOBS_PER_STEP", 2)
    deal, finished = Deal(WORKING), Deal("COMPLETED")
    Job.objects.update(client=deal.owner.user)
    for _ in range(3):
        post(deal.owner)

    suspend(deal.owner)

    assert feed_ids(deal.stranger) == []
    assert Job.objects.filter(status="CANCELLED").count() == 4
    assert read(finished.worker, finished.job)["status"] == "COMPLETED"
    assert heard(deal.worker)[-1] == "JOB_CANCELLED"
    assert results(deal.worker, f"{deal.url}/history")[-1]["by"] == "SYSTEM"


@pytest.mark.parametrize(
    ("status", "told"),
    [(OPEN, "BID_WITHDRAWN"), (AWAITING, "JOB_DECLINED"), (WORKING, "JOB_REOPENED")],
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
    after = results(deal.worker, f"{deal.url}/history")
    assert [{**each, "actor": 0} for each in after] == [{**each, "actor": 0} for each in before]
    assert ok(deal.worker.get(deal.bid_url))["worker"]["completedJobs"] == 1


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
