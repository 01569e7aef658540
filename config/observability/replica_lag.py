"""How far each replica is behind, asked on a connection of its own at each scrape."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psycopg

from aroundu.core.postgres import replicas
from aroundu.core.postgres.replicas import Position, Replica

_AGE_AND_START = f"""
    SELECT extract(epoch FROM now() - pg_last_xact_replay_timestamp())::float8,
           {replicas.STARTED}"""


class Lag(NamedTuple):
    bytes: int
    seconds: float


def lags(position: Position) -> dict[str, Lag | None]:
    """None for one that does not answer, or does not follow this primary, which is left out."""
    with ThreadPoolExecutor() as threads:
        found = threads.map(lambda replica: _lag(replica, position), replicas.configured())
        return {name: lag for each in found for name, lag in each.items()}


def _lag(replica: Replica, position: Position) -> dict[str, Lag | None]:
    try:
        with replica.connect() as session:
            behind = replicas.bytes_behind(session, position)
            [(seconds, started)] = session.execute(_AGE_AND_START)
    except psycopg.Error:
        return {replica.name: None}
    if behind is None:
        return {} if started == position.started else {replica.name: None}
    return {replica.name: Lag(behind, max(seconds or 0, 0)) if behind > 0 else Lag(0, 0)}
