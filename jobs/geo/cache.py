"""The job caches: every key, lifetime and eviction rule.

Evictions are part of a job's sync. Until that has worked the job has a backlog row, and readers
bypass the entries that it could have changed.
"""

import hashlib
from collections.abc import Callable, Collection, Iterable
from functools import lru_cache
from math import floor
from typing import Any

import orjson
from django.conf import settings

from aroundu.core.geometry import Bounds, Box, Point, bounding_box, distance_km
from aroundu.core.redis import caching
from aroundu.core.redis.caching import Region
from aroundu.core.redis.doorkeeper import Doorkeeper
from aroundu.core.redis.ledger import Marks, Ticket
from jobs.geo import backlog

DETAIL = Region("job:detail", ttl=30 * 60)
CLIENT_LIST = Region("job:client:list", ttl=10 * 60)
FEED = Region("job:worker:feed", ttl=5 * 60)
# Phones on the move ask from a new point each time. Storing all of those pages would cost two
# round trips each, and fill Redis, for no hit.
FEED_DOOR = Doorkeeper(per_second=10, at_once=300, remembers=50_000)

# A cached feed depends on the squares that its area touches, in the finest of these grids that
# needs few enough. A change evicts its square in each grid. Sizes are in eighths of a degree.
_UNITS_PER_DEGREE = 8
_SQUARE_SIZES = (1, 2, 8, 32)
_MAX_SQUARES = 20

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


def feed_page(centre: Point, radius_km: float, details: object, load: Loader) -> Any:
    def holds(point: Point) -> bool:
        return distance_km(centre, point) <= radius_km + 0.001

    return _page([*centre, radius_km, details], bounding_box(centre, radius_km), holds, load)


def box_page(box: Bounds, details: object, load: Loader) -> Any:
    unwrapped = Box(box.south, box.north, box.west, box.east + 360 * box.crosses_antimeridian)
    return _page([*box, details], unwrapped, box.holds, load)


def _page(search: object, around: Box, holds: Callable[[Point], bool], load: Loader) -> Any:
    asked = orjson.dumps(search)
    if not FEED_DOOR.admits(asked):
        return _bypass(FEED, load)
    squares = _squares_under(*map(_unit, around))
    if not squares:
        return _bypass(FEED, load)

    def ask_marks() -> Marks | None:
        unsynced = backlog.for_feed()
        if unsynced is None or any(map(holds, unsynced.points)):
            return None
        return unsynced.marks

    key = hashlib.blake2b(asked, digest_size=16).hexdigest()
    return FEED.fetch(key, load, scopes=squares, ask_marks=ask_marks)


def evict(
    *, job_ids: Iterable[int], client_ids: Iterable[int], points: Collection[Point], ticket: Ticket
) -> None:
    """Raises RedisUnavailable."""
    units = {(_unit(point.latitude), _unit(point.longitude)) for point in points}
    squares = {
        _square(size, row // size, column // size)
        for row, column in units
        for size in _SQUARE_SIZES
    }
    caching.evict(
        [
            *map(DETAIL.generation, job_ids),
            *map(CLIENT_LIST.generation, client_ids),
            *map(FEED.generation, squares),
        ],
        ticket,
    )


def _settings_shown() -> object:
    """A job's deadline depends on this."""
    return settings.JOB_LIFETIME_DAYS


def _bypass(region: Region, load: Loader) -> Any:
    region.count("bypass")
    return load()


@lru_cache(maxsize=4096)
def _squares_under(south: int, north: int, west: int, east: int) -> list[str]:
    for size in _SQUARE_SIZES:
        rows = range(south // size, north // size + 1)
        columns = range(west // size, east // size + 1)
        if len(rows) * len(columns) <= _MAX_SQUARES:
            return [_square(size, row, column) for row in rows for column in columns]
    return []


def _unit(degrees: float) -> int:
    return floor(degrees * _UNITS_PER_DEGREE)


def _square(size: int, row: int, column: int) -> str:
    return f"{size}:{row}:{column % (360 * _UNITS_PER_DEGREE // size)}"
