"""Views of the map, one at a time, against PostGIS grid clustering."""

import json
import random
import time
from collections.abc import Callable
from http.client import HTTPConnection
from math import cos, radians
from statistics import median
from typing import Any, NamedTuple

from benchmarks.feed import report, world
from benchmarks.feed.site import Site

OURS, THEIRS = "/api/v1/worker/map", "/api/v1/peers/grid"
STREETS, CITY, COUNTRY = "A few streets, 4 km", "A city, 40 km", "A country, 1,000 km"
CONTINENT, WORLD = "Europe", "The world"
WIDTHS_KM = {STREETS: 4, CITY: 40, COUNTRY: 1000}
SAMPLES = {STREETS: 61, CITY: 41, COUNTRY: 21, CONTINENT: 7, WORLD: 7}
# More than the times after which psycopg prepares a statement, and PostgreSQL keeps its plan.
WARM_UP = 12
AT_THE_POLE = {
    "title": "Sample job",
    "skills": world.SKILLS[:1],
    "price": {"amount": "50.00", "currency": "EUR"},
    "location": {"latitude": 90, "longitude": 0},
}


class Answer(NamedTuple):
    ms: float
    engine: str | None
    body: Any


class Times(NamedTuple):
    jobs: int
    ours: float
    theirs: float


Call = Callable[..., Answer]


def run(site: Site) -> None:
    server = site.web()
    connection = HTTPConnection("127.0.0.1", server.port)

    def call(path: str, method: str = "GET", body: Any = None) -> Answer:
        token = site.worker_tokens[0] if method == "GET" else site.client_token
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        if "skillIds" in path:
            site.flush_cache()  # The widest views repeat, and their counting is what is timed.
        started = time.perf_counter()
        connection.request(method, path, body and json.dumps(body), headers)
        response = connection.getresponse()
        content, ms = response.read(), (time.perf_counter() - started) * 1000
        if response.status >= 300:
            raise SystemExit(f"{method} {path} got {response.status}: {content!r}")
        return Answer(ms, response.getheader("X-Feed-Engine"), json.loads(content or "null"))

    skill_ids = site.skill_ids()
    unfiltered = _each_view(call, "", "redis")
    world_ms = _with_a_job_at_the_pole(call)
    counted_by_postgres = {
        "The commonest skill": _each_view(call, f"&skillIds={skill_ids[0]}", "postgres"),
        "A rare skill": _each_view(call, f"&skillIds={skill_ids[150]}", "postgres"),
    }
    site.redis.kill()
    counted_by_postgres["Redis down"] = _each_view(call, "", "postgres")
    server.kill()
    site.redis.start()
    site.run("startup")

    rows = [
        [case, view, f"{jobs:,}", ours, theirs, theirs / ours]
        for case, views in {"Unfiltered": unfiltered, **counted_by_postgres}.items()
        for view, (jobs, ours, theirs) in views.items()
    ]
    header = ["Case", "View", "Jobs", "AroundU", "PostGIS", "Times as fast"]
    report.table("Views of the map, median ms", header, rows)
    print(f"With a job at the pole, the world takes {world_ms:.2f} times as long as a few streets.")


def _each_view(call: Call, filters: str, engine: str) -> dict[str, Times]:
    chance, times = random.Random(-3), {}
    for view, samples in SAMPLES.items():
        for _ in range(WARM_UP if view in (STREETS, CITY) else 1):
            for route in (OURS, THEIRS):
                call(f"{route}?bbox={_draw(chance, view)}{filters}")
        measured = []
        for _ in range(samples):
            query = f"?bbox={_draw(chance, view)}{filters}"
            ours, theirs = call(OURS + query), call(THEIRS + query)
            if ours.engine != engine or not _agree(ours.body, theirs.body):
                raise SystemExit(f"The answers to {query} differ:\n{ours}\n{theirs}")
            measured.append((ours.body["count"], ours.ms, theirs.ms))
        times[view] = Times(*map(median, zip(*measured, strict=True)))
    return times


def _with_a_job_at_the_pole(call: Call) -> float:
    """How many times as long the world takes as a few streets."""
    chance, job = random.Random(-4), call("/api/v1/jobs", "POST", AT_THE_POLE).body
    pairs = [
        [call(f"{OURS}?bbox={_draw(chance, view)}").ms for view in (WORLD, STREETS)]
        for _ in range(SAMPLES[STREETS])
    ]
    call(f"/api/v1/jobs/{job['id']}", "DELETE")
    whole, streets = map(median, zip(*pairs, strict=True))
    return whole / streets


def _draw(chance: random.Random, view: str) -> str:
    """A square round where a worker stands, or the wide views as they are."""
    if view not in WIDTHS_KM:
        return "-10,35,50,62" if view == CONTINENT else "-180,-90,180,90"
    _, (latitude, longitude) = world.someone(chance)
    up = WIDTHS_KM[view] / 2 / 111.2
    along = up / cos(radians(latitude))
    return f"{longitude - along},{latitude - up},{longitude + along},{latitude + up}"


def _agree(ours: Any, theirs: Any) -> bool:
    def counts(view: Any) -> list[int]:
        in_order = sorted(view["clusters"], key=lambda each: [round(x, 6) for x in each["bbox"]])
        return [cluster["count"] for cluster in in_order]

    return ours["count"] == theirs["count"] and (
        bool(ours["jobs"]) or counts(ours) == counts(theirs)
    )
