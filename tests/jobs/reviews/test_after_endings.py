"""Profiles and the time to review, when the clock or staff end a hire."""

from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from jobs.hiring import deadlines, rules, steps
from tests.jobs.hiring.steps import WORKING, Deal
from tests.support.api import Caller, error, ok
from tests.support.factories import StaffFactory
from tests.support.trust import onlooker, profile, review

DAY, MINUTE = timedelta(days=1), timedelta(minutes=1)


@pytest.fixture
def clock(db):
    with time_machine.travel(timezone.now()) as moving:
        yield moving


@pytest.fixture
def deal(clock):
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "finish"))
    return deal


def records(deal):
    """The client's and the worker's, as others see them."""
    shown = [profile(onlooker(), each) for each in (deal.owner, deal.worker)]
    return [(each["completedJobs"], each["completionRate"]) for each in shown]


def refusal(caller, deal):
    return error(Caller(caller.user).post(f"{deal.url}/reviews", {"rating": 1}), 409)["code"]


def dispute_for_a_month(deal, clock, verdict):
    ok(deal.act(deal.owner, "dispute", reason="It still drips"))
    clock.shift(30 * DAY)
    deadlines.sweep(now=timezone.now())
    assert (refusal(deal.owner, deal), records(deal)) == ("wrong_state", [(0, None)] * 2)
    steps.settle(step=verdict, job_id=deal.id, staff=StaffFactory(), now=timezone.now())


@pytest.mark.parametrize("by", ["the sweep", "a review", "staff"])
def test_the_14_days_count_from_completion_and_not_from_finishing(deal, clock, by):
    assert (refusal(deal.worker, deal), records(deal)) == ("wrong_state", [(0, None)] * 2)
    if by == "staff":
        dispute_for_a_month(deal, clock, rules.COMPLETE)
    else:
        clock.shift(3 * DAY + MINUTE)
    if by == "the sweep":
        deadlines.sweep(now=timezone.now())
    if by == "a review":
        review(Caller(deal.owner.user), deal, 2)
    assert records(deal) == [(1, 1)] * 2

    clock.shift(14 * DAY - MINUTE)
    if by != "a review":
        review(Caller(deal.owner.user), deal, 2)
    assert profile(onlooker(), deal.worker)["rating"]["count"] == 0
    clock.shift(2 * MINUTE)
    assert refusal(deal.worker, deal) == "too_late"
    assert profile(onlooker(), deal.worker)["rating"] == {"average": 2, "count": 1}


@pytest.mark.parametrize(
    ("verdict", "rate"),
    [(rules.CANCEL, 1), (rules.REOPEN, None), (rules.RESUME, None)],
    ids=["cancel", "reopen", "resume"],
)
def test_no_other_verdict_blames_a_party_or_allows_a_review(deal, clock, verdict, rate):
    dispute_for_a_month(deal, clock, verdict)
    assert (refusal(deal.owner, deal), records(deal)) == ("wrong_state", [(0, rate)] * 2)
