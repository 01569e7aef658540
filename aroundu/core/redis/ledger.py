"""Notices that Redis has gone back in time, or PostgreSQL has. ledger.lua is Redis's side.

A writer signs a ticket into Redis with its change, and then records the ticket in PostgreSQL as a
mark. A Redis that lacks a mark lacks that change. `jobs.geo.marks` is PostgreSQL's side.
"""

import re
from pathlib import Path
from typing import NamedTuple

LUA = Path(__file__).with_suffix(".lua")

# All the marks, as one line: "era lane:ticket lane:ticket".
Marks = str
NO_MARKS: Marks = ""
_LANE = re.compile(r" (\d+):(\d+)")


class Ticket(NamedTuple):
    marks: Marks
    lane: str
    number: str


# For a change whose loss could not make an answer wrong.
NO_TICKET = Ticket(NO_MARKS, "", "")


def covers(signed: Marks, marks: Marks) -> bool:
    """Whether a Redis that had signed this much held every change under these marks."""
    reached = dict(_LANE.findall(signed))
    return signed.partition(" ")[0] == marks.partition(" ")[0] and all(
        int(reached.get(lane, 0)) >= int(ticket) for lane, ticket in _LANE.findall(marks)
    )
