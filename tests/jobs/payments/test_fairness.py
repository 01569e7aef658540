"""Neither party can take the other's money alone."""

import csv
import io

from django.core.management import call_command
from django.utils import timezone

from aroundu.accounts.services import users
from jobs.models import Job
from tests.admin.support import CONTESTS, DISPUTES, Staff
from tests.jobs.hiring.steps import let_a_day_pass
from tests.support.api import Caller, error, ok
from tests.support.factories import ClientFactory, StaffFactory, WorkerFactory
from tests.support.moderation import take_down, undo

PAYMENTS = "/admin/payments/payment/"


def test_a_client_cannot_cancel_once_paid_work_has_started(site):
    hire = site.paid()
    assert "cancel" in hire.job["allowedActions"]
    assert "cancel" in hire.by_worker("start")["allowedActions"]
    assert "cancel" not in hire.job["allowedActions"]
    assert error(hire.client.post(f"{hire.path}/cancel"), 409)["code"] == "work_started"
    hire.by_client("dispute", reason="Nobody is here")
    Staff(StaffFactory()).act(PAYMENTS, "split", hire.row, price="0")
    site.work()
    assert hire.money[0] == "REFUNDED"


def test_closing_a_clients_account_leaves_started_work_to_staff(site):
    hire, staff = site.paid(), Staff(StaffFactory())
    hire.by_worker("start")
    users.delete_account(user=hire.client.user, now=timezone.now())
    site.work()
    job = ok(hire.worker.get(hire.path))
    assert (job["status"], job["disputedBy"], site.moved("refund")) == ("IN_PROGRESS", "SYSTEM", [])
    assert "account was closed" in staff.get(f"{DISPUTES}{hire.id}/change/").text
    staff.act(PAYMENTS, "split", hire.row, price="100")
    site.work()
    assert (site.moved("refund"), site.moved("transfer")) == ([2000], [9000])


def test_suspending_a_worker_by_mistake_costs_them_nothing_that_they_earned(site):
    hire, staff = site.paid(), Staff(StaffFactory())
    hire.by_worker("start")
    decision = take_down("ACCOUNT", hire.worker.user.pk)
    site.work()
    assert (hire.job["disputedBy"], site.moved("refund")) == ("SYSTEM", [])
    undo(decision)
    staff.act(DISPUTES, "complete", Job(pk=hire.id))
    site.work()
    assert (site.moved("refund"), site.moved("transfer")) == ([], [10800])


def test_a_verdict_on_a_no_show_moves_no_money_and_names_no_hidden_client(site):
    client = Caller(ClientFactory(name="Sample Hiddenperson"))
    hire, staff = site.paid(client=client, hideExactLocation=True), Staff(StaffFactory())
    let_a_day_pass(hire.id)
    hire.by_client("no-show")
    site.work()
    hire.by_worker("dispute", reason="I was there")
    staff.act(CONTESTS, "reverse", *staff.listed(CONTESTS), reason="The photos show it")
    site.work()
    assert (site.moved("refund"), site.moved("transfer"), hire.row.due) == ([12000], [], 0)
    for path in (hire.path, f"{hire.path}/history", "/notifications", "/me/payments", "/bids"):
        assert "Hiddenperson" not in str(ok(hire.worker.get(path)))
    assert b"Hiddenperson" not in b"".join(hire.worker.get("/me/export").streaming_content)
    assert "Hiddenperson" not in str(site.books.objects)


def test_a_second_worker_does_not_see_the_first_ones_money(site):
    hire, second = site.paid(), Caller(WorkerFactory())
    hire.by_worker("cancel")
    site.work()
    price = {"amount": "90.00", "currency": "EUR"}
    bid = ok(second.post(f"{hire.path}/bids", {"price": price}), 201)
    ok(hire.client.post(f"/bids/{bid['id']}/accept"))
    hire.by_client("cancel")
    assert ok(second.get(hire.path))["payment"]["paid"]["amount"] == "0.00"


def test_a_tip_reaches_the_worker_whole_though_the_site_bears_a_loss(site):
    hire = site.paid()
    hire.complete()
    site.work()
    site.books.refund(charge=site.last("charge"), amount=3000)
    site.work()
    site.stripe.visit(hire.by_client("tip", amount="10")["url"])
    site.work()
    assert (site.moved("transfer"), site.incidents()) == ([10800, 1000], ["OVERPAID"])


def test_a_workers_name_is_no_formula_in_the_earnings(site):
    hire = site.paid(worker=site.onboard(Caller(WorkerFactory(name="=1+1"))))
    hire.complete()
    year = str(timezone.now().year)
    call_command("export", "earnings", "--year", year, stdout=(output := io.StringIO()))
    assert [row["name"] for row in csv.DictReader(io.StringIO(output.getvalue()))] == ["'=1+1"]
