"""`GET /workers` among 1,000 and among 100,000 listed workers: `python -m benchmarks.workers`.

All of them live in one city, so the larger site is a hundred times as dense. The two sites are
asked in turn, one request at a time. Exits 1 if a median is over 1.5 times the smaller site's.
"""

import argparse
import random
import statistics
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import httpx

from benchmarks.servers import Servers, own_servers

SIZES = (1000, 100_000)
MOST_GROWTH = 1.5
WARM_UP, REQUESTS = 30, 200
LATITUDE, LONGITUDE = 52.52, 13.4
ACCOUNT = {"email": "client@example.com", "password": "a sample passphrase"}
# What each case adds to its query, and how many workers its page must hold on both sites.
CASES = {
    "Any trade": ("", 20),
    "One trade": ("&trades=plumbing&radius=100", 20),
    "Three trades": ("&trades=plumbing,tiling,cleaning&radius=100", 20),
    "A trade that 25 have": ("&trades=roofing&radius=100", 20),
    "A trade that nobody has": ("&trades=moving&radius=100", 0),
}
# Each has two of ten skills, and a rating. Their skills go in first, so that each is listed once.
LOAD = """
    SELECT setseed(0.5);
    INSERT INTO skills (name, trade_id)
    SELECT slug, slug FROM trades WHERE slug <> 'moving'
    ORDER BY slug <> 'roofing', slug NOT IN ('plumbing', 'tiling', 'cleaning'), slug LIMIT 11;
    CREATE TEMPORARY TABLE sample AS SELECT id FROM generate_series(1001, 1000 + {size}) id;
    INSERT INTO addresses (id, latitude, longitude, address, city)
    SELECT id, {latitude} + (random() + random() - 1) / 5,
           {longitude} + (random() + random() - 1) / 3, '', 'Berlin' FROM sample;
    INSERT INTO worker_skills (user_id, skill_id)
    SELECT sample.id, skills.id FROM sample JOIN skills ON CASE WHEN name = 'roofing'
        THEN sample.id <= 1025 ELSE skills.id % 5 = sample.id % 5 END;
    INSERT INTO users (id, password, is_superuser, email, name, phone, role, is_active, is_staff,
                       created_at, location_id, listed, bio)
    SELECT id, '!', false, id || '@example.com', 'Sample Worker', '', 'WORKER', true, false,
           now(), id, true, 'A sample of a few words about their work.' FROM sample;
    INSERT INTO profile_figures (user_id, party, figure, amount)
    SELECT id, 'WORKER', unnest(ARRAY['ended', 'completed', 'ratings', 'stars']), 4 FROM sample;
"""


def load(servers: Servers, size: int) -> None:
    with servers.postgres.connect() as connection:
        if not connection.execute("SELECT FROM listings LIMIT 1").rowcount:
            connection.execute(LOAD.format(size=size, latitude=LATITUDE, longitude=LONGITUDE))
            connection.execute("VACUUM ANALYZE")


def log_in(servers: Servers) -> httpx.Client:
    site = httpx.Client(base_url=f"{servers.stack.web().url}/api/v1", trust_env=False)
    site.post("/auth/register", json=ACCOUNT | {"name": "Sample Client", "role": "CLIENT"})
    access = site.post("/auth/token", json=ACCOUNT).raise_for_status().json()["access"]
    site.headers["Authorization"] = f"Bearer {access}"
    return site


def medians_ms(sites: list[httpx.Client], query: str, expected: int) -> list[float]:
    chance = random.Random(1)
    times: list[list[float]] = [[] for _ in sites]
    for _ in range(WARM_UP + REQUESTS):
        at = f"latitude={chance.gauss(LATITUDE, 0.05)}&longitude={chance.gauss(LONGITUDE, 0.08)}"
        for site, its_times in zip(sites, times, strict=True):
            began = time.perf_counter()
            answer = site.get(f"/workers?{at}{query}")
            its_times.append(1000 * (time.perf_counter() - began))
            assert len(answer.raise_for_status().json()["results"]) == expected
    return [statistics.median(each[WARM_UP:]) for each in times]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="keep the two sites here, for later runs")
    parser.add_argument("--load-only", action="store_true")
    options = parser.parse_args()
    with ExitStack() as started:
        sites = []
        for size in SIZES:
            if folder := options.data and options.data / str(size):
                folder.mkdir(parents=True, exist_ok=True)
            servers = started.enter_context(own_servers(folder=folder))
            load(servers, size)
            if not options.load_only:
                sites.append(started.enter_context(closing(log_in(servers))))
        if options.load_only:
            return 0
        print("| Query | 1,000 workers, ms | 100,000 workers, ms | Ratio |\n|---|--:|--:|--:|")
        ratios = []
        for name, (query, expected) in CASES.items():
            few, many = medians_ms(sites, query, expected)
            ratios.append(many / few)
            print(f"| {name} | {few:.1f} | {many:.1f} | {many / few:.2f} |")
    return int(max(ratios) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
