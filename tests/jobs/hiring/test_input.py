import json

import pytest
from django.db import IntegrityError, connection

from jobs.models import Job
from tests.jobs.hiring.steps import AWAITING, PLACE, Deal, feed_ids, post, price, read
from tests.support.api import error, job_body, ok

HUGE = 10**30


def at(latitude, longitude, **more):
    return {"latitude": latitude, "longitude": longitude, **more}


BAD_PRICES = [
    *(price(amount) for amount in ("0", "-1", "0.001", "NaN", "Infinity", "1e400", 1e10, HUGE)),
    *(price(amount) for amount in (True, None, "", "1,5", [1], "1e-999999", "sNaN")),
    *(price("1", code) for code in ("", "EURO", "€€€", "EU\0", 978)),
    *({"amount": "1"}, "120", None, []),
]
BAD_TERMS = {
    "title": ["", "   ", "a\0b", "x" * 201, None, 5, ["x"]],
    "description": ["a\0b", "x" * 5001, None],
    "price": BAD_PRICES,
    "skills": [[], "plumbing", [""], [None], [7], ["a\0"], ["ß" * 51], list("abcdefghijk"), {}],
    "location": [
        *(at(value, 0) for value in (90.0001, "nan", "inf", "1e400", HUGE, True, None, "north")),
        *(at(0, -180.0001), at(0, 0, address="\0"), at(0, 0, city="x" * 101), {}, None, [1, 2]),
    ],
    "urgency": ["SOON", None, 1, [], {}],
    "startsAt": [
        *("2001-01-01T00:00:00Z", "2100-01-01T00:00:00Z", "2090-02-30T00:00:00Z", "soon", ""),
        *("0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "9999-12-31T23:59:59"),
        *("0001-01-01T00:00:00", "2090-01-01T00:00:00+99:00", 4e9, [], True),
    ],
    "hideExactLocation": ["maybe", None, [], 2],
    "place": [{}, "p", {**PLACE, "placeId": "lock:x"}, {**PLACE, "name": "\0"}],
}


def test_each_bad_value_is_a_400_that_names_its_field_and_changes_nothing(owner):
    job = post(owner)
    for name, values in BAD_TERMS.items():
        for value in values:
            for send, url, body in (
                (owner.post, "/jobs", job_body(**{name: value})),
                (owner.patch, f"/jobs/{job['id']}", {"description": "Edited", name: value}),
            ):
                response = send(url, json.dumps(body), content_type="application/json")
                assert response.status_code == 400, (name, value)
                assert error(response, 400)["attr"].startswith(name), (name, value)
    assert (Job.objects.count(), read(owner, job)) == (1, job)


def test_each_bad_bid_is_a_400(owner, worker):
    url = f"/jobs/{post(owner)['id']}/bids"
    for name, values in {"price": BAD_PRICES, "message": ["\0", "x" * 1001, None, 1]}.items():
        for value in values:
            body = json.dumps({"price": price("1"), name: value})
            response = worker.post(url, body, content_type="application/json")
            assert error(response, 400)["attr"].startswith(name), value


def test_bodies_that_json_does_not_allow_are_a_400(owner):
    for body in ('{"title": NaN}', '{"title": "\\ud800"}', '{"title": 1e400}', "[]", "{", "null"):
        error(owner.post("/jobs", body, content_type="application/json"), 400)


def test_values_at_the_limits_are_taken(owner, worker):
    for point in ((90, 180), (-90, -180), (88, 0), (1e-320, -0.0)):
        for hidden in (False, True):
            job = post(
                owner,
                at=point,
                hideExactLocation=hidden,
                title="🚰" * 200,
                description="x" * 5000,
                price=price("9999999999.99"),
                skills=list("abcdefghij"),
                startsAt="2099-12-31T23:59:59.999Z",
            )
            nearby = feed_ids(worker, f"latitude={point[0]}&longitude={point[1]}&radius=1")
            assert job["id"] in nearby


def test_an_id_that_cannot_exist_is_a_404_on_every_route(owner, worker):
    offer = {"price": price("1")}
    for number in (0, 2**63 - 1, 2**63, HUGE):
        job, bid = f"/jobs/{number}", f"/bids/{number}"
        for caller in (owner, worker):
            for path in (job, f"{job}/bids", f"{job}/history", bid):
                error(caller.get(path), 404)
            for path in (f"{job}/cancel", f"{job}/bids", f"{bid}/accept", f"{bid}/withdraw"):
                error(caller.post(path, offer), 404)
            for response in (
                caller.patch(job, offer),
                caller.patch(bid, offer),
                caller.delete(job),
            ):
                error(response, 404)


def test_bad_parameters_and_keys_are_a_400_that_names_them(owner):
    for query in ("size=-1", "size=101", "size=nan", f"cursor={HUGE}", "cursor=x", "status=%00"):
        for path in ("/jobs", "/bids"):
            assert error(owner.get(f"{path}?{query}"), 400)["attr"] == query.split("=")[0]
    for key in ("", "x" * 256, "a\0", "é"):
        response = owner.post("/jobs", job_body(), HTTP_IDEMPOTENCY_KEY=key)
        assert error(response, 400)["attr"] == "Idempotency-Key"


def run(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def test_the_database_refuses_by_sql_what_the_api_would(db):
    Deal(AWAITING)
    for constraint, statements in {
        "job_has_a_title": ["jobs SET title = ''"],
        "job_urgency": ["jobs SET urgency = 'SOON'"],
        "job_status|job_hire_fits_status": ["jobs SET job_status = 'DONE'"],
        "job_price": ["jobs SET price_amount = -1", "jobs SET price_amount = 'NaN'"],
        "job_hours": ["jobs SET hours = 0", "jobs SET hours = 'NaN'"],
        "hire_price": ["hires SET amount = 0"],
        "hire_has_an_ending": ["hires SET ended_at = now()"],
        "unconfirmed_hire_has_a_deadline": ["hires SET confirm_by = NULL"],
        "hidden_job_has_a_point_to_show": ["jobs SET hide_exact_location = true"],
        "address_is_on_earth": ["addresses SET latitude = 91", "addresses SET longitude = 'NaN'"],
        "job_hire_fits_status": [
            "jobs SET hire_id = NULL",
            "jobs SET job_status = 'OPEN_FOR_BIDS'",
        ],
        "bid_status": ["bids SET status = 'WON'"],
        "bid_price": ["bids SET price_amount = -1", "bids SET price_amount = 'NaN'"],
        "one_selected_bid_per_job": ["bids SET status = 'SELECTED'"],
        "one_live_bid_per_worker_and_job": ["bids SET worker_id = (SELECT worker_id FROM hires)"],
        "live_bid_in_job_currency": [
            "bids SET price_currency = 'EUR'",
            "jobs SET price_currency = 'EUR'",
        ],
    }.items():
        for statement in statements:
            with pytest.raises(IntegrityError, match=constraint):
                run(f"UPDATE {statement}")


def test_a_handshake_that_an_operator_broke_by_sql_is_no_dead_end(db):
    reopened, bidless = Deal(AWAITING), Deal(AWAITING)
    run(f"UPDATE jobs SET job_status = 'OPEN_FOR_BIDS', hire_id = NULL WHERE id = {reopened.id}")
    ok(reopened.owner.post(f"{reopened.rival_url}/accept"))
    assert reopened.bid_statuses == ["REJECTED", "SELECTED"]

    run(f"DELETE FROM bids WHERE worker_id = {bidless.worker.user.pk}")
    assert error(bidless.act(bidless.worker, "confirm"), 409)["code"] == "bid_removed"
    assert ok(bidless.act(bidless.worker, "decline"))["status"] == "OPEN_FOR_BIDS"


def test_an_operator_can_close_and_reopen_a_job_and_remove_a_bid_by_sql(db):
    deal = Deal()
    run("UPDATE jobs SET job_status = 'CANCELLED'")
    assert (deal.status, feed_ids(deal.stranger)) == ("CANCELLED", [])
    error(deal.owner.post(f"{deal.bid_url}/accept"), 409)
    run("UPDATE jobs SET job_status = 'OPEN_FOR_BIDS'")
    run(f"DELETE FROM bids WHERE worker_id = {deal.rival.user.pk}")
    assert (read(deal.owner, deal.job)["bidCount"], feed_ids(deal.stranger)) == (1, [deal.id])
    ok(deal.owner.post(f"{deal.bid_url}/accept"))
