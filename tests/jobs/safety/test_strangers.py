"""Every route that takes a user's id knows only those whom the caller has met."""

import pytest

from tests.jobs.hiring.steps import AWAITING, READY, Deal, post, read
from tests.support.api import ok
from tests.support.factories import StaffFactory
from tests.support.trust import review, say

pytestmark = pytest.mark.usefixtures("db")


def knows(caller, other):
    return caller.get(f"/users/{other.user.pk}").status_code == 200


def test_a_stranger_is_answered_as_an_id_that_nobody_has():
    deal = Deal("COMPLETED")

    def answers(user_id):
        return [
            ok(answer, 404)
            for answer in (
                deal.stranger.get(f"/users/{user_id}"),
                deal.stranger.get(f"/users/{user_id}/reviews"),
                deal.stranger.post("/me/blocks", {"userId": user_id}),
                deal.stranger.post("/reports", {"userId": user_id, "reason": "x"}),
            )
        ]

    for user in (deal.owner.user, deal.worker.user, StaffFactory()):
        assert answers(user.pk) == answers(10**9)
    assert knows(deal.stranger, deal.stranger)
    assert knows(deal.rival, deal.owner)
    assert knows(deal.owner, deal.rival)
    assert not knows(deal.rival, deal.worker)
    post(deal.owner)
    assert knows(deal.stranger, deal.owner)


def test_a_hidden_jobs_client_is_met_only_by_confirming():
    deal = Deal(AWAITING, hideExactLocation=True)
    assert not knows(deal.worker, deal.owner)
    deal.advance_to(READY)
    ok(deal.act(deal.worker, "cancel"))
    assert knows(deal.worker, deal.owner)
    assert not knows(deal.rival, deal.owner)
    assert not knows(deal.stranger, deal.owner)


def test_no_review_or_message_is_offered_once_the_other_party_has_gone():
    deal = Deal("COMPLETED")
    review(deal.worker, deal)
    offered = [read(each, deal.job)["canReview"] for each in (deal.owner, deal.worker, deal.rival)]
    assert offered == [True, False, False]
    ok(deal.worker.delete("/me"), 204)
    assert not read(deal.owner, deal.job)["canReview"]
    assert not ok(deal.owner.get(deal.bid_url))["canMessage"]


@pytest.mark.parametrize("is_hidden", [False, True])
def test_whoever_wrote_under_their_name_is_known_after_deleting_the_job(is_hidden):
    deal = Deal(hideExactLocation=is_hidden)
    say(deal.owner, deal.bid_url)
    ok(deal.owner.delete(deal.url), 204)
    assert knows(deal.worker, deal.owner) != is_hidden
