"""Jobs as they are cached: whole, the same for every viewer, and with nothing from other rows."""

from collections.abc import Callable, Collection
from datetime import datetime
from typing import NamedTuple

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.api.fields import MAX_ID
from jobs.geo import cache
from jobs.hiring import deadlines, rules
from jobs.models import Job, Party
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


def some(job_ids: Collection[int], *, now: datetime) -> list[Json]:
    return _up_to_date(lambda: _load(Job.objects.filter(pk__in=job_ids), len(job_ids)), now)


def page_of(
    user: User,
    *,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
    cached: bool = True,
    filters: Json | None = None,
) -> Page:
    """A client's posted jobs, or a worker's assigned ones, newest first."""
    jobs = Job.objects.of_party(user, Party(user.role))
    if statuses:
        jobs = jobs.filter(status__in=statuses)
    if filters:
        jobs, cached = jobs.filter(**filters), False
        if "external_id" in filters:
            # Only its client may know an id, and a job with none has "".
            jobs = jobs.filter(client=user).exclude(external_id="")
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
    """Never show as it was an overdue job that the sweep has yet to reach."""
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
    whole = jobs.select_related("location", "hire__dispute").annotate(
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
        "isDisputed": job.is_disputed,
        "deadline": job.deadline and clock.iso(job.deadline),
        "public": {
            **shape(summary),
            "description": job.description,
            "hideExactLocation": job.hide_exact_location,
            "revision": job.revision,
            "updatedAt": clock.iso(job.updated_at),
            "completedAt": job.completed_at and clock.iso(job.completed_at),
        },
        "location": {**address.point._asdict(), "address": address.address, "city": address.city},
        "hire": _hire(job),
        "externalId": job.external_id or None,
        "place": job.place,
        "requestId": job.place_request_id,
    }


def _hire(job: Job) -> Json:
    """How the hire stands, which only its parties see."""
    deadline = job.deadline and clock.iso(job.deadline)
    is_awaiting = job.status == rules.AWAITING
    hire = job.hire
    dispute = hire.dispute if hire else None
    return {
        "confirmBy": deadline if is_awaiting else None,
        "acceptedPrice": money(hire.amount if hire and is_awaiting else None, job.price_currency),
        "agreedPrice": money(hire.agreed_amount if hire else None, job.price_currency),
        "finishedAt": clock.iso(hire.finished_at) if hire and hire.finished_at else None,
        "autoCompleteAt": deadline if job.status == rules.WORKING else None,
        "disputedAt": dispute and clock.iso(dispute.raised_at),
        "disputedBy": dispute and dispute.party,
        "disputeReason": (dispute and dispute.reason) or None,
        "cancelReason": job.cancel_reason or None,
    }
