"""Counts all open jobs in each cell from the geo index, in a time that hardly grows with them."""

from collections.abc import Collection

from aroundu.core.geometry import Point
from aroundu.core.postgres import replicas, sql
from aroundu.core.redis import RedisUnavailable
from aroundu.core.redis.watermarks import Marks
from jobs.geo import backlog, cells, index
from jobs.search.map import postgres_engine
from jobs.search.map.grid import Block, Cell, Cluster
from jobs.search.query import Query

# The index holds every job nearer a pole at MAX_LATITUDE, so it is true only short of that.
_TRUE_LATITUDE = index.MAX_LATITUDE - 1e-5
_POSITIONS = "SELECT latitude, longitude FROM feed_jobs WHERE job_id = ANY (%s::bigint[])"


def clusters(query: Query, block: Block) -> dict[Cell, Cluster] | None:
    """Each is at one of its jobs. None if the index cannot be trusted."""
    blocked = query.blocked.job_ids if query.blocked else frozenset()
    if blocked is None:
        return None
    south, indexed, north = _parts(block)
    unsynced = backlog.for_feed(query.source) if indexed.rows else None
    if unsynced is None:
        return None
    found = _in_the_index(indexed, {*unsynced.job_ids, *blocked}, unsynced.marks)
    if found is None:
        return None
    # Redis may have these jobs where they are, where they were or not at all, so it left them out.
    for point in _positions(set(unsynced.job_ids) - blocked, query.source):
        if indexed.holds(cell := block.grid.cell_of(point)):
            cluster = found.get(cell) or Cluster(0, *point)
            found[cell] = cluster._replace(jobs=cluster.jobs + 1)
    for polar in (south, north):
        if polar.rows:
            found |= postgres_engine.clusters(query, polar)
    return found


def _parts(block: Block) -> list[Block]:
    """The rows that the index is true for, between those to their south and north."""
    start, stop = block.rows.start, block.rows.stop
    first = block.grid.cell_of(Point(-_TRUE_LATITUDE, 0))[0] + 1
    beyond = block.grid.cell_of(Point(_TRUE_LATITUDE, 0))[0]
    parts = (start, min(stop, first)), (max(start, first), min(stop, beyond))
    return [block._replace(rows=range(*rows)) for rows in (*parts, (max(start, beyond), stop))]


def _in_the_index(block: Block, without: set[int], marks: Marks) -> dict[Cell, Cluster] | None:
    scores, by_first = cells.ranges(block.rows, block.columns, *block.grid)
    try:
        counted = index.count_cells(sorted(by_first), scores, without=without, marks=marks)
    except RedisUnavailable:
        return None
    if counted is None:
        return None
    return {
        by_first[score - score % scores]: Cluster(jobs, *cells.point_of(score))
        for jobs, score in counted
    }


def _positions(job_ids: Collection[int], source: replicas.Source) -> list[Point]:
    rows = source.prepared(_POSITIONS, [sql.id_array(job_ids)]) if job_ids else []
    return [Point(*row) for row in rows]
