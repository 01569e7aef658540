"""Jobs as they are cached: whole, the same for every viewer, and with nothing from other rows."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, TypedDict

from django.db.models import OuterRef, QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.shapes import skill_json
from aroundu.core import clock
from aroundu.core.api.fields import MAX_ID
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns, newest_of
from aroundu.core.shapes import Page, money
from aroundu.photos.fields import Refs
from enrichment.links import PlaceJson
from jobs.geo import cache
from jobs.hiring import deadlines, locations, rules
from jobs.models import Case, Hire, HireEnd, Job, JobStatus, Party, Proposal
from jobs.reading.answers import HireJson, LocationsJson, PublicJobJson
from jobs.reading.hires import change_json
from jobs.reading.shapes import JOB_FIELDS, Json, Summary, shape

# What `record_of` takes: a job, and a join for the ids and names of its skills.
_HIRE = Columns(
    Hire, "hire", dispute=Columns(Case, "dispute"), proposal=Columns(Proposal, "proposal")
)
JOB = Columns(Job, "job", hire=_HIRE, **locations.COLUMNS)
SKILLS = """LATERAL (
    SELECT coalesce(array_agg(id), '{}') AS ids, coalesce(array_agg(name), '{}') AS names FROM (
        SELECT skill_id AS id, (SELECT name FROM skills WHERE id = skill_id)
        FROM job_skills WHERE job_id = job.id ORDER BY skill_id
    ) skill
) needed"""
_WHOLE = f"""
    SELECT {JOB.names}, needed.*
    FROM unnest(%s::bigint[]) wanted (id) {JOB.join("wanted.id")}, {SKILLS}
    WHERE job.id IS NOT NULL ORDER BY job.id DESC
