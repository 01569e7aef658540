"""Gives imported jobs their places, each with a request for links that the sweep starts."""

from typing import Any

import orjson

from aroundu.core.files import Table
from aroundu.core.postgres import sql
from enrichment import links
from jobs.importing.columns import PLACE_FIELDS

_CHANGED = """
    SELECT job.id, job.hide_exact_location OR job.visibility = 'PRIVATE', {wanted}
    FROM changes incoming JOIN jobs job ON job.id = job_id
    WHERE batch = %(batch)s AND ({wanted}) IS DISTINCT FROM ({stored})
"""
# A trigger releases the request of the place that is replaced.
_ATTACH = """
    UPDATE jobs SET place = attached.place, place_request_id = coalesce(request_id, '')
    FROM jsonb_to_recordset(%s::jsonb) attached (job_id bigint, place jsonb, request_id text)
    WHERE id = job_id
"""


def attach(table: Table, *, batch: int, client_id: int) -> None:
    """Call it once the batch's jobs are written, as their hiding decides who shares a lookup."""
    changed = _CHANGED.format(
        wanted=", ".join(field.when_updated(table) for field in PLACE_FIELDS),
        stored=", ".join(field.stored for field in PLACE_FIELDS),
    )
    rows = sql.planned(changed, {"batch": batch})
    if not rows:
        return
    places = {job_id: _place(values) for job_id, _, *values in rows}
    request_ids = links.request_later(
        user_id=client_id,
        places={job_id: place for job_id, place in places.items() if place},
        private={job_id for job_id, is_hidden, *_ in rows if is_hidden},
    )
    attached = [
        {"job_id": job_id, "place": place or None, "request_id": request_ids.get(job_id)}
        for job_id, place in places.items()
    ]
    sql.planned(_ATTACH, [orjson.dumps(attached).decode()])


def _place(values: list[Any]) -> dict[str, Any]:
    place = {field.name: value for field, value in zip(PLACE_FIELDS, values, strict=True)}
    # A file with one of the two columns can empty only that one.
    if None in (place["latitude"], place["longitude"]):
        del place["latitude"], place["longitude"]
    return {name: value for name, value in place.items() if value is not None}
