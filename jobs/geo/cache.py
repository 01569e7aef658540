"""The job caches: every key, lifetime and eviction rule.

A job's entry is stamped with the version of its row, so no write has to evict it. A count is
evicted by a job's sync. Until that has worked the job has a backlog row, and readers bypass the
counts that it could have changed.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable
from math import floor
from typing import Any

from django.conf import settings
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

from aroundu.core.geometry import Box, Point
from aroundu.core.postgres import replicas, sql
from aroundu.core.redis import caching
from aroundu.core.redis.caching import Region
from aroundu.core.redis.watermarks import Advance
from jobs.geo import backlog, marks
from jobs.models import Job

DETAIL = Region("job:detail", ttl=30 * 60)
CLIENT_LIST = Region("job:client:list", ttl=10 * 60)
FEED = Region("job:worker:feed", ttl=5 * 60)

# A cached count depends on the squares that its area touches, in the finest of these grids that
# needs few enough. A change evicts its square in each grid. The last will do for the whole world.
_SQUARE_DEGREES = (1, 4, 20, 120)
_MOST_SQUARES = 20

# No other state of a job ever has it: triggers touch the row when its address or skills change.
_VERSION = f"concat({marks.ERA}, ' ', jobs.xmin, jobs.ctid)"

Loader = Callable[[], Any]


def job_detail(job_id: int, load: Loader) -> Any:
    """`load` must give the same to every viewer, and depend only on the job, address and skills."""
    rows = sql.prepared(f"SELECT {_VERSION} FROM jobs WHERE id = %s::bigint", [job_id])
    return DETAIL.fetch(job_id, load, version=(rows, _settings_shown())) if rows else load()


def client_list(
    client_id: int, page_key: str, page: QuerySet[Job], load: Callable[[list[int]], list[Any]]
) -> list[Any] | None:
    """What `load` gives for the ids of the page's jobs, or None if one has just been deleted."""
    versions = dict(page.values_list("pk", RawSQL(_VERSION, ())))
    found = CLIENT_LIST.fetch(
        f"{client_id}:{page_key}",
        lambda: load(list(versions)),
        version=(versions, _settings_shown()),
    )
    return found if len(found) == len(versions) else None


def feed_count(name: str, extent: Box, count: Loader, source: replicas.Source) -> tuple[Any, bool]:
    """What `count` gives, and whether it was cached.

    It may depend only on the places and skills of the open jobs inside `extent`.
    """
    squares, unsynced = _squares_under(extent), backlog.for_feed(source)
    if unsynced is None or not _squares_of(unsynced.points).isdisjoint(squares):
        return _bypass(FEED, count), False
    was_cached = True

    def refill() -> Any:
        nonlocal was_cached
        was_cached = False
        # A change that was evicted before the entry got its stamp must be in the entry.
        source.catch_up()
        return count()

    key = hashlib.blake2b(name.encode(), digest_size=16).hexdigest()
    return FEED.fetch(key, refill, scopes=squares, marks=unsynced.marks), was_cached


def evict(points: Collection[Point], advance: Advance) -> None:
    """Void the counts of the areas around these points. Raises RedisUnavailable."""
    caching.evict([*map(FEED.generation, _squares_of(points))], advance)


def _settings_shown() -> object:
    """A job's deadline depends on this."""
    return settings.JOB_LIFETIME_DAYS


def _bypass(region: Region, load: Loader) -> Any:
    region.count("bypass")
    return load()


def _squares_under(box: Box) -> list[str]:
    for size in _SQUARE_DEGREES:
        rows = range(floor(box.south) // size, floor(box.north) // size + 1)
        columns = range(floor(box.west) // size, floor(box.east) // size + 1)
        if len(rows) * len(columns) <= _MOST_SQUARES:
            break
    return [_square(size, row, column) for row in rows for column in columns]


def _squares_of(points: Iterable[Point]) -> set[str]:
    return {
        _square(size, floor(latitude) // size, floor(longitude) // size)
        for latitude, longitude in points
        for size in _SQUARE_DEGREES
    }


def _square(size: int, row: int, column: int) -> str:
    return f"{size}:{row}:{column % (360 // size)}"
