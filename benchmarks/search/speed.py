"""The feed's `search` against Meilisearch, over HTTP, one request at a time."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx

from aroundu.core.geometry import Point
from benchmarks.feed import report, world
from benchmarks.feed.cases import FEED
from benchmarks.feed.site import Site
from benchmarks.search import meilisearch
from tests.support.forgiving import with_a_slip

RADIUS_KM = 25
WARMING = 5

_COMMON = world.THINGS + world.VOCABULARY[:20]
_MIDDLING = world.VOCABULARY[20:1000]
_LONG = world.THINGS + [word for word in _MIDDLING if len(word) >= 6]
CASES: dict[str, Callable[[random.Random], str]] = {
    "A common word": lambda chance: chance.choice(_COMMON),
    "A middling word": lambda chance: chance.choice(_MIDDLING),
    "A rare word": lambda chance: chance.choice(world.VOCABULARY[5000:]),
    "Two words": lambda chance: (
        f"{chance.choice(world.THINGS)} {chance.choice(world.TASKS + _MIDDLING[:20])}"
    ),
    "Half typed": lambda chance: (word := chance.choice(_LONG))[: (len(word) + 1) // 2],
    "One slip": lambda chance: with_a_slip(chance, word := chance.choice(_LONG), word),
}


def run(data: Path, jobs: int, searches: int, program: str) -> None:
    with Site(data / str(jobs), jobs) as site:
        if not site.is_filled:
            site.fill()
        site.sql("VACUUM ANALYZE")
        site.warm_up()
        with meilisearch.serving(program, data / "meilisearch", site.folder / "jobs.csv") as peer:
            compare(site.web().url, site.worker_tokens[0], peer, searches)


def compare(url: str, token: str, peer: httpx.Client, searches: int) -> None:
    headers = {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=url, headers=headers, timeout=None, trust_env=False) as http:

        def feed(origin: Point, **words: str) -> dict[str, Any]:
            parameters = {**origin._asdict(), "radius": RADIUS_KM, "fallback": "false", **words}
            return http.get(FEED, params=parameters).raise_for_status().json()

        chance, rows = random.Random(1), []
        for case, draw in CASES.items():
            samples = []
            for _ in range(WARMING + searches):
                words, (_, origin) = draw(chance), world.someone(chance)
                ours, our_ms = _timed(feed, origin, search=words)
                theirs, their_ms = _timed(meilisearch.nearest, peer, words, origin, RADIUS_KM)
                _, whole_ms = _timed(feed, origin, q=words)
                matches = ours["count"], theirs["estimatedTotalHits"]
                samples.append((our_ms, their_ms, whole_ms, *matches))
            *times, our_matches, their_matches = zip(*samples[WARMING:], strict=True)
            spans = [each for ms in times for each in (median(ms), quantiles(ms, n=20)[-1])]
            rows.append([case, *spans, f"{median(our_matches):.0f} / {median(their_matches):.0f}"])

    header = ["Case", "`search`", "95th", "Meilisearch", "95th", "`q`", "95th", "Matches"]
    report.table("Median and 95th percentile, ms", header, rows)
    for case, our_median, our_tail, their_median, their_tail, *_ in rows:
        report.at_least(5, their_median / our_median, f"{case}, at the median")
        report.at_least(2, their_tail / our_tail, f"{case}, at the 95th percentile")


def _timed(ask: Callable[..., Any], *arguments: Any, **named: Any) -> tuple[Any, float]:
    started = time.perf_counter()
    return ask(*arguments, **named), (time.perf_counter() - started) * 1000
