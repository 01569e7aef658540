"""Reviews are blind: each is published once both parties have written, or their time is up."""

from datetime import datetime

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.core.errors import Forbidden
from aroundu.core.languages import t
from aroundu.core.postgres import sql
from aroundu.core.postgres.batches import in_batches
from aroundu.core.postgres.rows import Columns
from jobs.hiring import events, outcomes, rules
from jobs.hiring.locking import locked_job, standing
from jobs.models import Job, JobAction, Party, Review

REVIEWS_PER_BATCH = 100

_REVIEW = Columns(Review, "review")
_WRITTEN = (
    f"SELECT {_REVIEW.names} FROM reviews review WHERE hire_id = %s::bigint FOR NO KEY UPDATE"
)
_NAME = "SELECT name FROM users WHERE id = %s::bigint"


def write(
    *,
    author: User,
    job_id: int,
    rating: int,
    text: str = "",
    hire_id: int | None = None,
    now: datetime,
) -> Review:
    """Of the hire that is named, or else the newest that the author can still review."""
    with locked_job(job_id, actor=author, now=now) as job:
        outcome = _reviewable(job, author, hire_id, now)
        hire = job.hire if job.hire and job.hire_id == outcome.id else job.hires.get(pk=outcome.id)
        rows = sql.prepared(_WRITTEN, [hire.pk]) if outcome.is_completed else []
        written = [_REVIEW.take(iter(row)) for row in rows]
        # The sweep's clock may be ahead of this request's.
        if any(each.is_published for each in written):
            raise outcomes.too_late_to_review()
        # The answer shows the author's name, which authentication does not read.
        [(author.name,)] = sql.prepared(_NAME, [author.pk])
        review = Review.objects.create(
            hire=hire,
            job=job,
            author=author,
            subject_id=outcome.other_id,
            by_client=outcome.party == Party.CLIENT,
            job_was_hidden=job.hide_exact_location,
            rating=rating,
            text=text,
            publish_by=outcome.review_by or now,
        )
        for theirs in written:
            theirs.job, theirs.hire = job, hire
        # Whoever left or did not come writes none, so there is nothing to wait for.
        if written or outcome.was_let_down:
            _publish([*written, review])
    return review


def publish_due(*, now: datetime) -> None:
    """Readers do not wait for this sweep. Events and notifications do."""
    due = Review.objects.filter(is_published=False, publish_by__lte=now)
    for batch in in_batches(due, REVIEWS_PER_BATCH):
        with transaction.atomic():
            waiting = batch.filter(is_published=False).select_for_update(of=["self"], no_key=True)
            _publish(list(waiting.select_related("job", "hire").order_by("pk")))


def _reviewable(job: Job, author: User, hire_id: int | None, now: datetime) -> outcomes.Outcome:
    earned = [each for each in outcomes.of(author, job, hire_id) if each.earns_a_review]
    if earned:
        best = min(earned, key=lambda each: bool(each.review_refusal(now)))
        if refusal := best.review_refusal(now):
            raise refusal
        return best
    theirs = standing(job, author)
    if not theirs.may_read:
        raise rules.no_such("job")
    if theirs.party is None:
        raise Forbidden("permission_denied", t("Only a job's client and worker can review it."))
    raise outcomes.nothing_to_review()


def _publish(reviews: list[Review]) -> None:
    """The caller holds their rows."""
    Review.objects.filter(pk__in=[review.pk for review in reviews]).update(is_published=True)
    for review in reviews:
        review.is_published = True
        if not review.is_taken_down:
            change = events.of_job(review.job, JobAction.REVIEW_PUBLISHED).about_hire(review.hire)
            party = Party.CLIENT if review.by_client else Party.WORKER
            events.record([change], party=party, actor_id=review.author_id)
