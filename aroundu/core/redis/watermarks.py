"""Notices that Redis has gone back in time, or that PostgreSQL has.

A sync raises a watermark in Redis together with its change, and then records the same watermark in
PostgreSQL. A Redis whose watermark is lower than PostgreSQL's has lost a change. watermarks.lua
has that rule, and `jobs.geo.marks` is PostgreSQL's side.
"""

from pathlib import Path
from typing import NamedTuple

from aroundu.core.redis import Script, guard

LUA = Path(__file__).with_suffix(".lua")

# All the watermarks as one line, in order of shard: "era shard:level shard:level".
Marks = str
NO_MARKS: Marks = ""

_COVERS = Script(LUA, "return covers(ARGV[1], ARGV[2])")


class Advance(NamedTuple):
    """Raises one shard's watermark to a level, once Redis is seen to have reached `marks`."""

    marks: Marks
    shard: str
    level: str


# For a change whose loss could not make an answer wrong.
NO_ADVANCE = Advance(NO_MARKS, "", "")


def covers(reached: Marks, marks: Marks) -> bool:
    """Whether a Redis that had come this far held every change under `marks`.

    The two are equal unless a sync is under way. Raises RedisUnavailable.
    """
    if reached == marks:
        return True
    with guard():
        return bool(_COVERS([], [reached, marks]))
