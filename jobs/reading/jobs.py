"""Jobs as one viewer may see them. A page takes as many queries as a single job."""

from collections import Counter
from collections.abc import Collection
from datetime import datetime, timedelta
from typing import NamedTuple

from django.db.models import Value

from aroundu.accounts.models import User
from enrichment import links
from jobs import limits
from jobs.hiring import blocking, rules
from jobs.models import LIVE_BID, Bid, JobStatus, Party, Review
from jobs.notifications import muting
from jobs.reading import records
from jobs.reading.records import Page
from jobs.reading.shapes import Json, bid_summary


class Seen(NamedTuple):
    """A job's record, and what it is to the viewer."""

    record: Json
    standing: rules.Standing
    own_bid: Bid | None

    @property
    def is_confirmed(self) -> bool:
        return (
            bool(self.record["hire"]["agreedPrice"]) and self.standing.status != JobStatus.CANCELLED
        )

    @property
    def is_insider(self) -> bool:
        """The owner, or the confirmed worker."""
        party = self.standing.party
        return party == Party.CLIENT or (party == Party.WORKER and self.is_confirmed)

    @property
    def is_veiled(self) -> bool:
        """Also hides who the client is: another of their jobs may show the same address."""
        return self.record["public"]["hideExactLocation"] and not self.is_insider


def job_for(viewer: User, job_id: int, *, now: datetime) -> Json:
    return _show(viewer, [readable(viewer, job_id, now=now)], now)[0]


def jobs_by_id(viewer: User, job_ids: Collection[int], *, now: datetime) -> dict[int, Json]:
    """Those of these jobs that the viewer may read."""
    seen = _see(viewer, records.some(job_ids, now=now))
    shown = _show(viewer, [each for each in seen if each.standing.may_read], now)
    return {job["id"]: job for job in shown}


def jobs_of(
    viewer: User,
    *,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
    cached: bool = True,
    filters: Json | None = None,
) -> Page:
    page = records.page_of(
        viewer, statuses=statuses, size=size, cursor=cursor, now=now, cached=cached, filters=filters
    )
    return Page(_show(viewer, _see(viewer, page.results), now), page.next_after)


def readable(viewer: User, job_id: int, *, now: datetime) -> Seen:
    [seen] = _see(viewer, [records.one(job_id, now=now)])
    if not seen.standing.may_read:
        raise rules.no_such("job")
    return seen


def _see(viewer: User, found: list[Json]) -> list[Seen]:
    others = [record["id"] for record in found if record["clientId"] != viewer.pk]
    own_bids = viewer.bids.filter(job_id__in=others).order_by("job_id", "-pk").distinct("job_id")
    latest = {bid.job_id: bid for bid in own_bids} if others else {}
    seen = []
    for record in found:
        bid = latest.get(record["id"])
        standing = rules.Standing(
            record["public"]["status"],
            record["wasHired"],
            rules.party_of(viewer, client_id=record["clientId"], worker_id=record["workerId"]),
            viewer.is_worker,
            bid.status if bid else None,
            is_finished=record["hire"]["finishedAt"] is not None,
            is_disputed=record["isDisputed"],
        )
        seen.append(Seen(record, standing, bid))
    return seen


def _show(viewer: User, jobs: list[Seen], now: datetime) -> list[Json]:
    user_ids = {seen.record[key] for seen in jobs for key in ("clientId", "workerId")} - {None}
    people = {
        person["id"]: dict(person)
        for person in User.objects.filter(pk__in=user_ids).values("id", "name", "phone")
    }
    request_ids = {seen.record["requestId"] for seen in jobs if not seen.is_veiled} - {""}
    providers = links.providers_for(request_ids) if request_ids else {}
    stopped = _stopped_by_a_block(viewer, jobs)
    shown = [_shape(seen, people, providers, seen.record["id"] in stopped) for seen in jobs]
    with_reasons = [
        seen.record["id"]
        for seen in jobs
        if seen.standing.party == Party.WORKER and seen.record["hire"]["cancelReason"]
    ]
    muted = muting.muted_cancellations(viewer.pk, with_reasons)
    reviewable = _reviewable(viewer, jobs, now)
    withheld = _withheld_bids(viewer, jobs)
    for job in shown:
        job["bidCount"] -= withheld[job["id"]]
        job["canReview"] = job["id"] in reviewable
        if job["id"] in muted:
            job["cancelReason"] = None
    return shown


