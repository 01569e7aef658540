"""Deleting requests and lookups: a leaving user's, and old ones. Each batch is a transaction."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet

from aroundu.core.background import after_commit
from aroundu.core.postgres.batches import in_batches
from enrichment.lookups import cache
from enrichment.models import Attempt, Interest, LinkRequest, Lookup, Source

REQUEST_LIFE = timedelta(days=7)
HISTORY_LIFE = timedelta(days=30)
# A request has up to 100 places.
REQUESTS_PER_BATCH = 100

_UNSHOWN = ~Exists(Interest.objects.filter(lookup=OuterRef("pk")))


def forget_user(*, user_id: int) -> None:
    shown = Interest.objects.filter(request__user_id=user_id).values_list("lookup_id", flat=True)
    lookup_ids = list(shown.distinct())
    _delete_requests(LinkRequest.objects.filter(user_id=user_id))
    theirs = Lookup.objects.filter(asker_id=user_id).values_list("pk", flat=True)
    disown(user_id=user_id, lookup_ids={*lookup_ids, *theirs})


def forget_place(*, user_id: int, request_id: str, place_id: str) -> None:
    LinkRequest.objects.filter(pk=request_id).delete()
    # By the place's id, as a finished job's request has let go of its lookups.
    of_place = Lookup.objects.filter(place_id=place_id, official=False)
    _erase_unshown(of_place.filter(Q(asker_id=user_id) | Q(asker=None)))


def disown(*, user_id: int, lookup_ids: Iterable[int]) -> None:
    """Erase these lookups, except those that someone else has asked for too."""
    for batch in in_batches(Lookup.objects.filter(pk__in=lookup_ids)):
        with transaction.atomic():
            _erase_unshown(batch.filter(Q(asker_id=user_id) | Q(asker=None)))
            batch.filter(asker_id=user_id).update(asker=None)


def prune(*, now: datetime) -> None:
    _delete_requests(LinkRequest.objects.filter(kept=False, created_at__lt=now - REQUEST_LIFE))
    long_ago = now - HISTORY_LIFE
    for attempts in in_batches(Attempt.objects.filter(started_at__lt=long_ago)):
        attempts.delete()
    old = Q(expires_at__lt=long_ago) | Q(source=Source.PIN, settled_at__lt=long_ago)
    # Nobody could have these erased by deleting their account.
    ownerless = Q(asker=None, official=False)
    for lookups in in_batches(Lookup.objects.filter(_UNSHOWN, old | ownerless, queued_at=None)):
        _erase_unshown(lookups)


def _delete_requests(requests: QuerySet[LinkRequest]) -> None:
    for batch in in_batches(requests, REQUESTS_PER_BATCH):
        batch.delete()


@transaction.atomic
def _erase_unshown(lookups: QuerySet[Lookup]) -> None:
    # Locking waits for requests that are taking them up, which the next statement then sees.
    locked = list(lookups.order_by("pk").select_for_update().values_list("pk", flat=True))
    unshown = Lookup.objects.filter(_UNSHOWN, pk__in=locked)
    place_ids = defaultdict(list)
    for provider, place_id in unshown.filter(private=False).values_list("provider", "place_id"):
        place_ids[provider].append(place_id)
    unshown.only("pk").delete()
    for provider, ids in place_ids.items():
        after_commit(cache.mirror, provider, ids)
