"""Three ways to say "inside the circle" to an index. Each gives SQL and the values it names."""

from math import cos, floor, inf, nextafter, radians, sin
from typing import Any, NamedTuple

from aroundu.core.geometry import EARTH_RADIUS_KM, SLACK_DEGREES, Point, bounding_box, unit_vector
from jobs.models.feed import CELLS_PER_DEGREE, STRIPS_PER_DEGREE

DISTANCE = "distance_km(%(latitude)s::float8, %(longitude)s::float8, e.latitude, e.longitude)"
IN_CIRCLE = f"{DISTANCE} <= %(radius)s::float8"

_CELLS_ROUND_EARTH = 360 * CELLS_PER_DEGREE
_CELL_HALF_DIAGONAL_KM = 7.9
_SLACK_KM = 1e-5


class Area(NamedTuple):
    probes: str  # A FROM item. The index is searched once for each of its rows.
    condition: str  # On the entry `e`.
    values: dict[str, Any]
    needs_planning: bool = False  # The best index depends on the values.


ANYWHERE = Area("", "true", {})


def _half_width(latitude_gap: str, bound: str) -> str:
    """The haversine formula solved for longitude: half the circle's width at that gap."""
    return f"""degrees(2 * asin(sqrt(least(1, %({bound}_stretch)s::float8 * greatest(0,
        %({bound}_haversine)s::float8 - sin(radians({latitude_gap}) / 2) ^ 2)))))"""


_HALF_STRIP = 0.5 / STRIPS_PER_DEGREE + SLACK_DEGREES
_STRIPS = f"""(
    SELECT strip, middle, inside,
           greatest(west, middle - outside) AS west, least(east, middle + outside) AS east
    FROM (
        SELECT strip,
               {_half_width(f"greatest(0, gap - {_HALF_STRIP})", "outer")}
                   + {SLACK_DEGREES} AS outside,
               {_half_width(f"gap + {_HALF_STRIP}", "inner")} AS inside
        FROM generate_series(%(first_strip)s::int, %(last_strip)s::int) strip,
             LATERAL (SELECT abs((strip::float8 + 0.5) / {STRIPS_PER_DEGREE} - 90
                                 - %(latitude)s::float8) AS gap) from_middle
        OFFSET 0
    ) widths, (VALUES {{sides}}) side (west, east, middle)
) band"""
_ONE_SIDE = _STRIPS.format(sides="(-180::float8, 180::float8, %(longitude)s::float8)")
_BOTH_SIDES = _STRIPS.format(
    sides="(-180::float8, %(before_seam)s::float8, %(west_middle)s::float8), "
    "(%(seam)s::float8, 180::float8, %(west_middle)s::float8 + 360)"
)
# Only a strip's two ends need the haversine.
_IN_STRIP = f"""e.strip = band.strip AND e.longitude BETWEEN band.west AND band.east
    AND (abs(e.longitude - band.middle) < band.inside OR {IN_CIRCLE})"""


def strips(centre: Point, radius_km: float) -> Area:
    """Bands of latitude, each cut to the circle's width there. Reads little that is outside it."""
    box = bounding_box(centre, radius_km)
    nearest_pole = max(abs(box.south), abs(box.north))
    nearest_equator = max(0.0, box.south, -box.north)
    values = {
        "first_strip": _number(box.south + 90, STRIPS_PER_DEGREE),
        "last_strip": _number(box.north + 90, STRIPS_PER_DEGREE),
        "outer_haversine": _haversine(radius_km + _SLACK_KM),
        "inner_haversine": _haversine(max(0.0, radius_km - _SLACK_KM)),
        "outer_stretch": 1 / (cos(radians(centre.latitude)) * cos(radians(nearest_pole))),
        "inner_stretch": 1 / (cos(radians(centre.latitude)) * cos(radians(nearest_equator))),
    }
    if box.west > -180 and box.east < 180:
        return Area(_ONE_SIDE, _IN_STRIP, values)
    # The circle shows at both edges of the map. They are parted at the meridian opposite it.
    west_middle = centre.longitude - 360 if centre.longitude > 0 else centre.longitude
    seam = west_middle + 180
    values |= {"west_middle": west_middle, "seam": seam, "before_seam": nextafter(seam, -inf)}
    return Area(_BOTH_SIDES, _IN_STRIP, values)


_CELLS = f"""(
    SELECT up * {_CELLS_ROUND_EARTH}
           + (along + {_CELLS_ROUND_EARTH}) %% {_CELLS_ROUND_EARTH} AS cell
    FROM generate_series(%(first_row)s::int, %(last_row)s::int) up,
         generate_series(%(first_column)s::int, %(last_column)s::int) along
    WHERE distance_km(%(latitude)s::float8, %(longitude)s::float8,
                      least(90, (up::float8 + 0.5) / {CELLS_PER_DEGREE} - 90),
                      (along::float8 + 0.5) / {CELLS_PER_DEGREE} - 180)
          <= %(radius)s::float8 + {_CELL_HALF_DIAGONAL_KM}
) square"""
# The latitudes spare most of the rows in an edge cell the haversine.
_IN_CELL = f"""e.cell = square.cell
    AND e.latitude BETWEEN %(south)s::float8 AND %(north)s::float8 AND {IN_CIRCLE}"""


def cells(centre: Point, radius_km: float, most: int) -> Area | None:
    """The squares that the circle touches, each indexed by date. None if there are too many."""
    box = bounding_box(centre, radius_km)
    first_row, last_row, first_column, last_column = (
        _number(degrees, CELLS_PER_DEGREE)
        for degrees in (box.south + 90, box.north + 90, box.west + 180, box.east + 180)
    )
    if (last_row - first_row + 1) * (last_column - first_column + 1) > most:
        return None
    values = {
        "first_row": first_row,
        "last_row": last_row,
        "first_column": first_column,
        "last_column": last_column,
        "south": float(box.south),
        "north": float(box.north),
    }
    return Area(_CELLS, _IN_CELL, values)


def box(centre: Point, radius_km: float) -> Area:
    """The circle, inside a cube that the nearest-first index understands."""
    outer = cube(centre, radius_km)
    return outer._replace(condition=f"{outer.condition} AND {IN_CIRCLE}")


def cube(centre: Point, radius_km: float) -> Area:
    reach = radius_km / EARTH_RADIUS_KM + 1e-9
    corners = (tuple(axis + step for axis in unit_vector(centre)) for step in (-reach, reach))
    return Area("", "e.point <@ %(box)s::cube", {"box": ",".join(map(str, corners))})


def _number(degrees: float, per_degree: int) -> int:
    return floor(degrees * per_degree)


def _haversine(km: float) -> float:
    # Rounded, so that a vanishing radius cannot underflow in PostgreSQL.
    return round(sin(km / EARTH_RADIUS_KM / 2) ** 2, 40)
