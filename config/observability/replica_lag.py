"""How far each replica is behind, asked on a connection of its own at each scrape."""

from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import psycopg
from django.conf import settings
from django.db import Error as DatabaseError

from aroundu.core.postgres import replicas
from aroundu.core.postgres.replicas import Position

_LAG = f"""{replicas.PROGRESS},
    extract(epoch FROM now() - pg_last_xact_replay_timestamp())::float8, {replicas.STARTED}"""


class Lag(NamedTuple):
    bytes: int
    seconds: float


def lags(position: Position) -> dict[str, Lag | None]:
    """None for one that does not answer or does not follow the primary. The primary is left out."""
    with ThreadPoolExecutor() as threads:
        found = threads.map(lambda alias: _lag(alias, position), settings.DATABASE_REPLICAS)
        return {alias: lag for each in found for alias, lag in each.items()}


def _lag(alias: str, position: Position) -> dict[str, Lag | None]:
    try:
        with replicas.connect_apart(alias) as session:
            [(behind, seconds, started)] = session.execute(_LAG, position._asdict())
    except (DatabaseError, psycopg.Error):
        return {alias: None}
    if behind is None:
        return {} if started == position.started else {alias: None}
    return {alias: Lag(behind, max(seconds or 0, 0)) if behind > 0 else Lag(0, 0)}
