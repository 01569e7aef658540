"""A page's jobs, read whole once the search has chosen them."""

from typing import Any, NamedTuple

from django.db.models import DateTimeField

from aroundu.core import clock
from jobs.feed.query import Sort
from jobs.models import Job
from jobs.reading.shapes import JOB_FIELDS, Summary

# What a card takes from the job's row `e` of feed_jobs.
ENTRY_COLUMNS = "e.placed_by, e.latitude, e.longitude, e.skill_ids"


def _column(name: str) -> str:
    [field] = [field for field in Job._meta.fields if field.attname == name]
    # Django reads a time with a zone in Python, which takes as long as the rest of the row.
    in_utc = " AT TIME ZONE 'UTC'" if isinstance(field, DateTimeField) else ""
    return f'job."{field.column}"{in_utc}'


_JOB_COLUMNS = ", ".join(map(_column, JOB_FIELDS))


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
        }
        return (*keys[sort], job.id)


def select(entries: str, *, distance: str, order: str, extra_columns: str = "") -> str:
    """SQL for the cards of `entries`, a FROM list whose `e` has job_id and ENTRY_COLUMNS."""
    return f"""
        SELECT e.placed_by, {distance}, e.latitude, e.longitude,
               (SELECT city FROM addresses WHERE id = job.job_location_id), e.skill_ids,
               ARRAY(SELECT name FROM skills WHERE id = ANY (e.skill_ids) ORDER BY id),
               {_JOB_COLUMNS}{extra_columns}
        FROM {entries}, LATERAL (SELECT * FROM jobs WHERE id = e.job_id OFFSET 0) job
        ORDER BY {order}"""


def from_rows(rows: list[Any]) -> list[Card]:
    end = 2 + len(Summary._fields)
    return [Card(row[0], row[1], Summary._make(row[2:end])) for row in rows]
