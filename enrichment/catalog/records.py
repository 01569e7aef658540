"""Imported places and venues: saving them, and what that changes for lookups."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.db import transaction

from enrichment.backends.catalog_terms import INDEXED_FIELDS, index_venue
from enrichment.catalog import corrections
from enrichment.models import CatalogVenue, ImportedPlace
from enrichment.places import searchable

BATCH_SIZE = 1000

Item = TypeVar("Item")


@dataclass(frozen=True)
class Saved:
    created: int
    updated: int


def save_places(places: Iterable[ImportedPlace]) -> Saved:
    """Add or update places by `place_id`. Their details replace what callers have said."""
    latest = list({place.place_id: place for place in places}.values())
    fields = ["name", "city", "country", "address", "latitude", "longitude", "search_text"]
    updated = 0
    for batch in _batches(latest):
        for place in batch:
            place.search_text = searchable(place.name, place.city)
        with transaction.atomic():
            updated += ImportedPlace.objects.filter(
                place_id__in=[place.place_id for place in batch]
            ).count()
            ImportedPlace.objects.bulk_create(
                batch, update_conflicts=True, unique_fields=["place_id"], update_fields=fields
            )
            corrections.override_callers(imported=batch)
    return Saved(len(latest) - updated, updated)


@transaction.atomic
def save_venues(venues: Iterable[CatalogVenue]) -> Saved:
    """Add or update venues by their keys, and make the catalog's misses worth asking again."""
    saved = write_venues(venues)
    if saved.created or saved.updated:
        corrections.note_new_venues()
    return saved


def write_venues(venues: Iterable[CatalogVenue]) -> Saved:
    listed = list(venues)
    for venue in listed:
        index_venue(venue)
    latest = list({venue.key: venue for venue in listed}.values())
    fields = ["url", "name", "city", "address", "latitude", "longitude", *INDEXED_FIELDS]
    updated = 0
    for batch in _batches(latest):
        updated += CatalogVenue.objects.filter(key__in=[venue.key for venue in batch]).count()
        CatalogVenue.objects.bulk_create(
            batch, update_conflicts=True, unique_fields=["key"], update_fields=fields
        )
    return Saved(len(latest) - updated, updated)


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))
