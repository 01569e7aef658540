"""PostgreSQL's CPU time for one search of the catalog: `python -m benchmarks.wolt_catalog`.

Made-up venues lie in real towns, 2,000 to a town. The first round has five towns, and the second
adds 45 more in the same countries, whose names are made of the same words. None is a suburb of the
first five, as a search takes in a town's suburbs. Both rounds look for the same places. Exits 1 if
a search then costs over 20 ms or over twice as much, or if over 1% lack the place's own venue.
"""

import os
import random
import sys
from dataclasses import replace
from itertools import product
from typing import Any

import django
import psutil
from django.db import connection

from aroundu.core.geometry import destination
from aroundu.towns.gazetteer import Town
from benchmarks.servers import own_servers
from enrichment.matching import Place
from enrichment.matching.atlas import atlas_of

COUNTRIES = ("deu", "pol", "fin", "grc", "cze")
TOWNS_PER_COUNTRY = 10
VENUES_PER_TOWN = 2000
LEAST_KM_AWAY = 50
SEARCHES = 300
MOST_MS = 20
MOST_GROWTH = 2
LEAST_FOUND = 0.99

TRADES = ("Pizza", "Cafe", "Sushi", "Burger", "Kebab", "Grill", "Restaurant", "Bistro", "Bar")
SYLLABLES = ["".join(pair) for pair in product("bdfgklmnprstvz", "aeiou")]


def word(rng: random.Random) -> str:
    return "".join(rng.choices(SYLLABLES, k=rng.randint(2, 4))).title()


def places_in(town: Town, rng: random.Random, words: list[str]) -> list[Place]:
    """Two in three have a trade in their name, and one in five is a branch of one of 20 chains."""
    streets = [word(rng) for _ in range(200)]
    places = []
    for _ in range(VENUES_PER_TOWN):
        street = rng.choice(streets)
        is_branch = rng.random() < 0.2
        own = [rng.choice(words[:20]), street] if is_branch else rng.sample(words, 2)
        name = " ".join(rng.sample(TRADES, rng.choice((0, 1, 1))) + own)
        position = destination(town.position, rng.uniform(0, 360), rng.expovariate(1 / 2))
        places.append(Place(name, town.name, "", f"{street} {rng.randint(1, 150)}", *position))
    return places


def add_towns(ranks: range, rng: random.Random, words: list[str]) -> list[tuple[Place, str]]:
    """Each country's towns of these ranks by size. Returns their venues as places, with URLs."""
    # These need Django, which needs the servers' addresses first.
    from enrichment.catalog import records
    from enrichment.models import CatalogVenue

    added = []
    for country, rank in product(COUNTRIES, ranks):
        first, *rest = sorted(atlas_of(country).towns, key=lambda each: -each.population)
        town = [first, *(t for t in rest if t.km_from(first.position) >= LEAST_KM_AWAY)][rank]
        for number, place in enumerate(places_in(town, rng, words)):
            slug = f"{place.name.lower().replace(' ', '-')}-{number}"
            added.append((place, f"https://wolt.com/en/{country}/area{rank}/restaurant/{slug}"))
    fields = ("name", "city", "address", "latitude", "longitude")
    records.save_venues(
        CatalogVenue(url=url, **{field: getattr(place, field) for field in fields})
        for place, url in added
    )
    with connection.cursor() as cursor:
        cursor.execute("ANALYZE catalog_venues")
    return added


def measure(wanted: list[tuple[Place, str]], changes: dict[str, Any]) -> tuple[float, float]:
    """Milliseconds of CPU for a search, and the share of searches that have the right venue."""
    from enrichment.backends.catalog import CatalogBackend

    with connection.cursor() as cursor:
        # So that one process does all the work, and is charged for it.
        cursor.execute("SET max_parallel_workers_per_gather = 0")
        cursor.execute("SELECT pg_backend_pid()")
        server = psutil.Process(cursor.fetchone()[0])
    before, found = sum(server.cpu_times()[:2]), 0
    for place, url in wanted:
        results = CatalogBackend().search(replace(place, **changes), site="wolt.com", timeout=20)
        found += any(result.url == url for result in results)
    return 1000 * (sum(server.cpu_times()[:2]) - before) / len(wanted), found / len(wanted)


def run() -> bool:
    rng = random.Random(1)
    words = [word(rng) for _ in range(3000)]
    unplaced = {"latitude": None, "longitude": None}
    cases: dict[str, dict[str, Any]] = {
        "Every field": {},
        "No position": unplaced,
        "No position or town": unplaced | {"city": ""},
        "Only a name": unplaced | {"city": "", "address": ""},
    }
    wanted = rng.sample(add_towns(range(1), rng, words), SEARCHES)
    small = {case: measure(wanted, changes)[0] for case, changes in cases.items()}
    add_towns(range(1, TOWNS_PER_COUNTRY), rng, words)
    print("| The place has | 10,000 venues | 100,000 venues | Growth | Found |")
    is_met = True
    for case, changes in cases.items():
        ms, found = measure(wanted, changes)
        growth = ms / small[case]
        print(f"| {case} | {small[case]:.1f} ms | {ms:.1f} ms | {growth:.1f} | {found:.1%} |")
        is_met &= ms <= MOST_MS and growth <= MOST_GROWTH and found >= LEAST_FOUND
    return is_met


def main() -> int:
    with own_servers({"LOG_LEVEL": "WARNING"}) as servers:
        os.environ.update(servers.stack.env)
        django.setup()
        try:
            return 0 if run() else 1
        finally:
            connection.close()
            connection.close_pool()


if __name__ == "__main__":
    sys.exit(main())
