"""What a user has asked about places, for the export of their data."""

from collections.abc import Iterator

from aroundu.accounts.models import User
from aroundu.accounts.personal_data import BATCH_SIZE, Json
from aroundu.core.postgres.batches import in_batches
from enrichment.lookups import answers
from enrichment.models import LinkRequest, Lookup
from enrichment.requests import erasure

# Not the verdict or the candidates, which only staff may read.
_DETAILS = ("provider", "name", "city", "country", "address", "latitude", "longitude", "url")


def requests_of(user: User) -> Iterator[Json]:
    for batch in in_batches(LinkRequest.objects.filter(user=user), erasure.REQUESTS_PER_BATCH):
        requests = batch.in_bulk()
        found = answers.of_every_provider(requests)
        for request in requests.values():
            answer = answers.answer(request, found.get(request.pk, {}))
            yield answer | {
                "deferredPlace": request.deferred_place,
                "createdAt": request.created_at,
            }


def lookups_of(user: User) -> Iterator[Json]:
    """The places that the user was the first to describe."""
    for batch in in_batches(Lookup.objects.filter(asker=user), BATCH_SIZE):
        for place_id, *details in batch.order_by("pk").values_list("place_id", *_DETAILS):
            yield {"placeId": place_id, **dict(zip(_DETAILS, details, strict=True))}
