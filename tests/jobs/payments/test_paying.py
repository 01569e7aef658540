"""A card hire when nothing goes wrong."""

import csv
import io
import json
import subprocess
import sys
from datetime import datetime, timedelta
from decimal import Decimal

import pytest
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import timezone
from drf_spectacular.generators import SchemaGenerator

from tests.api.conformance import misfits
from tests.support.api import Caller, error, job_body, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.moderation import take_down, undo


def kinds(caller):
    return [each["kind"] for each in ok(caller.get("/notifications"))["results"]][::-1]


def test_the_client_pays_and_the_worker_is_paid_less_the_commission(site):
    hire = site.awaiting()
    assert hire.money == ("NOT_DUE", {})
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "nothing_due"
    confirmed = hire.by_worker("confirm")
    assert confirmed["payment"]["payBy"]
    assert "start" not in confirmed["allowedActions"]
    assert error(hire.worker.post(f"{hire.path}/start"), 409)["code"] == "payment_due"
    assert hire.money == ("DUE", {"due": "120.00"})
    assert "pay" in hire.job["allowedActions"]
    site.work()

    hire.pay()
    assert hire.money == ("PAID", {"paid": "120.00"})
    assert hire.job["payment"]["payBy"] is None
    assert ok(hire.worker.get("/me/payouts"))["earnings"][0]["held"]["amount"] == "120.00"
    hire.complete()
    assert hire.money[0] == "SETTLING"
    site.work()
    site.stripe.visit(hire.by_client("tip", amount="5")["url"])
    site.work()

    sums = {"paid": "125.00", "tips": "5.00", "commission": "12.00", "paidOut": "113.00"}
    assert hire.money == ("PAID_OUT", sums)
    assert (site.moved("charge"), site.moved("transfer")) == ([12000, 500], [10800, 500])
    assert ok(hire.worker.get(hire.path))["payment"] == hire.job["payment"]
    [earned] = ok(hire.worker.get("/me/payouts"))["earnings"]
    assert [each["amount"] for each in earned.values()] == ["113.00", "5.00", "12.00", "0.00"]
    assert [each["party"] for each in ok(hire.worker.get("/me/payments"))["results"]] == ["WORKER"]
    assert {"PAYMENT_DUE", "JOB_PAID"} <= set(kinds(hire.client))
    assert kinds(hire.worker)[-3:] == ["PAID_OUT", "TIP_RECEIVED", "PAID_OUT"]
    events = ok(hire.client.get("/events?type=job.paid,job.tipped,job.paid_out"))["results"]
    assert [each["data"]["price"]["amount"] for each in events] == [
        "120.00",
        "108.00",
        "5.00",
        "5.00",
    ]
    export = json.loads(b"".join(hire.worker.get("/me/export").streaming_content))
    assert (len(export["payments"][0]["entries"]), len(export["payoutAccounts"])) == (5, 1)
    assert "clientId" not in export["payments"][0]
    openapi = SchemaGenerator().get_schema(public=True)
    shown = {"Job": hire.job, "Payouts": ok(hire.worker.get("/me/payouts"))}
    for name, answer in (shown | {"PaymentPage": ok(hire.client.get("/me/payments"))}).items():
        assert misfits(answer, openapi["components"]["schemas"][name], openapi) == []
    assert (hire.row.check_at, site.differences(), site.incidents()) == (None, [], [])


@pytest.mark.parametrize(
    ("amount", "currency", "percent", "charged", "sent", "kept"),
    [
        ("33.33", "EUR", "12.5", 3333, 2917, "4.16"),
        ("1999.50", "JPY", "7.25", 1999, 1855, "144.00"),
        ("1999", "ISK", "10", 199900, 180000, "199.00"),
        ("12.345", "KWD", "10", 12340, 11110, "1.23"),
        ("10.00", "EUR", "0", 1000, 1000, None),
    ],
)
def test_sums_in_each_kind_of_currency(
    site, settings, amount, currency, percent, charged, sent, kept
):
    settings.COMMISSION_PERCENT = Decimal(percent)
    hire = site.paid(amount, currency)
    settings.COMMISSION_PERCENT = Decimal(50)  # A hire keeps the rate that it was confirmed at.
    hire.complete()
    site.work()
    assert (site.moved("charge"), site.moved("transfer")) == ([charged], [sent])
    assert (hire.money[1].get("commission"), hire.row.held) == (kept, 0)


