"""By distance, through PostgreSQL's nearest-first indexes.

A search takes a few more jobs than the page from an index, and orders them by haversine. The two
orders can differ by rounding, and the index knows nothing of ids. So the page counts only if its
last job is clear of the last one taken. If not, a tie was cut, and one scan of the
jobs up to that distance finds the page.
"""

import time
from functools import lru_cache
from math import inf, pi, prod
from typing import NamedTuple

from aroundu.core.geometry import EARTH_RADIUS_KM, Point, unit_vector
from aroundu.core.postgres import sql
from jobs.search.feed import areas, boxes
from jobs.search.feed.areas import Area
from jobs.search.feed.cards import ENTRY_COLUMNS, Card, from_rows, select
from jobs.search.feed.query import NO_FILTERS, Query, Window
from jobs.search.feed.statements import Statement, scan

# If this share of all jobs has a wanted skill, sifting the nearest beats a search for each skill.
COMMON_SHARE = 0.12
# Skills can be scarce in one place though common elsewhere, so sifting gives up after this many
# jobs for each that it wants.
MOST_SIFTED = 20
# In all, for a filter on price or urgency. Beyond this a scan is the quicker.
MOST_SIFTED_FOR_FILTERS = 5000
SHARES_SECONDS = 300

_CHORD = "e.point <-> %(target)s::cube"
_SHARES = """
    SELECT skill_id, share
    FROM pg_stats, unnest(most_common_elems::text::bigint[], most_common_elem_freqs)
        AS listed (skill_id, share)
    WHERE tablename = 'feed_jobs' AND attname = 'skill_ids' AND skill_id IS NOT NULL
"""


class Taken(NamedTuple):
    """A page, and the jobs that it was cut from. With no cards, the rest is unknown and zero."""

    cards: list[Card]
    jobs: int
    edge_km: float  # The distance of the last job taken.


def page(query: Query, window: Window) -> list[Card] | None:
    """None if so few jobs pass the filters that they are better found by a scan."""
    wanted = window.offset + window.limit
    taken = wanted + 4 + wanted // 32
    is_filtered = query.filters != NO_FILTERS
    area = boxes.cube(query.box) if query.box else areas.ANYWHERE
    if query.origin and query.radius_km is not None and (is_filtered or window.after):
        # Else a filter that nothing nearby passes would send the search round the world.
        area = areas.box(query.origin, query.radius_km)

    if is_filtered:
        # A scarce skill has an index of its own, which keeps the search short.
        if query.filters.words or not query.skill_ids or are_common(query.skill_ids):
            return _sift(query, area, window, taken, MOST_SIFTED_FOR_FILTERS)
    elif not window.after and are_common(query.skill_ids):
        cards = _sift(query, area, window, taken, taken * MOST_SIFTED)
        if cards is not None:
            return cards

    statement = Statement(query, area, window, by_skill=True)
    found = _take(statement, window, taken, _CHORD)
    if found.jobs < taken or _ends_clear(query, found):
        return _in_radius(query, found.cards)
    return _up_to(found.cards[-1].distance_km or 0, query, window).page(window)


def _up_to(last_km: float, query: Query, window: Window) -> Statement:
    """The matches that come no later in the order than those at this distance."""
    assert query.origin is not None
    if query.descending:
        opposite = Point(-query.origin.latitude, query.origin.longitude + 180)
        area = areas.cube(opposite, pi * EARTH_RADIUS_KM - last_km + 0.01)
    elif query.box:
        area = areas.cube(query.origin, last_km + 0.01)
    else:
        return scan(query._replace(radius_km=min(last_km, _radius_km(query))), window)
    if query.box:
        inside = boxes.cube(query.box)
        area = Area("", f"{area.condition} AND {inside.condition}", area.values | inside.values)
    return Statement(query, area, window, by_skill=False)


def _sift(query: Query, area: Area, window: Window, taken: int, most: int) -> list[Card] | None:
    """The page, if the `most` nearest jobs are enough to prove it."""
    nearest = f"""(
        SELECT *, {_CHORD} AS chord FROM feed_jobs e WHERE {area.condition}
        ORDER BY chord LIMIT {most})"""
    anywhere = areas.ANYWHERE._replace(values=area.values)
    unskilled = query._replace(skill_ids=())
    statement = Statement(unskilled, anywhere, window, by_skill=False, jobs=nearest)
    if query.skill_ids:
        skills = sql.id_array(query.skill_ids)
        statement.require("e.skill_ids && %(skills)s::bigint[]", skills=skills)
    found = _take(statement, window, taken, "e.chord")
    is_proved = found.jobs == taken and _ends_clear(query, found)
    return _in_radius(query, found.cards) if is_proved else None


def _take(statement: Statement, window: Window, taken: int, chord: str) -> Taken:
    query = statement.query
    assert query.origin is not None
    x, y, z = unit_vector(query.origin)
    statement.values["target"] = str((-x, -y, -z) if query.descending else (x, y, z))
    # The index reads each row that it finds, so a row of feed_jobs need not be read again.
    entry = "" if statement.searches_skills else f", {ENTRY_COLUMNS}"
    nearest = f"ORDER BY chord LIMIT {taken}"
    search = statement.search(f"{statement.key_columns}, {chord} AS chord{entry}", nearest)
    in_order = f"""
        SELECT *, count(*) OVER () AS found,
               {"min" if query.descending else "max"}(key0) OVER () AS edge
        FROM (SELECT found.* FROM {search} {nearest}) taken
        ORDER BY {statement.order()} LIMIT {window.limit} OFFSET {window.offset}"""
    extra = ", found, edge"
    rows = statement.run(
        select(f"({in_order}) e", distance="key0", order=statement.order(), extra_columns=extra)
        if entry
        else statement.with_cards(in_order, extra)
    )
    jobs, edge_km = rows[0][-2:] if rows else (0, 0.0)
    return Taken(from_rows(rows), jobs, edge_km)


def _ends_clear(query: Query, found: Taken) -> bool:
    last_km, edge_km = found.cards[-1].distance_km or 0, found.edge_km
    # Both measures are coarser where they reach halfway round the earth.
    margin_km = 1e-3 if query.descending or edge_km > 19_000 else 1e-5
    if query.descending:
        return last_km - edge_km > margin_km
    return edge_km - min(last_km, _radius_km(query)) > margin_km


def _in_radius(query: Query, cards: list[Card]) -> list[Card]:
    radius_km = _radius_km(query)
    return [card for card in cards if (card.distance_km or 0) <= radius_km]


def _radius_km(query: Query) -> float:
    return inf if query.radius_km is None else query.radius_km


def are_common(skill_ids: tuple[int, ...]) -> bool:
    if not skill_ids:
        return False
    shares = skill_shares(time.monotonic() // SHARES_SECONDS)
    return 1 - prod(1 - shares.get(skill_id, 0) for skill_id in skill_ids) >= COMMON_SHARE


@lru_cache(maxsize=1)
def skill_shares(period: float) -> dict[int, float]:
    """As the planner's statistics have them. A wrong share costs time, and changes no answer."""
    return dict(sql.planned(_SHARES))
