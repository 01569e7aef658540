"""Whose text a user is spared: that of the people whom they have blocked.

If only one client's hidden jobs lost their text, that would show whose they are. So whoever has
blocked anyone by name is spared the text of every client whom a job hides from them.
"""

from collections.abc import Collection

from aroundu.core.postgres import sql
from jobs.models import JobAction, JobEvent, Party

# A condition, to be formatted with SQL for the three ids.
IS_MUTED = """EXISTS (
    SELECT FROM blocks block WHERE block.blocker_id = {reader} AND {reader} <> {author} AND (
        block.job_id = {job} OR block.job_id IS NULL AND (block.blocked_id = {author} OR EXISTS (
            SELECT FROM jobs hidden
            WHERE hidden.id = {job} AND hidden.hide_exact_location AND hidden.client_id = {author}
              AND NOT EXISTS (
                  SELECT FROM hires hire
                  WHERE hire.id = hidden.hire_id AND hire.worker_id = {reader}
                    AND hire.confirmed_at IS NOT NULL AND hidden.job_status <> 'CANCELLED')))))"""

# A deleted job may have been hidden, so it counts as one that is.
_MUTED_JOBS = f"""
    SELECT id FROM unnest(%(job_ids)s::bigint[]) id LEFT JOIN jobs USING (id)
    WHERE {IS_MUTED.format(reader="%(reader)s", author="jobs.client_id", job="jobs.id")}
       OR client_id IS NULL
          AND EXISTS (SELECT FROM blocks WHERE blocker_id = %(reader)s AND job_id IS NULL)
"""


def muted_jobs(reader_id: int, job_ids: Collection[int]) -> set[int]:
    """Those of these jobs whose client's text the reader is spared."""
    if not job_ids:
        return set()
    rows = sql.planned(_MUTED_JOBS, {"reader": reader_id, "job_ids": sql.id_array(job_ids)})
    return {job_id for (job_id,) in rows}


def muted_cancellations(reader_id: int, job_ids: Collection[int]) -> set[int]:
    """The same for the reasons of cancelled jobs, of which some are staff's."""
    if not (muted := muted_jobs(reader_id, job_ids)):
        return muted
    by_staff = JobEvent.objects.filter(job__in=muted, action=JobAction.CANCELLED, party=Party.STAFF)
    return muted - set(by_staff.values_list("job", flat=True))
