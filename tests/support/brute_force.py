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
           title, description, starts_at, skill.names, skill.trades, skill.old_names,
           client_id, hide_exact_location
    FROM jobs job JOIN addresses address ON address.id = job_location_id, LATERAL (
        SELECT coalesce(array_agg(name ORDER BY skill_id), '{}') AS names,
               coalesce(array_agg(trade_id), '{}') AS trades,
               ARRAY(SELECT name FROM skills WHERE merged_into_id IN (
                   SELECT skill_id FROM job_skills WHERE job_id = job.id)) AS old_names
        FROM job_skills JOIN skills ON skills.id = skill_id WHERE job_id = job.id) skill
    WHERE job_status = 'OPEN_FOR_BIDS' AND visibility = 'PUBLIC' ORDER BY job.id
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
    title: str
    description: str
    starts_at: datetime | None
    skill_names: list
    trades: list
    old_skill_names: list
    client_id: int
    is_hidden: bool

    @property
    def is_open_to_offers(self):
        return self.amount == 0

    @property
    def text(self):
        return f"{self.title} {self.description}"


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


def without_blocked(jobs, *, job_ids, client_ids):
    return [
        job
        for job in jobs
        if job.id not in job_ids and (job.is_hidden or job.client_id not in client_ids)
    ]


def expected_feed(jobs, parameters, worker_skill_ids=()):
    """The mode, and every result as (id, distance), for a request's parameters."""
    origin = None
    if "latitude" in parameters:
        origin = float(parameters["latitude"]), float(parameters["longitude"])

    def km_to(job):
        return haversine(*origin, job.latitude, job.longitude) if origin else None

    if "bbox" in parameters:
        box = [float(edge) for edge in parameters["bbox"].split(",")]
        near = [job for job in jobs if is_in(box, job)]
    else:
        radius = float(parameters.get("radius", 25))
        near = [job for job in jobs if km_to(job) <= radius] if origin else []
    mode, found = "nearby", matching(near, parameters, guesses=needs_guesses(near, parameters))
    falls_back = "false" if {"bbox", "search"} & parameters.keys() else "true"
    if not found and parameters.get("fallback", falls_back) != "false":
        if not {"skillIds", "search", "trades"} & parameters.keys():
            parameters = {**parameters, "skillIds": ",".join(map(str, worker_skill_ids))}
        mode, found = "skills", matching(jobs, parameters, guesses=needs_guesses(jobs, parameters))
    matches = [(job, km_to(job)) for job in found]

    sort = parameters.get("sortBy", "distance")
    direction = parameters.get("sortDirection", "DESC" if "sortBy" in parameters else "ASC")
    by_relevance = {"DESC": 1, "ASC": -1}[direction] if sort == "relevance" else 0
    if by_relevance:
        sort, direction = "distance", "ASC"
    if sort == "distance" and not origin:
        sort, direction = "createdAt", "DESC"
    # Python's sort is stable, so the least important key goes first.
    matches.sort(key=lambda match: match[0].id)
    matches.sort(key=_KEYS[sort], reverse=direction == "DESC")
    if by_relevance:
        search = parameters["search"]
        matches.sort(
            key=lambda match: by_relevance * forgiving.rank(search, match[0], guesses=True)
        )
    if sort == "price":
        matches.sort(key=lambda match: match[0].currency)
    if sort == "startsAt":
        matches.sort(key=lambda match: match[0].starts_at is None)
    return mode, [(job.id, km and round(km, 2)) for job, km in matches]


def needs_guesses(jobs, parameters):
    """Whether none of these jobs surely matches, and some do by a guess."""
    is_in_vain = "search" in parameters and not matching(jobs, parameters)
    return is_in_vain and bool(matching(jobs, parameters, guesses=True))


def matching(jobs, parameters, *, guesses=False):
    """The jobs that pass every filter, wherever they are."""
    skill_ids = {int(item) for item in str(parameters.get("skillIds", "")).split(",") if item}
    skilled = [job for job in jobs if not (skill_ids and skill_ids.isdisjoint(job.skill_ids))]
    return [job for job in skilled if _passes(job, parameters, guesses)]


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


def _passes(job, parameters, guesses):
    search, since = parameters.get("search"), parameters.get("createdAfter")
    return (
        ("q" not in parameters or _words(parameters["q"]) <= _words(job.text))
        and (search is None or forgiving.rank(search, job, guesses=guesses) is not None)
        and ("trades" not in parameters or set(parameters["trades"].split(",")) & set(job.trades))
        and (since is None or job.created_at >= datetime.fromisoformat(since))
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
