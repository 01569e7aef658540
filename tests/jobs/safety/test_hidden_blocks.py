"""Nothing that a worker sees on a hidden job depends on who its client is."""

import json
from datetime import timedelta

import pytest
from django.utils import timezone

from jobs.integrations.models import EventBatch
from jobs.notifications.alerts import ALERTS
from jobs.notifications.mail import digest
from jobs.trust.messages import delivery
from tests.jobs.hiring.steps import AWAITING, OPEN, READY, Deal, bid, heard, post, read, results
from tests.support.api import error, ok
from tests.support.trust import block, exported, review, say

pytestmark = pytest.mark.usefixtures("db")
THREAT = "Sample threat"


def a_while_ago():
    return timezone.now() - timedelta(minutes=1)


def everything_of(caller):
    """All that is stored for, pushed to or mailed to the caller."""
    user, since = caller.user, a_while_ago()
    pushed = [frame for *_, frame in delivery.catch_up([user.pk], since)]
    mail = str(digest.values_for(user, since=since, until=timezone.now()))
    return json.dumps([exported(caller), results(caller, "/notifications"), pushed, mail])


def without_ids(answer):
    if isinstance(answer, list):
        return [without_ids(each) for each in answer]
    if isinstance(answer, dict):
        own = ("id", "Id", "At", "location")
        return {key: without_ids(each) for key, each in answer.items() if not key.endswith(own)}
    return answer


def test_a_blocked_worker_sees_no_difference_and_the_client_sees_nothing(owner):
    deal = Deal()
    block(deal.owner, deal.worker)
    blockers, anothers = (post(each, hideExactLocation=True) for each in (deal.owner, owner))

    def clients_view():
        url = f"/jobs/{blockers['id']}"
        lists = ("/bids", f"{url}/bids", f"{url}/history", "/notifications")
        events = EventBatch.objects.filter(client_id=deal.owner.user.pk).count()
        bid_count = read(deal.owner, blockers)["bidCount"]
        return [results(deal.owner, each) for each in lists], events, bid_count

    def try_everything(job):
        placed = bid(deal.worker, job, message=THREAT)
        url = f"/bids/{placed['id']}"
        seen = [placed, ok(deal.worker.patch(url, {"message": f"{THREAT}!"}))]
        seen += [say(deal.worker, url, THREAT), results(deal.worker, f"{url}/messages")]
        seen += [read(deal.worker, job), ok(deal.worker.post(f"{url}/withdraw"))]
        seen += [each for each in exported(deal.worker)["events"] if each["jobId"] == job["id"]]
        return without_ids([*seen, bid(deal.worker, job)])

    before = clients_view()
    assert try_everything(blockers) == try_everything(anothers)
    assert clients_view() == before
    assert THREAT not in everything_of(deal.owner)
    assert THREAT in everything_of(owner)
    withheld = read(deal.worker, blockers)["myBid"]["id"]
    error(deal.owner.post(f"/bids/{withheld}/accept"), 404)
    error(deal.owner.get(f"/bids/{withheld}/messages"), 404)

    ok(deal.owner.delete(f"/me/blocks/{deal.worker.user.pk}"), 204)
    assert read(deal.owner, blockers)["bidCount"] == 1
    ok(deal.owner.post(f"/bids/{withheld}/accept"))


def test_an_earlier_bid_carries_nothing_past_the_block_and_its_messages_stay():
    deal = Deal(hideExactLocation=True)
    earlier = say(deal.worker, deal.bid_url)
    block(deal.owner, deal.worker)
    later = say(deal.worker, deal.bid_url, THREAT)
    assert ok(deal.owner.get(deal.bid_url))["unreadMessages"] == 1
    assert read(deal.owner, deal.job)["bidCount"] == 2
    ok(deal.worker.patch(deal.bid_url, {"message": THREAT}))
    assert read(deal.owner, deal.job)["bidCount"] == 1
    assert results(deal.owner, f"{deal.bid_url}/messages") == [earlier]
    assert THREAT not in everything_of(deal.owner)
    error(deal.owner.post("/reports", {"reason": "x", "messageId": later["id"]}), 404)


def test_blocking_takes_back_an_acceptance_so_that_no_confirmation_is_refused_as_blocked():
    deal = Deal(AWAITING, hideExactLocation=True)
    block(deal.owner, deal.worker)
    assert (deal.status, heard(deal.worker)[-1]) == (OPEN, "BID_UNACCEPTED")
    assert error(deal.act(deal.worker, "confirm"), 409)["code"] == "wrong_state"


def test_a_blocked_clients_text_is_withheld_like_that_of_every_hidden_client(owner):
    deal = Deal(hideExactLocation=True)
    other = Deal(hideExactLocation=True, owner=owner)
    bid(deal.worker, other.job)
    say(deal.owner, deal.bid_url)
    post(deal.owner)
    block(deal.worker, deal.owner)
    search = {"latitude": 32.08, "longitude": 34.78, "radius": 5}
    ALERTS.deliver()
    ok(deal.worker.post("/saved-searches", search), 201)
    for each in (deal, other):
        post(each.owner, title=THREAT, hideExactLocation=True)
        ALERTS.deliver()
        ok(each.owner.patch(each.url, {"title": THREAT}))
        ok(each.act(each.owner, "cancel", reason=THREAT))

    assert heard(deal.worker) == ["JOB_NEARBY", "JOB_CHANGED", "JOB_CANCELLED"] * 2
    assert THREAT not in everything_of(deal.worker)
    assert ok(deal.rival.get(deal.rival_url))["cancelReason"] == THREAT
    assert results(deal.rival, "/notifications")[0]["jobTitle"] == THREAT


@pytest.mark.parametrize("order", [1, -1], ids=["the client's", "the worker's"])
def test_a_blocked_partys_reason_and_review_do_not_reach_the_blocker(order):
    ended = Deal(READY)
    blocked, blocker = (ended.owner, ended.worker)[::order]
    block(blocker, blocked)
    ok(ended.act(blocked, "cancel", reason=THREAT))
    assert THREAT not in everything_of(blocker)
    assert THREAT in everything_of(blocked)

    done = Deal("COMPLETED")
    blocked, blocker = (done.owner, done.worker)[::order]
    block(blocker, blocked)
    review(blocked, done, 1, text=THREAT)
    review(blocker, done)
    page = f"/users/{blocker.user.pk}/reviews"
    assert THREAT not in everything_of(blocker) + json.dumps(
        results(blocker, f"{done.url}/reviews")
    )
    assert [(each["rating"], each["text"]) for each in results(blocker, page)] == [(1, "")]
    assert results(blocked, page)[0]["text"] == THREAT


@pytest.mark.parametrize("is_deleted", [False, True])
def test_a_title_from_before_the_block_is_not_mailed_after_it(is_deleted):
    deal = Deal()
    ok(deal.owner.patch(deal.url, {"title": THREAT}))
    block(deal.worker, deal.owner)
    if is_deleted:
        ok(deal.owner.delete(deal.url), 204)
    mails = [
        str(digest.values_for(each.user, since=a_while_ago(), until=timezone.now()))
        for each in (deal.worker, deal.rival)
    ]
    assert [THREAT in text for text in mails] == [False, True]
