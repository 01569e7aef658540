"""Drops old events from the feed. Jobs' history is not touched.

The last batch of each client and kind stays, emptied, to tell a follower who is behind it from one
whose feed has merely been quiet.
"""

from datetime import datetime

from aroundu.core.postgres import sql
from jobs.integrations.events import positions

BATCHES_PER_STEP = 5000

_PRUNE = """
    WITH old AS (
        SELECT id, action, client_id, position FROM event_batches
        WHERE position > %(after)s AND position < %(before)s AND row_ids <> '{}'
        ORDER BY position LIMIT %(limit)s
    ), last AS (
        SELECT DISTINCT ON (client_id, action) * FROM old ORDER BY client_id, action, position DESC
    ), emptied AS (
        UPDATE event_batches SET row_ids = '{}' WHERE id = ANY (ARRAY(SELECT id FROM last))
    ), deleted AS (
        DELETE FROM event_batches WHERE id = ANY (ARRAY(
            SELECT earlier.id FROM last, LATERAL (
                SELECT id FROM event_batches
                WHERE client_id = last.client_id AND action = last.action
                  AND position < last.position
                UNION ALL
                SELECT id FROM event_batches
                WHERE last.client_id IS NULL AND action = last.action AND position < last.position
            ) earlier))
    )
    SELECT max(position) FROM old
"""


def prune(*, now: datetime) -> None:
    bounds, after = {"before": positions.expired(now), "limit": BATCHES_PER_STEP}, 0
    while after is not None:
        [(after,)] = sql.planned(_PRUNE, {**bounds, "after": after})
