"""Jobs as they are cached: whole, the same for every viewer, and with nothing from other rows."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import TypedDict

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import OuterRef, QuerySet

from aroundu.accounts.models import User
from aroundu.accounts.shapes import skill_json
from aroundu.core import clock
from aroundu.core.api.fields import MAX_ID
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from aroundu.core.shapes import Page, money
from aroundu.photos.fields import Refs
from enrichment.links import PlaceJson
from jobs.geo import cache
from jobs.hiring import deadlines, locations, rules
from jobs.models import Case, Hire, Job, Party, Proposal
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
_BY_ID = f"""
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
    jobs = Job.objects.of_party(user, party)
    if statuses:
        jobs = jobs.filter(status__in=statuses)
    if filters:
        jobs, cached = jobs.filter(**filters), False
        if "external_id" in filters:
            # Only its client may know an id, and a job with none has "".
            jobs = jobs.filter(client=user).exclude(external_id="")
    if cursor:
        jobs = jobs.filter(pk__lt=cursor)

    def read() -> list[Record]:
        if not (cached and party == Party.CLIENT):
            return _load(jobs, size + 1)
        key = f"{','.join(sorted(set(statuses)))}:{size}:{cursor}"
        found = cache.client_list(user.pk, key, jobs.order_by("-pk")[: size + 1], _load_by_id)
        return _load(jobs, size + 1) if found is None else found

    return _page(_up_to_date(read, now), size)


def page_among(
    jobs: QuerySet[Job], *, size: int, cursor: int | None, now: datetime
) -> Page[Record]:
    later = jobs.filter(pk__lt=cursor) if cursor else jobs
    return _page(_up_to_date(partial(_load, later, size + 1), now), size)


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


def _load(jobs: QuerySet[Job], limit: int) -> list[Record]:
    skills = Job.skills.through.objects.filter(job_id=OuterRef("pk")).order_by("skill_id")
    whole = jobs.select_related(*locations.NAMES, "hire__dispute", "hire__proposal").annotate(
        skill_ids=ArraySubquery(skills.values("skill_id")),
        skill_names=ArraySubquery(skills.values("skill__name")),
    )
    return [record_of(job, job.skill_ids, job.skill_names) for job in whole.order_by("-pk")[:limit]]


def _load_by_id(job_ids: list[int]) -> list[Record]:
    rows = map(iter, sql.prepared(_BY_ID, [sql.id_array(job_ids)]))
    return [record_of(JOB.take(values), *values) for values in rows]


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
