"""An event as other systems get it: ids, states and prices, and nothing that a person wrote."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.integrations.events import positions
from aroundu.integrations.events.types import NOTIFICATION_CREATED, type_of
from aroundu.integrations.models import EventBatch
from jobs.reading.shapes import Json, money


class Entry(NamedTuple):
    position: int
    action: str
    client_id: int | None
    row_id: int


# A price is agreed from a job's confirmation until it is open again.
_AGREED = """
    LEFT JOIN LATERAL (
        SELECT action, price_amount, price_currency FROM job_events
        WHERE job_id = event.job_id AND id <= event.id
          AND (action = 'CONFIRMED' OR status = 'OPEN_FOR_BIDS')
        ORDER BY id DESC LIMIT 1
    ) agreed ON agreed.action = 'CONFIRMED'
"""
_EXTERNAL_ID = """coalesce(
    (SELECT external_id FROM jobs WHERE id = {job}),
    (SELECT max(external_id) FROM job_events WHERE job_id = {job}))
"""
_JOB_EVENTS = f"""
    SELECT event.id, created_at, job_id, {_EXTERNAL_ID.format(job="event.job_id")}, status,
           agreed.price_amount, agreed.price_currency,
           party, bid_id, worker_id, event.price_amount, event.price_currency
    FROM job_events event {_AGREED} WHERE event.id = ANY (%s::bigint[])
"""
# With the job as its last event before the notification left it.
_NOTIFICATIONS = f"""
    SELECT note.id, note.created_at, note.job_id, {_EXTERNAL_ID.format(job="note.job_id")},
           coalesce(event.status, (SELECT job_status FROM jobs WHERE id = note.job_id)),
           agreed.price_amount, agreed.price_currency, user_id, kind
    FROM notifications note
    LEFT JOIN LATERAL (
        SELECT id, job_id, status FROM job_events
        WHERE job_id = note.job_id AND created_at < note.created_at + interval '1 millisecond'
        ORDER BY id DESC LIMIT 1
    ) event ON true {_AGREED}
    WHERE note.id = ANY (%s::bigint[])
"""


def entries_of(batch: EventBatch) -> list[Entry]:
    assert batch.position
    first = batch.position - len(batch.row_ids) + 1
    return [
        Entry(position, batch.action, batch.client_id, row_id)
        for position, row_id in enumerate(batch.row_ids, first)
    ]


def with_events(entries: Sequence[Entry]) -> list[tuple[Entry, Json]]:
    """But for notifications that have since been pruned, or erased with their account."""
    of_notes = [entry.row_id for entry in entries if entry.action == NOTIFICATION_CREATED]
    of_jobs = [entry.row_id for entry in entries if entry.action != NOTIFICATION_CREATED]
    notes, changes = _rows(_NOTIFICATIONS, of_notes), _rows(_JOB_EVENTS, of_jobs)
    return [
        (entry, _shape(entry, *row))
        for entry in entries
        if (row := (notes if entry.action == NOTIFICATION_CREATED else changes).get(entry.row_id))
    ]


def _rows(statement: str, ids: list[int]) -> dict[int, Any]:
    return {pk: row for pk, *row in sql.planned(statement, [sql.id_array(ids)])} if ids else {}


def _shape(entry: Entry, *row: Any) -> Json:
    created_at, job_id, external_id, status, amount, currency, *own = row
    data = {
        "jobId": job_id,
        "externalId": external_id or None,
        "status": status,
        "agreedPrice": money(amount, currency),
    }
    if entry.action == NOTIFICATION_CREATED:
        user_id, kind = own
        data |= {"bidId": None, "notificationId": entry.row_id, "userId": user_id, "kind": kind}
    else:
        party, bid_id, worker_id, *price = own
        data |= {"bidId": bid_id, "clientId": entry.client_id, "workerId": worker_id}
        data |= {"by": party, "price": money(*price)}
    return {
        "id": positions.event_id(entry.position),
        "type": type_of(entry.action),
        "timestamp": clock.iso(created_at),
        "data": data,
    }
