"""What callers are shown: `providers` objects, result lists and patches."""

from collections.abc import Collection, Iterable, Iterator
from datetime import datetime
from typing import Any

from django.db.models import F

from aroundu.core import clock, push
from aroundu.core.errors import NotFound
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from enrichment import providers
from enrichment.lookups.shapes import LinkJson, LinkRequestJson, PlaceResultJson
from enrichment.models import Interest, LinkRequest, Lookup, Status

CHANNEL = "search"

Json = dict[str, Any]

_ANSWER = ("lookup__status", "lookup__url", "lookup__settled_at", "lookup__miss")

# SQL for the answers of the request whose id is `{request}`, or null. `places_in` reads it.
OF_REQUEST = """(
    SELECT json_build_array(last_answer, ARRAY(
        SELECT (
            SELECT json_build_array(
                place_id, provider, version < wanted_version, status, url, settled_at, miss)
            FROM lookups WHERE id = interest.lookup_id)
        FROM link_interests interest WHERE interest.request_id = asked.id ORDER BY interest.id))
    FROM link_requests asked WHERE {request} <> '' AND asked.id = {request})"""
_OF_REQUESTS = f"""
    SELECT id, {OF_REQUEST.format(request="wanted.id")} FROM unnest(%s::text[]) wanted (id)
"""


def settled(status: str, url: str, settled_at: datetime | None) -> LinkJson:
    """An answer as Redis holds it."""
    assert settled_at is not None
    return {"status": str(status), "url": url or None, "updatedAt": clock.iso(settled_at)}


def shown(
    status: str, url: str, settled_at: datetime | None, miss: str, *, waiting: bool = False
) -> LinkJson:
    if waiting or status == Status.PENDING:
        return {"status": Status.PENDING.value, "url": None}
    link = settled(status, url, settled_at)
    return {**link, "reason": str(miss)} if status == Status.NOT_FOUND else link


def state_of(lookup: Lookup, *, waiting: bool = False) -> LinkJson:
    return shown(lookup.status, lookup.url, lookup.settled_at, lookup.miss, waiting=waiting)


def by_request(request_ids: Collection[str]) -> dict[str, dict[str, Json]]:
    """Request id, then place id, to the `providers` object. One query."""
    return {
        request_id: {place_id: of_enabled(states) for place_id, states in places.items()}
        for request_id, places in of_every_provider(request_ids).items()
    }


def of_every_provider(request_ids: Collection[str]) -> dict[str, dict[str, Json]]:
    """The same, with providers that are switched off."""
    rows = sql.planned(_OF_REQUESTS, [list(request_ids)]) if request_ids else []
    return {request_id: places_in(found) for request_id, found in rows if found}


def places_in(found: Any) -> dict[str, Json]:
    last_answer, lookups = found
    places: dict[str, Json] = last_answer or {}
    for place_id, provider, waiting, status, url, settled_at, miss in lookups:
        settled_at = settled_at and datetime.fromisoformat(settled_at)
        state = shown(status, url, settled_at, miss, waiting=waiting)
        places.setdefault(place_id, {})[provider] = state
    return places


def of_enabled(states: Json) -> Json:
    enabled = providers.enabled()
    return {name: state for name, state in states.items() if name in enabled}


def answer(request: LinkRequest, places: dict[str, Json]) -> LinkRequestJson:
    results: list[PlaceResultJson] = [
        place | _with_twin(places.get(place["placeId"], {})) for place in request.places
    ]
    return {"requestId": request.id, "results": results}


def present_answer(*, user_id: int, request_id: str) -> LinkRequestJson:
    request = LinkRequest.objects.filter(id=request_id, user_id=user_id).first()
    if request is None:
        raise NotFound("not_found", t("You have no request with this id. Requests last 7 days."))
    return answer(request, by_request([request_id]).get(request_id, {}))


def is_owner(user_id: int, request_id: str) -> bool:
    return LinkRequest.objects.filter(id=request_id, user_id=user_id).exists()


def patches(request_ids: Collection[str], since: datetime | None) -> Iterator[tuple[str, Json]]:
    """A patch for each settled place of these requests, or for those settled since a time."""
    interests = Interest.objects.filter(
        request_id__in=request_ids,
        wanted_version__lte=F("lookup__version"),
        lookup__provider__in=list(providers.enabled()),
        lookup__status__in=[Status.FOUND, Status.NOT_FOUND],
    )
    if since is not None:
        interests = interests.filter(lookup__settled_at__gte=since)
    rows = interests.order_by("id").values_list(
        "request_id", "lookup__place_id", "lookup__provider", *_ANSWER
    )
    for request_id, place_id, provider, *answer in rows:
        yield request_id, _patch(request_id, place_id, provider, shown(*answer))
    if since is None:
        yield from _last_patches(request_ids)


def _last_patches(request_ids: Collection[str]) -> Iterator[tuple[str, Json]]:
    """Those of finished jobs, which have let go of their lookups."""
    let_go = LinkRequest.objects.filter(id__in=request_ids, last_answer__isnull=False)
    for request_id, places in by_request(list(let_go.values_list("id", flat=True))).items():
        for place_id, states in places.items():
            for provider, state in states.items():
                yield request_id, _patch(request_id, place_id, provider, state)


def subject_and_version(patch: Json) -> tuple[str, str]:
    [(provider, state)] = patch["patch"]["providers"].items()
    return f"{provider}:{patch['placeId']}", state["updatedAt"]


def publish(lookup: Lookup, request_ids: Iterable[str]) -> None:
    """Tell the requests that waited for this answer. Call it after the answer is committed.

    Requests that had an earlier answer hear of the new one from the sockets' catch-up.
    """
    state = state_of(lookup)
    push.to_groups(
        (push.channel_group(CHANNEL, each), _patch(each, lookup.place_id, lookup.provider, state))
        for each in request_ids
    )


def _patch(request_id: str, place_id: str, provider: str, state: LinkJson) -> Json:
    return {
        "type": "RESULT_PATCH",
        "requestId": request_id,
        "placeId": place_id,
        "patch": _with_twin({provider: state}),
    }


def _with_twin(states: Json) -> Json:
    """`providers`, and the deprecated `wolt` beside it."""
    if "wolt" not in states:
        return {"providers": states}
    return {"providers": states, "wolt": {name: states["wolt"][name] for name in ("status", "url")}}
