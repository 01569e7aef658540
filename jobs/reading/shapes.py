"""The one shape of a job. The feed, a job's own page and the lists each add to it."""

from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from aroundu.core import clock
from aroundu.core.money import text
from jobs.models import Bid

Json = dict[str, Any]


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


def shape(job: Summary) -> Json:
    return {
        "id": job.id,
        "title": job.title,
        "status": job.status,
        "urgency": job.urgency,
        "price": money(job.price_amount, job.price_currency),
        "skills": [
            {"id": skill_id, "name": name}
            for skill_id, name in zip(job.skill_ids, job.skill_names, strict=True)
        ],
        "location": {"latitude": job.latitude, "longitude": job.longitude, "city": job.city},
        "bidCount": job.bid_count,
        "createdAt": clock.iso(job.created_at),
        "startsAt": job.starts_at and clock.iso(job.starts_at),
    }


def bid_summary(bid: Bid) -> Json:
    """A job's `myBid`. A bid's own shape adds to it."""
    return {
        "id": bid.pk,
        "status": bid.status,
        "price": money(bid.price_amount, bid.price_currency),
        "endedBecause": bid.ended_because or None,
        "jobChanged": bid.job_changed,
    }


def money(amount: Decimal | None, currency: str) -> Json | None:
    return None if amount is None else {"amount": text(amount, currency), "currency": currency}
