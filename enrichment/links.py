"""The door that other apps use to give something of theirs a place's links."""

from collections.abc import Iterable
from typing import Any

from enrichment import asking, states
from enrichment.models import LinkRequest
from enrichment.places import Described


def request_link(*, user_id: int, place: dict[str, Any]) -> str:
    """Ask for the links of one place, as `PlaceSerializer` validated it. Gives the request's id.

    Call it inside your transaction: work starts after commit. The request lasts until `release`.
    """
    answer = asking.ask(user_id=user_id, places=[Described.from_json(place)], for_job=True)
    return answer["requestId"]


def release(request_id: str | None) -> None:
    """Nothing shows this request any more, so it may be pruned like any other."""
    if request_id:
        LinkRequest.objects.filter(id=request_id).update(kept=False)


def providers_for(request_ids: Iterable[str]) -> dict[str, dict[str, Any]]:
    """The `providers` object of each request's place, or `{}`. At most one query."""
    wanted = set(request_ids)
    found = states.by_request(wanted)
    return {each: next(iter(found.get(each, {}).values()), {}) for each in wanted}


def forget_user(user_id: int) -> None:
    """Erase which places this user asked about. Lookups name no user, and stay."""
    LinkRequest.objects.filter(user_id=user_id).delete()
