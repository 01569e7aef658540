"""Turns a GeoJSON feature into a plain record."""

from decimal import Decimal
from typing import Any

from aroundu.core.files.columns import keyword
from aroundu.core.files.problems import BadValue

_POSITION_KEYS = frozenset(["lat", "latitude", "lon", "lng", "longitude"])


def is_feature(record: Any) -> bool:
    return (
        isinstance(record, dict)
        and keyword(str(record.get("type"))) == "feature"
        and "properties" in record
    )


def is_number(value: Any) -> bool:
    return type(value) in (int, float, Decimal)


def as_record(feature: dict[str, Any]) -> dict[str, Any]:
    """Its properties, its id, and one position, which outranks any among the properties."""
    properties = feature.get("properties") or {}
    if not isinstance(properties, dict):
        raise BadValue("the feature's properties are not an object.")
    record = dict(properties)
    if "id" in feature and "@id" not in record:
        record.setdefault("id", feature["id"])
    if position := _middle(feature.get("geometry")):
        record = {key: value for key, value in record.items() if key.lower() not in _POSITION_KEYS}
        record |= {"geometry.coordinates.0": position[0], "geometry.coordinates.1": position[1]}
    return record


def _middle(geometry: Any) -> list[Any]:
    """A point itself, or the middle of a shape's bounds: a building is often drawn as its walls."""
    points, pending = [], [geometry]
    while pending:
        item = pending.pop()
        if isinstance(item, dict):
            pending.append(item.get("coordinates", item.get("geometries")))
        elif isinstance(item, list) and all(isinstance(each, list | dict) for each in item):
            pending.extend(item)
        elif isinstance(item, list) and len(item) > 1:
            points.append(item[:2])
        elif item is not None:
            raise BadValue("the geometry has a position that is not [longitude, latitude].")
    if len(points) <= 1:
        return points[0] if points else []
    if not all(is_number(degrees) and -180 <= degrees <= 180 for p in points for degrees in p):
        raise BadValue("the geometry has a position that is not in degrees.")
    longitudes, latitudes = ([float(each) for each in axis] for axis in zip(*points, strict=True))
    # A shape that crosses 180° is narrower when longitudes run from 0 to 360.
    eastwards = [longitude % 360 for longitude in longitudes]
    if max(eastwards) - min(eastwards) < max(longitudes) - min(longitudes):
        longitudes = eastwards
    longitude, latitude = ((min(axis) + max(axis)) / 2 for axis in (longitudes, latitudes))
    return [round(longitude - 360 if longitude > 180 else longitude, 7), round(latitude, 7)]
