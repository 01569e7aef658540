"""Money reaches someone, or a person is told, whatever goes wrong."""

import io
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from functools import partial

import pytest
from django.core.management import CommandError, call_command
from django.db import connection, transaction
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.payments import settling, staff, tasks, trial
from jobs.payments.models import Incident, PayoutAccount
from tests.jobs.hiring.racing import race
from tests.support.api import error, job_body, ok
from tests.support.local_stripe import server
from tests.support.local_stripe.books import Rejection

pytestmark = pytest.mark.slow

REFUNDED = ("REFUNDED", {"paid": "120.00", "refunded": "120.00"})
PAID_OUT = ("PAID_OUT", {"paid": "120.00", "commission": "12.00", "paidOut": "108.00"})


def fail_once(site, path, fault):
    faults = [fault]
    site.stripe.fault = lambda *call: faults.pop() if faults and call == ("POST", path) else None


def handle_all(site):
    for incident in Incident.objects.all():
        staff.handle(incident=incident, now=timezone.now())
    site.work()


def restore(*statements):
    """Undoes what happened since a backup. As a replica, the session fires no triggers."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute(";".join(["SET LOCAL session_replication_role = replica", *statements]))


def backup():
    """Gives a function that puts the database back as it is now."""
    tables = ["jobs", "hires", "bids", "payments", "ledger", "stripe_calls", "outbox"]
    with connection.cursor() as cursor:
        rows = {}
        for table in tables:
            cursor.execute(f"SELECT quote_literal(coalesce(json_agg(t), '[]')) FROM {table} t")
            rows[table] = cursor.fetchone()[0]
    return partial(
        restore,
        *(f"DELETE FROM {table}" for table in tables),
        *(
            f"INSERT INTO {table} SELECT * FROM json_populate_recordset(NULL::{table}, {text})"
            for table, text in rows.items()
        ),
    )


@pytest.mark.parametrize(
    "fault", [server.LOST_REQUEST, server.LOST_ANSWER, server.ERROR_AFTER, server.RATE_LIMIT]
)
def test_a_call_that_fails_is_made_once(site, fault):
    hire = site.confirmed()
    fail_once(site, "/v1/checkout/sessions", fault)
    assert error(hire.client.post(f"{hire.path}/pay"), 503)["code"] == "stripe_unavailable"
    hire.pay()
    hire.complete()
    fail_once(site, "/v1/transfers", fault)
    site.work(webhooks=False, failures=True)
    assert hire.money[0] == "SETTLING"
    site.work(webhooks=False)
    assert (hire.money, site.moved("transfer")) == (PAID_OUT, [10800])


def test_a_replayed_500_is_never_sent_under_a_new_key(site, later):
    hire = site.paid()
    hire.by_client("cancel")
    fail_once(site, "/v1/refunds", server.ERROR_BEFORE)
    site.work(failures=True)
    later(hire, hours=2)
    site.work(failures=True)
    assert (site.moved("refund"), site.incidents()) == ([], ["UNANSWERED"])
    site.stripe.forget_keys()
    site.work()
    keys = [key for *call, key in site.stripe.requests if call == ["POST", "/v1/refunds"]]
    assert (len(keys), len(set(keys))) == (3, 1)
    assert (hire.money, site.incidents()) == (REFUNDED, [])


def test_only_a_fresh_signature_is_heard_and_the_event_is_not_believed(site):
    hire = site.confirmed()
    claim = {"object": "charge", "transfer_group": hire.row.reference, "status": "succeeded"}
    event = {"object": "event", "type": "charge.succeeded", "data": {"object": claim}}
    for forged in (
        site.stripe.signed(event, secret="whsec_other"),
        site.stripe.signed(event, timestamp=int(time.time()) - 400),
        ("{}", {}),
        (b"\xff", {"Stripe-Signature": "t=1,v1=é"}),
    ):
        assert error(site.post_webhook(*forged), 400)["code"] == "bad_signature"
    ok(site.post_webhook(*site.stripe.signed(event)))
    site.work()
    assert hire.money[0] == "DUE"


def test_an_unpaid_hire_ends_and_money_that_comes_late_goes_back(site, later):
    hire = site.confirmed()
    session = hire.by_client("pay")["url"].split("/")[-1]
    site.books.pay(session, later=True)
    later(hire, hours=25)
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "wrong_state"
    site.work()
    assert (hire.job["status"], hire.money) == ("CANCELLED", ("VOID", {}))
    site.books.collect(session)
    site.work()
    assert hire.money == REFUNDED


def test_a_payment_in_time_counts_though_its_webhook_never_came(site, later):
    hire = site.confirmed()
    site.stripe.visit(hire.by_client("pay")["url"])
    later(hire, hours=25)
    site.work(webhooks=False)
    assert (hire.job["status"], hire.money[0]) == ("READY_TO_START", "PAID")


@pytest.mark.parametrize("pays_at", ["GET /v1/checkout", "POST /v1/checkout", "GET /v1/charges"])
def test_a_payment_during_the_deadlines_pass_either_counts_or_is_impossible(site, later, pays_at):
    hire = site.confirmed()
    url, tries = hire.by_client("pay")["url"], []

    def pay_just_before(method, path):
        if f"{method} {path}".startswith(pays_at) and not tries:
            try:
                tries.append(site.stripe.visit(url))
            except Rejection:
                tries.append(None)

    later(hire, hours=25)
    site.stripe.fault = pay_just_before
    site.work()
    was_in_time = pays_at != "GET /v1/charges"
    assert [bool(each) for each in tries] == [was_in_time]
    expected = ("READY_TO_START", "PAID") if was_in_time else ("CANCELLED", "VOID")
    assert (hire.job["status"], hire.money[0]) == expected


def test_payments_race_their_deadlines_in_threads(site, later):
    first = site.confirmed()
    parties = {"client": first.client, "worker": first.worker}
    hires = [first, *(site.confirmed(**parties) for _ in range(5))]
    urls = [hire.by_client("pay")["url"] for hire in hires]
    later(first, hours=25)
    together = threading.Barrier(2 * len(hires))

    def pay(url, delay):
        together.wait()
        time.sleep(delay)
        with suppress(Rejection):
            return site.stripe.visit(url)

    def take_pass(lane):
        together.wait()
        with closing(connection):
            settling.PASSES.take_turn(lane)

    with ThreadPoolExecutor(together.parties) as pool:
        passes = pool.map(take_pass, [hire.row.pk for hire in hires])
        were_paid = list(pool.map(pay, urls, [0, 0.02, 0.05, 0.1, 0.2, 0.5]))
        list(passes)
    site.work(webhooks=False)
    assert [(hire.job["status"], hire.money[0]) for hire in hires] == [
        ("READY_TO_START", "PAID") if was_paid else ("CANCELLED", "VOID") for was_paid in were_paid
    ]
    assert site.differences() == site.moved("refund") == []


@pytest.mark.parametrize("is_start_first", [True, False])
def test_a_payment_its_deadline_and_a_start_in_threads(
    site, later, postgres_server, is_start_first
):
    hire = site.confirmed()
    site.stripe.visit(hire.by_client("pay")["url"])
    later(hire, hours=25)
    calls = [lambda: hire.worker.post(f"{hire.path}/start").status_code, settling.PASSES.deliver]
    hold = f"SELECT FROM jobs WHERE id = {hire.id} FOR UPDATE"
    answers = race(postgres_server, hold, *(calls if is_start_first else calls[::-1]))
    site.work()
    assert (409 if is_start_first else 200) in answers
    assert hire.job["status"] == ("READY_TO_START" if is_start_first else "IN_PROGRESS")
    assert (hire.money, site.moved("refund")) == (("PAID", {"paid": "120.00"}), [])


def test_closed_accounts_still_get_their_money(site, later):
    left, finished = site.paid(), site.paid()
    finished.by_worker("start")
    finished.by_worker("finish")
    for user in (left.client.user, finished.worker.user):
        users.delete_account(user=user, now=timezone.now())
    tasks.reconcile()
    later(finished, hours=73)
    assert finished.job["status"] == "COMPLETED"
    site.work()
    assert (site.moved("refund"), site.moved("transfer")) == ([12000], [10800])
    tasks.reconcile()
    assert [account.worker for account in PayoutAccount.objects.all()] == [left.worker.user]


def test_a_worker_who_cannot_be_paid_is_paid_once_they_can(site):
    hire = site.paid()
    site.books.set_capability(account := site.last("v2.core.account"), "restricted")
    hire.complete()
    site.work(webhooks=False)
    assert site.incidents() == ["CANNOT_BE_PAID"]
    assert "tip" not in hire.job["allowedActions"]
    tip = hire.client.post(f"{hire.path}/tip", {"amount": 5})
    assert error(tip, 409)["code"] == "worker_cannot_be_paid"
    assert ok(hire.worker.get("/notifications"))["results"][0]["kind"] == "PAYOUT_FAILED"
    site.books.set_capability(account, "active")
    site.work()
    assert (hire.money, site.incidents()) == (PAID_OUT, [])
    site.books.fail_payout(account, 10800, "eur")
    site.books.events *= 2
    site.work()
    assert site.incidents() == ["PAYOUT_FAILED"]


def test_switching_payments_off_finishes_the_hires_under_way(site, settings, later):
    hire, waiting = site.confirmed(), site.awaiting()
    settings.PAYMENTS = "off"
    error(hire.client.post("/jobs", job_body(paymentMethod="CARD")), 400)
    assert error(waiting.worker.post(f"{waiting.path}/confirm"), 409)["code"] == "payments_off"
    hire.pay()
    key, settings.STRIPE_SECRET_KEY = settings.STRIPE_SECRET_KEY, ""
    hire.complete()
    site.work()
    assert site.incidents() == ["NO_KEY"]
    settings.STRIPE_SECRET_KEY = key
    later(hire, minutes=11)
    site.work()
    assert (hire.money, site.incidents()) == (PAID_OUT, [])


def test_after_a_restore_nobody_is_charged_or_paid_again(site):
    hire = site.confirmed()
    put_back = backup()
    hire.pay()
    hire.complete()
    site.work()
    put_back()
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "payment_pending"
    site.work()
    assert site.incidents() == ["OVERPAID"]
    hire.complete()
    site.work()
    assert (site.moved("charge"), site.moved("transfer")) == ([12000], [10800])
    assert (hire.money, site.incidents(), site.differences()) == (PAID_OUT, [], [])


def test_a_charge_whose_hire_a_restore_lost_comes_before_staff(site):
    site.paid()
    restore("DELETE FROM ledger", "DELETE FROM stripe_calls", "DELETE FROM payments")
    tasks.reconcile()
    site.work()
    assert site.incidents() == ["NOT_IN_LEDGER"]
    site.books.refund(charge=site.last("charge"))
    site.work()
    assert (site.incidents(), site.differences()) == ([], [])


def test_a_failed_refund_waits_for_staff(site):
    hire = site.paid()
    hire.by_client("cancel")
    site.work()
    site.books.fail_refund(site.last("refund"))
    site.work()
    assert (hire.money, site.incidents()) == (("SETTLING", {"paid": "120.00"}), ["REFUND_FAILED"])
    handle_all(site)
    assert (hire.money, site.incidents(), site.differences()) == (REFUNDED, [], [])


def test_a_refused_transfer_waits_for_staff(site):
    hire = site.paid()
    hire.complete()
    capability = site.books.capability(site.last("v2.core.account"))
    site.stripe.fault = lambda *call: capability.update(
        status="restricted" if call == ("POST", "/v1/transfers") else "active"
    )
    site.work()
    assert (hire.money[0], site.incidents()) == ("SETTLING", ["REFUSED"])
    site.stripe.fault = lambda *call: None
    handle_all(site)
    assert hire.money == PAID_OUT


def test_a_chargeback_holds_the_money_until_it_is_won(site):
    hire = site.paid()
    hire.complete()
    site.books.dispute(site.last("charge"))
    site.work()
    assert (hire.money[0], site.incidents()) == ("CHARGED_BACK", ["CHARGEBACK"])
    site.books.close_dispute(site.last("dispute"), "won")
    site.work()
    assert (hire.money, site.incidents()) == (PAID_OUT, [])


def test_a_chargeback_after_the_payout_is_a_loss_until_the_transfer_is_reversed(site):
    hire = site.paid()
    hire.complete()
    site.work()
    site.books.close_dispute(site.books.dispute(site.last("charge"))["id"], "lost")
    site.work()
    assert (hire.row.held, site.incidents()) == (-108, ["CHARGEBACK", "OVERPAID"])
    site.books.reverse(site.last("transfer"))
    site.work()
    handle_all(site)
    assert (hire.row.held, site.moved("transfer"), site.differences()) == (0, [10800], [])


def test_work_is_not_undone_over_an_unpaid_rise(site, later):
    hire = site.paid("100.00", hours=1)
    hire.by_worker("start")
    change = hire.by_worker("finish", hours=2)["pendingChange"]
    ok(hire.client.post(f"/changes/{change['id']}/accept"))
    later(hire, hours=25)
    site.work()
    assert (hire.job["status"], site.incidents()) == ("IN_PROGRESS", ["UNPAID"])
    later(hire, hours=72)
    assert hire.job["status"] == "COMPLETED"
    site.work()
    assert (hire.money[0], site.moved("transfer")) == ("DUE", [9000])
    hire.pay()
    assert (hire.money[0], site.moved("transfer"), site.incidents()) == ("PAID_OUT", [9000] * 2, [])


def test_money_that_is_held_for_long_comes_before_staff(site, later):
    hire = site.paid()
    later(hire, days=76)
    site.work()
    assert site.incidents() == ["HELD_LONG"]


def test_reconcile_finds_what_either_side_lacks(site):
    hire = site.paid()
    hire.complete()
    site.work()
    call_command("payments", "reconcile", stdout=(output := io.StringIO()))
    assert "Compared 2 of Stripe's objects. Differences: 0." in output.getvalue()

    refund = site.books.refund(charge=site.last("charge"), amount=700)["id"]
    with pytest.raises(CommandError, match="being mended"):
        call_command("payments", "reconcile", "--mend", stdout=output)
    assert f"{refund}: 0 in the ledger, 7.00 at Stripe" in output.getvalue()
    site.work(webhooks=False)
    assert (site.differences(), hire.money[1].get("due"), hire.row.held) == ([], None, 0)

    del site.books.objects[site.last("transfer")]
    tasks.reconcile()
    site.work()
    assert "NOT_AT_STRIPE" in site.incidents()
    assert site.moved("transfer") == []


def test_try_runs_the_scenarios_and_refuses_a_live_key(site, settings, monkeypatch):
    class Operator(io.StringIO):
        def write(self, line):
            if site.stripe.url in line:
                choice = "dispute" if trial.DISPUTED_CARD in line else "accept"
                site.stripe.visit(line.split()[-1], choice)
            return super().write(line)

    call_command("payments", "try", stdout=(output := Operator()))
    assert output.getvalue().count("ok: ") == 8
    assert site.differences() == []

    monkeypatch.setattr(site.stripe, "answers", Forgetful())
    with pytest.raises(CommandError, match="Not so: a checkout that is asked for twice"):
        call_command("payments", "try", stdout=Operator())

    site.stripe.requests.clear()
    settings.STRIPE_SECRET_KEY = "sk_live_sample"
    with pytest.raises(CommandError, match="must be a test key"):
        call_command("payments", "try")
    assert site.stripe.requests == []


class Forgetful(dict):
    def __setitem__(self, key, value):
        pass
