import pytest

from jobs import limits
from jobs.models import Block, Message
from jobs.notifications.alerts import ALERTS
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import (
    AWAITING,
    READY,
    Deal,
    bid,
    heard,
    post,
    price,
    read,
    results,
)
from tests.support.api import error, ok
from tests.support.trust import block, exported, say

pytestmark = pytest.mark.usefixtures("db")
HELLO = {"text": "Hello"}
either_way = pytest.mark.parametrize("order", [1, -1], ids=["by the client", "by the worker"])


def is_stopped(answer):
    return error(answer, 403)["code"] == "blocked"


def try_to_bid(worker, job, currency="ILS"):
    return worker.post(f"/jobs/{job['id']}/bids", {"price": price("5.00", currency)})


def actions(caller, url):
    return ok(caller.get(url))["allowedActions"]


@either_way
def test_a_block_stops_bids_and_messages_both_ways_until_it_is_lifted(order):
    deal = Deal()
    earlier, other_job = say(deal.worker, deal.bid_url), post(deal.owner)
    blocker, blocked = (deal.owner, deal.worker)[::order]
    block(blocker, blocked)

    for caller in (deal.owner, deal.worker):
        assert is_stopped(caller.post(f"{deal.bid_url}/messages", HELLO))
        assert results(caller, f"{deal.bid_url}/messages") == [earlier]
    assert is_stopped(try_to_bid(deal.worker, other_job))
    assert not any(ok(each.get(deal.bid_url))["canMessage"] for each in (blocker, blocked))
    assert ok(deal.owner.get(deal.rival_url))["canMessage"]
    assert is_stopped(deal.worker.patch(deal.bid_url, {"message": "Another way to write"}))
    assert is_stopped(deal.owner.post(f"{deal.bid_url}/accept"))
    assert read(deal.worker, other_job)["allowedActions"] == []
    assert actions(deal.owner, deal.bid_url) == ["reject"]
    assert actions(deal.worker, deal.bid_url) == ["withdraw"]
    assert actions(deal.owner, deal.rival_url) == ["accept", "reject"]
    say(deal.rival, deal.rival_url)

    error(blocked.delete(f"/me/blocks/{blocker.user.pk}"), 404)
    ok(blocker.delete(f"/me/blocks/{blocked.user.pk}"), 204)
    say(blocked, deal.bid_url)
    bid(deal.worker, other_job)


def test_a_blocked_worker_cannot_confirm_and_so_learn_the_address():
    deal = Deal(AWAITING)
    block(deal.owner, deal.worker)
    assert is_stopped(deal.act(deal.worker, "confirm"))
    assert actions(deal.worker, deal.url) == ["decline"]


def test_a_confirmed_job_can_still_be_finished():
    deal = Deal(READY)
    block(deal.worker, deal.owner)
    deal.advance_to("COMPLETED")
    assert deal.status == "COMPLETED"


@either_way
def test_alerts_stop_but_for_hidden_jobs_whose_silence_would_name_the_client(owner, worker, order):
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    bid(worker, post(owner))
    block(*(owner, worker)[::order])
    post(owner)
    hidden = post(owner, hideExactLocation=True)
    ALERTS.deliver()
    assert [each["jobId"] for each in results(worker, "/notifications")] == [hidden["id"]]


@pytest.mark.parametrize(
    ("is_hidden", "blocker", "still_hears"),
    [
        (False, "worker", False),
        (False, "client", False),
        (True, "worker, by the job", False),
        (True, "worker", True),
        (True, "client", True),
    ],
)
def test_a_client_cannot_write_past_a_block_in_titles_unless_silence_would_name_them(
    is_hidden, blocker, still_hears
):
    deal = Deal(hideExactLocation=is_hidden)
    post(deal.owner)  # Which shows who they are.
    caller, whom = {
        "client": (deal.owner, {"userId": deal.worker.user.pk}),
        "worker": (deal.worker, {"userId": deal.owner.user.pk}),
        "worker, by the job": (deal.worker, {"jobId": deal.id}),
    }[blocker]
    ok(caller.post("/me/blocks", whom), 201)
    ok(deal.owner.patch(deal.url, {"title": "Answer me"}))
    for answer in ("accept", "unaccept"):
        ok(deal.owner.post(f"{deal.rival_url}/{answer}"))
    ok(deal.act(deal.owner, "cancel"))
    assert heard(deal.worker) == ["JOB_CHANGED", "JOB_REOPENED"] * still_hears + ["JOB_CANCELLED"]
    assert heard(deal.rival)[0] == "JOB_CHANGED"


