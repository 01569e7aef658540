"""What the feed must answer, worked out the slow way from the jobs' own tables.

It shares no code with the product, so that a fault in one does not hide in the other.
"""

import math
import re
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from tests.support import forgiving

OPEN_JOBS = """
    SELECT job.id,
           CASE WHEN hide_exact_location THEN hidden_latitude ELSE latitude END,
           CASE WHEN hide_exact_location THEN hidden_longitude ELSE longitude END,
           ARRAY(SELECT skill_id FROM job_skills WHERE job_id = job.id),
           created_at, price_currency, price_amount, bid_count, urgency,
           title || ' ' || description, starts_at,
           ARRAY(SELECT name FROM job_skills JOIN skills ON skills.id = skill_id
                 WHERE job_id = job.id)
    FROM jobs job JOIN addresses address ON address.id = job_location_id
    WHERE job_status = 'OPEN_FOR_BIDS' ORDER BY job.id
"""


@dataclass(slots=True)
class OpenJob:
    id: int
    latitude: float
    longitude: float
    skill_ids: list
    created_at: datetime
    currency: str
    amount: Decimal
    bids: int
    urgency: str
    text: str
    starts_at: datetime | None
    skill_names: list

    @property
    def is_open_to_offers(self):
        return self.amount == 0

    @property
    def searched(self):
        return " ".join([self.text, *self.skill_names])


def open_jobs(connection):
    with connection.cursor() as cursor:
        cursor.execute(OPEN_JOBS)
        return [OpenJob(*row) for row in cursor.fetchall()]


def haversine(lat1, lon1, lat2, lon2):
    a = math.sin(math.radians(lat2 - lat1) / 2) ** 2 + (
        math.cos(math.radians(lat1))
        * math.cos(math.radians(lat2))
        * math.sin(math.radians(lon2 - lon1) / 2) ** 2
    )
    return 2 * 6371.0 * math.asin(math.sqrt(min(1, a)))


def expected_feed(jobs, parameters, worker_skill_ids=()):
    """The mode, and every result as (id, distance), for a request's parameters."""
    origin = None
    if "latitude" in parameters:
        origin = float(parameters["latitude"]), float(parameters["longitude"])
    skill_ids = {int(item) for item in str(parameters.get("skillIds", "")).split(",") if item}

    def measured(skill_ids):
        return [
            (job, haversine(*origin, job.latitude, job.longitude) if origin else None)
            for job in jobs
            if not (skill_ids and skill_ids.isdisjoint(job.skill_ids)) and _passes(job, parameters)
        ]

    mode, radius = "nearby", float(parameters.get("radius", 25))
    if "bbox" in parameters:
        box = [float(edge) for edge in parameters["bbox"].split(",")]
        matches = [(job, km) for job, km in measured(skill_ids) if is_in(box, job)]
    else:
        matches = [(job, km) for job, km in measured(skill_ids) if km <= radius] if origin else []
    falls_back = "false" if {"bbox", "search"} & parameters.keys() else "true"
    if not matches and parameters.get("fallback", falls_back) != "false":
        mode, matches = "skills", measured(skill_ids or set(worker_skill_ids))

    sort = parameters.get("sortBy", "distance")
    direction = parameters.get("sortDirection", "DESC" if "sortBy" in parameters else "ASC")
    if sort == "distance" and not origin:
        sort, direction = "createdAt", "DESC"
    # Python's sort is stable, so the least important key goes first.
    matches.sort(key=lambda match: match[0].id)
    matches.sort(key=_KEYS[sort], reverse=direction == "DESC")
    if sort == "price":
        matches.sort(key=lambda match: match[0].currency)
    if sort == "startsAt":
        matches.sort(key=lambda match: match[0].starts_at is None)
    return mode, [(job.id, km and round(km, 2)) for job, km in matches]


def matching(jobs, parameters):
    """The jobs that pass every filter, wherever they are."""
    skill_ids = {int(item) for item in str(parameters.get("skillIds", "")).split(",") if item}
    skilled = [job for job in jobs if not (skill_ids and skill_ids.isdisjoint(job.skill_ids))]
    return [job for job in skilled if _passes(job, parameters)]


def is_in(box, job):
    west, south, east, north = box
    sides = [(west, east)] if west <= east else [(west, 180), (-180, east)]
    return south <= job.latitude <= north and any(a <= job.longitude <= b for a, b in sides)


_KEYS = {
    "distance": lambda match: match[1],
    "createdAt": lambda match: match[0].created_at,
    "price": lambda match: match[0].amount,
    "popularity": lambda match: match[0].bids,
    "startsAt": lambda match: match[0].starts_at.timestamp() if match[0].starts_at else 0,
}


def _passes(job, parameters):
    return (
        ("q" not in parameters or _words(parameters["q"]) <= _words(job.text))
        and ("search" not in parameters or forgiving.finds(parameters["search"], job.searched))
        and ("urgency" not in parameters or job.urgency in parameters["urgency"].split(","))
        and parameters.get("currency", job.currency) == job.currency
        and not (job.is_open_to_offers and {"minPrice", "maxPrice"} & parameters.keys())
        and ("minPrice" not in parameters or job.amount >= Decimal(parameters["minPrice"]))
        and ("maxPrice" not in parameters or job.amount <= Decimal(parameters["maxPrice"]))
        and _starts_in_time(job, parameters.get("startsAfter"), parameters.get("startsBefore"))
    )


def _starts_in_time(job, after, before):
    if job.starts_at is None:
        return not (after or before)
    too_soon = after and job.starts_at < datetime.fromisoformat(after)
    return not (too_soon or (before and job.starts_at > datetime.fromisoformat(before)))


def _words(text):
    return set(re.findall(r"[^\W_]+", text.lower()))
