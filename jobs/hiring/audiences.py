"""Who is told of each change to a job or bid."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from jobs.hiring import blocking
from jobs.hiring.changes import Change
from jobs.models import LIVE_BID, Bid, BidEnd, BidStatus, JobAction, NotificationKind
from jobs.notifications.inbox import Notice


class Audience(NamedTuple):
    """The kind of notification that each gets, unless the change is their own doing."""

    client: str | None = None
    worker: str | None = None  # Of the bid that the change is about.
    bidders: str | None = None  # The job's others.


_Kind = NotificationKind
AUDIENCES: dict[str, Audience] = {
    JobAction.EDITED: Audience(bidders=_Kind.JOB_CHANGED),
    JobAction.BID_PLACED: Audience(client=_Kind.BID_PLACED),
    JobAction.BID_UPDATED: Audience(client=_Kind.BID_UPDATED),
    JobAction.BID_WITHDRAWN: Audience(client=_Kind.BID_WITHDRAWN),
    JobAction.BID_REJECTED: Audience(worker=_Kind.BID_REJECTED),
    JobAction.BID_ACCEPTED: Audience(worker=_Kind.BID_ACCEPTED),
    JobAction.BID_UNACCEPTED: Audience(worker=_Kind.BID_UNACCEPTED, bidders=_Kind.JOB_REOPENED),
    JobAction.CONFIRMED: Audience(client=_Kind.JOB_CONFIRMED, bidders=_Kind.BID_REJECTED),
    JobAction.DECLINED: Audience(client=_Kind.JOB_DECLINED, bidders=_Kind.JOB_REOPENED),
    JobAction.HANDSHAKE_TIMED_OUT: Audience(
        _Kind.HANDSHAKE_TIMED_OUT, _Kind.HANDSHAKE_TIMED_OUT, _Kind.JOB_REOPENED
    ),
    JobAction.STARTED: Audience(client=_Kind.JOB_STARTED),
    JobAction.WORKER_LEFT: Audience(client=_Kind.JOB_REOPENED, bidders=_Kind.JOB_REOPENED),
    JobAction.FINISHED: Audience(client=_Kind.JOB_FINISHED),
    JobAction.DISPUTED: Audience(_Kind.JOB_DISPUTED, _Kind.JOB_DISPUTED),
    JobAction.REMINDED: Audience(_Kind.JOB_REMINDER, _Kind.JOB_REMINDER),
    JobAction.STALLED: Audience(_Kind.JOB_STALLED, _Kind.JOB_STALLED),
    JobAction.RESUMED: Audience(_Kind.JOB_RESUMED, _Kind.JOB_RESUMED),
    JobAction.REOPENED: Audience(_Kind.JOB_REOPENED, _Kind.JOB_REOPENED, _Kind.JOB_REOPENED),
    JobAction.COMPLETED: Audience(_Kind.JOB_COMPLETED, _Kind.JOB_COMPLETED),
    JobAction.CANCELLED: Audience(_Kind.JOB_CANCELLED, _Kind.JOB_CANCELLED, _Kind.JOB_CANCELLED),
    JobAction.EXPIRED: Audience(client=_Kind.JOB_EXPIRED, bidders=_Kind.JOB_EXPIRED),
    JobAction.REVIEW_PUBLISHED: Audience(_Kind.REVIEW_RECEIVED, _Kind.REVIEW_RECEIVED),
    JobAction.DELETED: Audience(bidders=_Kind.JOB_CANCELLED),
}
# Whoever lost a job hears that it is open again, unless they were turned away from it.
_TURNED_AWAY = (BidEnd.REJECTED, BidEnd.REOPENED_BY_STAFF)
# A client can cause these at will, each with a new title, and so could write past a block.
_STOPPED_BY_A_BLOCK = (_Kind.JOB_CHANGED, _Kind.JOB_REOPENED)


def notices(changes: Sequence[Change], *, actor_id: int | None) -> list[Notice]:
    """At most one for each person and job: that of the first change that concerns them."""
    changes = [change for change in changes if change.action in AUDIENCES]
    bids = _latest_bids([each.job_id for each in changes if AUDIENCES[each.action].bidders])
    muted = blocking.bids_shown_as_stopped(
        [
            bid.pk
            for change in changes
            if AUDIENCES[change.action].bidders in _STOPPED_BY_A_BLOCK
            for bid in bids[change.job_id]
        ]
    )
    found: dict[tuple[int, int], Notice] = {}
    for change in changes:
        audience = AUDIENCES[change.action]
        people = [
            (change.client_id, None if change.is_withheld else audience.client, change.bid_id),
            (change.worker_id, audience.worker, change.bid_id),
            *(
                (bid.worker_id, audience.bidders, bid.pk)
                for bid in bids[change.job_id]
                if bid.pk != change.bid_id and bid.pk not in muted and _hears(bid, audience.bidders)
            ),
        ]
        for user_id, kind, bid_id in people:
            if kind and user_id and user_id != actor_id:
                notice = Notice(user_id, change.job_id, kind, bid_id)
                found.setdefault((user_id, change.job_id), notice)
    return list(found.values())


def _latest_bids(job_ids: list[int]) -> dict[int, list[Bid]]:
    """By job, each worker's latest."""
    bids = Bid.objects.filter(job__in=job_ids).only("job", "worker", "status", "ended_because")
    by_job = defaultdict(list)
    for bid in bids.order_by("job_id", "worker_id", "-pk").distinct("job_id", "worker_id"):
        by_job[bid.job_id].append(bid)
    return by_job


def _hears(bid: Bid, kind: str | None) -> bool:
    has_lost = bid.status == BidStatus.REJECTED and bid.ended_because not in _TURNED_AWAY
    return bid.status in LIVE_BID or (has_lost and kind == _Kind.JOB_REOPENED)
