"""Everyone who has bid on some locked jobs, for a change that concerns them all.

Each function gives the bidders as they were before its own change, in one statement.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from aroundu.core.postgres import sql
from jobs.hiring import blocking, rules


class Bidder(NamedTuple):
    """A worker's live bid on a job, or else their latest."""

    pk: int
    job_id: int
    worker_id: int
    status: str
    ended_because: str
    price_amount: Decimal
    price_currency: str
    is_withheld: bool
    job_changed: bool
    is_stopped: bool  # By a block that the worker may know of.


ByJob = dict[int, list[Bidder]]

_IS_LIVE = "status IN ('PENDING', 'SELECTED')"
_BIDDERS = f"""
    bidder AS (
        SELECT bid.*, {blocking.IS_SHOWN_AS_STOPPED}
        FROM unnest(%(job_ids)s::bigint[]) job (id), LATERAL (
            SELECT DISTINCT ON (worker_id) id, {", ".join(Bidder._fields[1:-1])}
            FROM bids WHERE job_id = job.id ORDER BY worker_id, {_IS_LIVE} DESC, id DESC
        ) bid
    )
"""
_ANSWER = "SELECT * FROM bidder ORDER BY id"
_READ = f"WITH {_BIDDERS} {_ANSWER}"
_WARN = f"""
    WITH {_BIDDERS}, warned AS (
        UPDATE bids SET job_changed = true
        WHERE id = ANY (ARRAY(SELECT id FROM bidder WHERE {_IS_LIVE} AND NOT job_changed))
    ) {_ANSWER}
"""
_AFTER = "CASE status WHEN 'SELECTED' THEN %(selected)s WHEN 'PENDING' THEN %(pending)s END"
_MOVE = f"""
    WITH {_BIDDERS}, moved AS (
        UPDATE bids SET status = {_AFTER}, ended_because = %(because)s, updated_at = %(now)s
        WHERE id = ANY (ARRAY(SELECT id FROM bidder WHERE {_AFTER} IS NOT NULL))
    ) {_ANSWER}
"""


def of(job_ids: Collection[int]) -> ByJob:
    return _run(_READ, job_ids)


def warn_of_edit(job_ids: Collection[int]) -> ByJob:
    """Mark the live bids as made on earlier terms."""
    return _run(_WARN, job_ids)


def move(job_ids: Collection[int], step: rules.Step, now: datetime) -> ByJob:
    """Do to the live bids what the step says."""
    after = {"selected": step.selected_bid, "pending": step.pending_bids}
    return _run(_MOVE, job_ids, because=step.because, now=now, **after)


def _run(statement: str, job_ids: Collection[int], **values: Any) -> ByJob:
    by_job = defaultdict(list)
    if job_ids:
        rows = sql.prepared(statement, {"job_ids": sql.id_array(set(job_ids)), **values})
        for bidder in map(Bidder._make, rows):
            by_job[bidder.job_id].append(bidder)
    return by_job
