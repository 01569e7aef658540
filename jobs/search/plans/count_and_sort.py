"""Counts the matches and sorts them in one pass. It declines if there are too many to count."""

from jobs.search import cards
from jobs.search.matches import Matches
from jobs.search.plans import scan
from jobs.search.query import COUNT_LIMIT, Found, Query, Window

MOST_SORTED = COUNT_LIMIT


def find(query: Query, window: Window) -> Found:
    matches = _in_price_range(query, window) or scan.matches(query, window)
    first = f"SELECT found.* FROM {matches.select(matches.keys)} LIMIT {COUNT_LIMIT + 1}"
    page = f"""
        SELECT *, count(*) OVER () AS matches FROM ({first}) first
        ORDER BY {matches.order} {window.sql}"""
    rows = matches.read_cards(page, ", matches")
    if not rows:
        return Found([])
    count = rows[0][-1]
    return Found(cards.from_rows(rows) if count <= MOST_SORTED else None, count)


def _in_price_range(query: Query, window: Window) -> Matches | None:
    """Through the cells' index of prices, if no other index could narrow the search."""
    has_other_index = query.has_text or query.skill_ids or "urgencies" in query.filters
    if has_other_index or "currency" not in query.filters:
        return None
    cells = query.area.by_cell()
    return Matches(query, cells, window) if cells else None
