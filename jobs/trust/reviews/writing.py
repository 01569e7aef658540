"""Reviews are blind: each is published once both parties have written, or their time is up."""

from datetime import datetime, timedelta

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden
from aroundu.core.postgres import sql
from aroundu.core.postgres.batches import in_batches
from aroundu.core.postgres.rows import Columns
from jobs import limits
from jobs.hiring import events, rules
from jobs.hiring.locking import locked_job, standing
from jobs.models import Job, JobAction, JobStatus, Party, Review

REVIEWS_PER_BATCH = 100

_REVIEW = Columns(Review, "review")
_WRITTEN = (
    f"SELECT {_REVIEW.names} FROM reviews review WHERE hire_id = %s::bigint FOR NO KEY UPDATE"
)
_NAMES = """
    SELECT (SELECT name FROM users WHERE id = %s::bigint),
           (SELECT deleted_at IS NOT NULL FROM users WHERE id = %s::bigint)
"""


def write(*, author: User, job_id: int, rating: int, text: str = "", now: datetime) -> Review:
    with locked_job(job_id, actor=author, now=now) as job:
        party, hire = _require_party(job, author), job.hire
        if job.status != JobStatus.COMPLETED or hire is None:
            raise rules.wrong_state("review", job.status)
        written = [_REVIEW.take(iter(row)) for row in sql.prepared(_WRITTEN, [hire.pk])]
        if any(each.author_id == author.pk for each in written):
            raise Conflict("already_reviewed", "You have already reviewed this job.")
        deadline = _deadline(job)
        # The sweep's clock may be ahead of this request's.
        if deadline is None or deadline <= now or any(each.is_published for each in written):
            detail = f"A job can be reviewed for {limits.REVIEW_DAYS} days after it is completed."
            raise Conflict("too_late", detail)
        subject_id = hire.worker_id if party == Party.CLIENT else job.client_id
        # The answer shows the author's name, which authentication does not read.
        [(author.name, is_deleted)] = sql.prepared(_NAMES, [author.pk, subject_id])
        if is_deleted:
            raise Conflict("account_closed", "The other party's account is closed.")
        review = Review.objects.create(
            hire=hire,
            job=job,
            author=author,
            subject_id=subject_id,
            by_client=party == Party.CLIENT,
            job_was_hidden=job.hide_exact_location,
            rating=rating,
            text=text,
            publish_by=deadline,
        )
        for theirs in written:
            theirs.job, theirs.hire = job, hire
            _publish([theirs, review])
    return review


def publish_due(*, now: datetime) -> None:
    """Readers do not wait for this sweep. Events and notifications do."""
    due = Review.objects.filter(is_published=False, publish_by__lte=now)
    for batch in in_batches(due, REVIEWS_PER_BATCH):
        with transaction.atomic():
            waiting = batch.filter(is_published=False).select_for_update(of=["self"], no_key=True)
            _publish(list(waiting.select_related("job", "hire").order_by("pk")))


def set_taken_down(*, review_id: int, taken_down: bool) -> None:
    """The caller checks that staff have the permission. Its author cannot write another."""
    review = Review.objects.filter(pk=review_id, is_taken_down=not taken_down)
    if not review.update(is_taken_down=taken_down):
        raise Conflict("wrong_state", f"It is {'already' if taken_down else 'not'} taken down.")


def _deadline(job: Job) -> datetime | None:
    return job.completed_at + timedelta(days=limits.REVIEW_DAYS) if job.completed_at else None


def _require_party(job: Job, user: User) -> Party:
    theirs = standing(job, user)
    if not theirs.may_read:
        raise rules.no_such("job")
    if theirs.party is None:
        raise Forbidden("permission_denied", "Only a job's client and worker can review it.")
    return theirs.party


def _publish(reviews: list[Review]) -> None:
    """The caller holds their rows."""
    Review.objects.filter(pk__in=[review.pk for review in reviews]).update(is_published=True)
    for review in reviews:
        review.is_published = True
        if not review.is_taken_down:
            change = events.of_job(review.job, JobAction.REVIEW_PUBLISHED).about_hire(review.hire)
            party = Party.CLIENT if review.by_client else Party.WORKER
            events.record([change], party=party, actor_id=review.author_id)
