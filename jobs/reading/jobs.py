"""Jobs as one viewer may see them. A page takes as many queries as a single job."""

from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple

from aroundu.accounts.models import User
from aroundu.core.shapes import Page, money
from enrichment import links
from jobs.hiring import blocking, outcomes, rules
from jobs.models import Bid, JobStatus, Party, PaymentMethod, Visibility
from jobs.notifications import muting
from jobs.reading import card_jobs, hires, photos, profiles, records, withheld
from jobs.reading.answers import ContactJson, HireJson, JobJson, OwnBidJson
from jobs.reading.dealings import Dealings, OwnBid, dealings_of
from jobs.reading.records import Record
from jobs.reading.shapes import Json, hourly_rate

_NO_HIRE: Any = dict.fromkeys(HireJson.__annotations__)


class Seen(NamedTuple):
    """A job's record, and what it is to the viewer."""

    record: Record
    standing: rules.Standing
    dealings: Dealings

    @property
    def id(self) -> int:
        return self.record["public"]["id"]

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


def job_for(viewer: User, job_id: int, *, now: datetime) -> JobJson:
    return _show(viewer, [readable(viewer, job_id, now=now, cached=True)], now)[0]


def job_after_write(viewer: User, job_id: int, *, now: datetime) -> JobJson:
    """The same with no look in the cache, which cannot have it yet."""
    return _show(viewer, [readable(viewer, job_id, now=now)], now)[0]


def shown_to(viewer: User, found: list[Record], *, now: datetime) -> list[JobJson]:
    """The caller knows that the viewer may read these."""
    return _show(viewer, _see(viewer, found, now), now)


def jobs_of(
    viewer: User,
    *,
    party: Party,
    statuses: list[str],
    size: int,
    cursor: int | None,
    now: datetime,
    cached: bool = True,
    filters: Json | None = None,
) -> Page[JobJson]:
    page = records.page_of(
        viewer,
        party=party,
        statuses=statuses,
        size=size,
        cursor=cursor,
        now=now,
        cached=cached,
        filters=filters,
    )
    return Page(shown_to(viewer, page.results, now=now), page.next_after)


def readable(viewer: User, job_id: int, *, now: datetime, cached: bool = False) -> Seen:
    """Uncached, it is always two round trips. A miss would make it three."""
    [seen] = _see(viewer, [records.one(job_id, now=now, cached=cached)], now)
    if not seen.standing.may_read:
        raise rules.no_such("job")
    return seen


def bid_summary(bid: Bid | OwnBid, hours: Decimal | None) -> OwnBidJson:
    """A job's `myBid`. A bid's own shape adds to it."""
    return {
        "id": bid.id,
        "status": bid.status,
        "price": money(bid.price_amount, bid.price_currency),
        "hourlyRate": hourly_rate(bid.price_amount, bid.price_currency, hours),
        "endedBecause": bid.ended_because or None,
        "jobChanged": bid.job_changed,
    }


def _see(viewer: User, found: list[Record], now: datetime) -> list[Seen]:
    seen = []
    for record, dealings in zip(found, dealings_of(viewer, found, now), strict=True):
        no_show_from = record["hire"]["noShowFrom"]
        standing = rules.Standing(
            record["public"]["status"],
            record["wasHired"],
            rules.party_of(viewer, client_id=record["clientId"], worker_id=record["workerId"]),
            viewer.is_worker,
            dealings.own_bid.status if dealings.own_bid else None,
            is_finished=record["hire"]["finishedAt"] is not None,
            is_disputed=record["isDisputed"],
            is_private=record["public"]["visibility"] == Visibility.PRIVATE,
            is_invited=bool(dealings.is_invited),
            moderation=record["moderation"],
            has_change_pending=bool(record["hire"]["pendingChange"]),
            has_rise_pending=record["hasRisePending"],
            is_no_show_due=no_show_from is not None and datetime.fromisoformat(no_show_from) <= now,
        )
        seen.append(Seen(record, standing, dealings))
    return seen


