"""Bids as their worker, or the job's owner, sees them. They are never cached."""

from datetime import datetime
from typing import Any

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import BooleanField, F, Func, OuterRef, Q, QuerySet, Subquery
from django.db.models.expressions import RawSQL

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.shapes import Page
from jobs.hiring import blocking, deadlines, rules
from jobs.models import Bid, BidEnd, Block, Message, Party
from jobs.notifications import muting
from jobs.reading import jobs, profiles, records
from jobs.reading.answers import BidderJson, BidJson

_MUTES_CLIENT = muting.IS_MUTED.format(
    reader="bids.worker_id", author="bids.client_id", job="bids.job_id"
)


def bid_for(viewer: User, bid_id: int, *, now: datetime) -> BidJson:
    if found := _load(viewer, Bid.objects.known_to(viewer).filter(pk=bid_id), 1, now):
        return _show(viewer, found, now)[0]
    raise rules.no_such("bid")


def bids_for(
    viewer: User,
    *,
    job_id: int | None = None,
    statuses: list[str],
    unread: bool = False,
    with_job: bool = False,
    size: int,
    cursor: int | None,
    now: datetime,
) -> Page[BidJson]:
    if job_id is None:
        bids = Bid.objects.of_party(viewer, Party(viewer.role))
    else:
        bids = Bid.objects.known_to(viewer).filter(job_id=job_id)
    if statuses:
        bids = bids.filter(status__in=statuses)
    if unread:
        waiting = Message.objects.filter(recipient=viewer, read=False)
        bids = bids.filter(pk__in=waiting.values("bid"))
    if cursor:
        bids = bids.filter(pk__lt=cursor)
    if with_job:
        bids = bids.select_related(*(f"job__{name}" for name in records.RELATED))
        bids = bids.annotate(**records.skills_of("job"))
    else:
        bids = bids.defer("job__description")
    found = _load(viewer, bids, size + 1, now)
    if job_id is not None and not found:
        jobs.readable(viewer, job_id, now=now)  # Whoever sees one of its bids may read it.
    shown = _show(viewer, found[:size], now)
    if with_job:
        of_bids = [
            records.record_of(bid.job, bid.skill_ids, bid.skill_names) for bid in found[:size]
        ]
        for bid, job in zip(shown, jobs.shown_to(viewer, of_bids, now=now), strict=True):
            bid["job"] = job
    return Page(shown, found[size - 1].pk if len(found) > size else None)


def _load(viewer: User, bids: QuerySet[Bid], limit: int, now: datetime) -> list[Any]:
    """Bids, each with what else is shown of it, in one query."""
    unread = Message.objects.filter(bid=OuterRef("pk"), recipient=viewer, read=False)
    worker, client = OuterRef("worker"), OuterRef("client")
    blocks = Block.objects.filter(
        Q(blocker=worker, blocked=client) | Q(blocker=client, blocked=worker),
        Q(job=None) | Q(job=OuterRef("job")),
    )
    whole = bids.select_related("job__hire", "worker").annotate(
        client_is_active=F("client__is_active"),
        unread=Subquery(unread.values(count=Func("pk", function="count"))),
        blocked_on=ArraySubquery(blocks.values("job")),
        mutes_client=RawSQL(_MUTES_CLIENT, (), BooleanField()),
    )
    page = whole.order_by("-pk")[:limit]
    found = list(page)
    if overdue := {bid.job_id for bid in found if bid.job.is_overdue(now)}:
        deadlines.settle(job_ids=overdue, now=now)
        return list(page.all())
    return found


def _show(viewer: User, bids: list[Any], now: datetime) -> list[BidJson]:
    workers = profiles.profiles_of({bid.worker for bid in bids}, Party.WORKER, now=now)
    with_reasons = {
        bid.job_id
        for bid in bids
        if bid.mutes_client and bid.job.cancel_reason and bid.worker == viewer
    }
    muted = muting.muted_cancellations(viewer.pk, with_reasons)
    return [_shape(viewer, bid, workers[bid.worker_id], bid.job_id in muted) for bid in bids]


def _shape(viewer: User, bid: Any, worker: BidderJson, is_muted: bool) -> BidJson:
    dealing = blocking.Dealing.of(viewer, bid.job, bid.worker_id)
    is_blocked = any(map(dealing.is_stopped_by, bid.blocked_on))
    party = rules.party_of(viewer, client_id=bid.client_id, worker_id=bid.worker_id)
    return {
        **jobs.bid_summary(bid),
        "jobId": bid.job_id,
        "jobRevision": bid.job.revision,
        "worker": worker,
        "message": bid.message,
        "unreadMessages": bid.unread,
        "canMessage": bid.worker.is_active and bid.client_is_active and not is_blocked,
        "cancelReason": _cancel_reason(bid, is_muted, is_blocked and party == Party.CLIENT) or None,
        "createdAt": clock.iso(bid.created_at),
        "updatedAt": clock.iso(bid.updated_at),
        "allowedActions": [
            action
            for action in rules.BID_ACTIONS
            if not (is_blocked and action in blocking.BID_ACTIONS)
            and not rules.bid_refusal(
                action, party=party, bid_status=bid.status, job_status=bid.job.status
            )
        ],
    }


def _cancel_reason(bid: Bid, mutes_client: bool, mutes_worker: bool) -> str:
    """A client's reason is for the chosen worker, or for every bidder if none was chosen."""
    if bid.ended_because == BidEnd.JOB_CANCELLED and bid.job.worker_id in (None, bid.worker_id):
        return "" if mutes_client else bid.job.cancel_reason
    return "" if mutes_worker else bid.leave_reason
