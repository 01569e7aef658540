"""Jobs, bids and events as flat records, read a batch at a time with no transaction held."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any

from aroundu.core import clock, money
from aroundu.core.postgres import sql
from jobs.importing.columns import FIELDS, Field
from jobs.integrations.events import positions, publishing
from jobs.integrations.events.reading import Feed
from jobs.moderation import job_words
from jobs.reading.shapes import Json

BATCH_SIZE = 2000
# The row of a held or removed job has stand-ins, which an import would later write over its words.
_WITHHELD = """
    SELECT kept -> 'job' ->> '{name}' FROM decisions
    WHERE own.moderation <> '' AND kind = 'JOB' AND target_id = own.id AND undone_at IS NULL"""


def _time(column: str) -> str:
    return f"""to_char({column} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')"""


def _term(field: Field) -> str:
    column = field.read_from("own")
    if field.owner == "job" and field.name in job_words.MOVED:
        return f"coalesce(({_WITHHELD.format(name=field.name)}), {column})"
    return _time(column) if field.sql_type == "timestamptz" else column


_TERMS = {field.heading: _term(field) for field in FIELDS}
_OTHER_JOB_COLUMNS = {
    "id": "own.id",
    "externalId": "nullif(external_id, '')",
    "clientId": "client_id",
    "workerId": "(SELECT worker_id FROM hires WHERE id = hire_id)",
    "status": "job_status",
    "skills": """ARRAY(
        SELECT (SELECT name FROM skills WHERE id = skill_id) FROM job_skills
        WHERE job_id = own.id ORDER BY 1)""",
    "agreedPrice": "(SELECT amount FROM hires WHERE id = hire_id AND confirmed_at IS NOT NULL)",
    "hours": "hours::float8",
    "openToOffers": "price_amount = 0",
    "moderation": "nullif(own.moderation, '')",
    "bidCount": "bid_count",
    "completedAt": _time("completed_at"),
    "createdAt": _time("own.created_at"),
    "updatedAt": _time("own.updated_at"),
}
# Programs may read these by position, so any other column comes after them.
_FIRST_JOB_COLUMNS = (
    *("id", "externalId", "clientId", "workerId", "status", "title", "description", "skills"),
    *("urgency", "price", "agreedPrice", "currency", "latitude", "longitude", "address", "city"),
    *("hideExactLocation", "bidCount", "startsAt", "completedAt", "createdAt", "updatedAt"),
)
JOB_COLUMNS = dict.fromkeys(_FIRST_JOB_COLUMNS, "") | _TERMS | _OTHER_JOB_COLUMNS
BID_COLUMNS = {
    "id": "own.id",
    "jobId": "job_id",
    "externalId": "(SELECT nullif(external_id, '') FROM jobs WHERE id = job_id)",
    "workerId": "worker_id",
    "status": "status",
    "endedBecause": "nullif(ended_because, '')",
    "price": "price_amount",
    "currency": "price_currency",
    "message": "message",
    "createdAt": _time("created_at"),
    "updatedAt": _time("updated_at"),
}
EVENT_COLUMNS = [
    *("id", "type", "timestamp", "jobId", "externalId", "status", "bidId", "clientId", "workerId"),
    *("by", "price", "agreedPrice", "currency"),
    *("notificationId", "reportId", "userId", "otherUserId", "kind"),
]
_PRICES = ("price", "agreedPrice")

_BATCH = """
    SELECT {columns} FROM (
        SELECT * FROM {table} WHERE id > %s AND updated_at >= %s ORDER BY id LIMIT %s
    ) own {join} ORDER BY own.id
"""
# The LIMIT holds the planner to one lookup for each job, where it might read all addresses.
_ADDRESSES = """
    JOIN LATERAL (SELECT * FROM addresses WHERE id = job_location_id LIMIT 1) address ON true
    LEFT JOIN LATERAL (
        SELECT * FROM addresses WHERE id = destination_id LIMIT 1
    ) destination ON true
"""


def jobs(since: datetime | None) -> Iterator[Json]:
    return _records("jobs", JOB_COLUMNS, since, join=_ADDRESSES)


def bids(since: datetime | None) -> Iterator[Json]:
    return _records("bids", BID_COLUMNS, since)


def events(since: datetime | None, *, now: datetime) -> Iterator[Json]:
    """As the feed shows them."""
    while publishing.publish(now=now):
        pass
    # A position is never before its event's time, unless two machines' clocks differ.
    after = max(positions.oldest_kept(now), positions.at(since) - 3600 * 10**6 if since else 0)
    earliest = clock.iso(since) if since else ""
    found = Feed().events(after=after, at_a_time=BATCH_SIZE // 4)
    return (event for event in found if event["timestamp"] >= earliest)


def flat_event(event: Json) -> Json:
    record = event | event["data"]
    for name in _PRICES:
        if price := record.get(name):
            record |= {name: price["amount"], "currency": price["currency"]}
    return record


def _records(
    table: str, columns: dict[str, str], since: datetime | None, join: str = ""
) -> Iterator[Json]:
    statement = _BATCH.format(columns=", ".join(columns.values()), table=table, join=join)
    after = 0
    while rows := sql.planned(statement, [after, since or "-infinity", BATCH_SIZE]):
        for row in rows:
            record: dict[str, Any] = dict(zip(columns, row, strict=True))
            for name in _PRICES:
                if (amount := record.get(name)) is not None:
                    record[name] = money.text(amount, record["currency"])
            yield record
        after = rows[-1][0]
