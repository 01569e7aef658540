"""Makes Redis match PostgreSQL for given jobs. Every write to the index goes through here."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress

import psycopg
import structlog
from django.conf import settings
from django.db import OperationalError, transaction
from django.db.models import QuerySet
from prometheus_client import Counter

from aroundu.core import time_slice
from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from aroundu.core.redis import RedisRefused, RedisUnavailable
from jobs.geo import backlog, cache, index, marks
from jobs.models import FailedGeoSync
from jobs.models.geo import ERROR_LENGTH

log = structlog.get_logger(__name__)

SYNCS = Counter("aroundu_geo_syncs", "Jobs synced to the geo index, by outcome.", ["outcome"])

# One sync holds a lock for each job, and PostgreSQL has room for a few thousand in all.
BATCH_SIZE = 500
# How long to wait for another sync of the same job. If the wait ends, the backlog row remains.
REQUEST_WAIT_SECONDS = 0.3
BACKGROUND_WAIT_SECONDS = 30.0
SWEEP_SECONDS = 20

# In order of id, so that batches cannot deadlock. The commit need not be durable: if it is lost,
# the rows come back and the sync is repeated. The backlog's size swings too fast for statistics.
_EACH_JOB = """
    FROM (SELECT set_config('lock_timeout', %(wait)s, true),
                 set_config('synchronous_commit', 'off', true),
                 set_config('enable_seqscan', 'off', true) OFFSET 0) settings,
         unnest(%(job_ids)s::bigint[]) job_id
"""
_LOCK = f"SELECT count(pg_advisory_xact_lock(job_id)) {_EACH_JOB}"
_LOCK_THE_FREE = f"SELECT job_id, pg_try_advisory_xact_lock(job_id) {_EACH_JOB}"
_NOTE_ROWS = """
    SELECT id, job_id, client_ids, affects_feed,
           latitude, longitude, previous_latitude, previous_longitude
    FROM failed_geo_syncs WHERE job_id = ANY (%s::bigint[]) AND NOT resolved
"""
_POSITIONS = "SELECT job_id, latitude, longitude FROM feed_jobs WHERE job_id = ANY (%s::bigint[])"
_CLEAR_ROWS = """
    WITH never_failed AS (
        DELETE FROM failed_geo_syncs
        WHERE id = ANY (%(ids)s::bigint[]) AND last_error = '' AND retry_count = 0
    )
    UPDATE failed_geo_syncs SET resolved = true, resolved_at = now()
    WHERE id = ANY (%(ids)s::bigint[]) AND (last_error <> '' OR retry_count > 0)
"""
# The first failure is not a retry. Nor is a later one before the row is due, as when another
# write to the job, or a second sweeper, meets the same fault. A try by hand notes only its error.
_RECORD_FAILURE = """
    WITH attempt AS (
        SELECT id,
            retry_count + (NOT %(forced)s AND (last_error <> '' OR retry_count > 0))::int AS retries
        FROM failed_geo_syncs
        WHERE id = ANY (%(ids)s::bigint[])
          AND ((last_error = '' AND retry_count = 0)
               OR (next_attempt_at <= now() AND retry_count < cardinality(%(backoff)s::float8[]))
               OR %(forced)s)
    )
    UPDATE failed_geo_syncs failed SET
        retry_count = retries, last_error = %(error)s, redis_was_down = %(was_down)s,
        next_attempt_at = CASE WHEN %(forced)s THEN next_attempt_at ELSE clock_timestamp()
            + make_interval(secs => coalesce((%(backoff)s::float8[])[retries + 1], 0)) END
    FROM attempt WHERE failed.id = attempt.id
"""


class SyncFailed(Exception):
    """The jobs' backlog rows remain, and the feed allows for them."""


def sync(*job_ids: int) -> None:
    """After a commit: bring Redis up to date for these jobs, or leave that to the sweep."""
    ordered = sorted(job_ids)
    for start in range(0, len(ordered), BATCH_SIZE):
        try:
            sync_batch(ordered[start : start + BATCH_SIZE], wait=REQUEST_WAIT_SECONDS)
        except SyncFailed:
            return


