"""What suspending or deleting an account does to its jobs and bids.

The account is closed first, and this follows in batches, so that nobody waits long for a job's row.
"""

from datetime import datetime

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core import outbox
from aroundu.core.admin import log
from aroundu.core.background import after_commit
from aroundu.core.languages import in_default, t_lazy
from jobs.hiring import bids, events, locations, rules, steps, transitions
from jobs.models import (
    LIVE_BID,
    BidStatus,
    Case,
    Dispute,
    IdempotencyKey,
    Job,
    JobAction,
    KeptBid,
    Message,
    Party,
    Proposal,
    Review,
    titles,
)
from jobs.notifications import inbox
from jobs.signals import sync_after_commit

JOBS_PER_BATCH = 100
ROWS_PER_BATCH = 5000
CLOSED_DURING_WORK = t_lazy("The client's account was closed while the work was under way.")
SUSPENDED_DURING_WORK = "The worker was suspended while the work was under way."


def end_dealings(*, user: User, now: datetime) -> None:
    """Leave nobody waiting for a user who can no longer answer."""
    _begin(user_id=user.pk, erase=False)


def erase_dealings(*, user: User, now: datetime) -> None:
    """End them, and erase what is personal. Prices, dates and history stay for the other party."""
    _begin(user_id=user.pk, erase=True)


def _begin(**payload: object) -> None:
    # Most accounts need one batch, and are done before the request is answered.
    after_commit(_take_first_batch, payload)
    CLOSURES.add(**payload)


@transaction.atomic
def _take_first_batch(payload: outbox.Payload) -> None:
    if _close_batch(payload) is None:
        CLOSURES.waiting(**payload).delete()


def _close_batch(payload: outbox.Payload) -> outbox.Payload | None:
    user = User.objects.lock(payload["user_id"])
    if user.is_active:
        return None  # Reinstated meanwhile.
    erase, now = payload["erase"], timezone.now()
    posted = user.posted_jobs.filter(pk__gt=payload.get("after_job", 0))
    their_bids = user.bids.filter(pk__gt=payload.get("after_bid", 0))
    if not erase:
        posted = posted.filter(status__in=rules.UNFINISHED)
        their_bids = their_bids.filter(status__in=LIVE_BID)
    job_ids = list(posted.order_by("pk").values_list("pk", flat=True)[:JOBS_PER_BATCH])
    bid_jobs = dict(their_bids.order_by("pk").values_list("pk", "job")[:JOBS_PER_BATCH])

    wanted = Job.objects.filter(pk__in=[*job_ids, *bid_jobs.values()]).order_by("pk")
    jobs = list(
        wanted.select_for_update(no_key=True).defer("description", "place").prefetch_related("hire")
    )
    _end(jobs, user, now)
    rows_remain = erase and _erase(jobs, user, now)
    if not rows_remain and max(len(job_ids), len(bid_jobs)) < JOBS_PER_BATCH:
        return None
    last = {"after_job": max(job_ids, default=0), "after_bid": max(bid_jobs, default=0)}
    return payload | {name: pk for name, pk in last.items() if pk}


CLOSURES = outbox.Kind("account closure", _close_batch, owned_by="user_id")


def _end(jobs: list[Job], user: User, now: datetime) -> None:
    transitions.catch_up(jobs, now=now)
    for job in jobs:
        # Cancelling it would refund what the worker has earned so far.
        is_under_way = job.status == rules.WORKING and not (job.is_disputed or job.is_finished)
        if not (job.is_paid_by_card and is_under_way):
            continue
        if job.client_id == user.pk:
            steps.leave_to_staff(job, in_default(CLOSED_DURING_WORK), now)
        elif job.worker_id == user.pk and not user.deleted_at:  # They did not choose to leave.
            steps.leave_to_staff(job, SUSPENDED_DURING_WORK, now)
    # Closing an account neither settles a dispute nor undoes work that is finished.
    undisputed = [job for job in jobs if not job.is_disputed]
    posted = [job for job in undisputed if job.client_id == user.pk]
    assigned = [job for job in undisputed if job.worker_id == user.pk and not job.is_finished]
    for step, theirs in (
        (rules.COMPLETE, [job for job in posted if job.is_finished]),
        (rules.CANCEL, posted),
        (rules.DECLINE, assigned),
        (rules.LEAVE, assigned),
    ):
        affected = [job for job in theirs if job.status in step.sources]
        transitions.take(step, affected, party=Party.SYSTEM, actor=None, now=now)
    pending = user.bids.filter(job__in=jobs, status=BidStatus.PENDING).select_related("job")
    bids.withdraw_pending(list(pending), now=now)


def _erase(jobs: list[Job], user: User, now: datetime) -> bool:
    """Gives whether the user has rows of their own left, such as notifications."""
    posted = [job for job in jobs if job.client_id == user.pk]
    with_messages = user.bids.filter(job__in=jobs).exclude(message="", leave_reason="")
    changes = [events.of_job(job, JobAction.ERASED) for job in posted] + [
        events.of_bid(bid, JobAction.ERASED) for bid in with_messages.select_related("job")
    ]
    events.record(changes, party=Party.SYSTEM, actor_id=None)
    with_messages.update(message="", leave_reason="")
    _erase_reasons(jobs, user)
    # Their ratings stay, as the other party has earned them.
    Review.objects.filter(author=user).exclude(text="").update(text="")
    if posted:
        _erase_jobs([job.pk for job in posted], now)
    leftovers = [
        user.notifications.all(),
        user.kept_bids.all(),
        IdempotencyKey.objects.filter(user=user),
        Message.objects.filter(sender=user),
        Review.objects.filter(subject=user),
    ]
    notified = inbox.erase_titles(client=user, most=ROWS_PER_BATCH)
    copies = KeptBid.objects.filter(title_author_id=user.pk).values("pk")[:ROWS_PER_BATCH]
    kept = KeptBid.objects.filter(pk__in=copies).update(
        job_title=in_default(titles.ERASED), title_author_id=None
    )
    return max(notified, kept, *map(_delete_some, leftovers)) == ROWS_PER_BATCH


def _erase_reasons(jobs: list[Job], user: User) -> None:
    theirs: list[int] = []
    for model in (Case, Proposal):
        written = model.objects.filter(hire__job__in=jobs, author=user).exclude(reason="")
        if job_ids := list(written.values_list("hire__job", flat=True)):
            written.update(reason="")
            theirs += job_ids
    # What staff wrote may name either party.
    of_user = Q(hire__client=user) | Q(hire__worker=user)
    Case.objects.filter(of_user, hire__job__in=jobs).update(verdict_reason="")
    # A cached job is read afresh only when the job's own row changes.
    Job.objects.filter(pk__in=theirs).update(revision=F("revision") + 1)


def _erase_jobs(job_ids: list[int], now: datetime) -> None:
    locations.erase(job_ids)
    jobs = Job.objects.filter(pk__in=job_ids)
    jobs.update(
        description="",
        photos=None,
        cancel_reason="",
        place=None,
        place_request_id="",
        external_id="",
        updated_at=now,
    )
    # A title stays only where a worker has a bid to recognise by it.
    jobs.filter(bids=None).update(title=in_default(titles.ERASED))
    for page in (Job, Dispute):
        log.erase_names(page, job_ids)
    sync_after_commit(job_ids)


def _delete_some(rows: QuerySet) -> int:
    return rows.filter(pk__in=rows.values("pk")[:ROWS_PER_BATCH]).delete()[0]