def _show(viewer: User, jobs: list[Seen], now: datetime) -> list[JobJson]:
    with_reasons = [
        seen.id
        for seen in jobs
        if seen.standing.party == Party.WORKER and seen.record["hire"]["cancelReason"]
        if seen.dealings.mutes_client
    ]
    muted = muting.muted_cancellations(viewer.pk, with_reasons)
    return [_shape(viewer, seen, seen.id in muted, now) for seen in jobs]


def _shape(
    viewer: User,
    seen: Seen,
    is_muted: bool,
    now: datetime,
) -> JobJson:
    record, standing, dealings = seen
    hire: HireJson = record["hire"] if standing.party else _NO_HIRE
    own_hires = [
        hires.hire_json(each, seen.is_veiled, now) for each in outcomes.parse(dealings.own_hires)
    ]
    job: JobJson = {
        **record["public"],
        **(record["exactLocations"] if seen.is_insider else record["publicLocations"]),
        **hire,
        "client": None,
        "worker": None,
        "photos": photos.shown_to(viewer, seen.id, record["photos"], standing),
        "payment": None,
        "moderation": None,
        "isOutline": False,
        "place": None,
        "providers": {},
        "myParty": standing.party,
        "isInvited": standing.is_invited,
        "clientStanding": profiles.client_standing(dealings.clients_figures),
        "hires": own_hires,
        "canReview": any(each["canReview"] for each in own_hires),
        "myBid": _own_bid(seen),
        "allowedActions": _allowed_actions(seen),
    }
    if any(each["canContest"] for each in own_hires) and "dispute" not in job["allowedActions"]:
        job["allowedActions"].append("dispute")
    if standing.party and (change := job["pendingChange"]):
        job["pendingChange"] = hires.with_actions(
            change, standing.party, is_disputed=standing.is_disputed, now=now
        )
    # Others count withheld bids, or a blocked worker would see that theirs did not arrive.
    job["bidCount"] -= dealings.withheld_bids
    if not seen.is_veiled:
        phone = dealings.client_phone if seen.is_insider else None
        job["client"] = _contact(record["clientId"], dealings.client_name, phone)
        job["place"] = _place(seen)
        job["providers"] = links.providers_in(dealings.link_answers)
    if dealings.own_words:
        withheld.give_back(job, *dealings.own_words)
    if standing.is_shut_out:
        withheld.leave_an_outline(job, standing)
    if job["disputedBy"] != standing.party:
        job["disputeReason"] = None
    if standing.party and job["paymentMethod"] == PaymentMethod.CARD:
        card_jobs.add_money(job, standing.party, dealings, now)
    if is_muted:
        job["cancelReason"] = None
    if standing.party and record["workerId"]:
        phone = dealings.worker_phone if seen.is_confirmed else None
        job["worker"] = _contact(record["workerId"], dealings.worker_name, phone)
    if standing.party == Party.CLIENT:
        job["moderation"] = standing.moderation or None
        job["externalId"] = record["externalId"]
        if record["requestId"]:
            job["requestId"] = record["requestId"]
    return job


def _own_bid(seen: Seen) -> OwnBidJson | None:
    bid, hours = seen.dealings.own_bid, seen.record["public"]["hours"]
    return bid_summary(bid, Decimal(str(hours)) if hours else None) if bid else None


def _allowed_actions(seen: Seen) -> list[str]:
    dealing = blocking.Dealing(seen.id, seen.record["clientId"], seen.is_veiled)
    is_blocked = any(map(dealing.is_stopped_by, seen.dealings.blocked_on))
    return [
        action
        for action in rules.JOB_ACTIONS
        if not (is_blocked and action in blocking.JOB_ACTIONS)
        and not rules.job_refusal(action, seen.standing)
    ]


def _contact(user_id: int, name: str, phone: str | None) -> ContactJson:
    contact: ContactJson = {"id": user_id, "name": name}
    return contact if phone is None else {**contact, "phone": phone}


def _place(seen: Seen) -> links.PlaceJson | None:
    place = seen.record["place"]
    if place and not seen.is_insider:
        place = place.copy()
        place.pop("address", None)
    return place
