"""A user's reviews, for the export of their data."""

from collections.abc import Iterator

from django.utils import timezone

from aroundu.accounts import personal_data
from aroundu.accounts.models import User
from jobs.models import Review
from jobs.reading.shapes import Json
from jobs.trust.reviews.showing import is_muted_for


def reviews_of(user: User) -> Iterator[Json]:
    """Of those about the user, only the published: an export must not lift the blind."""
    received = Review.objects.published(timezone.now()).filter(subject=user)
    muted = set(received.filter(is_muted_for(user)).values_list("pk", flat=True))
    for row in personal_data.rows(Review.objects.filter(author=user) | received):
        yield {**row, "text": ""} if row["id"] in muted else row
