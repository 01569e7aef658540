"""How places are told apart and searched for."""

import hashlib
import unicodedata
from dataclasses import dataclass, field
from typing import Any

import orjson
from anyascii import anyascii

from enrichment.matching import Place, fold
from enrichment.matching.streets import clauses_of
from enrichment.models.catalog import PlaceDetails

# About 11 m: two readings of one map pin share a lookup.
COORDINATE_DECIMALS = 4


@dataclass(frozen=True)
class Described:
    """A place id and what someone says about it."""

    place_id: str
    details: Place
    # The one user who may share its lookup. None for everyone.
    private_to: int | None = None
    # What its result holds besides the id, the name and the links.
    also_shown: dict[str, Any] = field(default_factory=dict, compare=False)

    @classmethod
    def from_json(cls, place: dict[str, Any]) -> "Described":
        """From the validated camelCase form that the API takes."""
        details = Place(
            name=place["name"],
            city=place.get("city") or "",
            country=place.get("country") or "",
            address=place.get("address") or "",
            latitude=_rounded(place.get("latitude")),
            longitude=_rounded(place.get("longitude")),
        )
        return cls(place["placeId"], details)

    def key(self, provider: str) -> str:
        """Equal only for details that the matcher reads alike, so sharing an answer is safe."""
        place = self.details
        # Case and line breaks can decide where an address divides, and what is a postcode.
        divided = [*clauses_of(place.city), "", *clauses_of(place.address)]
        texts = map(_normalised, (place.name, place.city, place.country, place.address, *divided))
        position = (_rounded(place.latitude), _rounded(place.longitude))
        owner = [] if self.private_to is None else [self.private_to]
        parts = [provider, self.place_id, *texts, position, *owner]
        return hashlib.sha256(orjson.dumps(parts)).hexdigest()


def details_of(row: PlaceDetails) -> Place:
    return Place(
        name=row.name,
        city=row.city,
        country=row.country,
        address=row.address,
        latitude=row.latitude,
        longitude=row.longitude,
    )


def searchable(*texts: str) -> str:
    """Folded ASCII words. In the C locale, pg_trgm ignores every other letter."""
    return fold(anyascii(fold(" ".join(texts))))


def _normalised(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).lower().split())


def _rounded(degrees: float | None) -> float | None:
    return None if degrees is None else round(degrees, COORDINATE_DECIMALS) + 0.0
