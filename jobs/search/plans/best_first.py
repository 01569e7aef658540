"""By relevance: ranks and counts every match in one pass. Equal ranks go nearest first."""

from jobs.search import cards
from jobs.search.areas import DISTANCE
from jobs.search.matches import Matches
from jobs.search.plans import scan
from jobs.search.query import COUNT_LIMIT, Found, Query, Window
from jobs.words import sql as words_sql

# With no position, the newest is the nearest.
_AGE = "-(extract(epoch FROM e.created_at) * 1000)::bigint::float8"


def find(query: Query, window: Window) -> Found:
    assert query.search is not None
    rank, values = words_sql.rank(query.search.needs)
    found = scan.by_word(query, rank if query.descending else f"-({rank})")
    remoteness = DISTANCE if query.origin else _AGE
    ranked = found._replace(
        entries=f"(SELECT *, computed AS rank, {remoteness} AS remoteness FROM {found.entries} e)",
        values={**found.values, **values},
    )
    matches = Matches(query._replace(search=None, descending=False), ranked, window)
    page = f"""
        SELECT *, count(*) OVER () AS matches FROM {matches.select(matches.keys)}
        ORDER BY {matches.order} {window.sql}"""
    rows = matches.read_cards(page, ", key0, matches")
    found_cards = zip(cards.from_rows(rows), rows, strict=True)
    return Found(
        [card._replace(rank=row[-2]) for card, row in found_cards],
        min(rows[0][-1], COUNT_LIMIT + 1) if rows else None,
    )
