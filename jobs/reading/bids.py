"""Bids as their worker, or the job's owner, sees them. They are never cached."""

from datetime import datetime

from django.db.models import Count, QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.api import versions
from jobs.hiring import deadlines, rules
from jobs.models import Bid, BidEnd, Job, JobStatus, Message, Party
from jobs.reading import jobs
from jobs.reading.records import Page
from jobs.reading.shapes import Json, bid_summary


def bid_for(viewer: User, bid_id: int, *, now: datetime) -> Json:
    if found := _load(Bid.objects.known_to(viewer).filter(pk=bid_id), 1, now):
        return _show(viewer, found)[0]
    raise rules.no_such("bid")


def bids_for(
    viewer: User,
    *,
    job_id: int | None = None,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
) -> Page:
    bids = Bid.objects.known_to(viewer)
    if job_id is not None:
        jobs.readable(viewer, job_id, now=now)
        bids = bids.filter(job_id=job_id)
    if statuses:
        bids = bids.filter(status__in=statuses)
    if cursor:
        bids = bids.filter(pk__lt=cursor)
    found = _load(bids, size + 1, now)
    return Page(_show(viewer, found[:size]), found[size - 1].pk if len(found) > size else None)


def _load(bids: QuerySet[Bid], limit: int, now: datetime) -> list[Bid]:
    page = bids.select_related("job", "worker").defer("job__description").order_by("-pk")[:limit]
    found = list(page)
    if overdue := {bid.job_id for bid in found if bid.job.is_overdue(now)}:
        deadlines.settle(job_ids=overdue, now=now)
        return list(page.all())
    return found


def _show(viewer: User, bids: list[Bid]) -> list[Json]:
    done = Job.objects.filter(
        worker__in={bid.worker_id for bid in bids}, status=JobStatus.COMPLETED
    )
    completed = dict(done.values_list("worker").annotate(Count("pk")))
    waiting = Message.objects.filter(recipient=viewer, bid__in=bids, read=False)
    unread = dict(waiting.values_list("bid").annotate(Count("pk")))
    return [
        _shape(viewer, bid, completed.get(bid.worker_id, 0), unread.get(bid.pk, 0)) for bid in bids
    ]


def _shape(viewer: User, bid: Bid, completed_jobs: int, unread: int) -> Json:
    party = Party.WORKER if bid.worker_id == viewer.pk else Party.CLIENT
    return {
        **bid_summary(bid),
        "jobId": bid.job_id,
        "worker": {"id": bid.worker_id, "name": bid.worker.name, "completedJobs": completed_jobs},
        "message": bid.message,
        "unreadMessages": unread,
        "cancelReason": _cancel_reason(bid) or None,
        "createdAt": clock.iso(bid.created_at),
        "updatedAt": clock.iso(bid.updated_at),
        "allowedActions": versions.BID_ACTIONS.all_shown(
            action
            for action in rules.BID_ACTIONS
            if not rules.bid_refusal(
                action, party=party, bid_status=bid.status, job_status=bid.job.status
            )
        ),
    }


def _cancel_reason(bid: Bid) -> str:
    """A client's reason is for the chosen worker, or for every bidder if none was chosen."""
    if bid.ended_because == BidEnd.JOB_CANCELLED and bid.job.worker_id in (None, bid.worker_id):
        return bid.job.cancel_reason
    return bid.leave_reason
