"""A confirmed hire gets a new price or start only when both parties agree."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.core.clock import iso
from jobs import limits
from jobs.hiring import deadlines
from jobs.models import Job
from tests.integrations.support import with_key
from tests.jobs.hiring.racing import race
from tests.jobs.hiring.steps import AWAITING, READY, WORKING, Deal, heard, price, read, results
from tests.support.api import error, ok
from tests.support.trust import block, exported

DAY, HOUR = timedelta(days=1), timedelta(hours=1)


def propose(deal, caller, amount="150.00", **body):
    return ok(deal.act(caller, "changes", price=price(amount), **body), 201)


def answer(caller, change, verb):
    return caller.post(f"/changes/{change['id']}/{verb}")


def agreed(deal):
    return read(deal.owner, deal.job)["agreedPrice"]["amount"]


def test_an_accepted_change_sets_the_price_and_the_start_and_everyone_learns_of_it(db):
    deal, start = Deal(READY), iso(timezone.now() + 3 * DAY)
    change = propose(deal, deal.worker, startsAt=start, reason="A second tap")
    assert (change["by"], change["status"], change["allowedActions"]) == (
        *("WORKER", "PENDING"),
        ["withdraw"],
    )
    waiting = read(deal.owner, deal.job)
    assert waiting["pendingChange"] == change | {"allowedActions": ["accept", "decline"]}
    assert (waiting["agreedPrice"], waiting["startsAt"]) == (price("110.00"), None)
    assert read(deal.rival, deal.job)["pendingChange"] is None
    assert error(deal.act(deal.owner, "changes", startsAt=start), 409)["code"] == "change_pending"
    assert answer(deal.worker, change, "accept").status_code == 403
    assert answer(deal.owner, change, "withdraw").status_code == 403
    assert answer(deal.rival, change, "accept").status_code == 404

    assert ok(answer(deal.owner, change, "accept"))["status"] == "ACCEPTED"
    job = read(deal.worker, deal.job)
    assert (job["agreedPrice"], job["startsAt"]) == (price("150.00"), start)
    assert job["pendingChange"] is None
    assert answer(deal.owner, change, "decline").status_code == 409
    assert (heard(deal.owner)[-1], heard(deal.worker)[-1]) == ("CHANGE_PROPOSED", "CHANGE_ACCEPTED")
    ok(deal.act(deal.owner, "complete"))
    events = [
        (each["type"], each["data"]["price"]["amount"], each["data"]["agreedPrice"]["amount"])
        for each in results(with_key(deal.owner.user), "/events?size=100")[-3:]
    ]
    assert events == [
        ("job.change_proposed", "150.00", "110.00"),
        ("job.change_accepted", "150.00", "150.00"),
        ("job.completed", "150.00", "150.00"),
    ]


def test_a_change_that_is_bad_or_changes_nothing_is_refused_with_its_cause(db):
    deal = Deal(AWAITING)
    assert deal.act(deal.owner, "changes", price=price("5.00")).status_code == 409
    deal.advance_to(READY)
    for body, attr in [
        ({"reason": "Only words"}, "price"),
        ({"price": price("110.00")}, "price"),
        ({"price": price("5.00", "EUR")}, "price.currency"),
        ({"price": price("0")}, "price.amount"),
        ({"startsAt": "2020-01-01T10:00:00Z"}, "startsAt"),
    ]:
        assert error(deal.act(deal.owner, "changes", **body), 400)["attr"] == attr
    deal.advance_to(WORKING)
    assert error(deal.act(deal.worker, "finish", hours=2), 400)["attr"] == "hours"


def test_a_start_that_has_passed_cannot_be_accepted(clock):
    deal = Deal(READY)
    change = propose(deal, deal.owner, startsAt=iso(timezone.now() + timedelta(minutes=1)))
    clock.shift(timedelta(minutes=2))
    assert error(answer(deal.worker, change, "accept"), 409)["code"] == "too_late"
    assert ok(answer(deal.worker, change, "decline"))["status"] == "DECLINED"


def test_changes_are_limited_and_carry_no_words_past_a_block(db, monkeypatch):
    monkeypatch.setattr(limits, "CHANGES_PER_PARTY", 1)
    deal = Deal(READY)
    block(deal.owner, deal.worker)
    refused = deal.act(deal.worker, "changes", price=price("9.00"), reason="Unblock me")
    assert error(refused, 403)["code"] == "blocked"
    ok(answer(deal.worker, propose(deal, deal.worker), "withdraw"))
    refused = deal.act(deal.worker, "changes", price=price("9.00"))
    assert error(refused, 409)["code"] == "too_many_changes"
    propose(deal, deal.owner)


def test_five_hours_are_paid_as_five_once_the_client_accepts_them(db):
    deal = Deal(WORKING, hours=1)
    job = ok(deal.act(deal.worker, "finish", hours=5))
    change = job["pendingChange"]
    assert (change["price"], change["hours"], job["hoursWorked"]) == (price("550.00"), 5, 5)
    assert deal.history[-2:] == ["FINISHED", "CHANGE_PROPOSED"]
    assert error(deal.act(deal.owner, "complete"), 409)["code"] == "change_pending"
    ok(answer(deal.owner, change, "accept"))
    assert read(deal.owner, deal.job)["autoCompleteAt"] == job["autoCompleteAt"]
    assert ok(deal.act(deal.owner, "complete"))["agreedPrice"] == price("550.00")


@pytest.mark.parametrize(
    ("hours", "clients_offer", "paid"),
    [(5, None, "110.00"), (1, None, "36.67"), (3, "20.00", "110.00"), (3, "200.00", "110.00")],
)
def test_the_clock_accepts_only_the_workers_own_cut(db, hours, clients_offer, paid):
    deal = Deal(WORKING, hours=3)
    ok(deal.act(deal.worker, "finish", hours=hours))
    if clients_offer:
        propose(deal, deal.owner, clients_offer)
    deadlines.sweep(now=timezone.now() + 73 * HOUR)
    job = read(deal.worker, deal.job)
    assert (job["status"], job["agreedPrice"]) == ("COMPLETED", price(paid))
    assert job["pendingChange"] is None
    assert ("CHANGE_ACCEPTED" in deal.history) == (paid != "110.00")
    assert heard(deal.worker)[-1] == "JOB_COMPLETED"


def test_after_a_finish_the_client_completes_or_disputes(db):
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "finish"))
    assert read(deal.owner, deal.job)["allowedActions"] == ["complete", "dispute", "change"]
    assert error(deal.act(deal.owner, "cancel"), 409)["code"] == "job_finished"


def test_the_completion_clock_counts_from_the_later_of_the_start_and_the_finish(db):
    start = timezone.now() + 30 * DAY
    deal = Deal(WORKING, startsAt=iso(start))
    assert ok(deal.act(deal.worker, "finish"))["autoCompleteAt"] == iso(start + 3 * DAY)
    deadlines.sweep(now=start)
    assert deal.status == WORKING
    sooner = ok(deal.act(deal.worker, "changes", startsAt=iso(start - 20 * DAY)), 201)
    ok(answer(deal.owner, sooner, "accept"))
    assert read(deal.owner, deal.job)["autoCompleteAt"] == iso(start - 17 * DAY)


def test_a_client_completes_a_job_that_the_worker_forgot_to_start(db):
    deal = Deal(READY)
    assert ok(deal.act(deal.owner, "complete"))["status"] == "COMPLETED"


def test_a_changes_reason_is_exported_and_then_erased_with_its_author(db):
    deal = Deal(WORKING)
    ok(deal.act(deal.worker, "finish"))
    propose(deal, deal.worker, reason="My back hurt")
    assert [each["reason"] for each in exported(deal.worker)["changes"]] == ["My back hurt"]
    assert read(deal.owner, deal.job)["pendingChange"]["reason"] == "My back hurt"
    ok(deal.worker.delete("/me"), 204)
    assert read(deal.owner, deal.job)["pendingChange"]["reason"] is None


@pytest.mark.parametrize("order", [1, -1])
def test_a_change_against_completion_ends_at_a_price_that_both_agreed(postgres_server, order):
    def run(deal, *calls):
        hold = f"SELECT FROM jobs WHERE id = {deal.id} FOR UPDATE"
        answers = race(postgres_server, hold, *calls[::order])[::order]
        return *(each.status_code for each in answers), Job.objects.get(pk=deal.id).status

    def complete():
        return deal.act(deal.owner, "complete")

    deal = Deal(WORKING)
    ended = run(deal, lambda: deal.act(deal.worker, "changes", price=price("150.00")), complete)
    assert ended == ((201, 409, WORKING) if order == 1 else (409, 200, "COMPLETED"))
    assert agreed(deal) == "110.00"

    deal = Deal(WORKING)
    change = propose(deal, deal.owner, "90.00")
    ended = run(deal, lambda: answer(deal.worker, change, "accept"), complete)
    assert ended == (200 if order == 1 else 409, 200, "COMPLETED")
    assert agreed(deal) == ("90.00" if order == 1 else "110.00")
