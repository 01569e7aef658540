"""Ways to say "inside the box" to an index, as `areas` has for a circle. Each is exact."""

from math import floor
from typing import Any

from aroundu.core.geometry import Bounds, Point, unit_vector
from jobs.models.feed import CELLS_PER_DEGREE, STRIPS_PER_DEGREE
from jobs.search.feed.areas import Area

# In a wider box, stepping over the jobs beside it costs less than a search for each strip.
WIDEST_FOR_STRIPS = 30

_CELLS_ROUND_EARTH = 360 * CELLS_PER_DEGREE
_LATITUDES = "e.latitude BETWEEN %(box_south)s::float8 AND %(box_north)s::float8"
_ONE_SIDE = "e.longitude BETWEEN %(box_west)s::float8 AND %(box_east)s::float8"
_BOTH_SIDES = "(e.longitude >= %(box_west)s::float8 OR e.longitude <= %(box_east)s::float8)"

_STRIPS = "generate_series(%(first_strip)s::int, %(last_strip)s::int) band (strip)"
_SIDES = "(VALUES (%(box_west)s::float8, 180), (-180, %(box_east)s::float8)) side (west, east)"
_CELLS = f"""(
    SELECT up * {_CELLS_ROUND_EARTH} + along %% {_CELLS_ROUND_EARTH} AS cell
    FROM generate_series(%(first_row)s::int, %(last_row)s::int) up,
         generate_series(%(first_column)s::int, %(last_column)s::int) along
) square"""


def strips(box: Bounds) -> Area:
    """Bands of latitude, each cut to the box. Reads little that is outside it."""
    if box.width > WIDEST_FOR_STRIPS:
        return band(box)
    probes, longitudes = _STRIPS, _ONE_SIDE
    if box.crosses_antimeridian:
        probes = f"(SELECT * FROM {_STRIPS}, {_SIDES} OFFSET 0) band"
        longitudes = "e.longitude BETWEEN band.west AND band.east"
    return Area(probes, f"e.strip = band.strip AND {longitudes} AND {_LATITUDES}", _values(box))


def band(box: Bounds) -> Area:
    """One condition, for the planner to weigh against an index of the order."""
    strips = "e.strip BETWEEN %(first_strip)s::int AND %(last_strip)s::int"
    return Area("", f"{strips} AND {_inside(box)}", _values(box), needs_planning=True)


def plain(box: Bounds) -> Area:
    """For rows that some other index has found."""
    return Area("", _inside(box), _values(box))


def cells(box: Bounds, most: int) -> Area | None:
    """The squares that the box touches. None if there are too many."""
    first_row, last_row, first_column, last_column = (
        floor(degrees * CELLS_PER_DEGREE)
        for degrees in (box.south + 90, box.north + 90, box.west + 180, box.east + 180)
    )
    if box.crosses_antimeridian:
        last_column += _CELLS_ROUND_EARTH
    if (last_row - first_row + 1) * (last_column - first_column + 1) > most:
        return None
    values = {
        "first_row": first_row,
        "last_row": last_row,
        "first_column": first_column,
        "last_column": last_column,
    }
    return Area(_CELLS, f"e.cell = square.cell AND {_inside(box)}", _values(box) | values)


def cube(box: Bounds) -> Area:
    """The box, inside a cube that the nearest-first index understands."""
    # Along each axis the box reaches farthest at an edge, the equator or a quarter meridian.
    latitudes = [box.south, box.north, min(max(0, box.south), box.north)]
    quarters = [each for each in range(-180, 181, 90) if box.holds(Point(box.south, each))]
    extremes = [
        unit_vector(Point(latitude, longitude))
        for latitude in latitudes
        for longitude in (box.west, box.east, *quarters)
    ]
    axes = list(zip(*extremes, strict=True))
    corners = tuple(min(axis) - 1e-9 for axis in axes), tuple(max(axis) + 1e-9 for axis in axes)
    values = _values(box) | {"box_cube": ",".join(map(str, corners))}
    return Area("", f"e.point <@ %(box_cube)s::cube AND {_inside(box)}", values)


def _inside(box: Bounds) -> str:
    return f"{_LATITUDES} AND {_BOTH_SIDES if box.crosses_antimeridian else _ONE_SIDE}"


def _values(box: Bounds) -> dict[str, Any]:
    return {
        "box_west": box.west,
        "box_south": box.south,
        "box_east": box.east,
        "box_north": box.north,
        "first_strip": floor((box.south + 90) * STRIPS_PER_DEGREE),
        "last_strip": floor((box.north + 90) * STRIPS_PER_DEGREE),
    }
