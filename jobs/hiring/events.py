"""The log of changes to jobs and bids. History, notifications and alerts all derive from it."""

from collections.abc import Sequence

from aroundu.core import outbox
from aroundu.core.postgres import sql
from jobs.hiring import audiences, bidders
from jobs.hiring.changes import Change
from jobs.models import Bid, Job, JobAction, Party
from jobs.notifications import alerts, inbox, news
from jobs.notifications.webpush import sending

# These alert saved searches. Taking an acceptance back does not, as a client can repeat it at will.
OPENING = {
    JobAction.POSTED,
    JobAction.PUBLISHED,
    JobAction.DECLINED,
    JobAction.HANDSHAKE_TIMED_OUT,
    JobAction.WORKER_LEFT,
    JobAction.WORKER_NO_SHOW,
    JobAction.REOPENED,
}

_EVENTS = news.Part(
    """
    change AS (
        SELECT * FROM json_to_recordset(%(changes)s::json) AS change (
            action text, job_id bigint, client_id bigint, status text, amount numeric,
            currency text, bid_id bigint, worker_id bigint, at timestamptz, is_withheld boolean)
    ), event AS (
        INSERT INTO job_events (party, actor_id, action, job_id, status, price_amount,
                                price_currency, bid_id, worker_id, created_at, is_withheld)
        SELECT %(party)s::text, %(actor_id)s::bigint, action, job_id, status, amount,
               currency, bid_id, worker_id, coalesce(at, %(now)s), is_withheld
        FROM change
        RETURNING id, action, job_id, is_withheld
    )
    """,
    news="""
        SELECT action, CASE WHEN NOT is_withheld THEN client_id END, id
        FROM event JOIN (SELECT DISTINCT job_id, client_id FROM change) job USING (job_id)
    """,
)
_OPENED = f"SELECT client_id, job_id FROM change WHERE action IN {tuple(sorted(map(str, OPENING)))}"
_MESSAGE_PUSHES = sending.queueing(
    "bid",
    f"""
    SELECT CASE %(party)s::text WHEN '{Party.WORKER}' THEN client_id ELSE worker_id END AS user_id,
           bid_id AS id
    FROM change WHERE action = '{JobAction.MESSAGE_SENT}' AND NOT is_withheld
    """,
)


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
    others: bidders.ByJob | None = None,
) -> None:
    """Call it in the changes' transaction. It is one statement, for a thousand changes as for one.

    `notify` is false for an edit that leaves the terms as they were. A caller who has just ended
    bids passes the jobs' bidders as they were before, in `others`.
    """
    if not changes:
        return
    parts = [_EVENTS]
    if alert and any(change.action in OPENING for change in changes):
        parts.append(alerts.queueing(alert, _OPENED))
    if any(change.action == JobAction.MESSAGE_SENT for change in changes):
        parts.append(_MESSAGE_PUSHES)
    notices = []
    if notify:
        others = _bidders_to_tell(changes) if others is None else others
        notices = audiences.notices(changes, others, actor_id=actor_id)
    values = {"changes": sql.records(changes), "party": party, "actor_id": actor_id}
    inbox.send_with(parts, values, notices)


def _bidders_to_tell(changes: Sequence[Change]) -> bidders.ByJob:
    edited = {change.job_id for change in changes if change.action == JobAction.EDITED}
    concerned = {change.job_id for change in changes if audiences.concerns_bidders(change.action)}
    return bidders.warn_of_edit(edited) | bidders.of(concerned - edited)
