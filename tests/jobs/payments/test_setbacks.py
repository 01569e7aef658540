"""A second thing goes wrong while the first is still being dealt with."""

from datetime import timedelta

import pytest
from django.utils import timezone

from aroundu.core.clock import iso
from jobs.payments import tasks
from tests.jobs.payments.test_changing_hires import agree_on
from tests.jobs.payments.test_stranding import fail_once, handle_all
from tests.support.api import error, ok
from tests.support.local_stripe.server import LOST_ANSWER, LOST_REQUEST
from tests.support.site import edit_site

pytestmark = pytest.mark.slow


def test_a_client_can_pay_though_the_site_was_renamed_after_a_lost_answer(site):
    hire = site.confirmed()
    fail_once(site, "/v1/checkout/sessions", LOST_ANSWER)
    assert error(hire.client.post(f"{hire.path}/pay"), 503)["code"] == "stripe_unavailable"
    edit_site(name="Sample Site")
    hire.pay()
    assert hire.money[0] == "PAID"


def test_a_transfer_that_was_lost_is_not_sent_again_after_a_chargeback(site, later):
    hire = site.paid()
    hire.complete()
    fail_once(site, "/v1/transfers", LOST_REQUEST)
    site.work(failures=True)
    dispute = site.books.dispute(site.last("charge"))
    site.work()
    later(hire, hours=2)
    site.work()
    assert (site.moved("transfer"), site.incidents()) == ([], ["CHARGEBACK"])
    site.books.close_dispute(dispute["id"], "won")
    site.work()
    assert (site.moved("transfer"), site.incidents()) == ([10800], [])


def test_a_refund_that_was_lost_is_not_sent_again_once_staff_have_made_it(site, later):
    hire = site.paid()
    fail_once(site, "/v1/refunds", LOST_REQUEST)
    price = {"amount": "100.00", "currency": "EUR"}
    change = ok(hire.worker.post(f"{hire.path}/changes", {"price": price}), 201)
    ok(hire.client.post(f"/changes/{change['id']}/accept"))
    site.work(failures=True)
    site.books.refund(charge=site.last("charge"), amount=2000)
    site.work()
    assert site.moved("refund") == [2000]
    hire.complete()
    later(hire, hours=2)
    site.work()
    assert (site.moved("refund"), site.moved("transfer"), site.incidents()) == ([2000], [9000], [])


def test_a_handled_inquiry_comes_back_when_it_becomes_a_chargeback(site):
    hire = site.paid()
    inquiry = site.books.inquire(site.last("charge"))
    site.work()
    handle_all(site)
    hire.complete()
    site.books.escalate(inquiry["id"])
    site.work()
    assert (site.moved("transfer"), site.incidents()) == ([], ["CHARGEBACK"])


def test_a_second_reversal_is_not_sent_straight_back(site):
    hire = site.paid()
    hire.complete()
    site.work()
    site.books.reverse(transfer := site.last("transfer"), 800)
    site.work()
    handle_all(site)
    site.books.reverse(transfer, 5000)
    site.work()
    assert (site.moved("transfer"), site.incidents()) == ([10800, 800], ["TRANSFER_REVERSED"])


def test_a_client_who_charged_back_more_than_was_left_pays_it_once(site):
    hire = site.paid()
    agree_on(hire, "100.00")
    site.books.close_dispute(site.books.dispute(site.last("charge"))["id"], "lost")
    site.work()
    handle_all(site)
    hire.pay()
    hire.complete()
    site.work()
    assert (site.moved("refund"), site.moved("transfer"), hire.row.held) == ([2000], [9000], 0)


def test_a_refund_that_waits_for_the_sites_balance_comes_before_staff(site, later):
    hire = site.paid()
    site.books.is_short_of_funds = True
    hire.by_client("cancel")
    site.work()
    assert site.incidents() == ["REFUND_WAITING"]
    site.books.top_up()
    later(hire, hours=25)
    site.work(webhooks=False)
    assert (site.moved("refund"), site.incidents(), hire.row.check_at) == ([12000], [], None)


def test_the_daily_comparison_covers_a_job_that_was_confirmed_long_before_it_was_paid(site, later):
    hire = site.confirmed(startsAt=iso(timezone.now() + timedelta(days=200)))
    later(hire, days=190)
    hire.pay()
    hire.complete()
    site.work()
    site.books.dispute(site.last("charge"))
    tasks.reconcile()
    site.work(webhooks=False)
    assert "CHARGEBACK" in site.incidents()
