"""By distance, from PostgreSQL's index of points, searched once for each skill.

It takes a few more jobs than the page from the index, and orders them by haversine. The two orders
can differ by rounding, and the index knows nothing of ids. So the page stands only if its last job
is clear of the last one taken. If not, a tie was cut, and a scan to that distance finds the page.
"""

from math import inf, pi
from typing import NamedTuple

from aroundu.core.geometry import EARTH_RADIUS_KM, Point, unit_vector
from jobs.models import FeedJob
from jobs.search import cards
from jobs.search.areas import ANYWHERE, Circle, Lookup
from jobs.search.areas.circle import cube_around
from jobs.search.cards import Card
from jobs.search.matches import Matches
from jobs.search.plans import counts, scan
from jobs.search.query import Found, Query, Window

CHORD = "e.point <-> %(target)s::cube"


class Taken(NamedTuple):
    """A page, and what is known of the jobs that it was cut from."""

    cards: list[Card]
    ran_out: bool  # There were fewer than it would have taken.
    ends_clear: bool  # No job that was left out could belong on the page.
    last_km: float = 0
    matches: int | None = None


def find(query: Query, window: Window) -> Found:
    taken = take(Matches(query, lookup(query, window), window, by_skill=True), window, CHORD)
    if taken.ran_out or taken.ends_clear:
        return Found(taken.cards, taken.matches)
    return Found(_up_to(taken.last_km, query, window).page(window), taken.matches)


def lookup(query: Query, window: Window) -> Lookup:
    """A search that is sure to end soon is quicker without its circle, which `take` applies."""
    ends_soon = isinstance(query.area, Circle) and not (query.is_filtered or window.after)
    return (ANYWHERE if ends_soon else query.area).by_point()


def wanted(window: Window) -> int:
    """How many jobs are taken for this page."""
    return window.end + 4 + window.end // 32


def take(matches: Matches, window: Window, chord: str) -> Taken:
    query = matches.query
    assert query.origin is not None
    x, y, z = unit_vector(query.origin)
    matches.values["target"] = str((-x, -y, -z) if query.descending else (x, y, z))
    # The index reads each row that it finds, so a row of feed_jobs need not be read again.
    entry = f", {cards.ENTRY_COLUMNS}" if matches.table is FeedJob else ""
    nearest = f"ORDER BY chord LIMIT {wanted(window)}"
    found = matches.select(f"{matches.keys}, {chord} AS chord{entry}", nearest)
    page = f"""
        SELECT *, count(*) OVER () AS taken,
               {"min" if query.descending else "max"}(key0) OVER () AS edge
        FROM (SELECT found.* FROM {found} {nearest}) nearest
        ORDER BY {matches.order} {window.sql}"""
    extra = f", taken, edge, {counts.column(matches, wanted=window.counted)}"
    if entry:
        rows = matches.run(
            cards.select(f"({page}) e", distance="key0", order=matches.order, extra_columns=extra)
        )
    else:
        rows = matches.read_cards(page, extra)
    if not rows:
        return Taken([], ran_out=True, ends_clear=False)

    last_km, *_, taken, edge_km, count = rows[-1]
    radius_km = query.area.radius_km if isinstance(query.area, Circle) else inf
    if last_km > radius_km:
        rows, last_km = [row for row in rows if row[0] <= radius_km], radius_km
    # Both measures are coarser where they reach halfway round the earth.
    margin_km = 1e-3 if query.descending or edge_km > 19_000 else 1e-5
    gap_km = last_km - edge_km if query.descending else edge_km - last_km
    return Taken(cards.from_rows(rows), taken < wanted(window), gap_km > margin_km, last_km, count)


def _up_to(last_km: float, query: Query, window: Window) -> Matches:
    """The matches that come no later in the order than those at this distance."""
    assert query.origin is not None
    centre, reach_km = query.origin, last_km
    if query.descending:
        centre = Point(-centre.latitude, centre.longitude + 180)
        reach_km = pi * EARTH_RADIUS_KM - last_km
    elif isinstance(query.area, Circle) or query.area is ANYWHERE:
        return scan.matches(query._replace(area=Circle(centre, last_km)), window)
    matches = Matches(query, query.area.by_point(), window)
    matches.require("e.point <@ %(reach)s::cube", reach=cube_around(centre, reach_km + 0.01))
    return matches
