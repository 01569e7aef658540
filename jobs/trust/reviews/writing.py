"""Reviews are blind: each is published once both parties have written, or their time is up."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.core.errors import Conflict, Forbidden
from aroundu.core.postgres.batches import in_batches
from jobs import limits
from jobs.hiring import events, rules
from jobs.hiring.changes import Change
from jobs.hiring.locking import locked_job
from jobs.models import Job, JobAction, JobStatus, Party, Review
from jobs.reading import jobs

REVIEWS_PER_BATCH = 100


def write(*, author: User, job_id: int, rating: int, text: str = "", now: datetime) -> Review:
    jobs.readable(author, job_id, now=now)
    with locked_job(job_id, actor=author, now=now) as job:
        party = rules.party_of(author, client_id=job.client_id, worker_id=job.worker_id)
        if party is None:
            raise Forbidden("permission_denied", "Only a job's client and worker can review it.")
        if job.status != JobStatus.COMPLETED or job.hire is None:
            raise rules.wrong_state("review", job.status)
        written = Review.objects.filter(hire=job.hire)
        if written.filter(author=author).exists():
            raise Conflict("already_reviewed", "You have already reviewed this job.")
        deadline = _deadline(job)
        # The sweep's clock may be ahead of this request's.
        if deadline is None or deadline <= now or written.filter(is_published=True).exists():
            detail = f"A job can be reviewed for {limits.REVIEW_DAYS} days after it is completed."
            raise Conflict("too_late", detail)
        subject = job.hire.worker if party == Party.CLIENT else job.client
        if subject.deleted_at:
            raise Conflict("account_closed", "The other party's account is closed.")
        review = Review.objects.create(
            hire=job.hire,
            job=job,
            author=author,
            subject=subject,
            by_client=party == Party.CLIENT,
            job_was_hidden=job.hide_exact_location,
            rating=rating,
            text=text,
            publish_by=deadline,
        )
        if written.count() == 2:
            _publish(written)
            review.is_published = True
    return review


def publish_due(*, now: datetime) -> None:
    """Readers do not wait for this sweep. Events and notifications do."""
    due = Review.objects.filter(is_published=False, publish_by__lte=now)
    for batch in in_batches(due, REVIEWS_PER_BATCH):
        _publish(batch)


def set_taken_down(*, review_id: int, taken_down: bool) -> None:
    """The caller checks that staff have the permission. Its author cannot write another."""
    review = Review.objects.filter(pk=review_id, is_taken_down=not taken_down)
    if not review.update(is_taken_down=taken_down):
        raise Conflict("wrong_state", f"It is {'already' if taken_down else 'not'} taken down.")


def _deadline(job: Job) -> datetime | None:
    return job.completed_at + timedelta(days=limits.REVIEW_DAYS) if job.completed_at else None


@transaction.atomic
def _publish(reviews: QuerySet[Review]) -> None:
    waiting = reviews.filter(is_published=False).select_for_update(of=["self"], no_key=True)
    found = list(waiting.select_related("job", "hire").order_by("pk"))
    Review.objects.filter(pk__in=[review.pk for review in found]).update(is_published=True)
    for review in found:
        if not review.is_taken_down:
            party = Party.CLIENT if review.by_client else Party.WORKER
            events.record([_change(review)], party=party, actor_id=review.author_id)


def _change(review: Review) -> Change:
    hire = review.hire
    return events.of_job(review.job, JobAction.REVIEW_PUBLISHED)._replace(
        amount=hire.amount, currency=hire.currency, bid_id=hire.bid_id, worker_id=hire.worker_id
    )
