"""The job caches: every key, lifetime and eviction rule.

Evictions are part of a job's sync. Until that has worked the job has a backlog row, and readers
bypass the entries that it could have changed.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable
from math import floor
from typing import Any

from django.conf import settings

from aroundu.core.geometry import Box, Point
from aroundu.core.postgres import replicas
from aroundu.core.redis import caching
from aroundu.core.redis.caching import Region
from aroundu.core.redis.watermarks import Advance
from jobs.geo import backlog

DETAIL = Region("job:detail", ttl=30 * 60)
CLIENT_LIST = Region("job:client:list", ttl=10 * 60)
FEED = Region("job:worker:feed", ttl=5 * 60)

# A cached count depends on the squares that its area touches, in the finest of these grids that
# needs few enough. A change evicts its square in each grid. The last will do for the whole world.
_SQUARE_DEGREES = (1, 4, 20, 120)
_MOST_SQUARES = 20

Loader = Callable[[], Any]


def job_detail(job_id: int, load: Loader) -> Any:
    """`load` must give the same to every viewer, and depend only on the job, address and skills."""
    if not (marks := backlog.marks_for_job(job_id)):
        return _bypass(DETAIL, load)
    return DETAIL.fetch(job_id, load, scopes=[job_id], version=_settings_shown(), marks=marks)


def client_list(client_id: int, page_key: str, load: Loader) -> Any:
    if not (marks := backlog.marks_for_client(client_id)):
        return _bypass(CLIENT_LIST, load)
    return CLIENT_LIST.fetch(
        f"{client_id}:{page_key}", load, scopes=[client_id], version=_settings_shown(), marks=marks
    )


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


def evict(
    *,
    job_ids: Iterable[int],
    client_ids: Iterable[int],
    points: Collection[Point],
    advance: Advance,
) -> None:
    """Raises RedisUnavailable."""
    caching.evict(
        [
            *map(DETAIL.generation, job_ids),
            *map(CLIENT_LIST.generation, client_ids),
            *map(FEED.generation, _squares_of(points)),
        ],
        advance,
    )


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
