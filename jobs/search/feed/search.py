"""Answers one query: from the cache, the Redis engine or the PostgreSQL engine, all alike."""

import zlib
from typing import NamedTuple

import orjson
from django.conf import settings

from jobs.geo import cache
from jobs.search.feed import among, postgres_engine, redis_engine
from jobs.search.feed.cards import Card
from jobs.search.feed.query import COUNT_LIMIT, NO_FILTERS, Query, Sort, Window


class Found(NamedTuple):
    cards: list[Card]
    matches: int | None  # At most COUNT_LIMIT + 1.
    engine: str


def search(query: Query, window: Window, *, counted: bool) -> Found:
    by_place_or_date = query.filters == NO_FILTERS and query.sort in (Sort.DISTANCE, Sort.CREATED)
    if not by_place_or_date or (query.radius_km is None and query.box is None):
        return _from_an_engine(query, window, counted)

    fresh = None

    def load() -> tuple[list[int], int | None, int]:
        nonlocal fresh
        fresh = _from_an_engine(query, window, counted)
        return [card.job.id for card in fresh.cards], fresh.matches, _placing(fresh.cards)

    details = (query.skill_ids, query.sort.value, query.descending, *window, counted)
    if query.box:
        cached = cache.box_page(query.box, (*(query.origin or ()), details), load)
    else:
        assert query.origin is not None
        assert query.radius_km is not None
        cached = cache.feed_page(query.origin, query.radius_km, details, load)
    job_ids, matches, placing = cached
    if fresh:
        return fresh
    cards = among.these(query, ",".join(map(str, job_ids)), Window(window.limit))
    if _placing(cards) != placing:
        # One of them has changed since this read began.
        return _from_an_engine(query, window, counted)
    return Found(cards, matches, "cache")


def _placing(cards: list[Card]) -> int:
    """A checksum of the jobs' ids, and of the transactions that gave them their places.

    Ids in the same order prove too little: the last job may have moved beyond others that are not
    on the page, and the cursor would then skip those.
    """
    return zlib.crc32(orjson.dumps([(card.job.id, card.placed_by) for card in cards]))


def _from_an_engine(query: Query, window: Window, counted: bool) -> Found:
    if query.filters != NO_FILTERS:
        return _filtered(query, window, counted)
    asks_redis = settings.AROUNDU_FEED_ENGINE == "redis" and redis_engine.serves(query, window)
    proved = redis_engine.page(query, window, counted) if asks_redis else None
    engine = "redis" if proved else "postgres"
    cards, at_least = proved or (postgres_engine.page(query, window), 0)

    if not counted:
        return Found(cards, None, engine)
    if at_least > COUNT_LIMIT:
        return Found(cards, COUNT_LIMIT + 1, engine)
    if len(cards) < window.limit and (cards or not window.offset):
        return Found(cards, min(window.offset + len(cards), COUNT_LIMIT + 1), engine)
    return Found(cards, postgres_engine.count(query, COUNT_LIMIT + 1), engine)


def _filtered(query: Query, window: Window, counted: bool) -> Found:
    cards, matches = postgres_engine.filtered_page(query, window)
    if counted and window.offset and not cards:
        matches = postgres_engine.count(query, COUNT_LIMIT + 1)
    return Found(cards, matches if counted else None, "postgres")
