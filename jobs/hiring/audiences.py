"""Who is told of each change to a job or bid."""

from collections.abc import Sequence
from typing import NamedTuple

from jobs.hiring.bidders import Bidder, ByJob
from jobs.hiring.changes import Change
from jobs.models import LIVE_BID, BidEnd, BidStatus, JobAction, NotificationKind
from jobs.notifications.inbox import Notice


class Audience(NamedTuple):
    """The kind of notification that each gets, unless the change is their own doing."""

    client: str | None = None
    worker: str | None = None  # Of the bid that the change is about.
    bidders: str | None = None  # The job's others.


_Kind = NotificationKind
AUDIENCES: dict[str, Audience] = {
    JobAction.EDITED: Audience(bidders=_Kind.JOB_CHANGED),
    JobAction.INVITED: Audience(worker=_Kind.JOB_INVITATION),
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
    JobAction.WORKER_LEFT: Audience(client=_Kind.WORKER_LEFT, bidders=_Kind.JOB_REOPENED),
    JobAction.WORKER_NO_SHOW: Audience(worker=_Kind.NO_SHOW_REPORTED, bidders=_Kind.JOB_REOPENED),
    JobAction.CLIENT_NO_SHOW: Audience(client=_Kind.NO_SHOW_REPORTED),
    JobAction.NO_SHOW_CONTESTED: Audience(_Kind.NO_SHOW_CONTESTED, _Kind.NO_SHOW_CONTESTED),
    JobAction.NO_SHOW_DECIDED: Audience(_Kind.NO_SHOW_DECIDED, _Kind.NO_SHOW_DECIDED),
    JobAction.CHANGE_PROPOSED: Audience(_Kind.CHANGE_PROPOSED, _Kind.CHANGE_PROPOSED),
    JobAction.CHANGE_ACCEPTED: Audience(_Kind.CHANGE_ACCEPTED, _Kind.CHANGE_ACCEPTED),
    JobAction.CHANGE_DECLINED: Audience(_Kind.CHANGE_DECLINED, _Kind.CHANGE_DECLINED),
    JobAction.CHANGE_WITHDRAWN: Audience(_Kind.CHANGE_WITHDRAWN, _Kind.CHANGE_WITHDRAWN),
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
    JobAction.PAYMENT_DUE: Audience(client=_Kind.PAYMENT_DUE),
    JobAction.PAID: Audience(_Kind.JOB_PAID, _Kind.JOB_PAID),
    JobAction.TIPPED: Audience(worker=_Kind.TIP_RECEIVED),
    JobAction.REFUNDED: Audience(client=_Kind.PAYMENT_REFUNDED),
    JobAction.PAID_OUT: Audience(worker=_Kind.PAID_OUT),
    JobAction.DELETED: Audience(bidders=_Kind.JOB_CANCELLED),
}
# Whoever lost a job hears that it is open again, unless they were turned away from it.
_TURNED_AWAY = (BidEnd.REJECTED, BidEnd.REOPENED_BY_STAFF, BidEnd.WORKER_NO_SHOW)
# A client can cause these at will, each with a new title, and so could write past a block.
_STOPPED_BY_A_BLOCK = (_Kind.JOB_CHANGED, _Kind.JOB_REOPENED)


def concerns_bidders(action: str) -> bool:
    return bool(AUDIENCES.get(action, Audience()).bidders)


def notices(changes: Sequence[Change], bidders: ByJob, *, actor_id: int | None) -> list[Notice]:
    """At most one for each person and job: that of the first change that concerns them."""
    found: dict[tuple[int, int], Notice] = {}
    for change in changes:
        if change.is_quiet or not (audience := AUDIENCES.get(change.action)):
            continue
        others = bidders.get(change.job_id, []) if audience.bidders else []
        people = [
            (change.client_id, None if change.is_withheld else audience.client, change.bid_id),
            (change.worker_id, audience.worker, change.bid_id),
            *(
                (bid.worker_id, audience.bidders, bid.pk)
                for bid in others
                if bid.pk != change.bid_id and _hears(bid, audience.bidders)
            ),
        ]
        for user_id, kind, bid_id in people:
            if kind and user_id and user_id != actor_id:
                notice = Notice(user_id, change.job_id, kind, bid_id)
                found.setdefault((user_id, change.job_id), notice)
    return list(found.values())


def _hears(bid: Bidder, kind: str | None) -> bool:
    if bid.is_stopped and kind in _STOPPED_BY_A_BLOCK:
        return False
    has_lost = bid.status == BidStatus.REJECTED and bid.ended_because not in _TURNED_AWAY
    return bid.status in LIVE_BID or (has_lost and kind == _Kind.JOB_REOPENED)
