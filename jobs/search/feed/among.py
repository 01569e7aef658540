"""The page as it would be if given jobs were the only ones. Their ids are comma-separated.

Only the query's circle, if it has one, and its order, by distance or date, apply.
"""

from functools import lru_cache
from typing import Any, NamedTuple

from aroundu.core.postgres import sql
from aroundu.core.redis.ledger import Marks
from jobs.geo import backlog
from jobs.search.feed import areas, cards
from jobs.search.feed.cards import Card
from jobs.search.feed.query import Query, Sort, Window
from jobs.search.feed.statements import sort_columns

_GIVEN = "%(job_ids)s::bigint[]"


class Checked(NamedTuple):
    cards: list[Card]
    marks: Marks
    unsynced: int  # How many jobs were added to the given ones, at most.


def these(query: Query, job_ids: str, window: Window) -> list[Card]:
    text = _of_given(query.sort, query.descending, window.limit, window.offset)
    return cards.from_rows(sql.prepared(text, _values(query, job_ids)))


def these_and_unsynced(query: Query, job_ids: str, window: Window) -> Checked | None:
    """With the jobs that await a sync, in the same round trip. None if the backlog is long."""
    text = _with_unsynced(query.sort, query.descending, window.limit, window.offset)
    rows = sql.prepared(text, _values(query, job_ids))
    if not rows:
        return None
    # An empty page is one row with no job in it.
    found = [card for card in cards.from_rows(rows) if card.job.id is not None]
    return Checked(found, *rows[0][-2:])


def _values(query: Query, job_ids: str) -> dict[str, Any]:
    latitude, longitude = query.origin or (None, None)
    circle = {"latitude": latitude, "longitude": longitude, "radius": query.radius_km}
    return {**circle, "job_ids": f"{{{job_ids}}}"}


@lru_cache(maxsize=256)
def _of_given(sort: Sort, descending: bool, limit: int, offset: int) -> str:
    chosen, order = _chosen(_GIVEN, sort, descending, limit, offset)
    return cards.select(chosen, distance="e.km", order=order)


@lru_cache(maxsize=256)
def _with_unsynced(sort: Sort, descending: bool, limit: int, offset: int) -> str:
    chosen, order = _chosen(f"{_GIVEN} || unsynced.job_ids", sort, descending, limit, offset)
    return cards.select(
        f"{backlog.UNSYNCED} LEFT JOIN LATERAL {chosen} ON true",
        distance="e.km",
        order=order,
        extra_columns=", unsynced.marks, cardinality(unsynced.job_ids)",
    )


def _chosen(job_ids: str, sort: Sort, descending: bool, limit: int, offset: int) -> tuple[str, str]:
    """The page's entries, named `e`, and their order."""
    [key] = sort_columns(sort)
    order = f"key {'DESC' if descending else ''}, job_id"
    chosen = f"""(
        SELECT e.job_id, {cards.ENTRY_COLUMNS}, {areas.DISTANCE} AS km, {key} AS key
        FROM feed_jobs e WHERE e.job_id = ANY ({job_ids}) AND coalesce({areas.IN_CIRCLE}, true)
        ORDER BY {order} LIMIT {limit} OFFSET {offset}) e"""
    return chosen, order