"""
# A record has its destination among its locations.
_NO_TRIP = (None, None, None)


class Record(TypedDict):
    clientId: int
    workerId: int | None
    wasHired: bool
    isDisputed: bool
    hasRisePending: bool
    deadline: str | None
    public: PublicJobJson
    publicLocations: LocationsJson
    exactLocations: LocationsJson
    hire: HireJson
    externalId: str | None
    place: PlaceJson | None
    requestId: str
    photos: Refs
    moderation: str


def one(job_id: int, *, now: datetime, cached: bool = True) -> Record:
    if job_id <= MAX_ID:
        load = partial(_load_by_id, [job_id])
        if found := _up_to_date(partial(cache.job_detail, job_id, load) if cached else load, now):
            return found[0]
    raise rules.no_such("job")


def page_of(
    user: User,
    *,
    party: Party,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
    cached: bool = True,
    filters: Json | None = None,
) -> Page[Record]:
    """A client's posted jobs, or a worker's assigned ones, newest first."""
    jobs = Job.objects.filter(status__in=statuses) if statuses else Job.objects.all()
    if filters:
        jobs, cached = jobs.filter(**filters), False
        if "external_id" in filters:
            # Only its client may know an id, and a job with none has "".
            jobs = jobs.filter(client=user).exclude(external_id="")
    if party == Party.WORKER:
        hires = Hire.objects.filter(pk=jobs.filter(pk=OuterRef("job")).values("hire")[:1])
        if statuses and JobStatus.COMPLETED not in statuses:
            # Most of a worker's hires, passed over with no look at their jobs.
            hires = hires.exclude(ending=HireEnd.COMPLETED)
        return page_through(hires, worker=user, size=size, cursor=cursor, now=now)

    if cursor:
        jobs = jobs.filter(pk__lt=cursor)
    is_narrowed = statuses or filters  # Then another index may be the better one.
    posted = (
        jobs.filter(client=user).order_by("-id")
        if is_narrowed
        else newest_of(jobs, "client", user.pk)
    )
    newest = posted[: size + 1]

    def read() -> list[Record]:
        key = f"{','.join(sorted(set(statuses)))}:{size}:{cursor}"
        found = cache.client_list(user.pk, key, newest, _load_by_id) if cached else None
        return _load(newest.values("id")) if found is None else found

    return _page(_up_to_date(read, now), size)


def page_through(
    rows: QuerySet[Any], *, worker: User, size: int, cursor: int | None, now: datetime
) -> Page[Record]:
    """The jobs of the worker's own among these hires or invitations, newest first.

    Narrow `rows` by their jobs only in a scalar subquery. Given a join, PostgreSQL may walk
    all jobs from the newest until it meets the worker's.
    """
    later = rows.filter(job__lt=cursor) if cursor else rows
    ids = newest_of(later, "worker", worker.pk, by="job_id").values("job_id")[: size + 1]
    return _page(_up_to_date(partial(_load, ids), now), size)


def _page(found: list[Record], size: int) -> Page[Record]:
    return Page(found[:size], found[size - 1]["public"]["id"] if len(found) > size else None)


def _up_to_date(read: Callable[[], list[Record]], now: datetime) -> list[Record]:
    """Never show as it was an overdue job that the sweep has yet to reach."""
    records = read()
    overdue = [
        record["public"]["id"]
        for record in records
        if record["deadline"] and datetime.fromisoformat(record["deadline"]) <= now
    ]
    if overdue:
        deadlines.settle(job_ids=overdue, now=now)
        records = read()
    # A skill changes trade with no write to its jobs, so the cache may hold an earlier one.
    for job in (record["public"] for record in records):
        job["skills"] = [skill_json(skill["id"], skill["name"]) for skill in job["skills"]]
    return records


def _load(ids: QuerySet[Any, Any]) -> list[Record]:
    """Chooses the jobs and reads them in one statement."""
    choice, values = ids.query.sql_with_params()
    return _records(sql.planned(_WHOLE % f"ARRAY({choice})", values))


def _load_by_id(job_ids: list[int]) -> list[Record]:
    return _records(sql.prepared(_WHOLE, [sql.id_array(job_ids)]))


def _records(rows: list[Any]) -> list[Record]:
    return [record_of(JOB.take(values), *values) for values in map(iter, rows)]


def record_of(job: Job, skill_ids: list[int], skill_names: list[str]) -> Record:
    point, city = locations.LOCATION.public_point(job), job.location.city
    own = [getattr(job, name) for name in JOB_FIELDS]
    summary = Summary._make([*point, city, *_NO_TRIP, skill_ids, skill_names, *own])
    return {
        "clientId": job.client_id,
        "workerId": job.worker_id,
        "wasHired": job.was_hired,
        "isDisputed": job.is_disputed,
        "hasRisePending": job.has_rise_pending,
        "deadline": clock.iso(job.deadline),
        "public": {
            **shape(summary),
            "description": job.description,
            "visibility": job.visibility,
            "hideExactLocation": job.hide_exact_location,
            "paymentMethod": job.payment_method,
            "revision": job.revision,
            "updatedAt": clock.iso(job.updated_at),
            "completedAt": clock.iso(job.completed_at),
            "expiresAt": clock.iso(job.deadline) if job.status == rules.OPEN else None,
        },
        "publicLocations": locations.shown(job, exact=False),
        "exactLocations": locations.shown(job, exact=True),
        "hire": _hire(job),
        "externalId": job.external_id or None,
        "place": job.place,
        "photos": job.photos,
        "moderation": job.moderation,
        "requestId": job.place_request_id,
    }


def _hire(job: Job) -> HireJson:
    """How the hire stands, which only its parties see."""
    deadline = clock.iso(job.deadline)
    is_awaiting = job.status == rules.AWAITING
    hire = job.hire
    dispute = hire.dispute if hire else None
    return {
        "confirmBy": deadline if is_awaiting else None,
        "acceptedPrice": money(hire.amount if hire and is_awaiting else None, job.price_currency),
        "agreedPrice": money(hire.agreed_amount if hire else None, job.price_currency),
        "pendingChange": change_json(job.pending_change) if job.pending_change else None,
        "noShowFrom": clock.iso(job.no_show_from),
        "hoursWorked": float(hire.hours_worked) if hire and hire.hours_worked else None,
        "finishedAt": clock.iso(hire.finished_at) if hire and hire.finished_at else None,
        "autoCompleteAt": deadline if job.status == rules.WORKING else None,
        "disputedAt": clock.iso(dispute.raised_at) if dispute else None,
        "disputedBy": dispute.party if dispute else None,
        "disputeReason": (dispute.reason or None) if dispute else None,
        "cancelReason": job.cancel_reason or None,
    }
