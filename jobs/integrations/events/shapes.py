"""An event as other systems get it: ids, states and prices, and nothing that a person wrote."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Annotated, Any, NamedTuple, NotRequired, TypedDict, cast

from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.core.shapes import MoneyJson, Time, about, growing, money
from jobs.integrations.events import positions, types
from jobs.integrations.models import EventBatch

ForOperators = Annotated[int, about("Only in types for operators.")]


class EventDataJson(TypedDict):
    jobId: int | None
    externalId: str | None
    status: Annotated[str | None, about("The job's, after the event.")]
    agreedPrice: MoneyJson | None
    bidId: int | None
    clientId: NotRequired[int]
    workerId: NotRequired[int | None]
    by: NotRequired[Annotated[str, about("CLIENT, WORKER, STAFF or SYSTEM.")]]
    price: NotRequired[Annotated[MoneyJson | None, about("The bid's, or the job's.")]]
    notificationId: NotRequired[ForOperators]
    reportId: NotRequired[ForOperators]
    decisionId: NotRequired[ForOperators]
    targetId: NotRequired[ForOperators]
    ground: NotRequired[Annotated[str, about("Only in types for operators.")]]
    userId: NotRequired[ForOperators]
    otherUserId: NotRequired[ForOperators]
    kind: NotRequired[Annotated[str, about("Only in types for operators.")]]


class EventJson(TypedDict):
    id: Annotated[str, about("Opaque.", example="evt_1778747400000001")]
    type: Annotated[str, growing(types.ACTIONS), about(example="job.completed")]
    timestamp: Time
    data: EventDataJson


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
          AND (action IN ('CONFIRMED', 'CHANGE_ACCEPTED') OR status = 'OPEN_FOR_BIDS')
        ORDER BY id DESC LIMIT 1
    ) agreed ON agreed.action IN ('CONFIRMED', 'CHANGE_ACCEPTED')
"""
_EXTERNAL_ID = """coalesce(
    (SELECT external_id FROM jobs WHERE id = {job}),
    (SELECT max(external_id) FROM job_events WHERE job_id = {job} AND external_id <> ''))
"""
_JOB_EVENTS = f"""
    SELECT NULL, event.id, created_at, job_id, {_EXTERNAL_ID.format(job="event.job_id")}, status,
           agreed.price_amount, agreed.price_currency, event.price_amount, event.price_currency,
           json_build_object('bidId', bid_id, 'workerId', worker_id, 'by', party)
    FROM job_events event {_AGREED} WHERE event.id = ANY (%s::bigint[])
"""
# With the job, if there is one, as its last event before the row left it.
_OTHER_ROWS = f"""
    SELECT '{{source}}', own.id, own.created_at, own.job_id,
           {_EXTERNAL_ID.format(job="own.job_id")},
           coalesce(event.status, (SELECT job_status FROM jobs WHERE id = own.job_id)),
           agreed.price_amount, agreed.price_currency,
           NULL::numeric, NULL, json_build_object({{fields}})
    FROM {{table}} own
    LEFT JOIN LATERAL (
        SELECT id, job_id, status FROM job_events
        WHERE job_id = own.job_id AND created_at < own.created_at + interval '1 millisecond'
        ORDER BY created_at DESC, id DESC LIMIT 1
    ) event ON true {_AGREED}
    WHERE own.id = ANY (%s::bigint[])
"""
_OF_A_DECISION = {
    "decisionId": "own.id",
    "userId": "subject_id",
    "kind": "kind",
    "targetId": "target_id",
    "ground": "ground",
}
# The events that are not in `job_events`: their table, and the column of each further field.
_OTHER_SOURCES = {
    types.NOTIFICATION_CREATED: (
        "notifications",
        {"bidId": "bid_id", "notificationId": "own.id", "userId": "user_id", "kind": "kind"},
    ),
    types.REPORT_CREATED: (
        "reports",
        {
            "reportId": "own.id",
            "userId": "reporter_id",
            "otherUserId": "accused_id",
            "kind": "kind",
        },
    ),
    types.BLOCK_CREATED: (
        "blocks",
        {"userId": "blocker_id", "otherUserId": "blocked_id"},
    ),
    **{
        action: (
            f"(SELECT id, job_id, subject_id, kind, target_id, ground, {time} AS created_at"
            f" FROM decisions WHERE {time} IS NOT NULL)",
            _OF_A_DECISION,
        )
        for action, time in [
            (types.DECISION_MADE, "created_at"),
            (types.DECISION_UNDONE, "undone_at"),
            (types.DECISION_APPEALED, "appealed_at"),
            (types.APPEAL_REJECTED, "appeal_decided_at"),
        ]
    },
}


def entries_of(batch: EventBatch) -> list[Entry]:
    assert batch.position
    first = batch.position - len(batch.row_ids) + 1
    return [
        Entry(position, batch.action, batch.client_id, row_id)
        for position, row_id in enumerate(batch.row_ids, first)
    ]


def with_events(entries: Sequence[Entry]) -> list[tuple[Entry, EventJson]]:
    """But for those whose row has since been pruned, or erased with its account."""
    ids = defaultdict(list)
    for entry in entries:
        ids[_source(entry)].append(entry.row_id)
    if not ids:
        return []
    found = sql.planned(" UNION ALL ".join(map(_select, ids)), [*map(sql.id_array, ids.values())])
    rows = {(source, pk): row for source, pk, *row in found}
    return [
        (entry, _shape(entry, *row))
        for entry in entries
        if (row := rows.get((_source(entry), entry.row_id)))
    ]


def _source(entry: Entry) -> str | None:
    return entry.action if entry.action in _OTHER_SOURCES else None


def _select(source: str | None) -> str:
    if source is None:
        return _JOB_EVENTS
    table, columns = _OTHER_SOURCES[source]
    fields = ", ".join(f"'{name}', {column}" for name, column in columns.items())
    return _OTHER_ROWS.format(source=source, table=table, fields=fields)


def _shape(entry: Entry, *row: Any) -> EventJson:
    created_at, job_id, external_id, status, amount, currency, *price, further = row
    data: EventDataJson = {
        "jobId": job_id,
        "externalId": external_id or None,
        "status": status,
        "agreedPrice": money(amount, currency),
        "bidId": None,
    }
    # A notice has no reporter, and may accuse nobody. Generated clients take no null for these.
    for name in ("userId", "otherUserId"):
        if further.get(name) is None:
            further.pop(name, None)
    data |= further
    if _source(entry) is None:
        client_id = cast(int, entry.client_id)  # Only the events for operators have none.
        data |= {"clientId": client_id, "price": money(*price)}
    return {
        "id": positions.event_id(entry.position),
        "type": types.type_of(entry.action),
        "timestamp": clock.iso(created_at),
        "data": data,
    }
