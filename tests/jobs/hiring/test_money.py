"""A currency's third decimal survives every path, and other currencies gain none."""

import pytest

from jobs.models import Job
from tests.jobs.feed.support import all_ids, ask
from tests.support.api import error, job_body, ok


def kwd(amount):
    return {"amount": amount, "currency": "KWD"}


@pytest.mark.parametrize(
    ("amount", "currency", "shown"),
    [
        ("12.345", "kwd", "12.345"),
        (0.001, "BHD", "0.001"),
        ("9999999999.999", "KWD", "9999999999.999"),
        ("12.3", "KWD", "12.30"),
        ("12", "KWD", "12.00"),
        ("12.5", "JPY", "12.50"),
        ("1.2345", "CLF", "1.2345"),
        ("12.345", "EUR", None),
        ("12.345", "ZZZ", None),
        ("12.3456", "KWD", None),
    ],
)
def test_an_amount_has_the_decimals_of_its_currency(owner, amount, currency, shown):
    answer = owner.post("/jobs", job_body(price={"amount": amount, "currency": currency}))
    if shown:
        assert ok(answer, 201)["price"]["amount"] == shown
    else:
        refusal = error(answer, 400)
        assert refusal["attr"] == "price.amount"


def test_the_third_decimal_counts_in_hiring(owner, worker):
    job = f"/jobs/{ok(owner.post('/jobs', job_body(price=kwd('12.345'))), 201)['id']}"
    bid = ok(worker.post(f"{job}/bids", {"price": kwd("11.111")}), 201)
    accept = f"/bids/{bid['id']}/accept"
    assert "11.111 KWD" in error(owner.post(accept, {"price": kwd("11.11")}), 409)["detail"]
    ok(owner.post(accept, {"price": bid["price"]}))

    assert ok(worker.post(f"{job}/confirm"))["agreedPrice"] == kwd("11.111")
    history = ok(owner.get(f"{job}/history"))["results"]
    assert [history[0]["price"], history[-1]["price"]] == [kwd("12.345"), kwd("11.111")]
    assert Job.objects.get().bids.get().price_label == "11.111\N{NO-BREAK SPACE}KWD"


def test_the_feed_filters_sorts_and_pages_by_the_third_decimal(owner, worker):
    posted = [ok(owner.post("/jobs", job_body(price=kwd(f"1.00{n}"))), 201) for n in range(1, 5)]
    wanted = {"currency": "kwd", "minPrice": "1.002", "sortBy": "price", "size": 1}
    for skills in ({}, {"skillIds": posted[0]["skills"][0]["id"]}):
        assert all_ids(worker, **wanted, **skills) == [job["id"] for job in posted[:0:-1]]
    assert ok(ask(worker, **wanted, maxPrice="1.003"))["results"][0]["price"] == kwd("1.003")
    assert error(ask(worker, currency="EUR", minPrice="1.002"), 400)["attr"] == "minPrice"
