"""Reviews as a job's parties see them, and as everyone else does."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.shapes import Page, page
from jobs.models import Block, Review
from jobs.reading import jobs, people
from jobs.trust.shapes import ReviewJson


def of_job(
    viewer: User, job_id: int, *, size: int, cursor: int | None, now: datetime
) -> Page[ReviewJson]:
    seen = jobs.readable(viewer, job_id, now=now)
    reviews = Review.objects.published(now)
    if not seen.is_insider:
        reviews = reviews.filter(job_was_hidden=False)
    own = Review.objects.filter(author=viewer, is_taken_down=False)
    return _page(viewer, (reviews | own).filter(job=job_id), size, cursor, now, for_anyone=False)


def of_user(
    viewer: User, user_id: int, *, size: int, cursor: int | None, now: datetime
) -> Page[ReviewJson]:
    reviews = Review.objects.on_profiles(now).filter(subject=people.known_user(viewer, user_id))
    return _page(viewer, reviews, size, cursor, now, for_anyone=True)


def is_muted_for(viewer: User) -> Exists:
    """A review of the viewer by someone whom they blocked. Others still read its text.

    Only those of the viewer: they know who wrote these, even on a hidden job.
    """
    blocks = Block.objects.filter(blocker=OuterRef("subject"), blocked=OuterRef("author"))
    return Exists(blocks.filter(Q(job=None) | Q(job=OuterRef("job")), blocker=viewer))


def describe(review: Review, *, now: datetime, for_anyone: bool = False) -> ReviewJson:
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
    viewer: User,
    reviews: QuerySet[Review],
    size: int,
    cursor: int | None,
    now: datetime,
    *,
    for_anyone: bool,
) -> Page[ReviewJson]:
    if cursor:
        reviews = reviews.filter(pk__lt=cursor)
    whole = reviews.select_related("author").annotate(is_muted=is_muted_for(viewer))
    found = list(whole.order_by("-pk")[: size + 1])
    for review in found:
        review.text = "" if review.is_muted else review.text
    return page(found, size, lambda review: describe(review, now=now, for_anyone=for_anyone))
