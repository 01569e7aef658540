"""A request for links: answer from what is known, and queue a lookup for the rest."""

from collections.abc import Container, Sequence
from dataclasses import asdict, replace
from datetime import datetime

from django.db import transaction
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.postgres import rows, sql
from enrichment import providers
from enrichment.lookups import answers, assignment
from enrichment.lookups.shapes import LinkRequestJson
from enrichment.models import ImportedPlace, Interest, LinkRequest, Status
from enrichment.places import Described, details_of
from enrichment.requests import allowance


# No savepoint: a refusal here undoes all of the caller's transaction.
@transaction.atomic(savepoint=False)
def ask(
    *, user_id: int, places: Sequence[Described], for_job: bool = False, private: bool = False
) -> LinkRequestJson:
    """Record a request and give its answer so far. Workers are woken after commit."""
    now = timezone.now()
    request = LinkRequest(
        user_id=user_id,
        places=[{"placeId": p.place_id, "name": p.details.name, **p.also_shown} for p in places],
        kept=for_job,
        private=private,
    )
    if not for_job:
        hold_account_open(User(pk=user_id))
    elif not providers.enabled():
        [place] = places
        request.deferred_place = {"placeId": place.place_id, **asdict(place.details)}
    shown, interests = _find_lookups(request, places, now)
    insert, values = rows.insertion([request])
    also, more = rows.insertion(interests) if interests else ("", [])
    sql.planned(f"{insert}; {also}", values + more)
    allowance.charge(user_id=user_id, lookups=request.lookups_started, for_job=for_job, now=now)
    return answers.answer(request, shown)


def enabled_names() -> str:
    return ",".join(sorted(providers.enabled()))


def attach_lookups(
    *, request: LinkRequest, places: Sequence[Described], now: datetime, but: Container[str] = ()
) -> None:
    """To a stored request, for all providers except `but`. Save the request before commit."""
    _, interests = _find_lookups(request, places, now, but)
    Interest.objects.bulk_create(interests)


def _find_lookups(
    request: LinkRequest, places: Sequence[Described], now: datetime, but: Container[str] = ()
) -> tuple[dict[str, answers.Json], list[Interest]]:
    """Each place's `providers`, and the request's interests, which are not stored yet."""
    asked = {place.place_id: place for place in places}
    imported = {
        row.place_id: Described(row.place_id, details_of(row))
        for row in ImportedPlace.objects.filter(place_id__in=asked)
    }
    owner = request.user_id if request.private else None
    wanted = {key: replace(place, private_to=owner) for key, place in (asked | imported).items()}
    request.lookups_started, request.asked_of = 0, enabled_names()
    interests = []
    shown: dict[str, answers.Json] = {}
    for provider in providers.enabled().values():
        if provider.name in but:
            continue
        lookups, started = assignment.find_or_queue(
            provider=provider,
            places=wanted,
            imported=set(imported),
            asker_id=request.user_id,
            now=now,
        )
        request.lookups_started += started
        for lookup in lookups:
            # One that an import expired a moment ago is not queued, so it gives what it has.
            renewing = lookup.has_expired(now) and lookup.queued_at is not None
            waiting = lookup.status == Status.PENDING or renewing
            version = lookup.version + waiting
            interests.append(Interest(request=request, lookup=lookup, wanted_version=version))
            shown.setdefault(lookup.place_id, {})[provider.name] = answers.state_of(
                lookup, waiting=waiting
            )
    return shown, interests
