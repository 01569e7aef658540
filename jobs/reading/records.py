"""Jobs as they are cached: whole, the same for every viewer, and with nothing from other rows."""

from collections.abc import Callable
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet
from django.db.models.functions import JSONObject

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.api.fields import MAX_ID
from jobs import cache, rules
from jobs.models import Job
from jobs.services import deadlines

Json = dict[str, Any]


class Page(NamedTuple):
    results: list[Json]
    next_after: int | None


def one(job_id: int, *, now: datetime) -> Json:
    if job_id <= MAX_ID:
        jobs = Job.objects.filter(pk=job_id)
        if found := _up_to_date(lambda: cache.job_detail(job_id, lambda: _load(jobs, 1)), now):
            return found[0]
    raise rules.no_such("job")


def page_of(
    user: User, *, statuses: list[str], size: int, cursor: int | None, now: datetime
) -> Page:
    """A client's posted jobs, or a worker's assigned ones, newest first."""
    jobs = Job.objects.filter(client=user) if user.is_client else Job.objects.filter(worker=user)
    if statuses:
        jobs = jobs.filter(status__in=statuses)
    if cursor:
        jobs = jobs.filter(pk__lt=cursor)

    def read() -> list[Json]:
        if not user.is_client:
            return _load(jobs, size + 1)
        key = f"{','.join(sorted(set(statuses)))}:{size}:{cursor}"
        return cache.client_list(user.pk, key, lambda: _load(jobs, size + 1))

    found = _up_to_date(read, now)
    return Page(found[:size], found[size - 1]["id"] if len(found) > size else None)


def money(amount: Decimal | None, currency: str) -> Json | None:
    return None if amount is None else {"amount": f"{amount:.2f}", "currency": currency}


def _up_to_date(read: Callable[[], list[Json]], now: datetime) -> list[Json]:
    """Never show as open, or as awaiting, a job that the sweep has yet to reach."""
    records = read()
    overdue = [
        record["id"]
        for record in records
        if record["deadline"] and datetime.fromisoformat(record["deadline"]) <= now
    ]
    if not overdue:
        return records
    deadlines.settle(job_ids=overdue, now=now)
    return read()


def _load(jobs: QuerySet[Job], limit: int) -> list[Json]:
    skills = (
        Job.skills.through.objects.filter(job_id=OuterRef("pk"))
        .order_by("skill_id")
        .values(json=JSONObject(id="skill_id", name="skill__name"))
    )
    whole = jobs.select_related("location").annotate(skills_json=ArraySubquery(skills))
    return [_record(job, job.skills_json) for job in whole.order_by("-pk")[:limit]]


def _record(job: Job, skills: list[Json]) -> Json:
    address = job.location
    return {
        "id": job.pk,
        "clientId": job.client_id,
        "workerId": job.worker_id,
        "wasHired": job.was_hired,
        "deadline": job.deadline and clock.iso(job.deadline),
        "public": {
            "id": job.pk,
            "title": job.title,
            "description": job.description,
            "status": job.status,
            "urgency": job.urgency,
            "price": money(job.price_amount, job.price_currency),
            "skills": skills,
            "location": {**job.public_point._asdict(), "city": address.city},
            "hideExactLocation": job.hide_exact_location,
            "startsAt": job.starts_at and clock.iso(job.starts_at),
            "createdAt": clock.iso(job.created_at),
            "bidCount": job.bid_count,
        },
        "location": {**address.point._asdict(), "address": address.address, "city": address.city},
        "agreedPrice": money(job.agreed_amount, job.price_currency),
        "place": job.place,
        "requestId": job.place_request_id,
    }
