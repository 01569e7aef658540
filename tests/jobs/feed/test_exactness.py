"""Both engines against brute force, on seeded data that is full of ties and edges."""

import random
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
from django.db import connection

from aroundu.accounts.models import Skill
from aroundu.core.geometry import Point, destination
from aroundu.core.postgres import sql
from jobs.models import JobStatus, Urgency
from jobs.search.plans import count_and_sort
from tests.jobs.feed.support import ask, pages, plant
from tests.support.api import Caller, ok
from tests.support.brute_force import expected_feed, haversine, open_jobs
from tests.support.factories import WorkerFactory

CITIES = [(32.08, 34.78), (-33.9, 151.2), (69.65, 18.96), (0.0, 0.0)]
EDGES = [(90.0, 0.0), (-89.99, 45.0), (85.05112878, 10.0), (12.0, 180.0), (-16.5, -179.995)]
SKILLS = ["cleaning", "delivery", "painting", "tuning"]
TRADES = ["cleaning", "painting", "plumbing"]
WORDS = ["tap", "Kitchen", "ברז", "Čišćenje"]
EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
STARTS = [datetime(2090, 1, 1, tzinfo=UTC) + timedelta(milliseconds=n**9) for n in range(8)]


def somewhere(chance, taken):
    if taken and chance.random() < 0.25:
        return chance.choice(taken)
    centre = chance.choice(CITIES * 2 + EDGES)
    if chance.random() < 0.1:
        return centre
    km = chance.expovariate(1 / chance.choice([0.002, 0.4, 4, 30, 300]))
    point = destination(Point(*centre), chance.uniform(0, 360), km)
    # Coarse coordinates make mirror images, and fall on the edges of strips and cells.
    digits = chance.choice([1, 2, 7, 15])
    return round(point.latitude, digits), round(point.longitude, digits)


def plant_world(chance):
    specs = []
    for _ in range(500):
        specs.append(
            {
                "at": somewhere(chance, [spec["at"] for spec in specs[-30:]]),
                "skills": set(chance.choices(SKILLS, [20, 8, 3, 1], k=chance.randrange(4))),
                "title": f"Sample {chance.choice(WORDS)}",
                "description": ", ".join(chance.sample(WORDS, chance.randrange(3))),
                "urgency": chance.choice(Urgency.values),
                "price_amount": chance.choice(["0", "9.99", "10", "50", "120.50", "1000"]),
                "price_currency": chance.choice(["EUR", "ILS", "AZN"]),
                "bid_count": chance.randrange(3),
                "created_at": EPOCH + timedelta(milliseconds=chance.randrange(60)),
                "starts_at": chance.choice([None, chance.choice(STARTS)]),
                "status": JobStatus.CANCELLED if chance.random() < 0.1 else JobStatus.OPEN_FOR_BIDS,
            }
        )
    # Twins of some, which only their being private keeps out of the answers.
    plant(*specs, *(spec | {"visibility": "PRIVATE"} for spec in specs[::10]))
    return open_jobs(connection)


def random_parameters(chance, jobs, skill_ids):
    parameters = {"size": chance.choice([3, 20, 20, 100])}
    if chance.random() < 0.95:
        at = somewhere(chance, [(job.latitude, job.longitude) for job in jobs])
        exactly_a_job_away = sorted(haversine(*at, job.latitude, job.longitude) for job in jobs)[
            chance.randrange(40)
        ]
        radius = chance.choice([0, 0.3, 5, 25, 120, 500, min(exactly_a_job_away, 500)])
        parameters |= {"latitude": at[0], "longitude": at[1], "radius": radius}
        if chance.random() < 0.2:
            parameters["fallback"] = "false"
    if chance.random() < 0.3:
        return parameters
    optional = [
        (0.5, {"skillIds": ",".join(map(str, chance.sample(skill_ids, chance.randint(1, 3))))}),
        (
            0.8,
            {"sortBy": chance.choice(["distance", "createdAt", "price", "popularity", "startsAt"])},
        ),
        (0.5, {"sortDirection": chance.choice(["ASC", "DESC"])}),
        (0.15, {"q": " ".join(chance.sample(WORDS, chance.randint(1, 2))).upper()}),
        (0.15, {"urgency": ",".join(chance.sample(Urgency.values, 2))}),
        (0.1, {"currency": "ILS", chance.choice(["minPrice", "maxPrice"]): "0"}),
        (0.1, {"currency": "EUR", "minPrice": "10", "maxPrice": "120.50"}),
        (0.1, {"currency": "EUR", "maxPrice": "50"}),
        (0.1, {"trades": ",".join(chance.sample(TRADES, chance.randint(1, 2)))}),
        (0.1, {"createdAfter": (EPOCH + timedelta(milliseconds=chance.randrange(60))).isoformat()}),
        (0.1, {"startsAfter": chance.choice(STARTS[:4]).isoformat()}),
        (0.1, {"startsBefore": chance.choice(STARTS[3:]).isoformat()}),
    ]
    for likelihood, extra in optional:
        if chance.random() < likelihood:
            parameters |= extra
    return parameters


def listed(page):
    return [(job["id"], job["distanceKm"]) for job in page["results"]]


@pytest.mark.parametrize(
    ("seed", "arrangement"),
    [
        (1, "redis"),
        pytest.param(2, "redis", marks=pytest.mark.slow),
        pytest.param(3, "postgres", marks=pytest.mark.slow),
        pytest.param(4, "redis stopped", marks=pytest.mark.slow),
        pytest.param(5, "redis for a visitor", marks=pytest.mark.slow),
    ],
)
def test_all_pages_joined_equal_a_brute_force_scan(
    db, settings, monkeypatch, redis_server, seed, arrangement
):
    chance = random.Random(seed)
    jobs = plant_world(chance)
    skill_ids = sorted(Skill.objects.values_list("pk", flat=True))
    if arrangement.endswith("visitor"):
        settings.PUBLIC_BROWSING, worker, own_skill_ids = True, Caller(), []
    else:
        worker, own_skill_ids = Caller(WorkerFactory(location=None)), skill_ids[-2:]
        worker.user.skills.set(own_skill_ids)
    settings.AROUNDU_FEED_ENGINE = arrangement.split()[0]
    if seed % 2:
        # The feed then knows which skills are common, and searches for those another way.
        sql.planned("ANALYZE feed_jobs")
    if seed < 3:
        # A filter then takes the path that it would with thousands of matches.
        monkeypatch.setattr(count_and_sort, "MOST_SORTED", 1)
    if arrangement == "redis stopped":
        redis_server.kill()

    engines = Counter()
    for _ in range(120):
        parameters = random_parameters(chance, jobs, skill_ids)
        mode, expected = expected_feed(jobs, parameters, own_skill_ids)
        if len(expected) > 60:
            parameters["size"] = max(parameters["size"], 60)
        size, number = parameters["size"], chance.randint(1, 3)

        jumped = ask(worker, **parameters, page=number)
        engines[jumped["X-Feed-Engine"]] += 1
        found = pages(worker, **parameters)

        assert [job for page in found for job in listed(page)] == expected, parameters
        assert listed(ok(jumped)) == expected[(number - 1) * size : number * size], parameters
        assert {page["mode"] for page in [*found, ok(jumped)]} == {mode}, parameters
        assert found[0]["count"] == ok(jumped)["count"] == len(expected), parameters
    assert (engines["redis"] > 3) == (arrangement in ("redis", "redis for a visitor")), engines
