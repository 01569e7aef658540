"""Bids as their worker, or the job's owner, sees them. They are never cached."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns, newest_of
from aroundu.core.shapes import Page
from jobs.hiring import blocking, deadlines, rules
from jobs.models import Bid, BidEnd, KeptBid, Message, Moderation, Party
from jobs.models.bid import IS_KNOWN_TO
from jobs.notifications import muting
from jobs.reading import jobs, profiles, records
from jobs.reading.answers import BidJson

_WORKER = Columns(User, "worker", only=[*profiles.FIELDS, "is_active"])
_BID = Columns(Bid, "bid", job=records.JOB)
_KEPT = Columns(KeptBid, "kept")
_BLOCKS = blocking.BETWEEN.format(one="bid.worker_id", other="bid.client_id", job="bid.job_id")
_MUTES_CLIENT = muting.IS_MUTED.format(
    reader="bid.worker_id", author="bid.client_id", job="bid.job_id"
)
_BY_ID = f"""
    SELECT {_BID.names}, {_KEPT.names}, {_WORKER.names},
           (SELECT is_active FROM users WHERE id = bid.client_id),
           (SELECT count(*) FROM (SELECT * FROM messages WHERE bid_id = wanted.id OFFSET 0) message
            WHERE recipient_id = %(user)s AND NOT read),
           ARRAY(SELECT block.job_id FROM {_BLOCKS}),
           {_MUTES_CLIENT},
           {profiles.FIGURES.format(user="worker.id", party="'WORKER'")},
           {profiles.SKILLS.format(user="worker")},
           needed.*
    FROM unnest(%(ids)s::bigint[]) wanted (id) {_BID.join("wanted.id")}
    {_KEPT.join("wanted.id AND bid.id IS NULL")}
    {_WORKER.join("coalesce(bid.worker_id, kept.worker_id)")}, {records.SKILLS}
    WHERE {IS_KNOWN_TO} OR kept.worker_id = %(user)s ORDER BY wanted.id DESC
