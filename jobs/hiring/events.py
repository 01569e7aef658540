"""The log of changes to jobs and bids. History, notifications and alerts all derive from it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.postgres import sql
from jobs.hiring import audiences
from jobs.hiring.changes import Change
from jobs.models import LIVE_BID, Bid, Job, JobAction, Party
from jobs.notifications import alerts, inbox

# These alert saved searches. Taking an acceptance back does not, as a client can repeat it at will.
OPENING = {
    JobAction.POSTED,
    JobAction.DECLINED,
    JobAction.HANDSHAKE_TIMED_OUT,
    JobAction.WORKER_LEFT,
    JobAction.REOPENED,
}


class Recorded(NamedTuple):
    id: int
    action: str
    client_id: int | None  # None if it is withheld from them.


# What higher layers must do with new events, in the same transaction.
on_record: list[Callable[[list[Recorded]], None]] = []

# Not bulk_create: an import records a million changes, and model instances would double its time.
_INSERT = """
    INSERT INTO job_events (party, actor_id, action, job_id, status, price_amount, price_currency,
                            bid_id, worker_id, created_at, is_withheld)
    SELECT %s, %s, action, job_id, status, amount, currency, bid_id, worker_id, coalesce(at, %s),
           is_withheld
    FROM unnest(%s::text[], %s::bigint[], %s::bigint[], %s::text[], %s::numeric[], %s::text[],
                %s::bigint[], %s::bigint[], %s::timestamptz[], %s::boolean[])
        AS change (action, job_id, client_id, status, amount, currency, bid_id, worker_id, at,
                   is_withheld)
    RETURNING id, action, job_id, is_withheld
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
    notify: bool = True,
) -> None:
    """Call it in the changes' transaction, before ending any bid whose worker should hear.

    It takes as many queries for a thousand changes as for one. `notify` is false for an edit
    that leaves the terms as they were.
    """
    if not changes:
        return
    columns = map(list, zip(*changes, strict=True))
    rows = sql.planned(_INSERT, [party, actor_id, timezone.now(), *columns])
    client_ids = {change.job_id: change.client_id for change in changes}
    for listener in on_record:
        listener(
            [
                Recorded(pk, action, None if is_withheld else client_ids[job_id])
                for pk, action, job_id, is_withheld in rows
            ]
        )
    if notify:
        inbox.send(audiences.notices(changes, actor_id=actor_id))
        edited = [change.job_id for change in changes if change.action == JobAction.EDITED]
        Bid.objects.filter(job__in=edited, status__in=LIVE_BID, job_changed=False).update(
            job_changed=True
        )
    if alert:
        alerts.queue(alert, [(c.client_id, c.job_id) for c in changes if c.action in OPENING])
