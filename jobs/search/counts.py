"""How many jobs match, where the page's own plan did not learn it."""

from collections.abc import Callable
from typing import Any

from jobs.geo import cache
from jobs.search.plans import scan
from jobs.search.query import COUNT_LIMIT, Query

# From this many degrees of latitude, counting by skill takes much longer than asking the cache.
WIDE_DEGREES = 1


def count(query: Query) -> tuple[int, bool]:
    """At most COUNT_LIMIT + 1, and whether it was cached."""
    return remembered(query, "count", lambda: scan.matches(query).count(COUNT_LIMIT + 1))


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
