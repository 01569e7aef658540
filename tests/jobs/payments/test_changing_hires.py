"""A card hire's money follows its changes, its hours and a no-show."""

import pytest

from tests.jobs.hiring.steps import let_a_day_pass
from tests.support.api import error, ok

pytestmark = pytest.mark.slow


def agree_on(hire, amount):
    price = {"amount": amount, "currency": "EUR"}
    change = ok(hire.worker.post(f"{hire.path}/changes", {"price": price}), 201)
    ok(hire.client.post(f"/changes/{change['id']}/accept"))
    hire.site.work()


def test_a_rise_is_charged_and_a_cut_and_fewer_hours_are_refunded(site):
    hire = site.paid("120.00", hours=4)
    agree_on(hire, "200.00")
    assert error(hire.worker.post(f"{hire.path}/start"), 409)["code"] == "payment_due"
    hire.pay()
    agree_on(hire, "160.00")
    hire.by_worker("start")
    hire.by_worker("finish", hours=2.5)
    hire.by_client("complete")
    site.work()

    sums = {"paid": "200.00", "refunded": "100.00", "commission": "10.00", "paidOut": "90.00"}
    assert hire.money == ("PAID_OUT", sums)
    moved = [sum(site.moved(kind)) for kind in ("charge", "refund", "transfer")]
    assert (moved, site.incidents(), site.differences()) == ([20000, 10000, 9000], [], [])


def test_more_hours_are_paid_for_before_the_client_completes(site):
    hire = site.paid("12.00", hours=1)
    hire.by_worker("start")
    change = hire.by_worker("finish", hours=5)["pendingChange"]
    ok(hire.client.post(f"/changes/{change['id']}/accept"))
    assert error(hire.client.post(f"{hire.path}/complete"), 409)["code"] == "payment_due"
    hire.pay()
    hire.by_client("complete")
    site.work()
    assert (site.moved("charge"), sum(site.moved("transfer"))) == ([1200, 4800], 5400)


def test_either_no_show_refunds_all_but_a_client_who_has_not_paid_reports_none(site):
    for reporter in ("client", "worker"):
        hire = site.confirmed("120.00")
        let_a_day_pass(hire.id)
        assert error(hire.client.post(f"{hire.path}/no-show"), 409)["code"] == "payment_due"
        hire.pay()
        ok(getattr(hire, reporter).post(f"{hire.path}/no-show"))
        site.work()
        assert hire.money == ("REFUNDED", {"paid": "120.00", "refunded": "120.00"})
    assert (site.moved("refund"), site.moved("transfer"), site.differences()) == (
        [12000] * 2,
        [],
        [],
    )


def test_a_rise_too_small_for_a_card_is_waived_until_the_price_changes_again(site):
    hire = site.paid("120.00")
    agree_on(hire, "120.30")
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "rise_waived"
    site.work()
    assert hire.money == ("PAID", {"paid": "120.00"})
    agree_on(hire, "120.60")
    assert hire.money == ("DUE", {"due": "0.60", "paid": "120.00"})
