from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.models import JobEvent
from jobs.trust.messages import delivery
from tests.jobs.hiring.steps import AWAITING, READY, Deal, results
from tests.support.api import error, ok
from tests.support.trust import say


@pytest.fixture
def deal(db):
    return Deal()


def senders(caller, bid_url):
    return [each["senderId"] for each in results(caller, f"{bid_url}/messages")]


def unread(caller):
    return [bid["unreadMessages"] for bid in results(caller, "/bids")]


def caught_up(caller):
    since = timezone.now() - timedelta(seconds=30)
    return [row[2]["message"] for row in delivery.catch_up([caller.user.pk], since)]


def test_both_parties_read_a_conversation_newest_first_in_pages(deal):
    sent = [
        say(deal.worker, deal.bid_url),
        say(deal.owner, deal.bid_url, "<b>קומה 3</b>\n🙂"),
        say(deal.worker, deal.bid_url, "Thanks"),
    ]
    assert list(sent[1]) == ["id", "bidId", "jobId", "senderId", "text", "photos", "createdAt"]
    assert (sent[1]["jobId"], sent[1]["senderId"]) == (deal.id, deal.owner.user.pk)
    assert sent[1]["text"] == "<b>קומה 3</b>\n🙂"
    for caller in (deal.owner, deal.worker):
        first = ok(caller.get(f"{deal.bid_url}/messages?size=2"))
        second = ok(caller.get(first["next"]))
        assert (first["results"] + second["results"], second["next"]) == (sent[::-1], None)


def test_nobody_else_knows_of_it(deal, owner):
    url = f"{deal.bid_url}/messages"
    for caller in (deal.rival, deal.stranger, owner):
        for answer in (
            caller.get(url),
            caller.post(url, {"text": "x"}),
            caller.post(f"{url}/read"),
        ):
            assert error(answer, 404)["detail"] == "No such bid."
    error(deal.owner.get(f"/bids/{2**70}/messages"), 404)


def test_unread_counts_are_for_each_reader_and_bid(deal):
    seen = say(deal.worker, deal.bid_url)
    for caller, url in [(deal.worker, deal.bid_url), (deal.owner, deal.bid_url)]:
        say(caller, url)
    say(deal.rival, deal.rival_url)
    assert (unread(deal.owner), unread(deal.worker), unread(deal.rival)) == ([1, 2], [1], [0])
    ok(deal.owner.post(f"{deal.bid_url}/messages/read", {"upTo": seen["id"]}), 204)
    assert unread(deal.owner) == [1, 1]
    ok(deal.owner.post(f"{deal.bid_url}/messages/read"), 204)
    assert (unread(deal.owner), unread(deal.worker)) == ([1, 0], [1])


def test_bad_text_is_refused_and_so_is_too_much(deal, settings):
    url = f"{deal.bid_url}/messages"
    for text in ("", " \n", "x" * 2001, "a\0b", 5, None):
        assert error(deal.worker.post(url, {"text": text}), 400)["attr"] == "text"
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"messages": 1}
    say(deal.worker, deal.bid_url, "x" * 2000)
    assert "1 message a minute" in error(deal.worker.post(url, {"text": "x"}), 429)["detail"]
    assert len(results(deal.worker, url)) == 1


def test_a_hidden_jobs_client_is_named_only_where_the_job_names_them(db):
    deal = Deal(AWAITING, hideExactLocation=True)
    client, worker = deal.owner.user.pk, deal.worker.user.pk
    say(deal.worker, deal.bid_url)
    say(deal.owner, deal.bid_url)
    assert senders(deal.owner, deal.bid_url) == [client, worker]
    assert senders(deal.worker, deal.bid_url) == [None, worker]
    pushed = caught_up(deal.worker)
    assert [each["senderId"] for each in pushed] == [None]

    deal.advance_to(READY)
    assert senders(deal.worker, deal.bid_url) == [client, worker]
    assert caught_up(deal.worker) == pushed, "A socket would get it twice"
    say(deal.owner, deal.rival_url)
    assert senders(deal.rival, deal.rival_url) == [caught_up(deal.rival)[0]["senderId"]] == [None]

    ok(deal.act(deal.owner, "cancel"))
    assert senders(deal.worker, deal.bid_url) == [None, worker]


def test_a_message_is_an_event_but_no_line_of_history(deal):
    sent = say(deal.worker, deal.bid_url)
    event = JobEvent.objects.latest("pk")
    assert (event.action, event.bid_id, event.party) == ("MESSAGE_SENT", sent["bidId"], "WORKER")
    history = ok(deal.owner.get(f"{deal.url}/history"))
    assert [line["action"] for line in history["results"]] == ["POSTED", *["BID_PLACED"] * 2]


def test_nobody_writes_to_a_closed_account(deal):
    users.suspend(user=deal.worker.user, now=timezone.now())
    refusal = error(deal.owner.post(f"{deal.bid_url}/messages", {"text": "Hello?"}), 409)
    assert refusal["code"] == "account_closed"


def test_messages_go_with_their_sender(deal):
    say(deal.worker, deal.bid_url)
    kept = say(deal.owner, deal.bid_url)
    ok(deal.worker.delete("/me"), 204)
    assert results(deal.owner, f"{deal.bid_url}/messages") == [kept]
