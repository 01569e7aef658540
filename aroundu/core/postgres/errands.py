"""Asks for the primary's position in a statement that a request runs there anyway.

A round trip of its own would nearly double what a replica's read costs the primary.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from aroundu.core.postgres import replicas, sql


@dataclass
class Errand:
    extra: str  # As for `replicas.read`.
    position: replicas.Position | None = None


_errand: ContextVar[Errand | None] = ContextVar("errand", default=None)


@contextmanager
def for_position(extra: str) -> Iterator[Errand]:
    """It gets its position if there are replicas, and the block calls `prepared`."""
    errand = Errand(extra)
    token = _errand.set(errand if replicas.configured() else None)
    try:
        yield errand
    finally:
        _errand.reset(token)


def prepared(statement: str, params: sql.Params) -> list[Any]:
    """As `sql.prepared`, for a SELECT of at most one row on the primary."""
    if not (errand := _errand.get()):
        return sql.prepared(statement, params)
    both = f"SELECT * FROM ({statement}) own, ({replicas.POSITION}, {errand.extra}) reached"
    rows, width = sql.prepared(both, params), len(replicas.Position._fields)
    if rows:
        errand.position = replicas.Position(*rows[0][-width:])
    return [row[:-width] for row in rows]