def test_a_worker_cannot_find_a_hidden_jobs_client_by_blocking_suspects():
    deal = Deal(hideExactLocation=True)
    post(deal.owner)  # Which shows who they are.
    other_job = post(deal.owner, hideExactLocation=True)
    before = read(deal.worker, other_job), ok(deal.worker.get(deal.bid_url))
    block(deal.worker, deal.owner)
    assert (read(deal.worker, other_job), ok(deal.worker.get(deal.bid_url))) == before
    say(deal.worker, deal.bid_url)
    ok(deal.worker.patch(deal.bid_url, {"message": "Today"}))
    bid(deal.worker, other_job)
    # It still protects them.
    assert is_stopped(deal.owner.post(f"{deal.bid_url}/messages", HELLO))
    assert is_stopped(deal.owner.post(f"{deal.bid_url}/accept"))


def test_a_hidden_client_is_blocked_by_their_job_and_on_that_job_alone():
    deal = Deal(hideExactLocation=True)
    open_job = post(deal.owner)
    made = ok(deal.worker.post("/me/blocks", {"jobId": deal.id}), 201)
    assert (made["userId"], made["name"], made["jobId"]) == (None, None, deal.id)
    assert results(deal.worker, "/me/blocks") == exported(deal.worker)["blocks"] == [made]
    for caller in (deal.owner, deal.worker):
        assert is_stopped(caller.post(f"{deal.bid_url}/messages", HELLO))
    assert actions(deal.worker, deal.bid_url) == ["withdraw"]
    assert read(deal.worker, open_job)["allowedActions"] == ["bid"]
    bid(deal.worker, open_job)
    error(deal.worker.delete(f"/me/blocks/{deal.owner.user.pk}"), 404)
    ok(deal.worker.delete(f"/me/blocks/jobs/{deal.id}"), 204)
    say(deal.owner, deal.bid_url)

    named = ok(deal.worker.post("/me/blocks", {"jobId": open_job["id"]}), 201)
    assert (named["userId"], named["jobId"]) == (deal.owner.user.pk, None)


def test_bad_blocks_are_refused_and_a_repeat_changes_nothing(monkeypatch, settings):
    deal = Deal()
    for body, status in [
        ({}, 400),
        ({"userId": deal.owner.user.pk}, 400),
        ({"jobId": deal.id}, 400),
        ({"userId": deal.worker.user.pk, "jobId": deal.id}, 400),
        ({"userId": 10**9}, 404),
        ({"jobId": 10**9}, 404),
    ]:
        error(deal.owner.post("/me/blocks", body), status)
    monkeypatch.setattr(limits, "BLOCKS_PER_USER", 1)
    assert block(deal.owner, deal.worker) == block(deal.owner, deal.worker)
    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"blocks": 1}
    for status, code in [(409, "too_many_blocks"), (429, "throttled")]:
        answer = deal.owner.post("/me/blocks", {"userId": deal.rival.user.pk})
        assert error(answer, status)["code"] == code


@pytest.mark.parametrize("block_is_ahead", [False, True])
def test_no_message_commits_after_a_block_has(postgres_server, block_is_ahead):
    deal = Deal()

    def write():
        return deal.worker.post(f"{deal.bid_url}/messages", HELLO).status_code

    def block_and_count():
        block(deal.owner, deal.worker)
        return Message.objects.count()

    # Whichever is ahead stops just before its insert, and the other arrives meanwhile.
    if block_is_ahead:
        outcome = race(postgres_server, "LOCK blocks IN EXCLUSIVE MODE", block_and_count, write)
    else:
        outcome = race(postgres_server, "LOCK messages IN EXCLUSIVE MODE", write, block_and_count)
    assert outcome == ([0, 403] if block_is_ahead else [201, 1])
    assert Block.objects.count() == 1
