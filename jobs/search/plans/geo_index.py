"""Nearest first in a circle. Redis names the candidates, and PostgreSQL checks each.

One statement adds the jobs that await a sync, measures them all, and reads the watermarks.
"""

import time
from functools import lru_cache
from typing import NamedTuple

from aroundu.core.redis import RedisUnavailable
from aroundu.core.redis.watermarks import Marks
from jobs.geo import backlog, index
from jobs.search import cards
from jobs.search.areas import Circle
from jobs.search.cards import Card
from jobs.search.matches import Matches
from jobs.search.plans import counts
from jobs.search.query import COUNT_LIMIT, Found, Query, Window

# Beyond the page, to stand in for candidates that have just closed or moved.
SPARE = 2
# Where Redis could not find even an ordinary page, it is not asked again for a while.
ORDINARY_PAGE = 21
SQUARE_DEGREES = 0.05
SPARSE_SECONDS = 3600
MOST_SQUARES = 50_000


class Checked(NamedTuple):
    cards: list[Card]
    marks: Marks
    unsynced: int  # How many jobs await a sync, anywhere.
    matches: int | None


def find(query: Query, window: Window) -> Found:
    circle = query.area
    assert isinstance(circle, Circle)
    if backlog.floods_a_replica(query.source):
        return Found()
    try:
        candidates = _candidates(circle, window)
        if not candidates:
            return Found()
        seems_plenty = candidates.at_least > COUNT_LIMIT
        checked = check(query, candidates.ids, window.uncounted() if seems_plenty else window)
        if not checked:
            return Found()
        if not backlog.was_followed(checked.marks, query.source, reached=candidates.reached):
            return Found()
    except RedisUnavailable:
        return Found()
    # No job inside the horizon was left out, so a page that ends inside it is exact.
    is_full = len(checked.cards) == window.limit
    ends_km = checked.cards[-1].distance_km if is_full else circle.radius_km
    if ends_km is None or ends_km > candidates.horizon_km:
        return Found()
    # Any job that awaits a sync may have left the circle.
    has_plenty = candidates.at_least - checked.unsynced > COUNT_LIMIT
    return Found(checked.cards, COUNT_LIMIT + 1 if has_plenty else checked.matches, "redis")


def _candidates(circle: Circle, window: Window) -> index.Candidates | None:
    centre, sparse = circle.centre, sparse_squares(time.monotonic() // SPARSE_SECONDS)
    square = (centre.latitude // SQUARE_DEGREES, centre.longitude // SQUARE_DEGREES)
    if square in sparse or not index.covers(centre, circle.radius_km):
        return None
    found = index.nearest(centre, circle.radius_km, window.end + SPARE)
    if (
        found is index.Declined.SPARSE
        and window.end <= ORDINARY_PAGE
        and len(sparse) < MOST_SQUARES
    ):
        sparse.add(square)
    return None if isinstance(found, index.Declined) else found


@lru_cache(maxsize=1)
def sparse_squares(period: float) -> set[tuple[float, float]]:
    return set()


def check(query: Query, job_ids: str, window: Window) -> Checked | None:
    """The page among these jobs, comma-separated, and the unsynced. None if those are many."""
    matches = Matches(query, query.area.plain())
    among = "e.job_id = ANY (%(job_ids)s::bigint[] || unsynced.job_ids)"
    matches.require(among, job_ids=f"{{{job_ids}}}")
    found = matches.select(f"{matches.keys}, {cards.ENTRY_COLUMNS}", "")
    page = f"SELECT * FROM {found} ORDER BY {matches.order} {window.sql}"
    count = counts.column(matches, wanted=window.counted)
    rows = matches.run(
        cards.select(
            f"{backlog.UNSYNCED} LEFT JOIN LATERAL ({page}) e ON true",
            distance="key0",
            order=matches.order,
            extra_columns=f", unsynced.marks, cardinality(unsynced.job_ids), {count}",
        )
    )
    if not rows:
        return None
    # An empty page is one row with no job in it.
    return Checked([] if rows[0][0] is None else cards.from_rows(rows), *rows[0][-3:])
