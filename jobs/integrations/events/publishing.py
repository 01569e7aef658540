"""Puts events in the feed's order.

A row's id is handed out before its commit, so a follower who went by ids would skip those of a slow
transaction. Instead a write adds batches with no position, and they get one after it has committed.
An open transaction's batches are not visible yet, so it holds up nothing.
"""

from datetime import datetime

from aroundu.core.postgres import locks, sql
from jobs.integrations.events import positions
from jobs.notifications import news

EVENTS_PER_BATCH = 100
BATCHES_PER_STEP = 5000
# Of one call, which a request may be waiting for. The next call goes on.
MOST_STEPS = 4

BATCHES = news.Part(f"""
    batch AS (
        INSERT INTO event_batches (action, client_id, row_ids)
        SELECT action, client_id, array_agg(row_id ORDER BY row_id) FROM (
            SELECT *, row_number() OVER (PARTITION BY action, client_id ORDER BY row_id) - 1 AS nth
            FROM news
        ) counted
        GROUP BY part, action, client_id, nth / {EVENTS_PER_BATCH} ORDER BY part, min(row_id)
        RETURNING id, action, client_id, row_ids
    )
""")
_FOR_OPERATORS = news.Part("", news="SELECT %(action)s::text, NULL::bigint, %(row_id)s::bigint")

# Sent as one message, so that it commits and frees the lock even if this process freezes. The
# UPDATE takes its snapshot once the lock is held, and so sees the last holder's positions.
_PUBLISH = f"""
    SELECT pg_advisory_xact_lock({locks.KEY});
    WITH published AS (
        UPDATE event_batches SET position = placed.events + greatest(
            (SELECT max(position) FROM event_batches), %s)
        FROM (
            SELECT id, sum(cardinality(row_ids)) OVER (ORDER BY id) AS events
            FROM event_batches WHERE position IS NULL ORDER BY id LIMIT %s
        ) placed
        WHERE event_batches.id = placed.id RETURNING 1
    )
    SELECT count(*) FROM published
"""


def add_for_operators(action: str, row_id: int) -> None:
    news.store([_FOR_OPERATORS], {"action": action, "row_id": row_id})


def publish(*, now: datetime) -> bool:
    """Give positions to what has been committed, outside any transaction. Is more left?"""
    values = ["publish events", positions.at(now), BATCHES_PER_STEP]
    for _ in range(MOST_STEPS):
        [(published,)] = sql.planned(_PUBLISH, values)
        if published < BATCHES_PER_STEP:
            return False
    return True
