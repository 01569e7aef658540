"""Compares the staged rows with the client's stored jobs, in the temporary table `known_jobs`."""

from collections import Counter
from datetime import datetime

from django.conf import settings

from aroundu.core.files import Table, quoted, staging
from aroundu.core.postgres import sql
from jobs import limits
from jobs.importing import skills
from jobs.importing.columns import FIELDS

_MATCH = """
    SELECT file_row, job.id AS job_id, CASE
        WHEN job.job_status <> 'OPEN_FOR_BIDS' OR job.moderation <> '' THEN 'skipped'
        WHEN (SELECT ({wanted}) IS NOT DISTINCT FROM ({stored})
              FROM addresses address LEFT JOIN LATERAL (
                  SELECT * FROM addresses WHERE id = job.destination_id LIMIT 1
              ) destination ON true
              WHERE address.id = job.job_location_id)
            AND string_to_array(incoming.skills, chr(9)) = ARRAY(
                SELECT (SELECT name::text FROM skills WHERE id = skill_id) COLLATE "C"
                FROM job_skills WHERE job_id = job.id ORDER BY 1)
            THEN 'unchanged'
        ELSE 'updated' END AS outcome
    FROM incoming_jobs incoming JOIN jobs job ON job.client_id = %(client_id)s AND {same}
"""
_SAME_EXTERNAL_ID = "job.external_id <> '' AND job.external_id = incoming.external_id"
_SAME_EXPORTED_JOB = """
    job.external_id = '' AND incoming.external_id IS NULL
    AND job.id = substring(incoming.exported_job FROM '^[0-9]{1,18}')::bigint
    AND incoming.exported_job = job.id || ' ' || job.client_id
        || to_char(job.created_at AT TIME ZONE 'UTC', ' YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
"""
_LOCK = """
    SELECT count(*) FROM (
        SELECT FROM jobs WHERE id IN (SELECT job_id FROM known_jobs WHERE outcome = 'updated')
        ORDER BY id FOR NO KEY UPDATE
    ) locked
"""
_SKIP_JOBS_CLOSED_MEANWHILE = """
    UPDATE known_jobs SET outcome = 'skipped'
    WHERE outcome = 'updated'
      AND (SELECT job_status FROM jobs WHERE id = job_id AND moderation = '')
          IS DISTINCT FROM 'OPEN_FOR_BIDS'
"""
_CURRENCY_CONFLICTS = """
    SELECT file_row, incoming.currency, job.id, job.price_currency
    FROM known_jobs JOIN incoming_jobs incoming USING (file_row) JOIN jobs job ON job.id = job_id
    WHERE outcome = 'updated' AND job.bid_count > 0 AND job.price_currency <> incoming.currency
    ORDER BY file_row LIMIT {limit}
"""
_REFUSE = "UPDATE known_jobs SET outcome = 'refused' WHERE file_row IN (SELECT unnest(%s::int[]))"
# A stored job may keep a currency that is no longer offered.
_CURRENCIES_NOT_OFFERED = """
    SELECT file_row, currency FROM incoming_jobs LEFT JOIN known_jobs USING (file_row)
    WHERE currency <> ALL (%s) AND coalesce(outcome, 'updated') = 'updated'
      AND currency IS DISTINCT FROM (SELECT price_currency FROM jobs WHERE id = job_id)
    ORDER BY file_row LIMIT {limit}
"""
_REFUSE_NEW = """
    INSERT INTO known_jobs (file_row, outcome)
    SELECT unnest(%s::int[]), 'refused' EXCEPT SELECT file_row, 'refused' FROM known_jobs
"""
# A stored job may keep a start that has passed.
_STARTS_OUT_OF_RANGE = """
    SELECT file_row FROM incoming_jobs incoming LEFT JOIN known_jobs USING (file_row)
    WHERE (starts_at <= %s OR extract(year FROM starts_at) > %s)
      AND coalesce(outcome, 'updated') = 'updated'
      AND starts_at IS DISTINCT FROM (SELECT starts_at FROM jobs WHERE id = job_id)
    ORDER BY file_row LIMIT {limit}
"""
# An export has milliseconds. The rest of a stored start is no reason to update its job.
_KEEP_MICROSECONDS = """
    UPDATE incoming_jobs incoming SET starts_at = job.starts_at FROM jobs job
    WHERE job.client_id = %s AND {same}
      AND incoming.starts_at = date_trunc('milliseconds', job.starts_at)
      AND incoming.starts_at <> job.starts_at
"""


def match(*, table: Table, client_id: int, lock: bool, now: datetime) -> Counter[str]:
    """Count the known jobs by outcome: `updated`, `unchanged`, `skipped` or `refused`."""
    sql.planned("DROP TABLE IF EXISTS pg_temp.known_jobs")
    skills.respell("incoming_jobs")
    # Statistics may not know this client's jobs yet, and a loop over them would be quadratic.
    sql.planned("SET LOCAL enable_nestloop = off")
    ways = [_SAME_EXTERNAL_ID, *[_SAME_EXPORTED_JOB] * table.has("exported_job")]
    if table.has("starts_at"):
        for same in ways:
            sql.planned(_KEEP_MICROSECONDS.format(same=same), [client_id])
    wanted_values = ", ".join(field.when_updated(table) for field in FIELDS)
    stored_values = ", ".join(field.stored for field in FIELDS)
    matches = " UNION ALL ".join(
        _MATCH.format(wanted=wanted_values, stored=stored_values, same=same) for same in ways
    )
    sql.planned(
        f"CREATE TEMPORARY TABLE known_jobs ON COMMIT DROP AS {matches}", {"client_id": client_id}
    )
    # From here on jobs are found by id. With no loop, each statement would read all of them.
    sql.planned("ANALYZE known_jobs; SET LOCAL enable_nestloop = on")
    if lock:
        sql.planned(_LOCK)
        sql.planned(_SKIP_JOBS_CLOSED_MEANWHILE)
    conflicts = sql.planned(_CURRENCY_CONFLICTS.format(limit=staging.row_limit(table.problems)))
    _refuse([row for row, *_ in conflicts])
    for row, wanted, job_id, currency in conflicts:
        table.problems.add(
            row,
            f"{quoted(wanted)} cannot replace {currency} while job {job_id} has live bids.",
            column="currency",
        )
    if table.has("starts_at"):
        _refuse_starts_out_of_range(table, now)
    if settings.CURRENCIES:
        _refuse_other_currencies(table, settings.CURRENCIES)
    return Counter(dict(sql.planned("SELECT outcome, count(*) FROM known_jobs GROUP BY outcome")))


def _refuse_other_currencies(table: Table, offered: list[str]) -> None:
    search = _CURRENCIES_NOT_OFFERED.format(limit=staging.row_limit(table.problems))
    found = sql.planned(search, [offered])
    _refuse([row for row, _ in found])
    for row, wanted in found:
        problem = f"{quoted(wanted)} is not one of this site's: {', '.join(offered)}."
        table.problems.add(row, problem, column="currency")


def _refuse_starts_out_of_range(table: Table, now: datetime) -> None:
    search = _STARTS_OUT_OF_RANGE.format(limit=staging.row_limit(table.problems))
    rows = [row for (row,) in sql.planned(search, [now, limits.LAST_START_YEAR])]
    _refuse(rows)
    for row in rows:
        problem = f"give a time in the future, up to the year {limits.LAST_START_YEAR}."
        table.problems.add(row, problem, column="starts_at")


def _refuse(rows: list[int]) -> None:
    if rows:
        sql.planned(_REFUSE, [rows])
        sql.planned(_REFUSE_NEW, [rows])
