"""A write can depend on the job still being as its caller saw it."""

import pytest

from tests.jobs.hiring.steps import AWAITING, WORKING, Deal, bid, price, read
from tests.support.api import error, ok

pytestmark = pytest.mark.usefixtures("db")


def assert_changed(response):
    assert ok(response, 409)["errors"][0]["code"] == "job_changed"


@pytest.mark.parametrize("change", [{"price": price("15.00")}, {"skills": ["roofing"]}])
def test_a_bid_on_terms_that_have_changed_is_refused(change):
    deal = Deal()
    seen = read(deal.stranger, deal.job)["revision"]
    now = ok(deal.owner.patch(deal.url, change))["revision"]
    offer = {"price": price("90.00")}

    assert_changed(deal.stranger.post(f"{deal.url}/bids?ifRevision={seen}", offer))
    assert_changed(deal.worker.patch(f"{deal.bid_url}?ifRevision={seen}", offer))
    assert_changed(deal.owner.patch(f"{deal.url}?ifRevision={seen}", {"title": "Other"}))
    assert_changed(deal.owner.delete(f"{deal.url}?ifRevision={seen}"))
    ok(deal.stranger.post(f"{deal.url}/bids?ifRevision={now}", offer), 201)


def test_another_bid_or_the_same_terms_again_are_no_change():
    deal = Deal()
    seen = ok(deal.worker.get(deal.bid_url))["jobRevision"]
    bid(deal.stranger, deal.job)
    ok(deal.owner.patch(deal.url, {"title": deal.job["title"]}))

    assert ok(deal.worker.post(f"{deal.bid_url}/withdraw?ifRevision=soon"), 400)
    ok(deal.worker.post(f"{deal.bid_url}/withdraw?ifRevision={seen}"))


def test_a_bid_that_was_accepted_meanwhile_is_not_withdrawn():
    deal = Deal()
    seen = ok(deal.worker.get(deal.bid_url))["jobRevision"]
    deal.advance_to(AWAITING)

    assert_changed(deal.worker.post(f"{deal.bid_url}/withdraw?ifRevision={seen}"))
    assert deal.stranger.post(f"{deal.url}/cancel?ifRevision={seen}").status_code == 404
    assert deal.status == AWAITING


def test_a_job_that_was_started_meanwhile_is_not_cancelled():
    deal = Deal("READY_TO_START")
    seen = read(deal.owner, deal.job)["revision"]
    ok(deal.act(deal.worker, "start"))

    assert_changed(deal.owner.post(f"{deal.url}/cancel?ifRevision={seen}"))
    assert deal.status == WORKING


def test_a_bid_whose_price_has_changed_is_not_rejected():
    deal = Deal()
    seen = {"price": ok(deal.owner.get(deal.bid_url))["price"]}
    now = {"price": ok(deal.worker.patch(deal.bid_url, {"price": price("15.00")}))["price"]}
    assert error(deal.owner.post(f"{deal.bid_url}/reject", seen), 409)["code"] == "price_changed"
    assert ok(deal.owner.post(f"{deal.bid_url}/reject", now))["status"] == "REJECTED"
