"""A photo's links. An `<img>` sends no token, so each link is its own signed permission.

Links are only in the answers of those who may see the thing. They end with the day after they were
made, or when the photo is deleted or taken down. One for a job that was only offered to its viewer
ends with the offer.
"""

import hmac
import time
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache
from typing import Annotated, TypedDict

from django.conf import settings
from django.utils.crypto import salted_hmac

from aroundu.core.shapes import about
from aroundu.photos.fields import Ref, Refs, ids_of
from aroundu.photos.models import Photo

PATH = "/api/v1/photos"
DAY = 86_400

# A job's id, and that of the worker who was invited to it, or 0 if it is in the feed.
Offer = tuple[int, int]
NO_OFFER: Offer = (0, 0)
# In place of an offer, in a link for the photo's owner or for staff.
EVEN_IF_TAKEN_DOWN: Offer = (0, 1)
# The jobs layer adds the function that gives the job's photos while the offer stands.
on_offer: list[Callable[[int, int], Refs]] = []

_SAMPLE = f"{PATH}/815?token=…"


class PhotoJson(TypedDict):
    id: Annotated[int, about(format="int64", example=815)]
    url: Annotated[str, about("A path on this site, good for about a day.", example=_SAMPLE)]
    thumbnailUrl: Annotated[str, about(example=f"{_SAMPLE}&size=thumbnail")]
    width: Annotated[int, about(example=2048)]
    height: Annotated[int, about(example=1536)]


def shown(refs: Refs, *, offer: Offer = NO_OFFER, at: datetime | None = None) -> list[PhotoJson]:
    """`at` makes the links as they were made at that time."""
    if not refs:
        return []
    # The same all day, so that a browser's cache is of use.
    until = (int(at.timestamp() if at else time.time()) // DAY + 2) * DAY
    return [_shown(ref, f"{until}.{offer[0]}.{offer[1]}") for ref in refs]


def shown_alone(refs: Refs) -> PhotoJson | None:
    return shown(refs)[0] if refs else None


def admits(photo_id: int, query: Mapping[str, str]) -> bool:
    terms, _, signature = query.get("token", "").rpartition(".")
    if not hmac.compare_digest(signature.encode(), _signature(photo_id, terms).encode()):
        return False
    until, job_id, invitee_id = map(int, terms.split("."))
    if until <= time.time():
        return False
    if job_id and not any(photo_id in ids_of(refs(job_id, invitee_id)) for refs in on_offer):
        return False
    photo = Photo.objects.filter(pk=photo_id)
    is_privileged = (job_id, invitee_id) == EVEN_IF_TAKEN_DOWN
    return (photo if is_privileged else photo.filter(is_taken_down=False)).exists()


def _shown(ref: Ref, terms: str) -> PhotoJson:
    photo_id, width, height = ref
    url = f"{PATH}/{photo_id}?token={terms}.{_signature(photo_id, terms)}"
    return {
        "id": photo_id,
        "url": url,
        "thumbnailUrl": f"{url}&size=thumbnail",
        "width": width,
        "height": height,
    }


def _signature(photo_id: int, terms: str) -> str:
    signed = f"{photo_id}.{terms}".encode()
    return hmac.digest(_key(settings.SECRET_KEY), signed, "sha256")[:16].hex()


@cache
def _key(secret: str) -> bytes:
    return salted_hmac("photo link", "", secret=secret, algorithm="sha256").digest()
