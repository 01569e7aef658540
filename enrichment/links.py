"""The door that other apps use to give something of theirs a place's links."""

from collections.abc import Container, Iterable, Mapping
from typing import Any, cast

from django.utils import timezone

from enrichment import providers
from enrichment.lookups import answers, shapes
from enrichment.models import LinkRequest
from enrichment.places import Described
from enrichment.requests import allowance, erasure, intake, job_requests

charged_to = allowance.charged_to
OF_REQUEST = answers.OF_REQUEST
PlaceJson = shapes.PlaceJson
ProvidersJson = shapes.ProvidersJson


def request_link(*, user_id: int, place: dict[str, Any], private: bool = False) -> str:
    """Ask for the links of one place, as `PlaceSerializer` validated it. Gives the request's id.

    Call it inside your transaction: work starts after commit. The request lasts until `release`.
    A private one changes nothing that another user can see.
    """
    places = [Described.from_json(place)]
    return intake.ask(user_id=user_id, places=places, for_job=True, private=private)["requestId"]


def request_later(
    *, user_id: int, places: Mapping[int, dict[str, Any]], private: Container[int]
) -> dict[int, str]:
    """`request_link` for an operator's many places, by any key. The sweep starts their lookups.

    So they spend nobody's allowance, and hold up nobody who is waiting.
    """
    requests = {
        key: LinkRequest(
            user_id=user_id,
            places=[{"placeId": place["placeId"], "name": place["name"]}],
            kept=True,
            private=key in private,
            deferred_place=place,
        )
        for key, place in places.items()
    }
    LinkRequest.objects.bulk_create(requests.values())
    return {key: request.pk for key, request in requests.items()}


def make_private(*, request_id: str, place: dict[str, Any]) -> None:
    """Move the request to private lookups, and erase the shared ones that only it used."""
    job_requests.make_private(request_id=request_id, place=place, now=timezone.now())


def release(request_id: str | None) -> None:
    """Nothing shows this request any more, so it may be pruned like any other."""
    if request_id:
        LinkRequest.objects.filter(id=request_id).update(kept=False)


def erase_place(*, user_id: int, request_id: str, place: dict[str, Any]) -> None:
    """Erase the request, and this user's lookups of its place that nothing else shows."""
    erasure.forget_place(user_id=user_id, request_id=request_id, place_id=place["placeId"])


def providers_for(request_ids: Iterable[str]) -> dict[str, ProvidersJson]:
    """The `providers` object of each request's place, or `{}`. At most one query."""
    wanted = set(request_ids)
    found: dict[str, Any] = answers.by_request(wanted)
    none: ProvidersJson = {}
    return {each: next(iter(found.get(each, {}).values()), none) for each in wanted}


def providers_in(found: Any) -> ProvidersJson:
    """The same with no query, from what your own statement selected with `OF_REQUEST`."""
    places = answers.places_in(found) if found else {}
    return cast(ProvidersJson, answers.of_enabled(next(iter(places.values()), {})))


def site_labels() -> dict[str, str]:
    """What people call each key of `providers`."""
    return {name: provider.label for name, provider in providers.enabled().items()}


def forget_user(user_id: int) -> None:
    """Erase this user's requests, and the lookups that nobody else asked for."""
    erasure.forget_user(user_id=user_id)
