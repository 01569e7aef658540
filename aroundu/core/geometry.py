"""Geometry on a sphere. Angles are degrees and lengths kilometres."""

from math import asin, atan2, cos, degrees, pi, radians, sin, sqrt
from typing import NamedTuple

EARTH_RADIUS_KM = 6371.0
# Widens every bound by about a centimetre, far more than floating point can be wrong by.
SLACK_DEGREES = 1e-7


class Point(NamedTuple):
    latitude: float
    longitude: float


class Box(NamedTuple):
    """`west` may be below -180 and `east` above 180, where the box crosses the antimeridian."""

    south: float
    north: float
    west: float
    east: float


class Bounds(NamedTuple):
    """A `bbox` as callers give it, edges included. `west > east` crosses the antimeridian."""

    west: float
    south: float
    east: float
    north: float

    @property
    def crosses_antimeridian(self) -> bool:
        return self.west > self.east

    @property
    def width(self) -> float:
        return self.east - self.west + 360 * self.crosses_antimeridian

    def holds(self, point: Point) -> bool:
        sides = point.longitude >= self.west, point.longitude <= self.east
        along = any(sides) if self.crosses_antimeridian else all(sides)
        return along and self.south <= point.latitude <= self.north


def distance_km(a: Point, b: Point) -> float:
    """The haversine distance."""
    along = sin(radians(b.latitude - a.latitude) / 2) ** 2
    across = sin(radians(b.longitude - a.longitude) / 2) ** 2
    haversine = along + cos(radians(a.latitude)) * cos(radians(b.latitude)) * across
    return 2 * EARTH_RADIUS_KM * asin(sqrt(min(1.0, haversine)))


def bounding_box(centre: Point, radius_km: float) -> Box:
    """A box that holds the whole circle. One that holds a pole spans every longitude."""
    reach = degrees(radius_km / EARTH_RADIUS_KM) + SLACK_DEGREES
    south, north = centre.latitude - reach, centre.latitude + reach
    if south <= -90 or north >= 90:
        return Box(max(south, -90), min(north, 90), -180, 180)
    ratio = sin(radians(reach)) / cos(radians(centre.latitude))
    half_width = degrees(asin(min(1.0, ratio))) + SLACK_DEGREES
    return Box(south, north, centre.longitude - half_width, centre.longitude + half_width)


def unit_vector(point: Point) -> tuple[float, float, float]:
    latitude, longitude = radians(point.latitude), radians(point.longitude)
    return cos(latitude) * cos(longitude), cos(latitude) * sin(longitude), sin(latitude)


def destination(start: Point, bearing: float, km: float) -> Point:
    """Where one arrives after going `km` from `start`, setting off `bearing` degrees from north."""
    latitude, longitude = radians(start.latitude), radians(start.longitude)
    angle, heading = min(km / EARTH_RADIUS_KM, pi), radians(bearing)
    # In vectors, because the usual formula loses its bearing at a pole.
    north = (-sin(latitude) * cos(longitude), -sin(latitude) * sin(longitude), cos(latitude))
    east = (-sin(longitude), cos(longitude), 0.0)
    x, y, z = (
        here * cos(angle) + (n * cos(heading) + e * sin(heading)) * sin(angle)
        for here, n, e in zip(unit_vector(start), north, east, strict=True)
    )
    return Point(degrees(atan2(z, sqrt(x * x + y * y))), degrees(atan2(y, x)))