def test_a_charge_that_is_settled_in_another_currency_is_passed_on_in_that_one(site):
    site.books.rates["jpy"] = ("eur", 0.61)
    hire = site.paid("10000", "JPY")
    hire.complete()
    site.work()
    assert [(t["amount"], t["currency"]) for t in site.books.all("transfer")] == [(5490, "eur")]
    assert (hire.money[1]["paidOut"], site.differences()) == ("9000.00", [])


@pytest.mark.parametrize("who", ["client", "worker"])
def test_a_cancellation_refunds_everything(site, who):
    hire = site.paid()
    ok(getattr(hire, who).post(f"{hire.path}/cancel"))
    site.work()
    assert hire.money == ("REFUNDED", {"paid": "120.00", "refunded": "120.00"})
    assert (site.moved("refund"), site.moved("transfer")) == ([12000], [])
    assert kinds(hire.client)[-1] == "PAYMENT_REFUNDED"
    assert "tip" not in hire.job["allowedActions"]


def test_asking_again_gives_the_same_page_and_never_a_second_charge(site):
    hire = site.confirmed()
    url = hire.by_client("pay")["url"]
    again = hire.client.post(f"{hire.path}/pay", headers={"Idempotency-Key": "sample"})
    assert ok(again)["url"] == url
    site.books.expire(url.split("/")[-1])
    site.stripe.visit(hire.by_client("pay")["url"])
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "payment_pending"
    site.work(webhooks=False)
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "nothing_due"
    assert site.moved("charge") == [12000]


def test_a_distant_job_is_paid_for_nearer_its_date(site, later):
    start = (timezone.now() + timedelta(days=200)).replace(microsecond=0)
    hire = site.confirmed(startsAt=start.isoformat())
    site.work()
    payment = hire.job["payment"]
    assert payment["status"] == "NOT_DUE"
    days = [(start - datetime.fromisoformat(payment[name])).days for name in ("payFrom", "payBy")]
    assert days == [30, 7]
    assert error(hire.client.post(f"{hire.path}/pay"), 409)["code"] == "not_due_yet"
    assert "PAYMENT_DUE" not in kinds(hire.client)
    later(hire, days=171)
    site.work()
    assert kinds(hire.client)[-1] == "PAYMENT_DUE"
    hire.pay()
    assert hire.money[0] == "PAID"


def test_a_worker_needs_payouts_to_confirm(site, later):
    worker = Caller(WorkerFactory())
    hire = site.awaiting(worker=worker)
    assert "confirm" not in ok(worker.get(hire.path))["allowedActions"]
    assert error(worker.post(f"{hire.path}/confirm"), 409)["code"] == "payouts_not_set_up"
    assert error(worker.post("/me/payouts", {"country": "AQ"}), 400)["code"] == "stripe_refused"
    ok(worker.post("/me/payouts"))
    site.stripe.visit(ok(worker.post("/me/payouts"))["url"])
    assert ok(worker.get("/me/payouts")) == {"canBePaid": False, "hasAccount": True, "earnings": []}
    later(seconds=30)
    site.work(webhooks=False)
    assert len(site.books.all("v2.core.account")) == 1
    assert hire.by_worker("confirm")["status"] == "READY_TO_START"


def test_who_may_pay_or_tip_and_how_much(site):
    hire, stranger = site.paid("1000", "JPY"), Caller(ClientFactory())
    assert (
        error(hire.client.post(f"{hire.path}/tip", {"amount": 100}), 409)["code"] == "wrong_state"
    )
    hire.complete()
    for action in ("pay", "tip"):
        error(hire.worker.post(f"{hire.path}/{action}", {"amount": 100}), 403)
        error(stranger.post(f"{hire.path}/{action}", {"amount": 100}), 404)
        error(stranger.post(f"/jobs/{2**70}/{action}", {"amount": 100}), 404)
    error(stranger.post("/me/payouts"), 403)
    for amount in ("0", "-1", "NaN", "100.5", "1001", None):
        assert (
            error(hire.client.post(f"{hire.path}/tip", {"amount": amount}), 400)["attr"] == "amount"
        )
    assert "50 cents" in error(hire.client.post(f"{hire.path}/tip", {"amount": 1}), 400)["detail"]
    first, second = (hire.by_client("tip", amount=each)["url"] for each in (100, 200))
    statuses = [site.books.objects[url.split("/")[-1]]["status"] for url in (first, second)]
    assert statuses == ["expired", "open"]


