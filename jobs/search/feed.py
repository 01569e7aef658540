"""A page of the feed: nearby jobs or, when there are none, jobs anywhere by skill.

A visitor is a `worker` of None, who has no stored location, skills or blocks.
"""

import time
from typing import NamedTuple

from prometheus_client import Histogram

from aroundu.accounts import profiles, skills
from aroundu.accounts.models import User
from aroundu.core.errors import Invalid
from aroundu.core.geometry import Point
from aroundu.core.languages import t
from aroundu.core.postgres import replicas
from jobs.filters import TRADES
from jobs.search import blocked, cursors, orders, planner
from jobs.search.areas import ANYWHERE
from jobs.search.cards import Card
from jobs.search.cursors import Cursor, Mode
from jobs.search.plans import scan
from jobs.search.query import Asked, Found, Query, Window

SECONDS = Histogram(
    "aroundu_feed_seconds",
    "Time taken to find a page of the feed, by what answered.",
    ["engine"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1, 5),
)
_SECONDS_BY_ENGINE = {name: SECONDS.labels(name) for name in ("redis", "postgres", "cache")}


class PageRequest(NamedTuple):
    asked: Asked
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
    is_approximate: bool


def page_for(worker: User | None, request: PageRequest, source: replicas.Source) -> Page:
    started = time.perf_counter()
    cursor = cursors.decode(request.cursor, request.asked) if request.cursor else None
    origin = cursor.origin if cursor else _origin(worker, request)
    query = request.asked.query(origin, source, blocked.by(worker, source))
    # One more than the page, to know whether another follows.
    window = Window(
        request.size + 1,
        request.offset,
        after=cursor.after if cursor else None,
        counted=request.counted and not cursor,
    )

    mode = cursor.mode if cursor else Mode.SKILLS if query.area is ANYWHERE else Mode.NEARBY
    if mode is Mode.NEARBY:
        found, guesses = _find(query, window, cursor)
        may_fall_back = request.fallback and not (cursor or guesses)
        if may_fall_back and _nothing_matches(query, window, found):
            mode = Mode.SKILLS
    if mode is Mode.SKILLS:
        skill_ids = query.skill_ids
        # Words and trades say what work is wanted better than the profile does.
        if worker and not (skill_ids or query.search or TRADES.key in query.filters):
            skill_ids = skills.ids_on_jobs(profiles.skill_ids_of(worker))
        found, guesses = _find(query._replace(area=ANYWHERE, skill_ids=skill_ids), window, cursor)

    cards, next_cursor = found.cards or [], None
    if len(cards) > request.size:
        cards = cards[: request.size]
        last = orders.place_of(cards[-1], query.sort)
        next_cursor = cursors.encode(Cursor(mode, query.origin, last, guesses), request.asked)
    _SECONDS_BY_ENGINE[found.engine].observe(time.perf_counter() - started)
    return Page(mode, cards, found.matches, next_cursor, found.engine, guesses)


def _find(query: Query, window: Window, cursor: Cursor | None) -> tuple[Found, bool]:
    """The sure matches or, if there are none, the guesses; and whether they are guesses."""
    if cursor:
        query = (cursor.guesses and query.guessing()) or query
        return planner.find(query, window), cursor.guesses
    found = planner.find(query, window)
    if query.search and _nothing_matches(query, window, found) and (guessing := query.guessing()):
        guessed = planner.find(guessing, window)
        if not _nothing_matches(guessing, window, guessed):
            return guessed, True
    return found, False


def _origin(worker: User | None, request: PageRequest) -> Point | None:
    origin = request.asked.origin or (profiles.position_of(worker) if worker else None)
    if origin is None and not (request.fallback or request.asked.box):
        detail = t("Give latitude and longitude, or store a location with PATCH /me.")
        raise Invalid("position_required", detail, "latitude")
    return origin


def _nothing_matches(query: Query, window: Window, found: Found) -> bool:
    if found.cards or found.matches:
        return False
    # A later page can be empty although the first was not.
    return not window.offset or found.matches == 0 or not scan.has_any(query)
