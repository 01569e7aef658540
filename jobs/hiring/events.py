"""The log of changes to jobs and bids. History, notifications and alerts all derive from it."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from typing import NamedTuple

from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.postgres import sql
from jobs.models import LIVE_BID, Bid, BidStatus, Job, JobAction, NotificationKind, Party
from jobs.notifications import alerts, inbox


class Change(NamedTuple):
    action: str
    job_id: int
    client_id: int
    status: str  # The job's, afterwards.
    amount: Decimal | None = None
    currency: str = ""
    bid_id: int | None = None
    worker_id: int | None = None
    at: datetime | None = None  # None is now.

    def about(self, bid: Bid) -> "Change":
        return self._replace(
            amount=bid.price_amount,
            currency=bid.price_currency,
            bid_id=bid.pk,
            worker_id=bid.worker_id,
        )


class Audience(NamedTuple):
    """The kind of notification that each gets, unless the change is their own doing."""

    client: str | None = None
    worker: str | None = None  # Of the bid that the change is about.
    bidders: str | None = None  # The job's others.


_Kind = NotificationKind
AUDIENCES: dict[str, Audience] = {
    JobAction.BID_PLACED: Audience(client=_Kind.BID_PLACED),
    JobAction.BID_UPDATED: Audience(client=_Kind.BID_UPDATED),
    JobAction.BID_WITHDRAWN: Audience(client=_Kind.BID_WITHDRAWN),
    JobAction.BID_ACCEPTED: Audience(worker=_Kind.BID_ACCEPTED),
    JobAction.CONFIRMED: Audience(client=_Kind.JOB_CONFIRMED, bidders=_Kind.BID_REJECTED),
    JobAction.DECLINED: Audience(client=_Kind.JOB_DECLINED, bidders=_Kind.JOB_REOPENED),
    JobAction.HANDSHAKE_TIMED_OUT: Audience(
        _Kind.HANDSHAKE_TIMED_OUT, _Kind.HANDSHAKE_TIMED_OUT, _Kind.JOB_REOPENED
    ),
    JobAction.STARTED: Audience(client=_Kind.JOB_STARTED),
    JobAction.WORKER_LEFT: Audience(client=_Kind.JOB_REOPENED, bidders=_Kind.JOB_REOPENED),
    JobAction.COMPLETED: Audience(worker=_Kind.JOB_COMPLETED),
    JobAction.CANCELLED: Audience(_Kind.JOB_CANCELLED, _Kind.JOB_CANCELLED, _Kind.JOB_CANCELLED),
    JobAction.EXPIRED: Audience(client=_Kind.JOB_EXPIRED, bidders=_Kind.JOB_EXPIRED),
    JobAction.DELETED: Audience(bidders=_Kind.JOB_CANCELLED),
}
REOPENING = {JobAction.DECLINED, JobAction.HANDSHAKE_TIMED_OUT, JobAction.WORKER_LEFT}
OPENING = {JobAction.POSTED, *REOPENING}

# Not bulk_create: an import records a million changes, and model instances would double its time.
_INSERT = """
    INSERT INTO job_events (party, actor_id, action, job_id, status, price_amount, price_currency,
                            bid_id, worker_id, created_at)
    SELECT %s, %s, action, job_id, status, amount, currency, bid_id, worker_id, coalesce(at, %s)
    FROM unnest(%s::text[], %s::bigint[], %s::bigint[], %s::text[], %s::numeric[], %s::text[],
                %s::bigint[], %s::bigint[], %s::timestamptz[])
        AS change (action, job_id, client_id, status, amount, currency, bid_id, worker_id, at)
"""


def of_job(job: Job, action: JobAction) -> Change:
    return Change(action, job.pk, job.client_id, job.status, job.price_amount, job.price_currency)


def of_bid(bid: Bid, action: JobAction) -> Change:
    return of_job(bid.job, action).about(bid)


def record(
    changes: Sequence[Change],
    *,
    party: Party,
    actor_id: int | None,
    alert: outbox.Kind | None = alerts.ALERTS,
) -> None:
    """Call it in the changes' transaction, before ending any bid whose worker should hear.

    It takes as many queries for a thousand changes as for one.
    """
    if not changes:
        return
    columns = map(list, zip(*changes, strict=True))
    sql.planned(_INSERT, [party, actor_id, timezone.now(), *columns])
    _notify([change for change in changes if change.action in AUDIENCES], actor_id)
    if alert and (opened := [change.job_id for change in changes if change.action in OPENING]):
        alert.add(job_ids=opened)


def _notify(changes: list[Change], actor_id: int | None) -> None:
    with_bidders = [change.job_id for change in changes if AUDIENCES[change.action].bidders]
    bids = Bid.objects.filter(job__in=with_bidders).exclude(status=BidStatus.WITHDRAWN)
    bidders = defaultdict(list)
    for job_id, worker_id, status in bids.values_list("job", "worker", "status"):
        bidders[job_id].append((worker_id, status))

    kinds: dict[tuple[int | None, int], str | None] = {}
    for change in changes:
        audience = AUDIENCES[change.action]
        for worker_id, status in bidders[change.job_id]:
            # Those who lost a job hear that it is open again.
            if status in LIVE_BID or change.action in REOPENING:
                kinds[worker_id, change.job_id] = audience.bidders
        kinds[change.worker_id, change.job_id] = audience.worker
        kinds[change.client_id, change.job_id] = audience.client
    inbox.send(
        [
            (user_id, job_id, kind)
            for (user_id, job_id), kind in kinds.items()
            if kind and user_id and user_id != actor_id
        ]
    )