def sync_batch(
    job_ids: Collection[int], *, wait: float = BACKGROUND_WAIT_SECONDS, forced: bool = False
) -> None:
    """Sync up to BATCH_SIZE jobs, or raise SyncFailed.

    With no `wait`, jobs that are in other hands are left out. `forced` is a try by hand, which
    uses up no retry. It refuses to run inside a transaction, which might yet be rolled back.
    """
    failure = None
    try:
        with transaction.atomic(durable=True):
            if not (job_ids := _lock(job_ids, wait)):
                return
            ids = sql.id_array(job_ids)
            # Rows first: a change that commits after this keeps its row, and gets its own sync.
            rows = sql.planned(_NOTE_ROWS, [ids])
            row_ids = sql.id_array(row[0] for row in rows)
            try:
                _write_to_redis(job_ids, sql.planned(_POSITIONS, [ids]), rows)
            except RedisUnavailable as error:
                failure = error
                _record_failure(row_ids, error, forced)
            else:
                if rows:
                    sql.planned(_CLEAR_ROWS, {"ids": row_ids})
    except OperationalError as error:
        if not isinstance(error.__cause__, psycopg.errors.LockNotAvailable):
            raise
        SYNCS.labels("busy").inc(len(job_ids))
        raise SyncFailed("Another sync did not finish in time.") from error
    SYNCS.labels("failed" if failure else "ok").inc(len(job_ids))
    if failure:
        log.warning("geo_sync_failed", job_ids=sorted(job_ids)[:10], error=str(failure))
        raise SyncFailed(str(failure)) from failure


def _lock(job_ids: Collection[int], wait: float) -> list[int]:
    ordered = sorted(job_ids)
    params = {"job_ids": sql.id_array(ordered), "wait": f"{int(wait * 1000)}ms"}
    if not wait:
        return [job_id for job_id, locked in sql.prepared(_LOCK_THE_FREE, params) if locked]
    sql.prepared(_LOCK, params)
    return ordered


def _write_to_redis(job_ids: Collection[int], open_jobs: list[tuple], rows: list[tuple]) -> None:
    positions = {job_id: Point(latitude, longitude) for job_id, latitude, longitude in open_jobs}
    closed = [job_id for job_id in job_ids if job_id not in positions]
    advance = marks.next_advance()
    index.write(add=positions, remove=closed, advance=advance)

    changed_jobs, clients, points = set(), set(), []
    for _, job_id, client_ids, affects_feed, *coordinates in rows:
        changed_jobs.add(job_id)
        clients.update(client_ids)
        if affects_feed:
            points += backlog.points_of(*coordinates)
    # A job with no row is being mended, and feeds cached meanwhile may lack it.
    points += [point for job_id, point in positions.items() if job_id not in changed_jobs]
    cache.evict(job_ids=changed_jobs, client_ids=clients, points=points, advance=advance)
    marks.record(advance)


def _record_failure(row_ids: str, error: RedisUnavailable, forced: bool) -> None:
    sql.planned(
        _RECORD_FAILURE,
        {
            "ids": row_ids,
            "error": str(error)[:ERROR_LENGTH],
            "was_down": not isinstance(error, RedisRefused),
            "backoff": [float(seconds) for seconds in settings.GEO_SYNC_BACKOFF],
            "forced": forced,
        },
    )


def retry_due() -> None:
    """The sweep: sync the jobs whose rows are due. Sweeps that run at once share the work."""
    batches = _batches(FailedGeoSync.objects.due())

    def sync_next() -> bool:
        if job_ids := next(batches, None):
            with suppress(SyncFailed):
                sync_batch(job_ids, wait=0)
        return bool(job_ids)

    time_slice.repeat(sync_next, seconds=SWEEP_SECONDS)


def drain(on_progress: Callable[[int], object] = lambda jobs: None) -> None:
    """Sync every job that has a row, due or not, in one pass. Raises SyncFailed."""
    for job_ids in _batches(FailedGeoSync.objects.unresolved()):
        sync_batch(job_ids)
        on_progress(len(job_ids))


def _batches(rows: QuerySet[FailedGeoSync]) -> Iterator[set[int]]:
    waiting = rows.order_by("job_id").values_list("job_id", flat=True)
    job_ids = set(waiting[:BATCH_SIZE])
    while job_ids:
        yield job_ids
        job_ids = set(waiting.filter(job_id__gt=max(job_ids))[:BATCH_SIZE])
