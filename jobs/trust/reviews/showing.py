"""Reviews as a job's parties see them, and as everyone else does."""

from datetime import datetime
from typing import Any

from django.db.models import BooleanField
from django.db.models.expressions import RawSQL

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from aroundu.core.shapes import Page, page
from jobs.models import Party, Review
from jobs.reading import jobs, people
from jobs.trust.shapes import ReviewJson

_IS_MUTED = """reviews.subject_id = %s::bigint AND EXISTS (
    SELECT FROM blocks WHERE blocker_id = reviews.subject_id AND blocked_id = reviews.author_id
       AND (blocks.job_id IS NULL OR blocks.job_id = reviews.job_id))"""
_JOB_IS_PRIVATE = "SELECT visibility = 'PRIVATE' FROM jobs WHERE id = reviews.job_id"
_REVIEW = Columns(Review, "reviews", author=Columns(User, "author", only=["name"]))
_OF_JOB = f"""
    SELECT {_REVIEW.names}, {_IS_MUTED} FROM reviews {_REVIEW.joins}
    WHERE reviews.job_id = %s::bigint AND NOT is_taken_down
"""


def of_job(
    viewer: User, job_id: int, *, size: int, cursor: int | None, now: datetime
) -> Page[ReviewJson]:
    """A job has two for each of its hires at most, so all are read."""
    jobs.readable(viewer, job_id, now=now)
    found = []
    for values in map(iter, sql.prepared(_OF_JOB, [viewer.pk, job_id])):
        review = _REVIEW.take(values)
        review.is_muted = next(values)
        is_shown = review.is_out(now) and (
            review.subject_id == viewer.pk or not review.job_was_hidden
        )
        if (is_shown or review.author_id == viewer.pk) and not (cursor and review.pk >= cursor):
            found.append(review)
    return _page(sorted(found, key=lambda review: -review.pk), size, now, for_anyone=False)


def of_user(
    viewer: User, user_id: int, *, side: str | None, size: int, cursor: int | None, now: datetime
) -> Page[ReviewJson]:
    """Those of them on one side, which by default is the role that they registered."""
    user = people.known_user(viewer, user_id)
    of_worker = (side or user.role) == Party.WORKER
    reviews = Review.objects.on_profiles(now).filter(subject=user, by_client=of_worker)
    if cursor:
        reviews = reviews.filter(pk__lt=cursor)
    whole = reviews.select_related("author").annotate(
        is_muted=is_muted_for(viewer), job_is_private=RawSQL(_JOB_IS_PRIVATE, [], BooleanField())
    )
    return _page(list(whole.order_by("-pk")[: size + 1]), size, now, for_anyone=True)


def is_muted_for(viewer: User) -> RawSQL:
    """A review of the viewer by someone whom they blocked. Others still read its text.

    Only those of the viewer: they know who wrote these, even on a hidden job.
    """
    return RawSQL(_IS_MUTED, [viewer.pk], BooleanField())


def describe(review: Review, *, now: datetime, for_anyone: bool = False) -> ReviewJson:
    is_veiled = for_anyone and review.job_was_hidden
    return {
        "id": review.pk,
        "jobId": None if is_veiled else review.job_id,
        "hireId": None if is_veiled else review.hire_id,
        "author": None if is_veiled else {"id": review.author_id, "name": review.author.name},
        "userId": review.subject_id,
        "rating": review.rating,
        "text": review.text,
        "published": review.is_out(now),
        "createdAt": clock.iso(review.created_at),
    }


def _page(found: list[Any], size: int, now: datetime, *, for_anyone: bool) -> Page[ReviewJson]:
    for review in found:
        review.text = "" if review.is_muted else review.text

    def show(review: Any) -> ReviewJson:
        shown = describe(review, now=now, for_anyone=for_anyone)
        if for_anyone and review.job_is_private:
            shown["jobId"] = shown["hireId"] = None
        return shown

    return page(found, size, show)
