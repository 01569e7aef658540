from dataclasses import dataclass
from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone

from aroundu.accounts.services.users import active_client
from aroundu.core.files import Progress, Table, no_progress, staging
from aroundu.core.postgres import sql
from jobs.geo import sync
from jobs.importing import columns, matching, rows, writing
from jobs.overview import snapshots
from jobs.posting import external_ids

_FILLED_TABLES = (
    "jobs, addresses, job_skills, job_events, skills, feed_jobs, feed_skills, failed_geo_syncs"
)


@dataclass
class ImportedJobs:
    created: int
    updated: int
    unchanged: int
    skipped: int
    held: int = 0
    index_error: str = ""


def import_jobs(
    *,
    table: Table,
    client_email: str,
    now: datetime,
    dry_run: bool = False,
    notify: bool = False,
    progress: Progress = no_progress,
) -> ImportedJobs:
    """All of the file or none of it. Call it outside any transaction."""
    client_id = active_client(client_email).pk
    with transaction.atomic(), connection.cursor() as cursor:
        sound = rows.sound(table, progress)
        staged = staging.stage(cursor, "incoming_jobs", columns.SQL_TYPES, sound)
        known_ids = (
            f"SELECT external_id FROM jobs WHERE client_id = {client_id:d} AND external_id <> ''"
        )
        staging.mend_whole_ids(cursor, "incoming_jobs", "external_id", table, known_ids)
        staged -= staging.report_repeats(cursor, "incoming_jobs", "external_id", table.problems)
        if table.has("exported_job"):
            sql.planned("UPDATE incoming_jobs SET exported_job = NULL WHERE external_id <> ''")
            staged -= staging.report_repeats(
                cursor, "incoming_jobs", "exported_job", table.problems
            )
        table.problems.raise_if_any()

        if not dry_run:
            # Or two imports could both find an external_id new.
            external_ids.hold(client_id)
            # A suspension cancels the client's jobs, so it has to come before these, or after.
            sql.planned("SELECT 1 FROM users WHERE id = %s FOR SHARE", [client_id])
            active_client(client_email)
        known = matching.match(table=table, client_id=client_id, lock=not dry_run, now=now)
        table.problems.raise_if_any()

        skipped = known["skipped"] + table.left_out
        done = ImportedJobs(staged - known.total(), known["updated"], known["unchanged"], skipped)
        if dry_run:
            return done
        count = done.created + done.updated
        done.held = writing.write(
            table=table, count=count, client_id=client_id, notify=notify, now=now, progress=progress
        )
    done.index_error = _publish(count, progress)
    if done.created >= writing.LARGE_IMPORT:
        snapshots.take(now=timezone.now())
    return done


def _publish(count: int, progress: Progress) -> str:
    """Bring the statistics and the geo index up to date. Returns why Redis was not, if so."""
    indexed = 0

    def advance(jobs: int) -> None:
        nonlocal indexed
        indexed += jobs
        progress("Indexing", indexed, max(count, indexed))

    # First, because until the backlog is short PostgreSQL alone answers the feed.
    if count >= writing.LARGE_IMPORT:
        sql.planned(f"VACUUM (ANALYZE) {_FILLED_TABLES}")
    try:
        sync.drain(advance)
    except sync.SyncFailed as failure:
        return str(failure)
    if count >= writing.LARGE_IMPORT:
        sql.planned("VACUUM (ANALYZE) failed_geo_syncs")
    return ""
