"""Answers any query from PostgreSQL alone, by the index that suits its order."""

from jobs.search.feed import by_cell, cards, nearest
from jobs.search.feed.cards import Card
from jobs.search.feed.query import COUNT_LIMIT, Query, Sort, Window
from jobs.search.feed.statements import scan

FEW_MATCHES = COUNT_LIMIT


def page(query: Query, window: Window) -> list[Card]:
    anywhere = query.radius_km is None
    # With no circle, the farthest jobs are those nearest the opposite point.
    is_nearest_first = query.sort is Sort.DISTANCE and (anywhere or not query.descending)
    found = nearest.page(query, window) if is_nearest_first else by_cell.page(query, window)
    return scan(query, window).page(window) if found is None else found


def filtered_page(query: Query, window: Window) -> tuple[list[Card], int]:
    """The page, and how many match, up to COUNT_LIMIT + 1. With an empty page that is 0.

    Where few jobs pass the filters, one pass counts and orders them. Where many do, the first
    jobs in the order soon fill a page.
    """
    statement = by_cell.in_price_range(query, window) or scan(query, window)
    first = f"SELECT found.* FROM {statement.search(statement.key_columns, 'OFFSET 0')}"
    chosen = f"""
        SELECT *, count(*) OVER () AS matches FROM ({first} LIMIT {COUNT_LIMIT + 1}) first
        ORDER BY {statement.order()} LIMIT {window.limit} OFFSET {window.offset}"""
    rows = statement.run(statement.with_cards(chosen, ", matches"))
    if not rows:
        return [], 0
    matches = rows[0][-1]
    return cards.from_rows(rows) if matches <= FEW_MATCHES else page(query, window), matches


def count(query: Query, limit: int) -> int:
    statement = scan(query, None)
    matches = f"SELECT FROM {statement.search('', 'OFFSET 0')} LIMIT {limit}"
    return statement.run(f"SELECT count(*) FROM ({matches}) matches")[0][0]
