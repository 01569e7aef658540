"""What any worker may see of a job. The feed, the map, a job's own page and the lists add to it."""

from collections.abc import Mapping
from datetime import datetime
from decimal import Decimal
from typing import Annotated, Any, NamedTuple, TypedDict

from aroundu.accounts.shapes import SkillJson, skill_json
from aroundu.core import clock
from aroundu.core.geometry import Point
from aroundu.core.shapes import Double, Latitude, Longitude, MoneyJson, Time, about, money, one_of
from aroundu.photos import links
from aroundu.photos.fields import Refs
from aroundu.photos.links import PhotoJson
from jobs.hiring.locations import trip_km
from jobs.models import JobStatus, Urgency, hours

# Read-only, so that any shape is one.
Json = Mapping[str, Any]

JobId = Annotated[int, about(example=42)]
Status = Annotated[str, one_of("JobStatus", JobStatus.values)]
HourlyRate = Annotated[MoneyJson | None, about("`price` over the job's `hours`, if it has both.")]
TripKm = Annotated[Double | None, about("From `location` to `destination`, as they are shown.")]


class Summary(NamedTuple):
    """What any worker may see of a job. A plain tuple, as the feed makes one for each result."""

    latitude: float  # The public point.
    longitude: float
    city: str
    destination_latitude: Any  # These three are None together.
    destination_longitude: Any
    destination_city: Any
    skill_ids: list[int]
    skill_names: list[str]
    # From here on, each is read from the field of Job that has its name.
    id: int
    title: str
    status: str
    urgency: str
    price_amount: Decimal
    price_currency: str
    hours: Decimal | None
    bid_count: int
    created_at: datetime
    starts_at: datetime | None
    photos: Refs


JOB_FIELDS = Summary._fields[Summary._fields.index("id") :]


class SummaryJson(TypedDict):
    id: JobId
    title: Annotated[str, about(example="Fix a tap")]
    status: Status
    urgency: Annotated[str, one_of("UrgencyEnum", Urgency.values)]
    price: MoneyJson
    openToOffers: Annotated[bool, about("The client named no amount, so `price` shows zero.")]
    hours: Annotated[Double | None, about("If it is paid by the hour. Prices are for this many.")]
    hourlyRate: HourlyRate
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
        "openToOffers": not job.price_amount,
        "hours": None if job.hours is None else float(job.hours),
        "hourlyRate": hourly_rate(job.price_amount, job.price_currency, job.hours),
        "skills": [*map(skill_json, job.skill_ids, job.skill_names)],
        "bidCount": job.bid_count,
        "createdAt": clock.iso(job.created_at),
        "startsAt": clock.iso(job.starts_at),
    }


def hourly_rate(amount: Decimal, currency: str, job_hours: Decimal | None) -> MoneyJson | None:
    return money(hours.rate(amount, currency, job_hours), currency) if job_hours else None


class FeedLocationJson(TypedDict):
    latitude: Latitude
    longitude: Longitude
    city: Annotated[str, about(example="Tel Aviv")]


class FeedJobJson(SummaryJson):
    location: FeedLocationJson
    destination: FeedLocationJson | None
    tripKm: TripKm
    distanceKm: Double | None
    popularityScore: int
    photos: list[PhotoJson]


def feed_job(job: Summary, distance_km: float | None) -> FeedJobJson:
    destination: FeedLocationJson | None = None
    trip = None
    if job.destination_city is not None:
        end = Point(job.destination_latitude, job.destination_longitude)
        destination = {"latitude": end[0], "longitude": end[1], "city": job.destination_city}
        trip = trip_km(Point(job.latitude, job.longitude), end)
    return {
        **shape(job),
        "location": {"latitude": job.latitude, "longitude": job.longitude, "city": job.city},
        "destination": destination,
        "tripKm": trip,
        "photos": links.shown(job.photos, offer=(job.id, 0)) if job.photos else [],
        "popularityScore": 3 * job.bid_count,
        "distanceKm": distance_km and round(distance_km, 2),
    }
