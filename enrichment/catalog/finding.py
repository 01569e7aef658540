"""Finding imported places by their words and by their position."""

from math import cos, radians
from typing import Any

from django.contrib.postgres.search import TrigramSimilarity
from django.db.models import FloatField, Q
from django.db.models.expressions import RawSQL

from aroundu.core.geometry import EARTH_RADIUS_KM, Point, bounding_box
from enrichment.models import ImportedPlace
from enrichment.places import Described, details_of, searchable

MAX_PLACES_FOUND = 20
CLOSE_BY_KM = 10
SLACK_KM = 1e-6
# As in "pizza in tel aviv".
_JOINING_WORDS = frozenset(["in", "at", "near"])

# The haversine distance. `least` would ignore the NULL of a place with no position.
_DISTANCE_KM = f"""
    CASE WHEN latitude IS NOT NULL THEN 2 * {EARTH_RADIUS_KM} * asin(sqrt(least(1,
        (1 - cos(radians(latitude - %s))) / 2
        + %s * cos(radians(latitude)) * (1 - cos(radians(longitude - %s))) / 2
    ))) END
"""


def find_places(
    *, query: str | None, near: Point | None = None, radius_km: float | None = None
) -> list[Described]:
    """Places whose name and city hold every word: the nearest first, or else the most alike."""
    # In a town the nearest are close by, which spares measuring the way to every place.
    if near is not None and (radius_km is None or radius_km > CLOSE_BY_KM):
        close_by = find_places(query=query, near=near, radius_km=CLOSE_BY_KM)
        if len(close_by) == MAX_PLACES_FOUND:
            return close_by
    rows: Any = ImportedPlace.objects.all()
    order: list[Any] = ["place_id"]
    if query is not None:
        if not (text := searchable(query)):
            return []
        words = set(text.split())
        rows = rows.filter(*(Q(search_text__contains=w) for w in words - _JOINING_WORDS or words))
        order.insert(0, TrigramSimilarity("search_text", text).desc())
    if near is not None:
        # PostgreSQL raises an error where a product is too small for a float.
        latitude, longitude = (round(degrees, 12) for degrees in near)
        distance = RawSQL(_DISTANCE_KM, [latitude, cos(radians(latitude)), longitude], FloatField())
        rows = rows.annotate(km=distance)
        order.insert(0, "km")
        if radius_km is not None:
            box = bounding_box(near, radius_km)
            rows = rows.filter(latitude__range=(box.south, box.north), km__lte=radius_km + SLACK_KM)
    return [_described(row) for row in rows.order_by(*order)[:MAX_PLACES_FOUND]]


def _described(row: ImportedPlace) -> Described:
    km = getattr(row, "km", None)
    shown = {name: getattr(row, name) for name in ("city", "address", "latitude", "longitude")}
    shown["distanceKm"] = km and round(km, 2)
    return Described(row.place_id, details_of(row), also_shown=shown)
