"""A request for links: answer from what is known, and queue a lookup for the rest."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta

from django.conf import settings
from django.db import connection, transaction
from django.db.models import Min, Sum
from django.utils import timezone

from aroundu.core.background import after_commit
from aroundu.core.errors import TooManyRequests
from enrichment import pins, providers, states, store, work
from enrichment.models import ImportedPlace, Interest, LinkRequest, Lookup, Source, Status
from enrichment.places import Described, details_of
from enrichment.providers import Provider

HOUR = timedelta(hours=1)
# So that someone who has searched up to the limit can still post a job with a place.
JOBS_ALLOWANCE_FACTOR = 2


def ask(*, user_id: int, places: Sequence[Described], for_job: bool = False) -> states.Json:
    """Record a request and give its answer so far. Workers are woken after commit."""
    now = timezone.now()
    asked = {place.place_id: place for place in places}
    imported = {
        row.place_id: Described(row.place_id, details_of(row))
        for row in ImportedPlace.objects.filter(place_id__in=asked)
    }
    request = LinkRequest(
        user_id=user_id,
        places=[{"placeId": place.place_id, "name": place.details.name} for place in places],
        kept=for_job,
    )
    interests = []
    shown: dict[str, states.Json] = {}
    with transaction.atomic():
        for provider in providers.enabled().values():
            lookups, started = _lookups(provider, asked | imported, set(imported), now)
            request.lookups_started += started
            for lookup in lookups:
                # One that an import expired a moment ago is not queued, so it gives what it has.
                renewing = _expired(lookup, now) and lookup.queued_at is not None
                waiting = lookup.status == Status.PENDING or renewing
                wanted = lookup.version + waiting
                interests.append(Interest(request=request, lookup=lookup, wanted_version=wanted))
                shown.setdefault(lookup.place_id, {})[provider.name] = states.shown(
                    lookup.status, lookup.url, lookup.settled_at, waiting=waiting
                )
        if request.lookups_started:
            _check_allowance(request, now)
        request.save(force_insert=True)
        Interest.objects.bulk_create(interests)
    return states.answer(request, shown)


def _lookups(
    provider: Provider, places: dict[str, Described], imported: set[str], now: datetime
) -> tuple[list[Lookup], int]:
    """Each place's lookup, answered or queued, and how many of them this call queued."""
    # Redis first: a key that we wrote ourselves then always has its row visible below.
    stored = store.read(provider, places)
    wanted = {place.key(provider.name): place for place in places.values()}
    rows = Lookup.objects.filter(key__in=wanted).defer("candidates", "reason")
    lookups = list(rows.all())
    started = 0
    if any(_expired(lookup, now) and not lookup.queued_at for lookup in lookups):
        started += work.queue(rows.filter(expires_at__lte=now, queued_at=None))
        lookups = list(rows.all())

    known = {lookup.key for lookup in lookups}
    if missing := [place for key, place in wanted.items() if key not in known]:
        # A microsecond apart, so that they are looked up in the order in which they are shown.
        new = [
            new_lookup(provider.name, place, imported, now + timedelta(microseconds=position))
            for position, place in enumerate(missing)
        ]
        _answer_without_searching(provider, new, stored, now)
        # Sorted, so that two requests for the same new places cannot deadlock.
        Lookup.objects.bulk_create(sorted(new, key=lambda each: each.key), ignore_conflicts=True)
        lookups = list(rows.all())
        offered = {(each.key, each.queued_at) for each in new if each.queued_at}
        ours = sum((each.key, each.queued_at) in offered for each in lookups)
        work.wake_after_commit(ours)
        started += ours

    answered = [each for each in lookups if each.settled_at and not _expired(each, now)]
    if to_restore := [each.place_id for each in answered if not _agrees(each, stored)]:
        after_commit(store.mirror, provider.name, to_restore)
    return lookups, started


def new_lookup(provider: str, place: Described, imported: set[str], now: datetime) -> Lookup:
    return Lookup(
        key=place.key(provider),
        provider=provider,
        place_id=place.place_id,
        official=place.place_id in imported,
        queued_at=now,
        **asdict(place.details),
    )


def _answer_without_searching(
    provider: Provider, new: list[Lookup], stored: dict[str, store.Stored], now: datetime
) -> None:
    """Settle new lookups from a pin, or from a Redis key that no other caller's lookup wrote."""
    place_ids = [lookup.place_id for lookup in new]
    answers = pins.hold_answers(provider.name, place_ids, now)
    if in_redis := (stored.keys() & place_ids) - answers.keys():
        others = Lookup.objects.filter(provider=provider.name, place_id__in=in_redis)
        for place_id in in_redis - set(others.values_list("place_id", flat=True)):
            answers[place_id] = {
                "status": Status.FOUND if stored[place_id].url else Status.NOT_FOUND,
                "url": stored[place_id].url,
                "source": Source.REDIS,
                "settled_at": stored[place_id].updated_at,
                "expires_at": stored[place_id].expires_at,
                "queued_at": None,
            }
    for lookup in new:
        if lookup.place_id in answers:
            for field, value in (answers[lookup.place_id] | {"version": 1}).items():
                setattr(lookup, field, value)


def _expired(lookup: Lookup, now: datetime) -> bool:
    return lookup.expires_at is not None and lookup.expires_at <= now


def _agrees(lookup: Lookup, stored: dict[str, store.Stored]) -> bool:
    return lookup.place_id in stored and stored[lookup.place_id].url == lookup.url


def _check_allowance(request: LinkRequest, now: datetime) -> None:
    if not settings.AROUNDU_THROTTLE:
        return
    with connection.cursor() as cursor:
        # One user's parallel requests are counted in turn.
        cursor.execute(
            "SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [f"links:{request.user_id}"]
        )
    recent = LinkRequest.objects.filter(
        user_id=request.user_id, created_at__gt=now - HOUR, lookups_started__gt=0
    )
    limit = settings.WOLT_USER_HOURLY_LIMIT * (JOBS_ALLOWANCE_FACTOR if request.kept else 1)
    spent = recent.aggregate(used=Sum("lookups_started", default=0), since=Min("created_at"))
    left = max(0, limit - spent["used"])
    if request.lookups_started > left:
        refusal = TooManyRequests(
            "lookup_limit",
            f"You may start {limit} lookups an hour. This request needs "
            f"{request.lookups_started} and you have {left} left. Known places cost nothing.",
        )
        refusal.retry_after = 1 + int(((spent["since"] or now) + HOUR - now).total_seconds())
        raise refusal
