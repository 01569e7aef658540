"""What a notification says, how many are unread, and who is spared one."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection, transaction

from jobs.hiring import closing
from jobs.models import Notification
from jobs.notifications import alerts, inbox
from tests.jobs.hiring.steps import AWAITING, READY, WORKING, Deal, heard, results
from tests.support.api import error, ok
from tests.support.stack import wait_until

pytestmark = pytest.mark.usefixtures("db")


def told(caller, *fields):
    return [tuple(map(each.get, fields)) for each in reversed(results(caller, "/notifications"))]


def id_of(url):
    return int(url.rpartition("/")[2])


def test_each_keeps_the_title_of_its_time_until_the_client_is_erased(monkeypatch):
    deal = Deal()
    ok(deal.owner.patch(deal.url, {"title": "Second"}))
    for bidder in (deal.worker, deal.rival):
        bidder.user.notifications.update(read=True)
    ok(deal.owner.patch(deal.url, {"title": "Third"}))
    ok(deal.owner.delete(deal.url), 204)
    assert told(deal.owner, "jobTitle") == [("Fix a tap",)] * 2
    assert told(deal.worker, "jobTitle") == [("Second",), ("Third",), ("Third",)]

    another = Deal()
    monkeypatch.setattr(closing, "ROWS_PER_BATCH", 2)
    ok(deal.owner.delete("/me"), 204)
    closing.CLOSURES.deliver()
    assert told(deal.worker, "jobTitle") == told(deal.rival, "jobTitle") == [(None,)] * 3
    assert told(another.owner, "jobTitle") == [("Fix a tap",)] * 2


def test_no_title_is_stored_during_or_after_its_client_s_deletion(postgres_server):
    deal = Deal()

    def delete():
        try:
            return deal.owner.delete("/me")
        finally:
            connection.close()

    with ThreadPoolExecutor() as pool, postgres_server.connect() as watcher:
        with transaction.atomic():
            inbox.send([(deal.stranger.user.pk, deal.id, "JOB_NEARBY")])
            deletion = pool.submit(delete)
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            wait_until(lambda: deletion.done() or watcher.execute(waiting).fetchall())
        ok(deletion.result(), 204)
    assert heard(deal.worker) == ["JOB_CANCELLED"]
    assert set(Notification.objects.values_list("job_title", flat=True)) == {""}


def test_an_export_of_them_does_not_name_a_hidden_job_s_client():
    deal = Deal(AWAITING, hideExactLocation=True)
    export = json.loads(b"".join(deal.worker.get("/me/export").streaming_content))
    [accepted] = export["notifications"]
    assert accepted["jobTitle"] == "Fix a tap"
    assert not [name for name in accepted if "author" in name.lower()]


def test_each_names_a_bid_that_its_reader_may_open():
    deal = Deal(READY)
    own, rivals = id_of(deal.bid_url), id_of(deal.rival_url)
    assert told(deal.owner, "bidId") == [(own,), (rivals,), (own,)]
    assert told(deal.worker, "kind", "bidId") == [("BID_ACCEPTED", own)]
    assert told(deal.rival, "kind", "bidId") == [("BID_REJECTED", rivals)]


def test_the_unread_count_and_reading_all_cover_every_page():
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "finish"))
    inbox.send([(deal.owner.user.pk, deal.id, "BID_UPDATED")] * 23)
    callers = [deal.owner, deal.worker]

    def unread():
        return [ok(each.get("/notifications"))["unreadCount"] for each in callers]

    assert unread() == [28, 1]
    for body in ({}, {"all": False}):
        refusal = error(deal.owner.post("/notifications/read", body), 400)
        assert (refusal["code"], refusal["attr"]) == ("required", "ids")
    ok(deal.owner.post("/notifications/read", {"all": True}), 204)
    assert unread() == [0, 1]


@pytest.mark.parametrize(("status", "action"), [(AWAITING, "decline"), (WORKING, "cancel")])
def test_a_reopened_job_is_new_only_to_those_who_never_bid_on_it(status, action):
    deal = Deal(status)
    alerts.ALERTS.deliver()
    workers = [deal.worker, deal.rival, deal.stranger]
    for worker in workers:
        search = {"latitude": 32.08, "longitude": 34.78, "radius": 5}
        ok(worker.post("/saved-searches", search), 201)
    Notification.objects.all().delete()

    ok(deal.act(deal.worker, action))
    alerts.ALERTS.deliver()

    assert [heard(each) for each in workers] == [[], ["JOB_REOPENED"], ["JOB_NEARBY"]]


def test_accepting_and_taking_it_back_does_not_alert_the_neighbourhood_again():
    deal = Deal(AWAITING)
    alerts.ALERTS.deliver()
    search = {"latitude": 32.08, "longitude": 34.78, "radius": 5}
    ok(deal.stranger.post("/saved-searches", search), 201)
    ok(deal.owner.post(f"{deal.bid_url}/unaccept"))
    alerts.ALERTS.deliver()
    assert heard(deal.stranger) == []
