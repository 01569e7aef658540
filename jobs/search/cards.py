"""A page's jobs, read whole once a plan has chosen them."""

from typing import Any, NamedTuple

from django.db.models import DateTimeField

from jobs.models import FeedJob, Job, JobStatus
from jobs.models.feed import column_of
from jobs.reading.shapes import Summary

_PROJECTED = {field.attname: field for field in FeedJob._meta.fields}
_FIELDS = {field.attname: field for field in Job._meta.fields} | _PROJECTED
_KNOWN = {"id": "e.job_id", "status": f"'{JobStatus.OPEN_FOR_BIDS}'"}

# What a card takes from the job's row `e` of feed_jobs.
ENTRY_COLUMNS = ", ".join(f"e.{name}" for name in Summary._fields if name in _PROJECTED)


def _column(name: str) -> str:
    column = _KNOWN.get(name) or column_of(name)
    # Django reads a time with a zone in Python, which takes as long as the rest of the row.
    return f"{column} AT TIME ZONE 'UTC'" if isinstance(_FIELDS[name], DateTimeField) else column


_SUMMARY_COLUMNS = ", ".join(map(_column, Summary._fields))
_SUMMARY_END = 1 + len(Summary._fields)


class Card(NamedTuple):
    distance_km: float | None
    job: Summary
    rank: int = 0  # Only in the order of relevance.


def select(entries: str, *, distance: str, order: str, extra_columns: str = "") -> str:
    """SQL for the cards of `entries`, a FROM list whose `e` has job_id and ENTRY_COLUMNS."""
    return f"SELECT {distance}, {_SUMMARY_COLUMNS}{extra_columns} FROM {entries} ORDER BY {order}"


def from_rows(rows: list[Any]) -> list[Card]:
    return [Card(row[0], Summary._make(row[1:_SUMMARY_END])) for row in rows]
