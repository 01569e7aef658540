"""A destination, hours, and a price that is open to offers."""

import json

import pytest
from django.db import connection

from aroundu.accounts.models import Address
from aroundu.core.geometry import Point, distance_km
from jobs.models import Job
from jobs.notifications import alerts
from tests.jobs.hiring.steps import (
    READY,
    Deal,
    bid,
    feed,
    feed_ids,
    heard,
    post,
    price,
    read,
    results,
)
from tests.jobs.hiring.test_retention import erase_after, tables_that_hold
from tests.support.api import error, job_body, ok
from tests.support.factories import PASSWORD

HOME = {"latitude": 32.123456, "longitude": 34.812345, "address": "9 Secret Lane", "city": "Yafo"}
TRACES = ("Secret Lane", "32.123456", "34.812345")
OFFERS = {"openToOffers": True, "price": {"currency": "ILS"}}


def point(location):
    return Point(location["latitude"], location["longitude"])


def trip(job):
    return round(distance_km(point(job["location"]), point(job["destination"])), 2)


def test_a_plain_job_has_none_of_them(owner, worker):
    plain = {"destination": None, "tripKm": None, "hours": None, "hourlyRate": None}
    job = post(owner)
    for shown in (job, *feed(worker)):
        assert shown | plain | {"openToOffers": False} == shown
    assert bid(worker, job)["hourlyRate"] is None


def test_the_price_and_the_bids_of_an_hourly_job_show_their_rate(owner, worker):
    job = post(owner, hours=2.5)
    for shown in (job, *feed(worker)):
        assert (shown["hours"], shown["hourlyRate"]) == (2.5, price("48.00"))
    assert bid(worker, job, "100.00")["hourlyRate"] == price("40.00")

    ok(owner.patch(f"/jobs/{job['id']}", {"hours": "3"}))
    assert read(worker, job)["myBid"]["hourlyRate"] == price("33.33")
    assert feed(worker)[0]["hourlyRate"] == price("40.00")
    dinars = post(owner, hours=3, price=price("2.000", "KWD"))
    assert dinars["hourlyRate"] == price("0.667", "KWD")


@pytest.mark.parametrize(
    ("terms", "attr"),
    [
        *(({"hours": bad}, "hours") for bad in (0, -1, 1000.01, 1.234, "NaN", "long", True, [2])),
        ({"openToOffers": True}, "price.amount"),
        ({"openToOffers": True, "price": {}}, "price.currency"),
        ({"openToOffers": [], "price": price("5")}, "openToOffers"),
        ({"price": {"currency": "ILS"}}, "price.amount"),
        ({"price": price("0.00")}, "price.amount"),
        ({"destination": {"city": "Yafo"}}, "destination.latitude"),
        ({"destination": HOME | {"hidden": True}}, "destination.hidden"),
    ],
)
def test_bad_terms_are_refused_by_name(owner, terms, attr):
    assert error(owner.post("/jobs", job_body(**terms)), 400)["attr"] == attr


def test_a_job_that_is_open_to_offers_shows_zero_and_matches_no_price_filter(owner, worker):
    search = {"latitude": 32.08, "longitude": 34.78, "radius": 5}
    ok(worker.post("/saved-searches", search), 201)
    priced, job = post(owner), post(owner, hours=2, **OFFERS)
    for shown in (job, feed(worker)[1]):
        assert shown["openToOffers"]
        assert (shown["price"], shown["hourlyRate"]) == (price("0.00"), None)
    for bound in ("minPrice=0", "maxPrice=500"):
        assert feed_ids(worker, f"currency=ILS&{bound}") == [priced["id"]]
    assert feed_ids(worker, "currency=ILS&sortBy=price") == [priced["id"], job["id"]]
    assert alerts.matches(job["id"]) == [worker.user.pk]

    offer = bid(worker, job, "90.00")
    assert offer["hourlyRate"] == price("45.00")
    ok(owner.post(f"/bids/{offer['id']}/accept"))
    assert ok(worker.post(f"/jobs/{job['id']}/confirm"))["agreedPrice"] == price("90.00")


def test_a_price_is_taken_off_and_named_again(owner):
    url = f"/jobs/{post(owner)['id']}"
    job = ok(owner.patch(url, {"openToOffers": True}))
    assert job["price"] == price("0.00")
    as_read = {name: job[name] for name in ("price", "openToOffers", "hours", "destination")}
    assert ok(owner.patch(url, as_read))["revision"] == job["revision"]
    assert error(owner.patch(url, {"openToOffers": False}), 400)["attr"] == "price"
    assert ok(owner.patch(url, {"price": price("5.00")}))["openToOffers"] is False


def test_a_put_that_leaves_them_out_takes_them_off(owner):
    url = "/jobs/external/a"
    ok(owner.put(url, job_body(hours=2, destination=HOME, **OFFERS)), 201)
    job = ok(owner.put(url, job_body()))
    assert (job["hours"], job["destination"], job["openToOffers"]) == (None, None, False)
    assert not Address.objects.filter(city="Yafo")


