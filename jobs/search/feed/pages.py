"""A worker's page of the feed: nearby jobs or, when there are none, jobs anywhere by skill."""

import time
from typing import NamedTuple

from prometheus_client import Histogram

from aroundu.accounts import profiles, skills
from aroundu.accounts.models import User
from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from jobs.search.feed import cursors, postgres_engine
from jobs.search.feed.cards import Card
from jobs.search.feed.cursors import Cursor
from jobs.search.feed.query import Mode, Query, Window, without_underflow
from jobs.search.feed.search import Found, search

SECONDS = Histogram(
    "aroundu_feed_seconds",
    "Time taken to find a page of the feed, by what answered.",
    ["engine"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
)
_SECONDS_BY_ENGINE = {name: SECONDS.labels(name) for name in ("redis", "postgres", "cache")}


class PageRequest(NamedTuple):
    query: Query  # Without an origin, the worker's stored location is meant.
    size: int
    offset: int
    cursor: str | None
    counted: bool
    fallback: bool


class Page(NamedTuple):
    mode: Mode
    cards: list[Card]
    matches: int | None
    next_cursor: str | None
    engine: str


def page_for(worker: User, request: PageRequest) -> Page:
    started = time.perf_counter()
    asked = request.query
    cursor = cursors.decode(request.cursor, asked) if request.cursor else None
    origin = cursor.origin if cursor else _origin(worker, request)
    # One more than the page, to know whether another follows.
    window = Window(request.size + 1, request.offset, cursor.after if cursor else None)
    counted = request.counted and not cursor

    mode = cursor.mode if cursor else Mode.NEARBY if origin or asked.box else Mode.SKILLS
    query = asked._replace(origin=origin, skill_ids=skills.ids_on_jobs(asked.skill_ids))
    query = query.in_possible_order()
    if mode is Mode.NEARBY:
        found = search(query, window, counted=counted)
        if request.fallback and not cursor and _nothing_matches(query, window, found):
            mode = Mode.SKILLS
    if mode is Mode.SKILLS:
        query = _anywhere(query, worker)
        found = search(query, window, counted=counted)

    cards, next_cursor = found.cards[: request.size], None
    if len(found.cards) > request.size:
        next_cursor = cursors.encode(Cursor(mode, origin, cards[-1].sort_key(query.sort)), asked)
    _SECONDS_BY_ENGINE[found.engine].observe(time.perf_counter() - started)
    return Page(mode, cards, found.matches, next_cursor, found.engine)


def _origin(worker: User, request: PageRequest) -> Point | None:
    origin = request.query.origin or profiles.position_of(worker)
    if origin is None and not (request.fallback or request.query.box):
        detail = "Give latitude and longitude, or store a location with PATCH /me."
        raise Invalid("position_required", detail, "latitude")
    return origin and without_underflow(origin)


def _nothing_matches(query: Query, window: Window, found: Found) -> bool:
    if found.cards or found.matches:
        return False
    # A later page can be empty although the first was not.
    return not window.offset or found.matches == 0 or not postgres_engine.count(query, 1)


def _anywhere(query: Query, worker: User) -> Query:
    skill_ids = query.skill_ids or skills.ids_on_jobs(profiles.skill_ids_of(worker))
    return query._replace(radius_km=None, box=None, skill_ids=skill_ids)
