"""Reviews as a job's parties see them, and as everyone else does."""

from datetime import datetime

from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from jobs.models import Review
from jobs.reading import jobs, profiles
from jobs.reading.records import Page
from jobs.reading.shapes import Json


def of_job(viewer: User, job_id: int, *, size: int, cursor: int | None, now: datetime) -> Page:
    seen = jobs.readable(viewer, job_id, now=now)
    reviews = Review.objects.published(now)
    if not seen.is_insider:
        reviews = reviews.filter(job_was_hidden=False)
    own = Review.objects.filter(author=viewer, is_taken_down=False)
    return _page((reviews | own).filter(job=job_id), size, cursor, now, for_anyone=False)


def of_user(user_id: int, *, size: int, cursor: int | None, now: datetime) -> Page:
    reviews = Review.objects.on_profiles(now).filter(subject=profiles.known_user(user_id))
    return _page(reviews, size, cursor, now, for_anyone=True)


def describe(review: Review, *, now: datetime, for_anyone: bool = False) -> Json:
    is_veiled = for_anyone and review.job_was_hidden
    return {
        "id": review.pk,
        "jobId": None if is_veiled else review.job_id,
        "author": None if is_veiled else {"id": review.author_id, "name": review.author.name},
        "userId": review.subject_id,
        "rating": review.rating,
        "text": review.text,
        "published": review.is_published or review.publish_by <= now,
        "createdAt": clock.iso(review.created_at),
    }


def _page(
    reviews: QuerySet[Review], size: int, cursor: int | None, now: datetime, *, for_anyone: bool
) -> Page:
    if cursor:
        reviews = reviews.filter(pk__lt=cursor)
    found = list(reviews.select_related("author").order_by("-pk")[: size + 1])
    shown = [describe(review, now=now, for_anyone=for_anyone) for review in found[:size]]
    return Page(shown, found[size - 1].pk if len(found) > size else None)
