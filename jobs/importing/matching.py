"""Compares the staged rows with the client's stored jobs, in the temporary table `known_jobs`."""

from collections import Counter

from django.conf import settings

from aroundu.core.files import Table, quoted, staging
from aroundu.core.postgres import sql
from jobs.importing import skills

# A column that the file lacks is no difference.
_MATCH = """
    CREATE TEMPORARY TABLE known_jobs ON COMMIT DROP AS
    SELECT file_row, job.id AS job_id, CASE
        WHEN job.job_status <> 'OPEN_FOR_BIDS' THEN 'skipped'
        WHEN (incoming.title, incoming.price, incoming.currency)
                = (job.title, job.price_amount, job.price_currency)
            AND (incoming.latitude, incoming.longitude) = (address.latitude, address.longitude)
            AND (NOT %(has_description)s OR incoming.description = job.description)
            AND (NOT %(has_urgency)s OR incoming.urgency = job.urgency)
            AND (NOT %(has_address)s OR incoming.address = address.address)
            AND (NOT %(has_city)s OR incoming.city = address.city)
            AND string_to_array(incoming.skills, chr(9)) = ARRAY(
                SELECT (SELECT name::text FROM skills WHERE id = skill_id) COLLATE "C"
                FROM job_skills WHERE job_id = job.id ORDER BY 1)
            THEN 'unchanged'
        ELSE 'updated' END AS outcome
    FROM incoming_jobs incoming
    JOIN jobs job ON job.client_id = %(client_id)s AND job.external_id <> ''
        AND job.external_id = incoming.external_id
    JOIN addresses address ON address.id = job.job_location_id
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
      AND (SELECT job_status FROM jobs WHERE id = job_id) IS DISTINCT FROM 'OPEN_FOR_BIDS'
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


def columns_present(table: Table) -> dict[str, bool]:
    return {f"has_{column.name}": table.has(column.name) for column in table.columns}


def match(*, table: Table, client_id: int, lock: bool) -> Counter[str]:
    """Count the known jobs by outcome: `updated`, `unchanged`, `skipped` or `refused`."""
    sql.planned("DROP TABLE IF EXISTS pg_temp.known_jobs")
    skills.respell("incoming_jobs")
    # Statistics may not know this client's jobs yet, and a loop over them would be quadratic.
    sql.planned("SET LOCAL enable_nestloop = off")
    sql.planned(_MATCH, {"client_id": client_id, **columns_present(table)})
    sql.planned("ANALYZE known_jobs")
    if lock:
        sql.planned(_LOCK)
        sql.planned(_SKIP_JOBS_CLOSED_MEANWHILE)
    conflicts = sql.planned(_CURRENCY_CONFLICTS.format(limit=staging.row_limit(table.problems)))
    if conflicts:
        sql.planned(_REFUSE, [[row for row, *_ in conflicts]])
    for row, wanted, job_id, currency in conflicts:
        table.problems.add(
            row,
            f"{quoted(wanted)} cannot replace {currency} while job {job_id} has live bids.",
            column="currency",
        )
    if settings.CURRENCIES:
        _refuse_other_currencies(table, settings.CURRENCIES)
    return Counter(dict(sql.planned("SELECT outcome, count(*) FROM known_jobs GROUP BY outcome")))


def _refuse_other_currencies(table: Table, offered: list[str]) -> None:
    search = _CURRENCIES_NOT_OFFERED.format(limit=staging.row_limit(table.problems))
    if found := sql.planned(search, [offered]):
        for statement in (_REFUSE, _REFUSE_NEW):
            sql.planned(statement, [[row for row, _ in found]])
    for row, wanted in found:
        problem = f"{quoted(wanted)} is not one of this site's: {', '.join(offered)}."
        table.problems.add(row, problem, column="currency")
