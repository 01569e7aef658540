"""What staff can do: pin a place's link, lift the pin, or have a place looked up again."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone

from aroundu.core.background import after_commit
from aroundu.core.errors import Invalid
from aroundu.core.languages import for_staff
from aroundu.core.postgres.batches import in_batches
from enrichment import providers
from enrichment.lookups import answers, cache, queue
from enrichment.models import Lookup, Miss, Pin, Source, Status


def hold_answers(provider: str, place_ids: list[str], now: datetime) -> dict[str, dict[str, Any]]:
    """The answers of those places that are pinned.

    The pins are locked until the caller commits. Their answers never expire, so one that was stored
    just after its pin was changed or lifted would stay for ever.
    """
    rows = Pin.objects.filter(provider=provider, place_id__in=place_ids).order_by("pk")
    return {row.place_id: answer(row.url, now) for row in rows.select_for_update()}


def answer(url: str, now: datetime) -> dict[str, Any]:
    """The fields of a lookup that a pin settles."""
    return queue.UNCLAIMED | {
        "status": Status.FOUND if url else Status.NOT_FOUND,
        "url": url,
        "source": Source.PIN,
        "miss": Miss.NO_MATCH,
        "reason": "Pinned by staff.",
        "settled_at": now,
        "expires_at": None,
        "failures": 0,
        "retry_at": None,
        "queued_at": None,
    }


def canonical_url(*, provider: str, url: str) -> str:
    site = providers.known()[provider]
    canonical = site.venue_url(url) if url else ""
    if canonical is None:
        raise Invalid(
            "not_a_venue", for_staff(f"This is not the page of a venue on {site.site}."), "url"
        )
    return canonical


@transaction.atomic
def pin(*, provider: str, place_id: str, url: str, staff_id: int | None) -> Pin:
    """Give every caller this link for the place, or none if `url` is empty."""
    row, _ = Pin.objects.update_or_create(
        provider=provider,
        place_id=place_id,
        defaults={"url": canonical_url(provider=provider, url=url), "pinned_by_id": staff_id},
    )
    lookups = queue.locked(Lookup.objects.filter(provider=provider, place_id=place_id))
    lookups.update(version=F("version") + 1, **answer(row.url, timezone.now()))
    after_commit(cache.mirror, provider, [place_id])
    for lookup in lookups:
        waiting = lookup.interests.filter(wanted_version=lookup.version)
        after_commit(answers.publish, lookup, waiting.values_list("request_id", flat=True))
    return row


@transaction.atomic
def unpin(*, provider: str, place_id: str) -> None:
    Pin.objects.filter(provider=provider, place_id=place_id).delete()
    pinned = Lookup.objects.filter(provider=provider, place_id=place_id, source=Source.PIN)
    queue.start_over(pinned)
    after_commit(cache.mirror, provider, [place_id])


def look_up_again(*, lookups: QuerySet[Lookup]) -> int:
    """Callers keep the last answer until the new one is in. Pinned places are left alone."""
    return sum(queue.queue(batch) for batch in in_batches(lookups.exclude(source=Source.PIN)))
