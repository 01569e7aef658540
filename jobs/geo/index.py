"""The Redis GEO set of open jobs. Every function may raise RedisUnavailable."""

import re
import secrets
from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple, cast

from django.conf import settings

from aroundu.core.geometry import Point, bounding_box, distance_km
from aroundu.core.redis import RedisUnavailable, Script, guard, store, watermarks
from aroundu.core.redis.watermarks import NO_ADVANCE, NO_MARKS, Advance, Marks
from jobs.geo import cells
from jobs.geo.marks import read as read_marks

KEY = "geo:jobs:open"
STATE_KEY = "geo:jobs:state"
MARKS_KEY = "geo:jobs:ledger"
_KEYS = (KEY, STATE_KEY, MARKS_KEY)

# Redis refuses points beyond 85.05112878 degrees, and loses those exactly on an edge.
MAX_LATITUDE = 85.05
MAX_LONGITUDE = 179.999999
# Its earth is 0.028% larger than ours, and it rounds positions by up to 0.4 m.
SCALE = 1.0003
ROUNDING_METRES = 1.0

# A member that is no id can only have been put there by hand.
_IDS = re.compile(rb"(\d{1,18}(,\d{1,18})*)?")

_LUA = Path(__file__).parent / "lua"
# Begins every script that is run by `ask`, and gives it `index_state()`.
TRUSTING = (watermarks.LUA, _LUA / "state.lua")
_WRITE = Script(watermarks.LUA, _LUA / "write.lua")
_NEAREST = Script(*TRUSTING, _LUA / "nearest.lua")
_COUNT_CELLS = Script(*TRUSTING, _LUA / "count_cells.lua")
_STATUS = Script(*TRUSTING, "return {index_state()}")
_BEGIN = Script(
    *TRUSTING,
    """
    for i, kind in ipairs({'zset', 'hash'}) do
      local found = redis.call('TYPE', KEYS[i]).ok
      if found ~= kind and found ~= 'none' then redis.call('UNLINK', KEYS[i], KEYS[2]) end
    end
    local state, size = index_state()
    if state ~= 'complete' then
      local epoch = ensure_epoch(KEYS[3], ARGV[#ARGV])
      redis.call('HSET', KEYS[2], 'epoch', epoch, 'members', size, 'building', ARGV[1])
    end
    """,
)
_FINISH = Script("""
    if redis.call('HGET', KEYS[2], 'building') == ARGV[1] then
      redis.call('HDEL', KEYS[2], 'building')
    end
""")


class State(StrEnum):
    """The feed uses the index only while it is complete."""

    COMPLETE = "complete"
    MISSING = "missing"  # Never built, flushed, lost, overwritten, or gone back in time.
    BUILDING = "building"
    EDITED = "edited"  # Something else has added or removed members.


class Status(NamedTuple):
    state: State
    size: int


class Candidates(NamedTuple):
    ids: str  # Comma-separated, ready for SQL.
    horizon_km: float  # Every indexed job this near is among them.
    at_least: int  # So many are in the circle, and probably more.
    reached: Marks  # The rest is true only if this covers PostgreSQL's marks.


class Declined(Enum):
    SPARSE = auto()  # Too few jobs are near, in an index too large to search widely.
    OTHERWISE = auto()


def ask(script: Script, marks: Marks, *arguments: Any) -> Any:
    with guard():
        return script(_KEYS, (*arguments, marks))


def status(marks: Marks | None = None) -> Status:
    """Unless it is given the marks, it reads them from PostgreSQL."""
    state, size = ask(_STATUS, read_marks() if marks is None else marks)
    return Status(State(state.decode()), size)


def storable(point: Point) -> Point:
    return Point(
        max(-MAX_LATITUDE, min(MAX_LATITUDE, point.latitude)),
        max(-MAX_LONGITUDE, min(MAX_LONGITUDE, point.longitude)),
    )


def write(
    *, add: Mapping[int, Point], remove: Collection[int | bytes], advance: Advance = NO_ADVANCE
) -> None:
    """Add and remove up to a thousand members. Once this returns or raises, it changes no more."""
    arguments: list[Any] = [len(remove), *remove]
    for job_id, point in add.items():
        latitude, longitude = storable(point)
        arguments += (longitude, latitude, job_id)
    with guard():
        # By Redis's own clock, which need not agree with ours.
        seconds, microseconds = store().time()
        deadline = int((seconds + settings.REDIS_TIMEOUT) * 1e6) + microseconds
        applied = _WRITE(_KEYS, [deadline, *advance, *arguments])
    if not applied:
        raise RedisUnavailable("The write reached Redis too late, and was dropped.")


def covers(centre: Point, radius_km: float) -> bool:
    """Redis searches reliably only away from the poles and the antimeridian."""
    box = bounding_box(centre, radius_km * SCALE + 0.01)
    return box.south > -80 and box.north < 80 and box.west > -179.9 and box.east < 179.9


def nearest(centre: Point, radius_km: float, count: int) -> Candidates | Declined:
    """At least the `count` nearest within the radius, unless PostgreSQL had better answer."""
    metres = radius_km * 1000 * SCALE + 2 * ROUNDING_METRES
    scores, firsts = cells.inside(centre, radius_km)
    search = centre.longitude, centre.latitude, metres, count
    answer = ask(_NEAREST, NO_MARKS, *search, scores, ",".join(map(str, firsts)))
    if answer == 0:
        return Declined.SPARSE
    if answer is None or not _IDS.fullmatch(answer[0]):
        return Declined.OTHERWISE
    ids, bound, at_least, reached = answer
    if isinstance(bound, list):
        reach_km = distance_km(centre, Point(float(bound[1]), float(bound[0])))
    else:
        reach_km = float(bound) / 1000 / SCALE
    horizon_km = reach_km - ROUNDING_METRES / 1000
    return Candidates(ids.decode(), horizon_km, at_least, reached.decode(errors="replace"))


def count_cells(
    firsts: Sequence[int], scores: int, *, without: Collection[int], marks: Marks
) -> list[tuple[int, int]] | None:
    """For each cell that has members, their number and one's score. None if it is not complete.

    A cell spans `scores` from its first, and `firsts` is in rising order.
    """
    answer = ask(_COUNT_CELLS, marks, scores, ",".join(map(str, firsts)), *without)
    # A score that is no geohash can only have been put there by hand.
    if answer is None or not _IDS.fullmatch(answer):
        return None
    numbers = list(map(int, answer.split(b","))) if answer else []
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def positions(job_ids: Sequence[int]) -> list[Point | None]:
    with guard():
        found: Any = store().geopos(KEY, *job_ids)
    return [pair and Point(pair[1], pair[0]) for pair in found]


def members(batch_size: int) -> Iterator[list[bytes]]:
    """Every member, in batches of about that size. A member may come twice."""
    cursor = 0
    while True:
        with guard():
            cursor, scored = store().zscan(KEY, cursor, count=batch_size, score_cast_func=bytes)
        if scored:
            yield [cast(bytes, member) for member, _ in scored]
        if not cursor:
            return


def begin_reconcile() -> str:
    """Returns a token that survives only if Redis keeps its data until `finish_reconcile`."""
    token = secrets.token_hex(8)
    ask(_BEGIN, read_marks(), token)
    return token


def finish_reconcile(token: str) -> None:
    with guard():
        _FINISH(_KEYS, [token])


def drop() -> None:
    with guard():
        store().unlink(KEY, STATE_KEY)
