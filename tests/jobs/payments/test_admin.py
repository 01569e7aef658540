import pytest

from jobs.payments.models import Incident
from tests.admin.support import DISPUTES, Staff, staff_who_may
from tests.support.factories import StaffFactory

PAYMENTS, INCIDENTS = "/admin/payments/payment/", "/admin/payments/incident/"


@pytest.fixture
def staff(db):
    return Staff(StaffFactory())


def disputed(site):
    hire = site.paid()
    hire.by_client("dispute", reason="Half of it is done")
    return hire


@pytest.mark.parametrize(
    ("worth", "status", "refunds", "transfers"),
    [("50.05", "COMPLETED", [6995], [4505]), ("0", "CANCELLED", [12000], [])],
)
def test_staff_split_a_disputed_sum(site, staff, worth, status, refunds, transfers):
    hire = disputed(site)
    assert f"{PAYMENTS}{hire.row.pk}/" in staff.get(f"{DISPUTES}{hire.id}/change/").text
    assert staff.act(PAYMENTS, "split", hire.row, price=worth) == ["Split 1 payment."]
    site.work()
    assert (hire.job["status"], hire.row.held, hire.row.due) == (status, 0, 0)
    assert (site.moved("refund"), site.moved("transfer")) == (refunds, transfers)


def test_a_split_that_cannot_be_changes_nothing(site, staff):
    hire, done = disputed(site), site.paid()
    assert "nobody has disputed" in staff.act(PAYMENTS, "split", done.row, price="1")[0]
    done.complete()
    site.work()
    assert "has had 108.00" in staff.act(PAYMENTS, "split", done.row, price="100")[0]
    assert "has been paid" in staff.act(PAYMENTS, "split", hire.row, price="120.01")[0]
    cashier = staff_who_may("change_payment")
    assert "lack the permission" in cashier.act(PAYMENTS, "split", hire.row, price="1")[0]
    assert (hire.row.split_price, done.row.split_price) == (None, None)


def test_a_chargeback_shows_in_the_admin_and_the_metrics_until_it_is_handled(site, staff):
    hire = site.paid()
    site.books.dispute(charge := site.last("charge"))
    site.work()
    [incident] = staff.listed(INCIDENTS)
    assert "Answer it in Stripe" in staff.get(f"{INCIDENTS}{incident.pk}/change/").text
    assert 'aroundu_payment_incidents{kind="CHARGEBACK"} 1.0' in staff.get("/metrics").text
    for term in (charge, hire.id, hire.row.reference):
        assert staff.listed(PAYMENTS, q=term) == [hire.row]

    staff.act(INCIDENTS, "handle", incident)
    site.work()
    assert staff.listed(INCIDENTS) == []
    assert staff.listed(INCIDENTS, state="closed") == list(Incident.objects.all()) == [incident]
