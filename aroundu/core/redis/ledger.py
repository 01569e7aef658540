"""Notices that Redis has gone back in time, or PostgreSQL has. ledger.lua is Redis's side.

A writer signs a ticket into Redis with its change, and then records the ticket in PostgreSQL as a
mark. A Redis that lacks a mark lacks that change. `jobs.geo.marks` is PostgreSQL's side.
"""

from pathlib import Path
from typing import NamedTuple

LUA = Path(__file__).with_suffix(".lua")

# All the marks, as one line. They must be read before Redis is asked.
Marks = str
NO_MARKS: Marks = ""


class Ticket(NamedTuple):
    marks: Marks
    lane: str
    number: str


# For a change whose loss could not make an answer wrong.
NO_TICKET = Ticket(NO_MARKS, "", "")
