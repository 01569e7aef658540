"""Two decisions can cover one thing. It stays down until both are undone, and then is whole."""

from itertools import permutations, product

import pytest

from tests.jobs.hiring.steps import Deal, feed_ids, results
from tests.photos.pictures import fetch, photo_of
from tests.support.api import ok
from tests.support.moderation import take_down, undo

pytestmark = pytest.mark.usefixtures("db")


@pytest.mark.parametrize("order", [list, reversed])
@pytest.mark.parametrize("kinds", list(permutations(["MESSAGE", "PHOTO", "JOB"], 2)), ids=str)
def test_a_message(kinds, order):
    deal = Deal()
    url, photo_id = f"{deal.bid_url}/messages", photo_of(deal.owner)
    message = ok(deal.owner.post(url, {"text": "Hello", "photoIds": [photo_id]}), 201)
    targets = {"MESSAGE": message["id"], "JOB": deal.id, "PHOTO": photo_id}
    first, second = order([take_down(kind, targets[kind]) for kind in kinds])

    undo(first)
    assert results(deal.worker, url) == []
    assert fetch(message["photos"][0]["url"]).status_code == 404
    undo(second)

    [back] = results(deal.worker, url)
    assert fetch(back["photos"][0]["url"]).status_code == 200
    assert ok(deal.worker.get(deal.bid_url))["unreadMessages"] == 1


@pytest.mark.parametrize(
    ("made", "undone"), list(product(permutations(["PROFILE", "PHOTO"]), repeat=2)), ids=str
)
def test_a_profiles_photo(worker, made, undone):
    targets = {"PROFILE": worker.user.pk, "PHOTO": photo_of(worker)}
    ok(worker.patch("/me", {"photoId": targets["PHOTO"]}))
    decisions = {kind: take_down(kind, targets[kind]) for kind in made}

    for kind in undone:
        undo(decisions[kind])

    assert fetch(ok(worker.get("/me"))["photo"]["url"]).status_code == 200


@pytest.mark.parametrize("undone", list(permutations(["JOB", "ACCOUNT"])), ids=str)
def test_a_job_that_was_taken_down_as_its_client_was_suspended(undone):
    deal = Deal()
    decisions = {"JOB": take_down("JOB", deal.id)}
    decisions["ACCOUNT"] = take_down("ACCOUNT", deal.owner.user.pk)

    undo(decisions[undone[0]])
    assert feed_ids(deal.stranger) == []
    undo(decisions[undone[1]])

    assert feed_ids(deal.stranger) == [deal.id]
    assert ok(deal.worker.get(deal.bid_url))["status"] == "PENDING"
