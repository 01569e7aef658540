"""What any worker may see of a job. The feed, the map, a job's own page and the lists add to it."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, TypedDict

from aroundu.accounts.shapes import SkillJson, skill_json
from aroundu.core import clock
from aroundu.core.shapes import Double, Latitude, Longitude, MoneyJson, Time, about, money, one_of
from jobs.models import JobStatus, Urgency

# Read-only, so that any shape is one.
Json = Mapping[str, Any]

JobId = Annotated[int, about(example=42)]
Status = Annotated[str, one_of("JobStatus", JobStatus.values)]


class Summary(NamedTuple):
    """What any worker may see of a job. A plain tuple, as the feed makes one for each result."""

    latitude: float  # The public point.
    longitude: float
    city: str
    skill_ids: list[int]
    skill_names: list[str]
    # From here on, each is read from the field of Job that has its name.
    id: int
    title: str
    status: str
    urgency: str
    price_amount: Decimal
    price_currency: str
    bid_count: int
    created_at: datetime
    starts_at: datetime | None


JOB_FIELDS = Summary._fields[Summary._fields.index("id") :]


class SummaryJson(TypedDict):
    id: JobId
    title: Annotated[str, about(example="Fix a tap")]
    status: Status
    urgency: Annotated[str, one_of("UrgencyEnum", Urgency.values)]
    price: MoneyJson
    skills: list[SkillJson]
    bidCount: Annotated[int, about("Live bids.")]
    createdAt: Time
    startsAt: Time | None


def shape(job: Summary) -> SummaryJson:
    return {
        "id": job.id,
        "title": job.title,
        "status": job.status,
        "urgency": job.urgency,
        "price": money(job.price_amount, job.price_currency),
        "skills": [*map(skill_json, job.skill_ids, job.skill_names)],
        "bidCount": job.bid_count,
        "createdAt": clock.iso(job.created_at),
        "startsAt": clock.iso(job.starts_at),
    }


class FeedLocationJson(TypedDict):
    latitude: Latitude
    longitude: Longitude
    city: Annotated[str, about(example="Tel Aviv")]


class FeedJobJson(SummaryJson):
    location: FeedLocationJson
    distanceKm: Double | None
    popularityScore: int


def feed_job(job: Summary, distance_km: float | None) -> FeedJobJson:
    return {
        **shape(job),
        "location": {"latitude": job.latitude, "longitude": job.longitude, "city": job.city},
        "popularityScore": 3 * job.bid_count,
        "distanceKm": distance_km and round(distance_km, 2),
    }