@pytest.mark.parametrize("change", [{"hours": 4}, {"destination": HOME}, OFFERS])
def test_bidders_hear_once_of_a_change_in_each(owner, worker, change):
    job = post(owner)
    bid(worker, job)
    for _ in range(2):
        assert ok(owner.patch(f"/jobs/{job['id']}", change))["revision"] == job["revision"] + 1
    assert read(worker, job)["myBid"]["jobChanged"]
    assert len(heard(worker)) == 1


def test_a_destination_in_view_gives_its_point_but_not_its_address(owner, worker):
    job = post(owner, destination=HOME)
    assert (job["destination"], job["tripKm"]) == (HOME, trip(job))
    public = {name: HOME[name] for name in ("latitude", "longitude", "city")}
    for shown in (read(worker, job), *feed(worker)):
        assert (shown["destination"], shown["tripKm"]) == (public, job["tripKm"])


def test_a_hidden_destination_reaches_only_the_owner_and_the_confirmed_worker(db):
    deal = Deal(destination=HOME, hideExactLocation=True)
    seen = read(deal.worker, deal.job)
    assert 0.1 <= distance_km(point(seen["destination"]), point(HOME)) <= 0.4
    assert seen["tripKm"] == trip(seen)
    [card] = feed(deal.worker)
    assert (card["destination"], card["tripKm"]) == (seen["destination"], seen["tripKm"])
    paths = ["/worker/map?bbox=34,32,35,33", "/bids?withJob=true", "/notifications", "/worker/feed"]
    answers = json.dumps([ok(deal.worker.get(path)) for path in paths])
    assert not [trace for trace in TRACES if trace in answers]

    deal.advance_to(READY)
    exact = read(deal.worker, deal.job)
    assert (exact["destination"], exact["tripKm"]) == (HOME, deal.job["tripKm"])
    [lost] = results(deal.rival, "/bids?withJob=true")
    assert lost["job"]["destination"] == seen["destination"]


def test_a_hidden_trips_length_is_that_between_the_points_shown(db):
    """Of several, as one may have the true length by chance."""
    deals = [Deal(destination=HOME, hideExactLocation=True) for _ in range(4)]
    seen = [read(deal.worker, deal.job) for deal in deals]
    lengths = [job["tripKm"] for job in seen]
    assert lengths == [trip(job) for job in seen] != [deal.job["tripKm"] for deal in deals]


def test_one_end_of_a_trip_says_nothing_of_the_other(owner, worker):
    def offsets(job):
        seen, true = read(worker, job), read(owner, job)
        return [
            Point(*(a - b for a, b in zip(point(seen[end]), point(true[end]), strict=True)))
            for end in ("location", "destination")
        ]

    trip_home = post(owner, destination=HOME, hideExactLocation=True)
    at_home = post(owner, location=HOME, hideExactLocation=True)
    # The same point in every job, so there is nothing to average.
    assert read(worker, trip_home)["destination"] == read(worker, at_home)["location"]
    assert distance_km(*offsets(trip_home)) > 0.0005

    next_door = HOME | {"latitude": 32.1233}
    ok(owner.patch(f"/jobs/{trip_home['id']}", {"location": next_door}))
    assert distance_km(*offsets(trip_home)) > 0.0005


def test_hiding_and_unhiding_carry_the_destination(owner, worker):
    job = post(owner, destination=HOME)
    ok(owner.patch(f"/jobs/{job['id']}", {"hideExactLocation": True}))
    hidden = point(feed(worker)[0]["destination"])
    assert hidden != point(HOME)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE addresses SET latitude = latitude + 1 WHERE city = 'Yafo'")
    assert read(worker, job)["destination"]["latitude"] == pytest.approx(hidden.latitude + 1)
    ok(owner.patch(f"/jobs/{job['id']}", {"hideExactLocation": False}))
    assert feed(worker)[0]["destination"]["longitude"] == HOME["longitude"]
    assert Job.objects.get().hidden_destination_latitude is None


@pytest.mark.parametrize("way", ["age", "account", "deletion"])
def test_a_destination_is_erased_with_the_location(db, settings, way):
    deal = Deal(destination=HOME, hideExactLocation=True)
    traces = (*TRACES, str(read(deal.worker, deal.job)["destination"]["latitude"]))
    assert tables_that_hold(*traces) >= {"addresses", "jobs"}
    if way == "age":
        settings.JOB_ADDRESS_KEEP_DAYS = 30
        deal.advance_to("COMPLETED")
        erase_after(31)
        assert read(deal.owner, deal.job)["destination"]["city"] == "Yafo"
    elif way == "account":
        ok(deal.owner.delete("/me", {"password": PASSWORD}), 204)
    else:
        ok(deal.owner.delete(deal.url), 204)
    assert tables_that_hold(*traces) == set()


def test_the_personal_export_has_them(owner):
    post(owner, destination=HOME, hours=2, **OFFERS)
    [job] = json.loads(owner.get("/me/export").getvalue())["jobs"]
    assert (job["destination"], job["hours"], job["openToOffers"]) == (HOME, 2, True)
