from dataclasses import dataclass

from aroundu.core.geometry import Bounds, Box, Point, unit_vector
from jobs.search.areas.area import Area, Lookup, cell_probes, cells_under, strips_under

# In a wider box, stepping over the jobs beside it costs less than a search for each strip.
WIDEST_FOR_STRIPS = 30
# In a narrower box it is quicker to sort every job than to read whole cells.
NARROWEST_FOR_CELLS = 0.03

_LATITUDES = "e.latitude BETWEEN %(south)s::float8 AND %(north)s::float8"
_ONE_SIDE = "e.longitude BETWEEN %(west)s::float8 AND %(east)s::float8"
_BOTH_SIDES = "(e.longitude >= %(west)s::float8 OR e.longitude <= %(east)s::float8)"

_STRIPS = "generate_series(%(first_strip)s::int, %(last_strip)s::int) band (strip)"
_SIDES = "(VALUES (%(west)s::float8, 180), (-180, %(east)s::float8)) side (west, east)"
_CELLS = cell_probes()


@dataclass(slots=True)
class Rectangle(Area):
    """A `bbox`."""

    bounds: Bounds

    @property
    def extent(self) -> Box:
        west, south, east, north = self.bounds
        return Box(south, north, west, east + 360 * self.bounds.crosses_antimeridian)

    def plain(self) -> Lookup:
        longitudes = _BOTH_SIDES if self.bounds.crosses_antimeridian else _ONE_SIDE
        return Lookup(f"{_LATITUDES} AND {longitudes}", self.bounds._asdict())

    def by_strip(self) -> Lookup:
        inside = self.plain()
        values = {**inside.values, **strips_under(self.extent)}
        if self.bounds.width > WIDEST_FOR_STRIPS:
            # One condition, for the planner to weigh against an index of the order.
            strips = "e.strip BETWEEN %(first_strip)s::int AND %(last_strip)s::int"
            return Lookup(f"{strips} AND {inside.condition}", values, needs_planning=True)
        probes, longitudes = _STRIPS, _ONE_SIDE
        if self.bounds.crosses_antimeridian:
            probes = f"(SELECT * FROM {_STRIPS}, {_SIDES} OFFSET 0) band"
            longitudes = "e.longitude BETWEEN band.west AND band.east"
        return Lookup(f"e.strip = band.strip AND {longitudes} AND {_LATITUDES}", values, probes)

    def by_cell(self) -> Lookup | None:
        box, inside = self.extent, self.plain()
        is_narrow = min(box.east - box.west, box.north - box.south) < NARROWEST_FOR_CELLS
        if is_narrow or not (cells := cells_under(box)):
            return None
        condition = f"e.cell = square.cell AND {inside.condition}"
        return Lookup(condition, {**inside.values, **cells}, _CELLS)

    def by_point(self) -> Lookup:
        box, inside = self.bounds, self.plain()
        # Along each axis the box reaches farthest at an edge, the equator or a quarter meridian.
        latitudes = [box.south, box.north, min(max(0, box.south), box.north)]
        quarters = [each for each in range(-180, 181, 90) if box.holds(Point(box.south, each))]
        extremes = [
            unit_vector(Point(latitude, longitude))
            for latitude in latitudes
            for longitude in (box.west, box.east, *quarters)
        ]
        axes = list(zip(*extremes, strict=True))
        low, high = (min(axis) - 1e-9 for axis in axes), (max(axis) + 1e-9 for axis in axes)
        values = {**inside.values, "cube": f"{tuple(low)},{tuple(high)}"}
        return Lookup(f"e.point <@ %(cube)s::cube AND {inside.condition}", values)
