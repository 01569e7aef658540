"""What each worker has earned in a year, by quarter, for a report such as DAC7's."""

from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

from aroundu.core import money
from aroundu.core.postgres import sql

_FACTS = ("workerId", "name", "email", "year", "quarter", "currency", "jobs")
_SUMS = ("takings", "commission", "paidOut", "tips")
COLUMNS = (*_FACTS, *_SUMS)

# Card money counts when it moved, so a quarter that is over never changes.
_BY_QUARTER = """
    WITH item (worker_id, at, currency, jobs, takings, commission, paid_out, tips) AS (
        SELECT hire.worker_id, ended_at, hire.currency, 1,
               CASE WHEN payment.id IS NULL THEN amount ELSE 0 END, 0, 0, 0
        FROM hires hire LEFT JOIN payments payment ON hire_id = hire.id
        WHERE ending = 'COMPLETED' AND ended_at >= %(start)s AND ended_at < %(end)s
        UNION ALL
        SELECT worker_id, entry.created_at, currency, 0, amount,
               CASE WHEN kind = 'commission' THEN amount ELSE 0 END,
               CASE WHEN kind = 'paid_out' THEN amount ELSE 0 END,
               CASE WHEN is_tip THEN amount ELSE 0 END
        FROM ledger entry JOIN payments payment ON payment.id = payment_id
        WHERE kind IN ('paid_out', 'commission')
          AND entry.created_at >= %(start)s AND entry.created_at < %(end)s
    )
    SELECT users.id, name, CASE WHEN deleted_at IS NULL THEN email END, %(year)s,
           extract(quarter FROM at AT TIME ZONE 'UTC')::int AS quarter, currency, sum(jobs),
           sum(takings), sum(commission), sum(paid_out), sum(tips)
    FROM item JOIN users ON users.id = worker_id
    GROUP BY users.id, quarter, currency ORDER BY users.id, quarter, currency
"""


def by_quarter(year: int) -> Iterator[dict[str, Any]]:
    start, end = (datetime(each, 1, 1, tzinfo=UTC) for each in (year, year + 1))
    for row in sql.planned(_BY_QUARTER, {"year": year, "start": start, "end": end}):
        record = dict(zip(COLUMNS, row, strict=True))
        yield record | {name: money.text(record[name], record["currency"]) for name in _SUMS}
