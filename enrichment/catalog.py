"""Imported places and venues: saving them, what that changes for lookups, and finding places."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from django.contrib.postgres.search import TrigramSimilarity
from django.db import transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from aroundu.core.background import after_commit
from enrichment import asking, store, work
from enrichment.models import CatalogVenue, ImportedPlace, Interest, Lookup, Source, Status
from enrichment.places import Described, consonants, details_of, searchable

BATCH_SIZE = 1000
MAX_PLACES_FOUND = 20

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
            _override_callers(batch)
    return Saved(len(latest) - updated, updated)


@transaction.atomic
def save_venues(venues: Iterable[CatalogVenue]) -> Saved:
    """Add or update venues by canonical `url`, and make the catalog's misses worth asking again."""
    latest = list({venue.url: venue for venue in venues}.values())
    fields = ["name", "city", "address", "search_text"]
    updated = 0
    for batch in _batches(latest):
        for venue in batch:
            # The slug often has the Latin spelling of a name in another script.
            slug = venue.url.rpartition("/")[2]
            venue.search_text = searchable(
                venue.name, venue.city, slug, consonants(venue.name, slug)
            )
        updated += CatalogVenue.objects.filter(url__in=[venue.url for venue in batch]).count()
        CatalogVenue.objects.bulk_create(
            batch, update_conflicts=True, unique_fields=["url"], update_fields=fields
        )
    if latest:
        _expire_misses()
        # And again, for searches that ran before the venues became visible.
        after_commit(_expire_misses)
    return Saved(len(latest) - updated, updated)


def find_places(*, query: str) -> list[Described]:
    """Places whose name and city hold every word of the query, the closest first."""
    text = searchable(query)
    if not text:
        return []
    rows = ImportedPlace.objects.filter(
        *(Q(search_text__contains=word) for word in set(text.split()))
    ).order_by(TrigramSimilarity("search_text", text).desc(), "place_id")
    return [Described(row.place_id, details_of(row)) for row in rows[:MAX_PLACES_FOUND]]


def _override_callers(batch: Sequence[ImportedPlace]) -> None:
    """Move requests off lookups whose details differ from the imported ones."""
    now = timezone.now()
    places = {row.place_id: Described(row.place_id, details_of(row)) for row in batch}
    lookups = work.locked(Lookup.objects.filter(place_id__in=places)).exclude(source=Source.PIN)
    outdated: dict[tuple[str, str], list[int]] = {}
    agreeing = []
    for pk, key, provider, place_id in lookups.values_list("pk", "key", "provider", "place_id"):
        if key == places[place_id].key(provider):
            agreeing.append(pk)
        else:
            outdated.setdefault((provider, place_id), []).append(pk)
    Lookup.objects.filter(pk__in=agreeing).update(official=True)

    for (provider, place_id), pks in outdated.items():
        old = Lookup.objects.filter(pk__in=pks)
        old.update(official=False, expires_at=now, retry_at=None)
        after_commit(store.mirror, provider, [place_id])
        interests = Interest.objects.filter(lookup__in=pks)
        if interests.exists():
            new = asking.new_lookup(provider, places[place_id], {place_id}, now)
            Lookup.objects.bulk_create([new], ignore_conflicts=True)
            # Queued even if it has an answer: only a new one reaches the moved requests' sockets.
            official = Lookup.objects.filter(key=new.key)
            work.queue(official)
            lookup = official.get()
            interests.update(lookup=lookup, wanted_version=lookup.version + 1)


@transaction.atomic
def _expire_misses() -> None:
    now = timezone.now()
    searched = Lookup.objects.filter(backend="catalog").exclude(source=Source.PIN)
    misses = searched.filter(status=Status.NOT_FOUND)
    fresh = work.locked(misses.filter(expires_at__gt=now))
    keys = list(fresh.values_list("provider", "place_id"))
    fresh.update(expires_at=now)
    for provider in {provider for provider, _ in keys}:
        for batch in _batches([place_id for each, place_id in keys if each == provider]):
            after_commit(store.mirror, provider, batch)
    # Nobody asks again on a job's behalf, and a search under way cannot see the new venues.
    shown_by_a_job = Exists(Interest.objects.filter(lookup=OuterRef("pk"), request__kept=True))
    work.queue(misses.filter(shown_by_a_job) | searched.filter(claim__isnull=False))


def _batches(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    return (items[start : start + BATCH_SIZE] for start in range(0, len(items), BATCH_SIZE))
