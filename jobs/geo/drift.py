"""Compares the index with PostgreSQL, both ways and a batch at a time. It changes nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from django.db.models.functions import Now

from aroundu.core.geometry import Point
from aroundu.core.postgres import sql
from jobs.geo import index
from jobs.geo.sync import BATCH_SIZE
from jobs.models import FailedGeoSync, SyncState

# Redis rounds a coordinate by up to 0.0000027 degrees.
TOLERANCE_DEGREES = 4e-6

_OPEN_JOBS = "SELECT job_id, latitude, longitude FROM feed_jobs"
_NEXT_OPEN_JOBS = f"{_OPEN_JOBS} WHERE job_id > %s ORDER BY job_id LIMIT {BATCH_SIZE}"
_NOT_OPEN = """
    SELECT id FROM unnest(%s::bigint[]) id
    WHERE NOT EXISTS (SELECT FROM feed_jobs WHERE job_id = id OFFSET 0)
"""


@dataclass
class Drift:
    """One batch's suspects. Beside live writes, some will be right by the time they are used."""

    open_jobs: int = 0
    missing: list[int] = field(default_factory=list)
    moved: list[int] = field(default_factory=list)
    stale: list[int] = field(default_factory=list)
    junk: list[bytes] = field(default_factory=list)  # Members that are no job's id.

    @property
    def job_ids(self) -> list[int]:
        return self.missing + self.moved + self.stale


def scan() -> Iterator[Drift]:
    """Raises RedisUnavailable."""
    for members in index.members(BATCH_SIZE):
        # Redis treats a batch size as a hint.
        for start in range(0, len(members), BATCH_SIZE):
            yield _compare_members(members[start : start + BATCH_SIZE])
    last_id = -(2**63)
    while jobs := sql.planned(_NEXT_OPEN_JOBS, [last_id]):
        yield _compare_jobs(jobs)
        last_id = jobs[-1][0]


def confirm(suspects: Drift) -> Drift:
    """Look again, leaving out jobs whose writer is syncing them at this moment."""
    if not suspects.job_ids:
        return suspects
    being_synced = FailedGeoSync.objects.in_state(SyncState.IN_FLIGHT).filter(
        job_id__in=suspects.job_ids, next_attempt_at__gt=Now()
    )
    job_ids = set(suspects.job_ids) - set(being_synced.values_list("job_id", flat=True))
    jobs = sql.planned(f"{_OPEN_JOBS} WHERE job_id = ANY (%s::bigint[])", [sql.id_array(job_ids)])
    drift = _compare_jobs(jobs) if jobs else Drift()
    if closed := sorted(job_ids - {job[0] for job in jobs}):
        drift.stale = [i for i, at in zip(closed, index.positions(closed), strict=True) if at]
    drift.open_jobs, drift.junk = suspects.open_jobs, suspects.junk
    return drift


def _compare_members(members: list[bytes]) -> Drift:
    drift, job_ids = Drift(), []
    for member in members:
        if member.isdigit() and len(member) < 19 and not member.startswith(b"0"):
            job_ids.append(int(member))
        else:
            drift.junk.append(member)
    drift.stale = [job_id for (job_id,) in sql.planned(_NOT_OPEN, [sql.id_array(job_ids)])]
    return drift


def _compare_jobs(jobs: list[tuple[int, float, float]]) -> Drift:
    drift = Drift(open_jobs=len(jobs))
    indexed = index.positions([job[0] for job in jobs])
    for (job_id, latitude, longitude), found in zip(jobs, indexed, strict=True):
        if found is None:
            drift.missing.append(job_id)
        elif not (
            _is_at(found, latitude, longitude)
            or _is_at(found, *index.storable(Point(latitude, longitude)))
        ):
            drift.moved.append(job_id)
    return drift


def _is_at(found: Point, latitude: float, longitude: float) -> bool:
    return (
        abs(found.latitude - latitude) < TOLERANCE_DEGREES
        and abs(found.longitude - longitude) < TOLERANCE_DEGREES
    )
