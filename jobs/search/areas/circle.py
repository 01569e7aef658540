from dataclasses import dataclass
from math import cos, inf, nextafter, radians, sin
from typing import Any

from aroundu.core.geometry import (
    EARTH_RADIUS_KM,
    SLACK_DEGREES,
    Box,
    Point,
    bounding_box,
    unit_vector,
)
from jobs.models.feed import CELLS_PER_DEGREE, STRIPS_PER_DEGREE
from jobs.search.areas.area import DISTANCE, Area, Lookup, cell_probes, cells_under, strips_under

# In a smaller circle it is quicker to sort every job than to read whole cells.
SMALLEST_RADIUS_FOR_CELLS_KM = 1.5

_CELL_HALF_DIAGONAL_KM = 7.9
_SLACK_KM = 1e-5
_HALF_STRIP = 0.5 / STRIPS_PER_DEGREE + SLACK_DEGREES
_INSIDE = f"{DISTANCE} <= %(radius)s::float8"


def _half_width(latitude_gap: str, bound: str) -> str:
    """The haversine formula solved for longitude: half the circle's width at that gap."""
    return f"""degrees(2 * asin(sqrt(least(1, %({bound}_stretch)s::float8 * greatest(0,
        %({bound}_haversine)s::float8 - sin(radians({latitude_gap}) / 2) ^ 2)))))"""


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
    AND (abs(e.longitude - band.middle) < band.inside OR {_INSIDE})"""

_CELLS = cell_probes(f"""
    distance_km(%(latitude)s::float8, %(longitude)s::float8,
                least(90, (up::float8 + 0.5) / {CELLS_PER_DEGREE} - 90),
                (along::float8 + 0.5) / {CELLS_PER_DEGREE} - 180)
    <= %(radius)s::float8 + {_CELL_HALF_DIAGONAL_KM}""")
# The latitudes spare most of the rows in an edge cell the haversine.
_IN_CELL = f"""e.cell = square.cell
    AND e.latitude BETWEEN %(south)s::float8 AND %(north)s::float8 AND {_INSIDE}"""


@dataclass(slots=True)
class Circle(Area):
    centre: Point  # The query's origin.
    radius_km: float

    @property
    def extent(self) -> Box:
        return bounding_box(self.centre, self.radius_km)

    def plain(self) -> Lookup:
        return Lookup(_INSIDE, {"radius": self.radius_km})

    def by_strip(self) -> Lookup:
        box, (latitude, longitude) = self.extent, self.centre
        nearest_pole = max(abs(box.south), abs(box.north))
        nearest_equator = max(0.0, box.south, -box.north)
        values: dict[str, Any] = {
            **strips_under(box),
            "radius": self.radius_km,
            "outer_haversine": _haversine(self.radius_km + _SLACK_KM),
            "inner_haversine": _haversine(max(0.0, self.radius_km - _SLACK_KM)),
            "outer_stretch": 1 / (cos(radians(latitude)) * cos(radians(nearest_pole))),
            "inner_stretch": 1 / (cos(radians(latitude)) * cos(radians(nearest_equator))),
        }
        if box.west > -180 and box.east < 180:
            return Lookup(_IN_STRIP, values, _ONE_SIDE)
        # The circle shows at both edges of the map. They are parted at the meridian opposite it.
        west_middle = longitude - 360 if longitude > 0 else longitude
        seam = west_middle + 180
        values |= {"west_middle": west_middle, "seam": seam, "before_seam": nextafter(seam, -inf)}
        return Lookup(_IN_STRIP, values, _BOTH_SIDES)

    def by_cell(self) -> Lookup | None:
        box = self.extent
        if self.radius_km < SMALLEST_RADIUS_FOR_CELLS_KM or not (cells := cells_under(box)):
            return None
        edges = {"radius": self.radius_km, "south": float(box.south), "north": float(box.north)}
        return Lookup(_IN_CELL, {**cells, **edges}, _CELLS)

    def by_point(self) -> Lookup:
        cube = cube_around(self.centre, self.radius_km)
        condition = f"e.point <@ %(cube)s::cube AND {_INSIDE}"
        return Lookup(condition, {"cube": cube, "radius": self.radius_km})


def cube_around(centre: Point, radius_km: float) -> str:
    """A cube that holds the circle's part of the unit sphere."""
    reach = radius_km / EARTH_RADIUS_KM + 1e-9
    corners = (tuple(axis + step for axis in unit_vector(centre)) for step in (-reach, reach))
    return ",".join(map(str, corners))


def _haversine(km: float) -> float:
    # Rounded, so that a vanishing radius cannot underflow in PostgreSQL.
    return round(sin(km / EARTH_RADIUS_KM / 2) ** 2, 40)
