"""What an import changes for the lookups that were made before it."""

from collections.abc import Sequence
from dataclasses import replace

from django.db import transaction
from django.utils import timezone

from aroundu.core.background import after_commit
from aroundu.core.postgres.batches import in_batches
from enrichment.lookups import assignment, cache, queue
from enrichment.models import CatalogChange, ImportedPlace, Interest, Lookup, Source, Status
from enrichment.places import Described, details_of
from enrichment.requests import job_requests


def override_callers(*, imported: Sequence[ImportedPlace]) -> None:
    """Move requests off lookups whose details differ from the imported ones."""
    now = timezone.now()
    places = {row.place_id: Described(row.place_id, details_of(row)) for row in imported}
    lookups = queue.locked(Lookup.objects.filter(place_id__in=places)).exclude(source=Source.PIN)
    outdated: dict[tuple[str, Described], list[int]] = {}
    agreeing = []
    for pk, key, provider, place_id, private, asker_id in lookups.values_list(
        "pk", "key", "provider", "place_id", "private", "asker_id"
    ):
        place = replace(places[place_id], private_to=asker_id if private else None)
        if key == place.key(provider):
            agreeing.append(pk)
        else:
            outdated.setdefault((provider, place), []).append(pk)
    Lookup.objects.filter(pk__in=agreeing).update(official=True)

    for (provider, place), pks in outdated.items():
        Lookup.objects.filter(pk__in=pks).update(official=False, expires_at=now, retry_at=None)
        after_commit(cache.mirror, provider, [place.place_id])
        interests = Interest.objects.filter(lookup__in=pks)
        if interests.exists():
            new = assignment.new_lookup(provider, place, {place.place_id}, now)
            Lookup.objects.bulk_create([new], ignore_conflicts=True)
            # Queued even if it has an answer: only a new one reaches the moved requests' sockets.
            official = Lookup.objects.filter(key=new.key)
            queue.queue(official)
            lookup = official.get()
            interests.update(lookup=lookup, wanted_version=lookup.version + 1)


def note_new_venues() -> None:
    """The misses are expired after commit, so that a long import keeps no lookup locked."""
    CatalogChange.objects.create()
    after_commit(expire_misses)


def expire_misses() -> None:
    """Make the catalog's misses worth asking again, if it has changed."""
    changes = list(CatalogChange.objects.values_list("pk", flat=True))
    if not changes:
        return
    searched = Lookup.objects.filter(backend="catalog").exclude(source=Source.PIN)
    # A search that is under way may not have seen the new venues.
    queue.queue(searched.filter(queued_at__isnull=False, claim__isnull=False))
    for misses in in_batches(searched.filter(status=Status.NOT_FOUND)):
        now = timezone.now()
        with transaction.atomic():
            fresh = queue.locked(misses).filter(expires_at__gt=now)
            keys = list(fresh.values_list("provider", "place_id"))
            fresh.update(expires_at=now)
            # Nobody asks again on a job's behalf.
            queue.queue(misses.filter(job_requests.SHOWN_BY_A_LIVE_JOB))
        for provider in {provider for provider, _ in keys}:
            cache.mirror(provider, [place_id for each, place_id in keys if each == provider])
    CatalogChange.objects.filter(pk__in=changes).delete()
