"""Hand-tuned PostGIS: prepared KNN queries, a side table for skills, no ORM, and orjson."""

from typing import Any

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from aroundu.core.postgres import sql
from benchmarks.feed.peers.common import PeerView, envelope
from jobs.search.orders import Sort

# A subquery, so that it is worked out once and not for each row.
_HERE = "(SELECT ST_MakePoint(%(longitude)s::float8, %(latitude)s::float8)::geography)"
_WITHIN = f"ST_DWithin(position, {_HERE}, %(metres)s::float8, false)"
_wanted = "unnest(%(skills)s::bigint[]) wanted"

_NEAREST = f"SELECT *, position <-> {_HERE} AS metres FROM peer_jobs ORDER BY metres"
_NEAREST_BY_SKILL = f"""
    SELECT DISTINCT found.* FROM {_wanted}, LATERAL (
        SELECT job_id AS id, position <-> {_HERE} AS metres FROM peer_job_skills
        WHERE skill_id = wanted ORDER BY metres LIMIT {{reach}}) found
    ORDER BY metres"""
_NEWEST = f"""
    SELECT *, position <-> {_HERE} AS metres FROM peer_jobs
    WHERE position <-> {_HERE} <= %(metres)s::float8
    ORDER BY created_at AT TIME ZONE 'UTC' DESC, id"""
_CARDS = """
    SELECT id, metres / 1000, title, urgency, price_amount::text, price_currency, skills_json,
           latitude, longitude, city, bid_count,
           to_char(created_at AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')
    FROM ({page}) page {join} WHERE metres <= %(metres)s::float8 {order}"""

_COUNT = f"SELECT count(*) FROM (SELECT FROM peer_jobs WHERE {_WITHIN} LIMIT 1001) matches"
_COUNT_BY_SKILL = f"""
    SELECT count(DISTINCT job_id) FROM {_wanted}, LATERAL (
        SELECT job_id FROM peer_job_skills WHERE skill_id = wanted AND {_WITHIN} LIMIT 1001
    ) found"""


class TunedView(PeerView):
    def get(self, request: Request) -> HttpResponse:
        wanted = self.wanted(request)
        query = wanted.asked
        values = {
            **query.origin._asdict(),
            "metres": query.radius_km * 1000,
            "skills": sql.id_array(query.skill_ids),
        }
        window = f"LIMIT {wanted.size + 1} OFFSET {wanted.offset}"
        if query.skill_ids:
            page = _NEAREST_BY_SKILL.format(reach=wanted.offset + wanted.size + 1)
            join, order = "JOIN peer_jobs USING (id)", "ORDER BY metres"
        else:
            page, join, order = _NEWEST if query.sort is Sort.CREATED else _NEAREST, "", ""
        rows = sql.prepared(_CARDS.format(page=f"{page} {window}", join=join, order=order), values)
        count = None
        if wanted.counted:
            [(count,)] = sql.prepared(_COUNT_BY_SKILL if query.skill_ids else _COUNT, values)
        body = envelope(request, wanted, "nearby", [_result(row) for row in rows], count)
        return HttpResponse(orjson.dumps(body), "application/json")


def _result(row: tuple[Any, ...]) -> dict[str, Any]:
    job_id, km, title, urgency, amount, currency, skills, latitude, longitude, city, bids, at = row
    return {
        "id": job_id,
        "title": title,
        "status": "OPEN_FOR_BIDS",
        "urgency": urgency,
        "price": {"amount": amount, "currency": currency},
        "skills": orjson.Fragment(skills),
        "location": {"latitude": latitude, "longitude": longitude, "city": city},
        "distanceKm": round(km, 2),
        "bidCount": bids,
        "popularityScore": 3 * bids,
        "createdAt": at,
    }
