"""Bids, erased accounts and notices of nothing, from the report to the decision."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from jobs.models import Decision, Review
from jobs.trust.safety import erasure
from tests.admin.test_queue import WHY, Page, hold, outcomes_of, queued
from tests.jobs.hiring.steps import READY, Deal, bid, post, results
from tests.jobs.moderation.test_appeals import registering
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.moderation import take_down, undo
from tests.support.trust import notice, report, review, say


def test_what_a_bidder_wrote_is_reported_taken_down_and_put_back(staff):
    deal = Deal()
    ok(deal.worker.patch(deal.bid_url, {"message": "Pay a deposit"}))
    deal.advance_to(READY)
    ok(deal.act(deal.worker, "cancel", reason="Pay me first"))
    bid_id = ok(deal.owner.get(deal.bid_url))["id"]

    def words():
        seen = ok(deal.owner.get(deal.bid_url))
        return seen["message"], seen["cancelReason"]

    ok(deal.rival.post("/reports", {"bidId": bid_id, "reason": "A guess"}), 404)
    ok(deal.worker.post("/reports", {"bidId": bid_id, "reason": "My own"}), 400)
    report(deal.owner, bidId=bid_id)
    page = Page(staff, "bid", bid_id)
    assert ("Pay a deposit" in page.text, "Pay me first" in page.text) == (True, True)

    assert page.press("Take down", **WHY).endswith("was taken down.")

    assert (words(), outcomes_of(deal.owner)) == (("", None), ["ACTED"])
    [told] = results(deal.worker, "/me/decisions")
    assert (told["kind"], told["text"]) == ("BID", "Pay a deposit\n\nPay me first")
    Page(staff, "bid", bid_id).press("Undo")
    assert words() == ("Pay a deposit", "Pay me first")


def test_a_bids_message_that_is_written_anew_can_be_taken_down_again(owner, worker):
    job = post(owner)
    bid_id = bid(worker, job)["id"]
    url, made = f"/bids/{bid_id}", []
    for text in ("First", "Second"):
        ok(worker.patch(url, {"message": text}))
        made.append(take_down("BID", bid_id))
    ok(owner.delete(f"/jobs/{job['id']}"), 204)

    for decision in reversed(made):
        undo(decision)

    assert ok(worker.get(url))["message"] == "Second"


def test_a_reported_message_that_went_down_with_its_job_can_be_decided_on(staff):
    deal = Deal()
    message = say(deal.owner, deal.bid_url, "Send your passport")
    report(deal.worker, messageId=message["id"])
    take_down("JOB", deal.id)

    said = Page(staff, "message", message["id"]).press("Take down and suspend its author", **WHY)

    assert said.endswith("was taken down, and its author suspended.")
    assert outcomes_of(deal.worker) == ["ACTED"]


def test_a_bidder_who_wipes_a_reported_message_can_still_be_suspended(staff, owner, worker):
    bid_id = bid(worker, post(owner))["id"]
    ok(worker.patch(f"/bids/{bid_id}", {"message": "A threat"}))
    report(owner, bidId=bid_id)
    ok(worker.patch(f"/bids/{bid_id}", {"message": ""}))

    page = Page(staff, "bid", bid_id)

    assert [label for label in page.forms if label.startswith("Take down")] == []
    assert page.press("Suspend its author", **WHY).endswith("has had its author suspended.")
    assert outcomes_of(owner) == ["ACTED"]


def test_the_author_of_a_review_that_sql_took_down_can_be_suspended(staff):
    deal = Deal("COMPLETED")
    review_id = review(deal.owner, deal)["id"]
    review(deal.worker, deal)
    report(deal.worker, reviewId=review_id)
    Review.objects.filter(pk=review_id).update(is_taken_down=True)

    said = Page(staff, "review", review_id).press("Suspend its author", **WHY)

    assert said.endswith("has had its author suspended.")


def test_staff_see_all_that_a_held_job_would_show(staff, owner):
    where = {"latitude": 32.08, "longitude": 34.78, "city": "Citywords", "address": "Streetwords"}
    place = {"placeId": "p1", "name": "Placewords"}
    job = post(owner, title="Titlewords", skills=["skillwords"], location=where, place=place)
    hold(job)

    text = Page(staff, "job", job["id"]).text

    parts = (
        "Titlewords",
        "skillwords",
        "Citywords",
        "Streetwords",
        "Placewords",
        job["price"]["amount"],
    )
    assert [part for part in parts if part not in text] == []


def test_reporters_are_told_that_staff_acted_only_if_a_decision_stands(staff, owner):
    held, restored = post(owner), post(owner)
    hold(held)
    undo(take_down("JOB", restored["id"]))

    for job in (held, restored):
        notice(f"/jobs/{job['id']}")
        assert "Close the reports as dealt with" not in Page(staff, "job", job["id"]).forms


def erased_after_a_report(email, **fields):
    scammer = Caller(ClientFactory(email=email, **fields))
    job = post(scammer)
    report(Caller(WorkerFactory()), jobId=job["id"])
    ok(scammer.delete("/me"), 204)
    erasure.prune(now=timezone.now())
    return job["id"]


def test_erasing_the_account_before_staff_act_is_no_way_out(staff):
    job_id = erased_after_a_report("sam@example.com", email_verified_at=timezone.now())
    # A report alone bars nobody.
    ok(registering("sam+again@example.com"), 201)

    page = Page(staff, "job", job_id)
    assert "sam+again@example.com" in page.text
    page.press("Take down and suspend its author", **WHY)

    erasure.prune(now=timezone.now())
    ok(registering("sam@example.com"), 400)
    assert set(Decision.objects.values_list("quote", "sentence")) == {("", "")}
    undo(Decision.objects.get(kind="ACCOUNT"))
    ok(registering("sam@example.com"), 201)


def test_nothing_of_the_inbox_is_kept_once_the_report_is_dismissed(staff):
    job_id = erased_after_a_report("sam@example.com", email_verified_at=timezone.now())

    Page(staff, "job", job_id).press("Dismiss the reports")
    erasure.prune(now=timezone.now())

    erased = User.objects.exclude(deleted_at=None).get()
    assert (erased.inbox_digest, erased.email_verified_at) == ("", None)


def test_erasing_bars_no_inbox_that_may_be_a_strangers(staff):
    job_id = erased_after_a_report("one@example.com")
    assert [label for label in Page(staff, "job", job_id).forms if "uspend" in label] == []

    suspended = ClientFactory(email="two@example.com")
    take_down("ACCOUNT", suspended.pk)
    users.delete_account(user=suspended, now=timezone.now())  # As staff do.
    ok(registering("two@example.com"), 201)


@pytest.mark.parametrize(("days", "left"), [(13, 2), (15, 1)])
def test_notices_of_nothing_come_last_and_close_by_themselves(staff, owner, days, left):
    for name in "ab":
        notice("/jobs/999999", email=f"{name}@example.com")
    notice(f"/jobs/{(job := post(owner))['id']}")

    erasure.prune(now=timezone.now() + timedelta(days=days))

    assert queued(staff) == [("job", job["id"]), ("job", 999999)][:left]
