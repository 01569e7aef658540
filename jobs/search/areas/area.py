from collections.abc import Mapping
from math import floor
from typing import Any, NamedTuple

from aroundu.core.geometry import Box
from jobs.models.feed import CELLS_PER_DEGREE, STRIPS_PER_DEGREE

# From the query's origin to the entry `e`, which is a row of feed_jobs or feed_skills.
DISTANCE = "distance_km(%(latitude)s::float8, %(longitude)s::float8, e.latitude, e.longitude)"

CELLS_ROUND_EARTH = 360 * CELLS_PER_DEGREE
# With more cells than this, it is quicker to scan the area than to search each.
MOST_CELLS = 1500


class Lookup(NamedTuple):
    """SQL that reaches entries through one index."""

    condition: str  # On the entry `e`.
    values: Mapping[str, Any]
    probes: str = ""  # A FROM item. The index is searched once for each of its rows.
    entries: str = ""  # A subquery that takes the table's place.
    needs_planning: bool = False  # The best index depends on the values.


class Area:
    """The whole world, which Circle and Rectangle narrow. Every Lookup is exact."""

    @property
    def extent(self) -> Box | None:
        """A box that holds it."""
        return None

    def plain(self) -> Lookup:
        """For entries that were found some other way."""
        return Lookup("true", {})

    def by_strip(self) -> Lookup:
        """Through bands of latitude, each cut to the area. Reads little that is outside it."""
        return self.plain()

    def by_cell(self) -> Lookup | None:
        """Through the cells that it touches. None if it is too small or too large to gain."""
        return None

    def by_point(self) -> Lookup:
        """Through the index of points, which can give the nearest first."""
        return self.plain()


ANYWHERE = Area()


def strips_under(box: Box) -> dict[str, int]:
    return {
        "first_strip": floor((box.south + 90) * STRIPS_PER_DEGREE),
        "last_strip": floor((box.north + 90) * STRIPS_PER_DEGREE),
    }


def cells_under(box: Box) -> dict[str, int] | None:
    """None if there are too many."""
    south, north, west, east = (
        floor(degrees * CELLS_PER_DEGREE)
        for degrees in (box.south + 90, box.north + 90, box.west + 180, box.east + 180)
    )
    if (north - south + 1) * (east - west + 1) > MOST_CELLS:
        return None
    return {"first_row": south, "last_row": north, "first_column": west, "last_column": east}


def cell_probes(condition: str = "true") -> str:
    """One row, `square`, for each of `cells_under` whose `up` and `along` meet the condition."""
    return f"""(
        SELECT up * {CELLS_ROUND_EARTH}
               + (along + {CELLS_ROUND_EARTH}) %% {CELLS_ROUND_EARTH} AS cell
        FROM generate_series(%(first_row)s::int, %(last_row)s::int) up,
             generate_series(%(first_column)s::int, %(last_column)s::int) along
        WHERE {condition}
    ) square"""
