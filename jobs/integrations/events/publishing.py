"""Puts events in the feed's order.

A row's id is handed out before its commit, so a follower who went by ids would skip those of a slow
transaction. Instead a write adds batches with no position, and they get one after it has committed.
An open transaction's batches are not visible yet, so it holds up nothing.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from datetime import datetime

from aroundu.core.postgres import locks, sql
from jobs.hiring.events import Recorded
from jobs.integrations.events import positions
from jobs.integrations.models import EventBatch

EVENTS_PER_BATCH = 100
BATCHES_PER_STEP = 5000
# Of one call, which a request may be waiting for. The next call goes on.
MOST_STEPS = 4

# Each is called with the new batches, in the transaction that adds them.
on_add: list[Callable[[list[EventBatch]], None]] = []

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


def add_job_events(events: list[Recorded]) -> None:
    _add((event.action, event.client_id, event.id) for event in events)


def add_for_operators(action: str, ids: list[int]) -> None:
    _add((action, None, pk) for pk in ids)


def publish(*, now: datetime) -> bool:
    """Give positions to what has been committed, outside any transaction. Is more left?"""
    values = ["publish events", positions.at(now), BATCHES_PER_STEP]
    for _ in range(MOST_STEPS):
        [(published,)] = sql.planned(_PUBLISH, values)
        if published < BATCHES_PER_STEP:
            return False
    return True


def _add(events: Iterable[tuple[str, int | None, int]]) -> None:
    alike = defaultdict(list)
    for action, client_id, row_id in events:
        alike[action, client_id].append(row_id)
    batches = EventBatch.objects.bulk_create(
        EventBatch(action=action, client_id=client_id, row_ids=ids[at : at + EVENTS_PER_BATCH])
        for (action, client_id), ids in alike.items()
        for at in range(0, len(ids), EVENTS_PER_BATCH)
    )
    for listener in on_add:
        listener(batches)
