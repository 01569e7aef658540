"""The changes that Redis may not have yet, as readers need them.

Ask here before asking Redis. The other way round, a sync could land between the two questions, and
its change would be in neither answer.
"""

from typing import NamedTuple

from aroundu.core import sql
from aroundu.core.geometry import Point

# With more rows than this, readers leave Redis alone.
LONG = 200

# The order makes the plan use the partial index, whose dead entries are skipped at no cost.
_UNRESOLVED = f"FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT {LONG + 1}"
_FOR_FEED = f"""
    SELECT job_id, affects_feed, latitude, longitude, previous_latitude, previous_longitude
    {_UNRESOLVED}
"""
_OF_CLIENT = f"""
    SELECT count(*) > {LONG} OR bool_or(%s::bigint = ANY (client_ids))
    FROM (SELECT client_ids {_UNRESOLVED}) backlog
"""
IS_EMPTY = (
    "(SELECT job_id FROM failed_geo_syncs WHERE NOT resolved ORDER BY job_id LIMIT 1) IS NULL"
)
_OF_JOB = "SELECT 1 FROM failed_geo_syncs WHERE job_id = %s::bigint AND NOT resolved LIMIT 1"


class FeedBacklog(NamedTuple):
    job_ids: set[int]
    points: list[Point]  # Where those jobs are and were.


def for_feed(*, was_empty: bool = False) -> FeedBacklog | None:
    """The jobs whose place in the feed has changed, or None if the backlog is long.

    `was_empty` is what IS_EMPTY gave earlier in this request. If true, it is the whole answer.
    """
    rows = [] if was_empty else sql.prepared(_FOR_FEED)
    if len(rows) > LONG:
        return None
    backlog = FeedBacklog(set(), [])
    for job_id, affects_feed, *coordinates in rows:
        if affects_feed:
            backlog.job_ids.add(job_id)
            backlog.points.extend(points_of(*coordinates))
    return backlog


def has_job(job_id: int) -> bool:
    return bool(sql.prepared(_OF_JOB, [job_id]))


def may_have_client(client_id: int) -> bool:
    return bool(sql.prepared(_OF_CLIENT, [client_id])[0][0])


def points_of(*coordinates: float | None) -> list[Point]:
    """The points among a row's pairs of latitude and longitude."""
    return [
        Point(latitude, longitude)
        for latitude, longitude in zip(coordinates[::2], coordinates[1::2], strict=True)
        if latitude is not None and longitude is not None
    ]
