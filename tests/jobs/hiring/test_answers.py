"""A client's answers to bids, the time to confirm, cancelling, and what each bid then says."""

from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from tests.jobs.hiring.steps import (
    AWAITING,
    OPEN,
    READY,
    Deal,
    bid,
    feed_ids,
    heard,
    price,
    read,
)
from tests.support.api import error, ok

pytestmark = pytest.mark.usefixtures("db")


def minutes_to_confirm(deal, **body):
    ok(deal.owner.post(f"{deal.bid_url}/accept", body))
    confirm_by = datetime.fromisoformat(read(deal.worker, deal.job)["confirmBy"])
    ok(deal.owner.post(f"{deal.bid_url}/unaccept"))
    return round((confirm_by - timezone.now()) / timedelta(minutes=1))


def test_the_time_to_confirm_fits_the_start_as_it_was_last_edited():
    deal = Deal()
    for starts_in, asked, given in [
        (None, None, 24 * 60),
        (None, 90, 90),
        (None, 1, 5),
        (None, 3000, 3000),
        (20, None, 10),
        (20, 7, 7),
        (20, 60, 10),
        (3, None, 5),
        (10_000, None, 24 * 60),
    ]:
        start = starts_in and (timezone.now() + timedelta(minutes=starts_in)).isoformat()
        ok(deal.owner.patch(deal.url, {"startsAt": start}))
        assert minutes_to_confirm(deal, confirmWithinMinutes=asked) == given, (starts_in, asked)

    for bad in (0, -5, 10_081, 1.5, True, "soon"):
        refused = deal.owner.post(f"{deal.bid_url}/accept", {"confirmWithinMinutes": bad})
        assert error(refused, 400)["attr"] == "confirmWithinMinutes"
    deal.advance_to(AWAITING)
    error(deal.owner.patch(deal.url, {"startsAt": None}), 409)


def test_taking_an_acceptance_back_reopens_the_job_with_the_bid_still_in_it():
    deal = Deal(AWAITING)
    assert read(deal.worker, deal.job)["acceptedPrice"] == price("110.00")
    assert read(deal.rival, deal.job)["acceptedPrice"] is None
    error(deal.worker.post(f"{deal.bid_url}/unaccept"), 403)
    error(deal.owner.post(f"{deal.rival_url}/unaccept"), 409)

    taken_back = ok(deal.owner.post(f"{deal.bid_url}/unaccept"))

    assert (taken_back["status"], taken_back["endedBecause"]) == ("PENDING", None)
    job = read(deal.owner, deal.job)
    assert job["status"] == OPEN
    assert job["worker"] is job["confirmBy"] is job["acceptedPrice"] is None
    assert feed_ids(deal.stranger) == [deal.id]
    assert heard(deal.worker) == ["BID_ACCEPTED", "BID_UNACCEPTED"]
    error(deal.act(deal.worker, "confirm"), 409)


def test_a_rejected_bidder_is_told_once_and_not_again_when_the_job_reopens():
    deal = Deal(AWAITING)
    error(deal.owner.post(f"{deal.bid_url}/reject"), 409)

    rejected = ok(deal.owner.post(f"{deal.rival_url}/reject"))
    ok(deal.act(deal.worker, "decline"))

    assert (rejected["status"], rejected["endedBecause"]) == ("REJECTED", "REJECTED")
    assert heard(deal.rival) == ["BID_REJECTED"]
    assert read(deal.owner, deal.job)["bidCount"] == 0
    assert bid(deal.rival, deal.job, "100.00")["status"] == "PENDING"


@pytest.mark.parametrize(
    ("status", "rival_sees"), [(OPEN, True), (AWAITING, False), (READY, False)]
)
def test_a_client_s_reason_is_for_the_chosen_worker_or_else_for_all_bidders(status, rival_sees):
    deal = Deal(status)
    assert ok(deal.act(deal.owner, "cancel", reason=" Fixed it "))["cancelReason"] == "Fixed it"

    ended = ok(deal.worker.get(deal.bid_url))
    assert (ended["endedBecause"], ended["cancelReason"]) == ("JOB_CANCELLED", "Fixed it")
    assert ("Fixed it" in deal.rival.get(deal.rival_url).text) == rival_sees
    assert "Fixed it" not in deal.rival.get(deal.url).text


def test_a_worker_s_reason_for_leaving_is_for_the_client_alone():
    deal = Deal(READY)
    ok(deal.act(deal.worker, "cancel", reason="I am ill"))
    left = ok(deal.owner.get(deal.bid_url))
    assert (left["endedBecause"], left["cancelReason"]) == ("WORKER_LEFT", "I am ill")
    assert "I am ill" not in deal.rival.get(deal.url).text + deal.rival.get(deal.rival_url).text


def test_a_bad_reason_cancels_nothing():
    deal = Deal()
    for reason in ("x" * 1001, 5, "a\x00"):
        assert error(deal.act(deal.owner, "cancel", reason=reason), 400)["attr"] == "reason"
    for body in ("{", "[]"):
        url = f"{deal.url}/cancel"
        answer = deal.owner.post(url, body, content_type="application/json")
        assert answer.status_code == 400
    assert deal.status == OPEN


def test_each_real_change_marks_live_bids_until_their_workers_edit_them():
    deal = Deal()
    ok(deal.rival.post(f"{deal.rival_url}/withdraw"))
    same = {name: deal.job[name] for name in ("title", "price", "location")}
    ok(deal.owner.patch(deal.url, {**same, "skills": ["Plumbing"]}))
    assert (heard(deal.worker), ok(deal.worker.get(deal.bid_url))["jobChanged"]) == ([], False)

    changes = {
        "title": "Fix two taps",
        "price": price("60.00"),
        "location": {**deal.job["location"], "city": "Haifa"},
        "skills": ["tiling"],
    }
    for name, value in changes.items():
        ok(deal.owner.patch(deal.url, {name: value}))
        assert read(deal.worker, deal.job)["myBid"]["jobChanged"], name
        assert not ok(deal.worker.patch(deal.bid_url, {}))["jobChanged"]

    assert (heard(deal.worker), heard(deal.rival)) == (["JOB_CHANGED"], [])
