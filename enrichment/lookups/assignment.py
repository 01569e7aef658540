"""Gives each described place its lookup: one that exists, or a new one, answered or queued."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace
from datetime import datetime, timedelta

from aroundu.core.background import after_commit
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns, insertion
from enrichment.lookups import cache, pins, queue
from enrichment.models import Lookup, Source, Status
from enrichment.places import Described
from enrichment.providers import Provider

_LONG = ("candidates", "reason")
_LOOKUP = Columns(
    Lookup, "lookups", only=[field.name for field in Lookup._meta.fields if field.name not in _LONG]
)
# Keeps them from being erased until the request that shows them has committed.
_HOLD = f"SELECT {_LOOKUP.names} FROM lookups WHERE key = ANY(%s::text[]) ORDER BY id FOR KEY SHARE"
_ANSWER = (
    *("status", "url", "source", "miss", "reason", "candidates", "backend"),
    *("version", "settled_at", "expires_at", "failures", "retry_at"),
)


def find_or_queue(
    *,
    provider: Provider,
    places: dict[str, Described],
    imported: set[str],
    asker_id: int | None,
    now: datetime,
) -> tuple[list[Lookup], int]:
    """Each place's lookup, answered or queued, and how many of them this call queued."""
    # Redis first: a key that we wrote ourselves then always has its row visible below.
    stored = cache.read(provider, places)
    wanted = {place.key(provider.name): place for place in places.values()}
    rows, lookups = Lookup.objects.filter(key__in=wanted), _held(wanted)
    started = 0
    if makeshift := [lookup.pk for lookup in lookups if lookup.is_makeshift]:
        started += queue.start_over(rows.filter(pk__in=makeshift, source=Source.SEARCH))
        lookups = _held(wanted)
    if any(lookup.has_expired(now) and not lookup.queued_at for lookup in lookups):
        started += queue.queue(rows.filter(expires_at__lte=now, queued_at=None))
        lookups = _held(wanted)

    known = {lookup.key for lookup in lookups}
    if missing := [place for key, place in wanted.items() if key not in known]:
        # A microsecond apart, so that they are looked up in the order in which they are shown.
        new = [
            new_lookup(provider.name, place, imported, now + timedelta(microseconds=position))
            for position, place in enumerate(missing)
        ]
        for place, lookup in zip(missing, new, strict=True):
            lookup.asker_id = asker_id
            if lookup.private:
                _copy_shared_answer(lookup, place, now)
        _answer_without_searching(provider, new, stored, now)
        # Sorted, so that two requests for the same new places cannot deadlock.
        lookups = _held(wanted, adding=sorted(new, key=lambda each: each.key))
        offered = {(each.key, each.queued_at) for each in new if each.queued_at}
        ours = sum((each.key, each.queued_at) in offered for each in lookups)
        queue.wake_after_commit(ours)
        started += ours

    shared = [each for each in lookups if not each.private]
    answered = [each for each in shared if each.settled_at and not each.has_expired(now)]
    if to_restore := [each.place_id for each in answered if not _agrees(each, stored)]:
        after_commit(cache.mirror, provider.name, to_restore)
    return lookups, started


def _held(keys: Iterable[str], *, adding: Sequence[Lookup] = ()) -> list[Lookup]:
    """Of `adding`, those that nobody else has just added are stored first."""
    insert, values = insertion(adding) if adding else ("", [])
    statement = f"{insert} ON CONFLICT DO NOTHING; {_HOLD}" if insert else _HOLD
    return [_LOOKUP.take(iter(row)) for row in sql.planned(statement, [*values, list(keys)])]


def new_lookup(provider: str, place: Described, imported: set[str], now: datetime) -> Lookup:
    return Lookup(
        key=place.key(provider),
        provider=provider,
        place_id=place.place_id,
        official=place.place_id in imported,
        private=place.private_to is not None,
        asker_id=place.private_to,
        queued_at=now,
        **asdict(place.details),
    )


def _copy_shared_answer(private: Lookup, place: Described, now: datetime) -> None:
    """Reading what others know leaves no trace, and saves a search."""
    key = replace(place, private_to=None).key(private.provider)
    # Not a pin's answer, which must be read under the pin's lock.
    shared = Lookup.objects.filter(key=key).exclude(source__in=["", Source.PIN]).first()
    if shared and not shared.is_makeshift:
        for field in _ANSWER:
            setattr(private, field, getattr(shared, field))
        if not shared.has_expired(now):
            private.queued_at = None


def _answer_without_searching(
    provider: Provider, new: list[Lookup], stored: dict[str, cache.Stored], now: datetime
) -> None:
    """Settle new lookups from a pin, or from a Redis key that no other caller's lookup wrote."""
    place_ids = [lookup.place_id for lookup in new]
    answers = pins.hold_answers(provider.name, place_ids, now)
    if in_redis := (stored.keys() & place_ids) - answers.keys():
        others = Lookup.objects.filter(provider=provider.name, place_id__in=in_redis, private=False)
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


def _agrees(lookup: Lookup, stored: dict[str, cache.Stored]) -> bool:
    return lookup.place_id in stored and stored[lookup.place_id].url == lookup.url
