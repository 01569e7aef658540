"""By date, price or popularity: indexes hold each cell in order, so a few jobs of each will do."""

from jobs.search import cards
from jobs.search.matches import Matches
from jobs.search.orders import Sort
from jobs.search.plans import counts
from jobs.search.query import Found, Query, Window

# These indexes put the highest first. The lowest are found apart for each value of this column.
_LEADING_COLUMNS = {Sort.PRICE: "price_currency", Sort.POPULARITY: "bid_count"}
_VALUES_IN_CELL = """LATERAL (
    WITH RECURSIVE steps (value) AS (
        SELECT min({column}) FROM feed_jobs WHERE cell = square.cell
        UNION ALL
        SELECT (SELECT min({column}) FROM feed_jobs WHERE cell = square.cell AND {column} > value)
        FROM steps WHERE value IS NOT NULL)
    SELECT value FROM steps WHERE value IS NOT NULL) held"""


def find(query: Query, window: Window) -> Found:
    if not (cells := query.area.by_cell()):
        return Found()
    # feed_skills is indexed by date alone.
    matches = Matches(query, cells, window, by_skill=query.sort is Sort.CREATED)
    if not query.descending and (column := _LEADING_COLUMNS.get(query.sort)):
        matches.probes.append(_VALUES_IN_CELL.format(column=column))
        matches.require(f"e.{column} = held.value")
    page = matches.best(window, f"ORDER BY {matches.order} LIMIT {window.end}")
    rows = matches.read_cards(page, f", {counts.column(matches, wanted=window.counted)}")
    return Found(cards.from_rows(rows), rows[0][-1] if rows else None)
