"""The feed's `search` against Meilisearch, over HTTP, one request at a time."""

import random
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx

from aroundu.core.geometry import Point
from aroundu.trades import shipped
from benchmarks import upgrade
from benchmarks.feed import report, world
from benchmarks.feed.cases import FEED
from benchmarks.feed.site import Site
from benchmarks.search import meilisearch
from tests.support.forgiving import with_a_slip

RADIUS_KM = 25
WARMING = 5

# The made-up skills stand in the shipped trades, one in each.
TRADES = dict(zip(world.SKILLS, shipped.slugs(), strict=False))
TRADE_OF_WORD = {
    word.lower(): slug
    for language in shipped.LANGUAGES
    for slug, (label, words) in shipped.wordings(language).items()
    for word in (label, *words)
}
_CHOOSE_TRADES = """
from aroundu.accounts.models import Skill
from aroundu.accounts.services import skill_trades

with skill_trades.editing():
    for name, slug in {}.items():
        Skill.objects.filter(name=name).update(trade_choice=slug)
"""

_TRADE_WORDS = [word for word in TRADE_OF_WORD if word.isalpha()]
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
    "One slip": lambda chance: with_a_slip(chance, word := chance.choice(_LONG), word, start=1),
    "A trade, in any language": lambda chance: chance.choice(_TRADE_WORDS),
}


def run(data: Path, jobs: int, searches: int, program: str) -> None:
    """On the site that `benchmarks.upgrade` leaves in `data`, which is made if it is not there."""
    if not (data / "upgraded").exists():
        upgrade.upgrade(data, jobs)
    file, folder = data / "upgraded" / "jobs.csv", data / "meilisearch"
    with (
        meilisearch.serving(program, folder, file, TRADES, TRADE_OF_WORD) as peer,
        Site(data / "upgraded", jobs) as site,
    ):
        if not searches:
            return
        site.shell(_CHOOSE_TRADES.format(TRADES))
        site.warm_up()
        headers = {"Authorization": f"Bearer {site.worker_tokens[0]}"}
        url = site.web().url
        with httpx.Client(base_url=url, headers=headers, timeout=None, trust_env=False) as http:
            meilisearch.rank_by(peer, meilisearch.NEAREST_FIRST)
            compare("Nearest first", {}, http, peer, searches)
            meilisearch.rank_by(peer, meilisearch.BEST_FIRST)
            compare("Best first", {"sortBy": "relevance"}, http, peer, searches)
        site.shell(_CHOOSE_TRADES.format(dict.fromkeys(TRADES, "")))


def compare(
    title: str, order: dict[str, str], http: httpx.Client, peer: httpx.Client, searches: int
) -> None:
    def feed(words: str, origin: Point) -> dict[str, Any]:
        parameters = {**origin._asdict(), "radius": RADIUS_KM, "search": words, **order}
        return http.get(FEED, params=parameters).raise_for_status().json()

    chance, rows = random.Random(1), []
    for case, draw in CASES.items():
        samples = []
        for _ in range(WARMING + searches):
            words, (_, origin) = draw(chance), world.someone(chance)
            ours, our_ms = _timed(feed, words, origin)
            theirs, their_ms = _timed(meilisearch.search, peer, words, origin, RADIUS_KM)
            samples.append((our_ms, their_ms, ours["count"], theirs["estimatedTotalHits"]))
        *times, our_matches, their_matches = zip(*samples[WARMING:], strict=True)
        spans = [each for ms in times for each in (median(ms), quantiles(ms, n=20)[-1])]
        rows.append([case, *spans, f"{median(our_matches):.0f} / {median(their_matches):.0f}"])

    header = ["Case", "`search`", "95th", "Meilisearch", "95th", "Matches"]
    report.table(f"{title}: median and 95th percentile, ms", header, rows)
    for case, our_median, our_tail, their_median, their_tail, _ in rows:
        report.at_least(5, their_median / our_median, f"{case}, at the median")
        report.at_least(2, their_tail / our_tail, f"{case}, at the 95th percentile")


def _timed(ask: Callable[..., Any], *arguments: Any, **named: Any) -> tuple[Any, float]:
    started = time.perf_counter()
    return ask(*arguments, **named), (time.perf_counter() - started) * 1000
