"""Picks the plans for a query, and runs them."""

from collections.abc import Callable, Iterator

from django.conf import settings

from jobs.search.areas import Circle
from jobs.search.orders import Sort
from jobs.search.plans import (
    best_first,
    count_and_sort,
    counts,
    first_of_each_cell,
    geo_index,
    nearest_first,
    scan,
    sift_nearest,
)
from jobs.search.query import COUNT_LIMIT, Found, Query, Window
from jobs.search.skill_shares import share_with

Plan = Callable[[Query, Window], Found]

# Shares of all open jobs. With a common skill, reading every job and dropping those without it
# beats a search for each skill. With a rare one, an area seldom holds more than a count reads.
COMMON = 0.12
RARE = 0.007
# Deeper than this, PostgreSQL's own index is much quicker than Redis.
DEEPEST_FOR_REDIS = 101


def choose(query: Query, window: Window) -> Iterator[Plan]:
    """The plans to try, best first. The last never declines."""
    if query.sort is Sort.RELEVANCE:
        yield best_first.find
        return

    share, in_circle = share_with(query.skill_ids), isinstance(query.area, Circle)
    if query.is_filtered or (share < RARE and in_circle and not counts.is_slow(query)):
        yield count_and_sort.find

    # An index gives the farthest jobs first as those nearest the opposite point. For a circle,
    # that would pass the rest of the world on the way.
    if query.sort is Sort.DISTANCE and not (query.descending and in_circle):
        if query.is_filtered:
            has_scarce_skill = share < COMMON and "words" not in query.filters
            yield nearest_first.find if has_scarce_skill else sift_nearest.find
        elif query.skill_ids:
            if share >= COMMON and not window.after:
                yield sift_nearest.find
            yield nearest_first.find
        else:
            # Redis earns its round trip by sparing PostgreSQL the count.
            gains = window.counted and in_circle and window.end <= DEEPEST_FOR_REDIS
            if gains and settings.AROUNDU_FEED_ENGINE == "redis":
                yield geo_index.find
            yield nearest_first.find
    elif not query.has_text and (
        query.sort is Sort.CREATED
        or (query.sort in (Sort.PRICE, Sort.POPULARITY) and share >= COMMON)
    ):
        yield first_of_each_cell.find

    yield scan.find


def find(query: Query, window: Window) -> Found:
    """The page and, if the window asks for it, the count."""
    if query.search and query.search.is_hopeless:
        return Found([], 0 if window.counted else None)
    count = None
    for plan in choose(query, window):
        # A plan that declined may have learnt the count.
        cards, known, engine = plan(query, window if count is None else window.uncounted())
        count = count if known is None else known
        if cards is not None:
            break
    assert cards is not None
    if not window.counted:
        return Found(cards, None, engine)
    if count is None and len(cards) < window.limit and (cards or not window.offset):
        count = min(window.offset + len(cards), COUNT_LIMIT + 1)
    if count is None:
        count, was_cached = counts.count(query)
        engine = "cache" if was_cached else engine
    return Found(cards, count, engine)
