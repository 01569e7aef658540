"""Finding towns near a point or in a box, in a tree that halves the world's towns at each level."""

import heapq
import math
from typing import NamedTuple

from aroundu.core.geometry import Bounds, Box, Point, distance_km
from aroundu.towns.gazetteer import Town, once, towns

CELLS_A_SIDE = 16
TOWNS_IN_A_LEAF = 8


class _Node(NamedTuple):
    box: Box
    # Largest first. Above a leaf, only the largest.
    towns: list[Town]
    halves: tuple["_Node", ...]


def nearest(point: Point) -> Town:
    """Opens the nearest box until a town is nearer than every box that is left."""
    waiting: list[tuple[float, int, _Node | Town]] = [(0, 0, _tree())]
    while isinstance(found := heapq.heappop(waiting)[2], _Node):
        for half in found.halves:
            heapq.heappush(waiting, (_km_to(half.box, point), id(half), half))
        for town in () if found.halves else found.towns:
            heapq.heappush(waiting, (town.km_from(point), id(town), town))
    return found


def spread_over(box: Bounds) -> list[Town]:
    """The largest town in each cell of a grid over the box, largest first."""
    south, north, west, width = box.south, box.north, box.west, box.width
    rows, columns = (CELLS_A_SIDE / max(size, 1e-9) for size in (north - south, width))
    largest: dict[tuple[int, int], Town] = {}

    def cell(latitude: float, longitude: float) -> tuple[int, int] | None:
        if not south <= latitude <= north or (east := (longitude - west) % 360) > width:
            return None
        row, column = int((latitude - south) * rows), int(east * columns)
        return row - (row == CELLS_A_SIDE), column - (column == CELLS_A_SIDE)

    nodes = [_tree()]
    while nodes:
        (bottom, top, left, right), its_towns, halves = nodes.pop()
        if top < south or bottom > north or width < (left - west) % 360 < 360 - (right - left):
            continue
        if halves and not ((corner := cell(bottom, left)) and corner == cell(top, right)):
            nodes += halves
            continue
        for town in its_towns:
            if (at := cell(*town.position)) and town.population >= largest.get(at, town).population:
                largest[at] = town
    return sorted(largest.values(), key=lambda town: -town.population)


def _km_to(box: Box, point: Point) -> float:
    """The distance to the box's nearest point."""
    if box.west <= point.longitude <= box.east:
        return distance_km(point, Point(_clamped(point.latitude, box), point.longitude))
    side = max(box.west, box.east, key=lambda each: math.cos(math.radians(each - point.longitude)))
    latitude, turn = math.radians(point.latitude), math.radians(side - point.longitude)
    # Where the side's meridian comes nearest. Beyond a pole, one of the corners is nearest.
    closest = math.degrees(math.atan2(math.sin(latitude), math.cos(latitude) * math.cos(turn)))
    latitudes = [_clamped(closest, box)] if abs(closest) <= 90 else [box.south, box.north]
    return min(distance_km(point, Point(each, side)) for each in latitudes)


def _clamped(latitude: float, box: Box) -> float:
    return min(max(latitude, box.south), box.north)


@once
def _tree() -> _Node:
    return _node(towns())


def _node(held: list[Town]) -> _Node:
    latitudes, longitudes = zip(*(town.position for town in held), strict=True)
    box = Box(min(latitudes), max(latitudes), min(longitudes), max(longitudes))
    if len(held) <= TOWNS_IN_A_LEAF:
        return _Node(box, sorted(held, key=lambda town: -town.population), ())
    axis = int(box.east - box.west > box.north - box.south)
    ordered, middle = sorted(held, key=lambda town: town.position[axis]), len(held) // 2
    halves = (_node(ordered[:middle]), _node(ordered[middle:]))
    return _Node(box, [max((h.towns[0] for h in halves), key=lambda t: t.population)], halves)