def test_payments_are_off_by_default(owner, worker):
    refusal = error(owner.post("/jobs", job_body(paymentMethod="CARD")), 400)
    assert refusal["attr"] == "paymentMethod"
    job = ok(owner.post("/jobs", job_body()), 201)
    assert (job["paymentMethod"], job["payment"]) == ("DIRECT", None)
    error(owner.patch(f"/jobs/{job['id']}", {"paymentMethod": "CARD"}), 400)
    assert error(worker.post("/me/payouts"), 409)["code"] == "payments_off"


def test_a_card_job_is_exported_and_imported_as_one(site, owner, settings, tmp_path):
    ok(owner.post("/jobs", job_body(paymentMethod="CARD")), 201)
    call_command("export", "jobs", stdout=(output := io.StringIO()))
    (file := tmp_path / "jobs.csv").write_text(output.getvalue())
    other = Caller(ClientFactory())
    settings.PAYMENTS = "off"
    with pytest.raises(CommandError, match="takes no card payments"):
        call_command("import_jobs", file, "--client", other.user.email, stdout=output)
    settings.PAYMENTS = "stripe"
    call_command("import_jobs", file, "--client", other.user.email, stdout=output)
    assert [job["paymentMethod"] for job in ok(other.get("/jobs"))["results"]] == ["CARD"]


def test_a_put_that_forgets_the_method_leaves_a_card_job_one(site, owner):
    ok(owner.put("/jobs/external/a1", job_body(paymentMethod="CARD")), 201)
    assert ok(owner.put("/jobs/external/a1", job_body()))["paymentMethod"] == "CARD"


@pytest.mark.slow
def test_the_sdk_is_not_imported_at_start_up():
    program = "import sys, config.wsgi, config.urls, jobs.payments.tasks; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert "jobs.payments.gateway" in modules
    assert "stripe" not in modules


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE ledger SET amount = 1",
        "DELETE FROM ledger",
        "TRUNCATE ledger",
        "UPDATE payments SET paid = 500",
    ],
)
def test_the_database_guards_the_ledger_and_the_balances(site, statement):
    site.paid()
    with pytest.raises(DatabaseError, match="ledger"), connection.cursor() as cursor:
        cursor.execute(statement)


def test_earnings_are_exported_by_quarter(site, later):
    year = timezone.now().year + 1
    later(seconds=(timezone.now().replace(year, 3, 15) - timezone.now()).total_seconds())
    hire = site.paid()
    hire.complete()
    site.work()
    later(hire, days=30)
    site.stripe.visit(hire.by_client("tip", amount="5")["url"])
    site.work()
    direct = ok(hire.client.post("/jobs", job_body()), 201)
    bid = ok(hire.worker.post(f"/jobs/{direct['id']}/bids", {"price": direct["price"]}), 201)
    ok(hire.client.post(f"/bids/{bid['id']}/accept"))
    for who, step in ((hire.worker, "confirm"), (hire.worker, "start"), (hire.client, "complete")):
        ok(who.post(f"/jobs/{direct['id']}/{step}"))

    call_command("export", "earnings", "--year", str(year), stdout=(output := io.StringIO()))
    assert [row[4:] for row in csv.reader(io.StringIO(output.getvalue()))] == [
        ["quarter", "currency", "jobs", "takings", "commission", "paidOut", "tips"],
        ["1", "EUR", "1", "120.00", "12.00", "108.00", "0.00"],
        ["2", "EUR", "0", "5.00", "0.00", "5.00", "5.00"],
        ["2", "ILS", "1", "120.00", "0.00", "0.00", "0.00"],
    ]


def test_a_takedown_refunds_a_hire_that_has_not_begun_and_undoing_it_charges_nothing(site):
    hire = site.paid()
    decision = take_down("JOB", hire.id)
    site.work()
    assert hire.money == ("REFUNDED", {"paid": "120.00", "refunded": "120.00"})
    undo(decision)
    site.work()
    assert (site.moved("refund"), site.moved("transfer"), site.differences()) == ([12000], [], [])
    assert (hire.job["status"], site.incidents()) == ("OPEN_FOR_BIDS", [])


def test_a_takedown_holds_the_money_of_work_that_has_begun(site):
    hire = site.paid()
    ok(hire.worker.post(f"{hire.path}/start"))
    take_down("JOB", hire.id)
    site.work()
    assert (site.moved("refund"), site.moved("transfer")) == ([], [])
    assert hire.job["disputedBy"] == "SYSTEM"
