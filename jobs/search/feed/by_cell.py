"""By date, price or popularity: indexes hold each cell in order, so a few jobs of each will do."""

from jobs.search.feed import areas, boxes, nearest
from jobs.search.feed.areas import Area
from jobs.search.feed.cards import Card
from jobs.search.feed.query import Query, Sort, Window
from jobs.search.feed.statements import Statement

# In a smaller area it is quicker to sort every job than to sift whole cells.
SMALLEST_RADIUS_KM = 1.5
NARROWEST_BOX_DEGREES = 0.03
MOST_CELLS = 1500

# These indexes put the highest first. The lowest are found apart for each value of this column.
_LEADING_COLUMNS = {Sort.PRICE: "price_currency", Sort.POPULARITY: "bid_count"}
_VALUES_IN_CELL = """LATERAL (
    WITH RECURSIVE steps (value) AS (
        SELECT min({column}) FROM feed_jobs WHERE cell = square.cell
        UNION ALL
        SELECT (SELECT min({column}) FROM feed_jobs WHERE cell = square.cell AND {column} > value)
        FROM steps WHERE value IS NOT NULL)
    SELECT value FROM steps WHERE value IS NOT NULL) held"""


def page(query: Query, window: Window) -> list[Card] | None:
    """None if the page is better found by a scan."""
    if query.filters.has_text or not (cells := _cells(query)):
        return None
    if query.sort is Sort.CREATED:
        return Statement(query, cells, window, by_skill=True).page(window, probes_are_in_order=True)
    # Only feed_jobs has the other orders, and a scarce skill is soon scanned in its own table.
    column = _LEADING_COLUMNS.get(query.sort)
    if not column or (query.skill_ids and not nearest.are_common(query.skill_ids)):
        return None
    statement = Statement(query, cells, window, by_skill=False)
    if not query.descending:
        statement.probes.append(_VALUES_IN_CELL.format(column=column))
        statement.require(f"e.{column} = held.value")
    return statement.page(window, probes_are_in_order=True)


def in_price_range(query: Query, window: Window) -> Statement | None:
    """Every match, in no order, if prices are the only thing that an index could narrow."""
    filters = query.filters
    if not filters.currency or filters.has_text or filters.urgencies or query.skill_ids:
        return None
    cells = _cells(query)
    return cells and Statement(query, cells, window, by_skill=False)


def _cells(query: Query) -> Area | None:
    if box := query.box:
        is_small = min(box.width, box.north - box.south) < NARROWEST_BOX_DEGREES
        return None if is_small else boxes.cells(box, MOST_CELLS)
    if query.origin is None or query.radius_km is None or query.radius_km < SMALLEST_RADIUS_KM:
        return None
    return areas.cells(query.origin, query.radius_km, MOST_CELLS)
