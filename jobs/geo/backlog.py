"""The changes that Redis may not have yet, as readers need them.

The backlog is the unresolved rows of failed_geo_syncs. The watermarks (marks) say how far syncs had
got in the same snapshot, so every committed change is either in a row or under a mark. A reader
asks here first, and gives Redis the marks. Or it asks Redis first, and then checks `was_followed`,
as a sync that landed between the two questions is in neither answer.
"""

from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from aroundu.core.geometry import Point
from aroundu.core.postgres import replicas, sql
from aroundu.core.redis import watermarks
from aroundu.core.redis.watermarks import Marks
from jobs.geo import marks

# With more rows than this, readers leave Redis alone.
LONG = 200

# Every reader would step over all the rows of an import that has not committed. So a large one
# holds this lock, and readers that cannot share it take the backlog for long without looking.
_FLOOD_LOCK = "hashtext('backlog flood'), 0"
_IS_CALM = f"pg_try_advisory_xact_lock_shared({_FLOOD_LOCK})"

# A function, as its settings keep the plan on the index however small the table was at first.
_UNRESOLVED = f"FROM unresolved_geo_syncs({LONG + 1})"
_FOR_FEED = f"""
    SELECT CASE WHEN is_calm THEN {marks.SQL} END,
           job_id, affects_feed, latitude, longitude, previous_latitude, previous_longitude
    FROM {_IS_CALM} is_calm
    LEFT JOIN LATERAL (SELECT * {_UNRESOLVED} WHERE is_calm OFFSET 0) backlog ON true
"""
# For a FROM list: one row, `unsynced`, or none if the backlog is long.
UNSYNCED = f"""
    {_IS_CALM} is_calm, LATERAL (
        SELECT {marks.SQL} AS marks,
               coalesce(array_agg(job_id) FILTER (WHERE affects_feed), '{{}}') AS job_ids
        {_UNRESOLVED} WHERE is_calm HAVING is_calm AND count(*) <= {LONG} OFFSET 0
    ) unsynced
"""

Answer = TypeVar("Answer")


class FeedBacklog(NamedTuple):
    job_ids: Collection[int]
    points: Collection[Point]  # Where those jobs are and were.
    marks: Marks


def on_replica_or_primary(read: Callable[[replicas.Source], Answer]) -> Answer:
    """As `replicas.read`, and asks the primary whether an import is flooding the backlog."""
    return replicas.read(read, extra=_IS_CALM)


def floods_a_replica(source: replicas.Source) -> bool:
    """A replica cannot see the flood's lock, so ask this before reading the backlog there."""
    return source.position is not None and not source.position.extra


def for_feed(source: replicas.Source = replicas.PRIMARY) -> FeedBacklog | None:
    """The jobs whose place in the feed has changed, or None if the backlog is long."""
    if floods_a_replica(source):
        return None
    rows = source.prepared(_FOR_FEED)
    if len(rows) > LONG or not rows[0][0]:
        return None
    job_ids, points = set(), []
    for _, job_id, affects_feed, *coordinates in rows:
        if affects_feed:
            job_ids.add(job_id)
            points += points_of(*coordinates)
    return FeedBacklog(job_ids, points, marks.as_on_the_primary(rows[0][0], source))


def was_followed(marks_read: Marks, source: replicas.Source, *, reached: Marks) -> bool:
    """Whether Redis's answer had every change that a later read of UNSYNCED does not list.

    Raises RedisUnavailable.
    """
    return watermarks.covers(reached, marks.as_on_the_primary(marks_read, source))


def warn_of_flood() -> None:
    """Holds until this transaction ends. It never waits and may fail, so repeat it each batch."""
    sql.planned(f"SELECT pg_try_advisory_xact_lock({_FLOOD_LOCK})")


def points_of(*coordinates: float | None) -> list[Point]:
    """The points among a row's pairs of latitude and longitude."""
    return [
        Point(latitude, longitude)
        for latitude, longitude in zip(coordinates[::2], coordinates[1::2], strict=True)
        if latitude is not None and longitude is not None
    ]