def _withheld_bids(viewer: User, jobs: list[Seen]) -> Counter[int]:
    """Others count them, or a blocked worker would see that their bid did not arrive."""
    own = [seen.record for seen in jobs if seen.record["clientId"] == viewer.pk]
    job_ids = [record["id"] for record in own if record["public"]["bidCount"]]
    withheld = Bid.objects.filter(job__in=job_ids, is_withheld=True, status__in=LIVE_BID)
    return Counter(withheld.values_list("job", flat=True))


def _reviewable(viewer: User, jobs: list[Seen], now: datetime) -> set[int]:
    since = now - timedelta(days=limits.REVIEW_DAYS)
    recent = {
        record["id"]: {record["clientId"], record["workerId"]}
        for record, standing, _ in jobs
        if standing.party and record["workerId"] and standing.status == JobStatus.COMPLETED
        if (at := record["public"]["completedAt"]) and datetime.fromisoformat(at) > since
    }
    if not recent:
        return set()
    gone = User.objects.filter(pk__in=set().union(*recent.values()), deleted_at__isnull=False)
    reviewed = Review.objects.filter(job__in=recent, author=viewer)
    closed = set(
        gone.values_list(Value("user"), "pk").union(reviewed.values_list(Value("job"), "job"))
    )
    return {
        job_id
        for job_id, parties in recent.items()
        if closed.isdisjoint({("job", job_id), *(("user", pk) for pk in parties)})
    }


def _stopped_by_a_block(viewer: User, jobs: list[Seen]) -> set[int]:
    dealings = [
        blocking.Dealing(seen.record["id"], seen.record["clientId"], seen.is_veiled)
        for seen in jobs
        if any(not rules.job_refusal(action, seen.standing) for action in blocking.JOB_ACTIONS)
    ]
    return {dealing.job_id for dealing in blocking.shown_as_stopped(viewer, dealings)}


def _shape(
    seen: Seen, people: dict[int, Json], providers: dict[str, Json], is_blocked: bool
) -> Json:
    record, standing, bid = seen
    job = {
        **record["public"],
        "expiresAt": record["deadline"] if standing.status == rules.OPEN else None,
        **(record["hire"] if standing.party else dict.fromkeys(record["hire"])),
        "client": None,
        "worker": None,
        "place": None,
        "providers": {},
        "myBid": bid and bid_summary(bid),
        "allowedActions": [
            action
            for action in rules.JOB_ACTIONS
            if not (is_blocked and action in blocking.JOB_ACTIONS)
            and not rules.job_refusal(action, standing)
        ],
    }
    if not seen.is_veiled:
        job["client"] = _omit("phone", people[record["clientId"]], unless=seen.is_insider)
        job["place"] = record["place"] and _omit("address", record["place"], unless=seen.is_insider)
        job["providers"] = providers.get(record["requestId"], {})
    if seen.is_insider:
        job["location"] = record["location"]
    if job["disputedBy"] != standing.party:
        job["disputeReason"] = None
    if standing.party and record["workerId"]:
        job["worker"] = _omit("phone", people[record["workerId"]], unless=seen.is_confirmed)
    if standing.party == Party.CLIENT:
        job["externalId"] = record["externalId"]
    if standing.party == Party.CLIENT and record["requestId"]:
        job["requestId"] = record["requestId"]
    return job


def _omit(key: str, fields: Json, *, unless: bool) -> Json:
    return fields if unless else {name: value for name, value in fields.items() if name != key}
