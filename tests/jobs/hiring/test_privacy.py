import random

import pytest

from aroundu.core import redis
from aroundu.core.geometry import Point, destination, distance_km
from jobs.geo import reconcile
from jobs.hiring.privacy import hidden_point
from jobs.notifications import alerts
from tests.jobs.hiring.steps import (
    AWAITING,
    CLIENT_PHONE,
    OPEN,
    PLACE,
    READY,
    WORKER_PHONE,
    Deal,
    feed,
    heard,
    post,
    read,
)
from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory, JobFactory, WorkerFactory

HOME = Point(32.081234567, 34.781234567)
STREET = "1 Sample Street"


def point_of(job):
    return Point(job["location"]["latitude"], job["location"]["longitude"])


def all_that_is_shown_to(caller, deal):
    paths = [
        deal.url,
        f"{deal.url}/bids",
        f"{deal.url}/history",
        "/jobs",
        "/bids",
        "/notifications",
    ]
    return "".join(caller.get(path).content.decode() for path in [*paths, "/worker/feed"])


def test_the_street_and_both_phones_show_only_to_the_owner_and_the_confirmed_worker(db):
    deal = Deal(place=PLACE)

    def known_to(caller):
        shown = all_that_is_shown_to(caller, deal)
        return [secret for secret in (STREET, CLIENT_PHONE, WORKER_PHONE) if secret in shown]

    for status in (OPEN, AWAITING):
        deal.advance_to(status)
        assert known_to(deal.owner) == [STREET, CLIENT_PHONE]
        assert known_to(deal.worker) == known_to(deal.stranger) == []
    deal.advance_to(READY)
    assert known_to(deal.owner) == known_to(deal.worker) == [STREET, CLIENT_PHONE, WORKER_PHONE]
    assert known_to(deal.rival) == []
    ok(deal.act(deal.owner, "cancel"))
    assert known_to(deal.worker) == []


def test_a_hidden_job_gives_away_neither_its_point_nor_its_place_nor_its_client(db):
    place = {**PLACE, **HOME._asdict()}
    deal = Deal(AWAITING, at=HOME, hideExactLocation=True, place=place)
    secrets = [*map(str, HOME), STREET, "Olive Oven", "p_81", "wolt", "Sample Client"]

    def known_to(caller):
        shown = all_that_is_shown_to(caller, deal)
        return [secret for secret in secrets if secret in shown]

    assert known_to(deal.worker) == known_to(deal.rival) == []
    deal.advance_to(READY)
    assert known_to(deal.owner) == known_to(deal.worker) == secrets
    assert "requestId" not in read(deal.worker, deal.job)
    ok(deal.act(deal.worker, "cancel"))
    assert known_to(deal.worker) == known_to(deal.stranger) == []


@pytest.mark.parametrize("engine", ["redis", "postgres"])
def test_no_feed_query_tells_a_hidden_job_from_one_that_is_really_at_the_shown_point(
    owner, worker, settings, engine, indexed
):
    settings.AROUNDU_FEED_ENGINE = engine
    hidden = post(owner, at=HOME, hideExactLocation=True)
    shown = point_of(read(worker, hidden))
    assert 0.1 <= distance_km(HOME, shown) <= 0.4
    decoy = JobFactory(at=shown)
    [stored, stored_decoy] = redis.store().geopos("geo:jobs:open", hidden["id"], decoy.pk)
    assert stored == stored_decoy

    chance = random.Random(5)
    for probe in [HOME, *(destination(HOME, chance.uniform(0, 360), n / 10) for n in range(10))]:
        edge = distance_km(probe, shown)
        for radius, count in ((edge + 1e-6, 2), (edge - 1e-6, 0)):
            query = f"latitude={probe.latitude}&longitude={probe.longitude}&radius={radius}"
            found = [(point_of(job), job["distanceKm"]) for job in feed(worker, query)]
            assert found == [(shown, round(edge, 2))] * count


@pytest.fixture
def indexed(db):
    reconcile.reconcile(reason="Test")


def test_saved_searches_match_the_shown_point_and_not_the_true_one(owner, worker):
    shown = point_of(read(worker, post(owner, at=HOME, hideExactLocation=True)))
    at_the_door = Caller(WorkerFactory())
    for caller, point in ((worker, shown), (at_the_door, HOME)):
        ok(caller.post("/saved-searches", {**point._asdict(), "radius": 0.05}), 201)
    post(owner, at=HOME, hideExactLocation=True)
    alerts.ALERTS.deliver()
    assert (heard(worker), heard(at_the_door)) == (["JOB_NEARBY"], [])


def test_reposting_editing_and_toggling_show_the_same_point_and_moving_draws_another(owner, worker):
    job = post(owner, at=HOME, hideExactLocation=True)
    shown = point_of(read(worker, job))

    def after(changes):
        ok(owner.patch(f"/jobs/{job['id']}", changes))
        [in_feed] = [each for each in feed(worker) if each["id"] == job["id"]]
        assert point_of(in_feed) == point_of(read(worker, job))
        return point_of(in_feed)

    assert point_of(read(worker, post(owner, at=HOME, hideExactLocation=True))) == shown
    assert after({"title": "Another title"}) == after({"location": HOME._asdict()}) == shown
    assert after({"hideExactLocation": False}) == HOME
    assert after({"hideExactLocation": True}) == shown
    elsewhere = Point(32.1, 34.8)
    moved = after({"location": job_body(at=elsewhere)["location"]})
    assert moved == hidden_point(client_id=owner.user.pk, true_point=elsewhere)

    imitator = post(Caller(ClientFactory()), at=HOME, hideExactLocation=True)
    assert point_of(read(worker, imitator)) != shown


def test_the_offset_is_100_to_400_metres_anywhere_and_needs_the_secret_key(settings):
    chance = random.Random(5)
    points = [Point(90, 0), Point(-90, 180), Point(0, -180), Point(89.9999, 179.9999)]
    points += [Point(chance.uniform(-90, 90), chance.uniform(-180, 180)) for _ in range(500)]
    for point in points:
        shown = hidden_point(client_id=1, true_point=point)
        assert 0.1 <= distance_km(point, shown) <= 0.4
        assert abs(shown.latitude) <= 90
        assert abs(shown.longitude) <= 180
    before = hidden_point(client_id=1, true_point=HOME)
    settings.SECRET_KEY = "another key"
    assert hidden_point(client_id=1, true_point=HOME) != before


def test_averaging_many_slightly_different_clicks_on_one_house_does_not_find_it():
    chance = random.Random(5)
    for client_id in range(20):
        clicks = [destination(HOME, chance.uniform(0, 360), 0.01) for _ in range(50)]
        shown = [hidden_point(client_id=client_id, true_point=click) for click in clicks]
        mean = Point(*(sum(axis) / len(shown) for axis in zip(*shown, strict=True)))
        assert distance_km(HOME, mean) > 0.09
