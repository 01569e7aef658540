"""Nearest first, with Redis naming the candidates and PostgreSQL checking each."""

import time
from functools import lru_cache

from aroundu.core.redis import RedisUnavailable
from jobs.geo import backlog, index
from jobs.search.feed import among
from jobs.search.feed.cards import Card
from jobs.search.feed.query import NO_FILTERS, Query, Sort, Window

# Deeper than this, PostgreSQL's own index is much the quicker.
DEEPEST = 101
# Beyond the page, to stand in for candidates that have just closed or moved.
SPARE = 2
# Where Redis could not find even an ordinary page, it is not asked again for a while.
ORDINARY_PAGE = 21
SQUARE_DEGREES = 0.05
SPARSE_SECONDS = 3600
MOST_SQUARES = 50_000


def serves(query: Query, window: Window) -> bool:
    """The index holds positions only, so it helps with no filter and with no other order."""
    return (
        query.sort is Sort.DISTANCE
        and not (query.descending or query.skill_ids or window.after)
        and query.filters == NO_FILTERS
        and window.offset + window.limit <= DEEPEST
    )


def page(query: Query, window: Window, counted: bool) -> tuple[list[Card], int] | None:
    """The page and a lower bound on the matches, or None if it cannot be proved right."""
    origin, radius_km = query.origin, query.radius_km
    if origin is None or radius_km is None or not index.covers(origin, radius_km):
        return None
    sparse = sparse_squares(time.monotonic() // SPARSE_SECONDS)
    square = (origin.latitude // SQUARE_DEGREES, origin.longitude // SQUARE_DEGREES)
    if square in sparse:
        return None
    wanted = window.offset + window.limit + SPARE
    try:
        candidates = index.nearest(origin, radius_km, wanted, counted=counted)
    except RedisUnavailable:
        return None
    if isinstance(candidates, index.Declined):
        is_ordinary = window.offset + window.limit <= ORDINARY_PAGE
        if candidates is index.Declined.SPARSE and is_ordinary and len(sparse) < MOST_SQUARES:
            sparse.add(square)
        return None
    checked = among.these_and_unsynced(query, candidates.ids, window)
    if checked is None or not backlog.was_followed(checked.marks, signed=candidates.signed):
        return None
    cards = checked.cards
    # No job inside the horizon was left out, so a page that ends inside it is exact.
    page_ends_km = cards[-1].distance_km if len(cards) == window.limit else radius_km
    if page_ends_km is None or page_ends_km > candidates.horizon_km:
        return None
    # Any job that awaits a sync may have left the circle.
    return cards, candidates.at_least - checked.unsynced


@lru_cache(maxsize=1)
def sparse_squares(period: float) -> set[tuple[float, float]]:
    return set()