"""


class Found(NamedTuple):
    """A bid, with what else is shown of it."""

    bid: Bid
    job_is_deleted: bool
    client_is_active: bool | None
    unread: int
    blocked_on: list[int | None]  # The job of each block between its parties.
    mutes_client: bool
    workers_figures: profiles.Figures
    workers_skills: profiles.Skills
    skill_ids: list[int]  # The job's.
    skill_names: list[str]


def bid_for(viewer: User, bid_id: int, *, now: datetime) -> BidJson:
    _, found = _load(viewer, lambda: [bid_id] if sql.id_or_null(bid_id) else [], now)
    if not found:
        raise rules.no_such("bid")
    return _show(viewer, found)[0]


def bids_for(
    viewer: User,
    *,
    party: Party | None = None,
    job_id: int | None = None,
    statuses: list[str],
    unread: bool = False,
    with_job: bool = False,
    size: int,
    cursor: int | None,
    now: datetime,
) -> Page[BidJson]:
    """Those on one side, or those on one job."""

    def page_of(rows: QuerySet[Any]) -> QuerySet[Any]:
        if unread:
            waiting = Message.objects.filter(recipient=viewer, read=False)
            rows = rows.filter(pk__in=waiting.values("bid"))
        if cursor:
            rows = rows.filter(pk__lt=cursor)
        return rows.values_list("id", flat=True)[: size + 1]

    lists: list[QuerySet[Any]]
    if job_id is not None:
        lists = [_among(Bid.objects.known_to(viewer).filter(job_id=job_id), statuses)]
    else:
        assert party
        lists = _newest_first(viewer, party, statuses)
    newest, *others = map(page_of, lists)
    if others:
        newest = newest.union(*others, all=True).order_by("-id")[: size + 1]
    ids, found = _load(viewer, lambda: list(newest.all()), now)
    if job_id is not None and not found:
        jobs.readable(viewer, job_id, now=now)  # Whoever sees one of its bids may read it.
    found = [each for each in found if each.bid.pk not in ids[size:]]
    shown = _show(viewer, found)
    if with_job:
        remaining = [it for it in found if not it.job_is_deleted]
        of_bids = [records.record_of(it.bid.job, it.skill_ids, it.skill_names) for it in remaining]
        with_jobs = [bid for bid in shown if bid["deletedJobTitle"] is None]
        for bid, job in zip(with_jobs, jobs.shown_to(viewer, of_bids, now=now), strict=True):
            bid["job"] = job
    return Page(shown, ids[size - 1] if len(ids) > size else None)


def _newest_first(viewer: User, party: Party, statuses: list[str]) -> list[QuerySet[Any]]:
    """Lists that together hold the viewer's bids, each in an order that only its own index has.

    `newest_of` says why, and why a status is a range of one value.
    """
    owner = "client" if party == Party.CLIENT else "worker"
    bids = Bid.objects.filter(is_withheld=False) if party == Party.CLIENT else Bid.objects.all()
    lists: list[QuerySet[Any]] = [
        bids.filter(**{owner: viewer}, status__range=(status, status)).order_by("status", "-id")
        for status in set(statuses)
    ]
    if not statuses:
        lists = [newest_of(bids, owner, viewer.pk)]
    if party == Party.WORKER:
        lists.append(_among(KeptBid.objects.filter(worker=viewer), statuses))
    return lists


def _among(rows: QuerySet[Any], statuses: list[str]) -> QuerySet[Any]:
    return (rows.filter(status__in=statuses) if statuses else rows).order_by("-id")


def _load(
    viewer: User, choose: Callable[[], list[int]], now: datetime
) -> tuple[list[int], list[Found]]:
    """The chosen ids, and those of their bids that the viewer knows. No job of these is overdue."""
    found = _read(viewer, ids := choose(), now)
    if overdue := {each.bid.job_id for each in found if each.bid.job.is_overdue(now)}:
        deadlines.settle(job_ids=overdue, now=now)
        found = _read(viewer, ids := choose(), now)
    return ids, found


def _read(viewer: User, ids: list[int], now: datetime) -> list[Found]:
    values = {"ids": sql.id_array(ids), "user": viewer.pk, "now": now}
    rows = sql.prepared(_BY_ID, values) if ids else []
    return [_found(iter(row)) for row in rows]


def _found(values: Iterator[Any]) -> Found:
    bid, kept, worker = _BID.take(values), _KEPT.take(values), _WORKER.take(values)
    bid = bid or kept.as_bid()
    bid.worker = worker
    return Found(bid, kept is not None, *values)


def _show(viewer: User, bids: list[Found]) -> list[BidJson]:
    with_reasons = {
        each.bid.job_id
        for each in bids
        if each.mutes_client and each.bid.job.cancel_reason and each.bid.worker_id == viewer.pk
    }
    muted = muting.muted_cancellations(viewer.pk, with_reasons)
    return [_shape(viewer, each, each.bid.job_id in muted) for each in bids]


def _shape(viewer: User, found: Found, is_muted: bool) -> BidJson:
    bid = found.bid
    dealing = blocking.Dealing.of(viewer, bid.job, bid.worker_id)
    is_blocked = any(map(dealing.is_stopped_by, found.blocked_on))
    party = rules.party_of(viewer, client_id=bid.client_id, worker_id=bid.worker_id)
    is_removed = bid.job.moderation == Moderation.REMOVED
    return {
        **jobs.bid_summary(bid, bid.job.hours),
        "jobId": bid.job_id,
        "deletedJobTitle": bid.job.title if found.job_is_deleted else None,
        "jobRevision": bid.job.revision,
        "worker": profiles.shape(bid.worker, found.workers_figures, found.workers_skills),
        "message": bid.message,
        "unreadMessages": found.unread,
        "canMessage": bid.worker.is_active
        and bool(found.client_is_active)
        and not (is_blocked or is_removed),
        "cancelReason": _cancel_reason(bid, is_muted, is_blocked and party == Party.CLIENT) or None,
        "createdAt": clock.iso(bid.created_at),
        "updatedAt": clock.iso(bid.updated_at),
        "allowedActions": [
            action
            for action in rules.BID_ACTIONS
            if not (is_blocked and action in blocking.BID_ACTIONS)
            and not rules.bid_refusal(
                action,
                party=party,
                bid_status=bid.status,
                job_status=bid.job.status,
                moderation=bid.job.moderation,
            )
        ],
    }


def _cancel_reason(bid: Bid, mutes_client: bool, mutes_worker: bool) -> str:
    """A client's reason is for the chosen worker, or for every bidder if none was chosen."""
    if bid.ended_because == BidEnd.JOB_CANCELLED and bid.job.worker_id in (None, bid.worker_id):
        return "" if mutes_client else bid.job.cancel_reason
    return "" if mutes_worker else bid.leave_reason
