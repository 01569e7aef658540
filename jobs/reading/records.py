"""Jobs as they are cached: whole, the same for every viewer, and with nothing from other rows."""

from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.api.fields import MAX_ID
from jobs.geo import cache
from jobs.hiring import deadlines, rules
from jobs.models import Job
from jobs.reading.shapes import JOB_FIELDS, Json, Summary, money, shape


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
    user: User,
    *,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
    cached: bool = True,
) -> Page:
    """A client's posted jobs, or a worker's assigned ones, newest first."""
    jobs = Job.objects.filter(client=user) if user.is_client else Job.objects.filter(worker=user)
    if statuses:
        jobs = jobs.filter(status__in=statuses)
    if cursor:
        jobs = jobs.filter(pk__lt=cursor)

    def read() -> list[Json]:
        if not (cached and user.is_client):
            return _load(jobs, size + 1)
        # With the version, a later holder of this id after a restore has other keys.
        key = f"{user.token_version}:{','.join(sorted(set(statuses)))}:{size}:{cursor}"
        return cache.client_list(user.pk, key, lambda: _load(jobs, size + 1))

    found = _up_to_date(read, now)
    return Page(found[:size], found[size - 1]["id"] if len(found) > size else None)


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
    skills = Job.skills.through.objects.filter(job_id=OuterRef("pk")).order_by("skill_id")
    whole = jobs.select_related("location").annotate(
        skill_ids=ArraySubquery(skills.values("skill_id")),
        skill_names=ArraySubquery(skills.values("skill__name")),
    )
    return [_record(job, job.skill_ids, job.skill_names) for job in whole.order_by("-pk")[:limit]]


def _record(job: Job, skill_ids: list[int], skill_names: list[str]) -> Json:
    address = job.location
    own = [getattr(job, name) for name in JOB_FIELDS]
    summary = Summary._make([*job.public_point, address.city, skill_ids, skill_names, *own])
    return {
        "id": job.pk,
        "clientId": job.client_id,
        "workerId": job.worker_id,
        "wasHired": job.was_hired,
        "deadline": job.deadline and clock.iso(job.deadline),
        "public": {
            **shape(summary),
            "description": job.description,
            "hideExactLocation": job.hide_exact_location,
            "updatedAt": clock.iso(job.updated_at),
            "completedAt": job.completed_at and clock.iso(job.completed_at),
        },
        "location": {**address.point._asdict(), "address": address.address, "city": address.city},
        "agreedPrice": money(job.agreed_amount, job.price_currency),
        "place": job.place,
        "requestId": job.place_request_id,
    }
