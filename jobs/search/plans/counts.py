"""How many jobs match, where finding the page does not tell."""

from collections.abc import Callable
from typing import Any

from jobs.geo import cache
from jobs.search.matches import Matches
from jobs.search.plans import scan
from jobs.search.query import COUNT_LIMIT, Query

# From this many degrees of latitude, counting by skill takes much longer than asking the cache.
WIDE_DEGREES = 1


def count(query: Query) -> tuple[int, bool]:
    """At most COUNT_LIMIT + 1, and whether it was cached."""
    return remembered(query, "count", lambda: scan.matches(query).count(COUNT_LIMIT + 1))


def column(page: Matches, *, wanted: bool) -> str:
    """SQL for the count, as a column of the page's own statement, which saves a round trip.

    It is NULL where `count` must be asked.
    """
    if not wanted or page.query.is_filtered or is_slow(page.query):
        return "NULL::int"
    matches = scan.matches(page.query)
    if matches.needs_planning:
        return "NULL::int"
    page.values.update(matches.values)
    return f"({matches.counting(COUNT_LIMIT + 1)})"


def is_slow(query: Query) -> bool:
    """And so worth caching. With another filter it cannot be, as edits do not evict counts."""
    box = query.area.extent if query.skill_ids and not query.is_filtered else None
    return box is not None and box.north - box.south >= WIDE_DEGREES


def remembered(query: Query, name: str, make: Callable[[], Any]) -> tuple[Any, bool]:
    """What `make` counts of the query's jobs, and whether it was cached."""
    if not is_slow(query):
        return make(), False
    assert query.area.extent is not None
    key = f"{name} {query.area} {query.skill_ids}"
    return cache.feed_count(key, query.area.extent, make, query.source)
