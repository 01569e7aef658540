"""The jobs that a worker's own blocks keep out of their feed.

A hidden job goes only if that very job was blocked, or its absence would say whose it is.
"""

from typing import Any, NamedTuple

from aroundu.accounts.models import User
from aroundu.core.postgres import replicas, sql
from jobs.models import JobStatus

MOST_LISTED = 1000

_BLOCKED_JOBS = "SELECT job_id FROM blocks WHERE blocker_id = %(blocker)s AND job_id IS NOT NULL"
_BLOCKED_PEOPLE = "SELECT blocked_id FROM blocks WHERE blocker_id = %(blocker)s AND job_id IS NULL"
_LISTED = f"""
    SELECT job_id FROM ({_BLOCKED_JOBS}) block JOIN feed_jobs USING (job_id)
    UNION ALL
    SELECT job.id FROM ({_BLOCKED_PEOPLE}) block, LATERAL (
        SELECT id FROM jobs WHERE client_id = blocked_id AND NOT hide_exact_location
                              AND job_status = '{JobStatus.OPEN_FOR_BIDS}' OFFSET 0) job
    LIMIT {MOST_LISTED + 1}"""
_IS_NOT_LISTED = "e.job_id NOT IN (SELECT unnest(%(blocked)s::bigint[]))"
_IS_NOT_BLOCKED = f"""e.job_id NOT IN ({_BLOCKED_JOBS}) AND (
    SELECT hide_exact_location OR client_id NOT IN ({_BLOCKED_PEOPLE})
    FROM jobs WHERE id = e.job_id)"""


class Blocked(NamedTuple):
    job_ids: frozenset[int] | None  # None if they are too many to list.
    condition: str  # That the entry `e` is none of them.
    values: dict[str, Any]


def by(worker: User | None, source: replicas.Source) -> Blocked | None:
    """None if no open job is blocked."""
    if not (worker and worker.has_blocks):
        return None
    values = {"blocker": worker.pk}
    job_ids = [job_id for (job_id,) in source.planned(_LISTED, values)]
    if len(job_ids) > MOST_LISTED:
        return Blocked(None, _IS_NOT_BLOCKED, values)
    listed = {"blocked": sql.id_array(job_ids)}
    return Blocked(frozenset(job_ids), _IS_NOT_LISTED, listed) if job_ids else None
