"""A page's jobs, read whole once the search has chosen them."""

from typing import Any, NamedTuple

from django.db.models import DateTimeField

from aroundu.core import clock
from jobs.models import FeedJob, Job, JobStatus
from jobs.reading.shapes import Summary
from jobs.search.feed.query import Sort

_PROJECTED = {field.attname: field for field in FeedJob._meta.fields}
_FIELDS = {field.attname: field for field in Job._meta.fields} | _PROJECTED
_KNOWN = {"id": "e.job_id", "status": f"'{JobStatus.OPEN_FOR_BIDS}'"}

# What a card takes from the job's row `e` of feed_jobs.
ENTRY_COLUMNS = ", ".join(
    f"e.{name}" for name in ("placed_by", *Summary._fields) if name in _PROJECTED
)


def _column(name: str) -> str:
    """A field that feed_jobs lacks is read from the job, so a new one needs no backfill."""
    field = _FIELDS[name]
    of_job = f'(SELECT "{field.column}" FROM jobs WHERE id = e.job_id)'
    column = f"e.{name}" if name in _PROJECTED else _KNOWN.get(name, of_job)
    # Django reads a time with a zone in Python, which takes as long as the rest of the row.
    return f"{column} AT TIME ZONE 'UTC'" if isinstance(field, DateTimeField) else column


_SUMMARY_COLUMNS = ", ".join(map(_column, Summary._fields))


class Card(NamedTuple):
    placed_by: int
    distance_km: float | None
    job: Summary

    def sort_key(self, sort: Sort) -> tuple[Any, ...]:
        job = self.job
        keys: dict[Sort, list[Any]] = {
            Sort.DISTANCE: [self.distance_km],
            Sort.CREATED: [clock.iso(job.created_at)],
            Sort.PRICE: [job.price_currency, str(job.price_amount)],
            Sort.POPULARITY: [job.bid_count],
            Sort.START: [False, clock.iso(job.starts_at)] if job.starts_at else [True, "epoch"],
        }
        return (*keys[sort], job.id)


def select(entries: str, *, distance: str, order: str, extra_columns: str = "") -> str:
    """SQL for the cards of `entries`, a FROM list whose `e` has job_id and ENTRY_COLUMNS."""
    return f"""
        SELECT e.placed_by, {distance}, {_SUMMARY_COLUMNS}{extra_columns}
        FROM {entries} ORDER BY {order}"""


def from_rows(rows: list[Any]) -> list[Card]:
    end = 2 + len(Summary._fields)
    return [Card(row[0], row[1], Summary._make(row[2:end])) for row in rows]
