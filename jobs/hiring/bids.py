"""Placing, editing, withdrawing and answering bids, each under the job's row lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings

from aroundu.accounts.models import User
from aroundu.core import money
from aroundu.core.errors import Conflict, Invalid
from aroundu.core.languages import t
from jobs import limits
from jobs.hiring import blocking, events, rules, transitions
from jobs.hiring.locking import locked_bid, locked_job, require, require_revision
from jobs.models import Bid, BidEnd, BidStatus, Hire, Job, JobAction, Party

Money = dict[str, Any]


def place_bid(
    *,
    worker: User,
    job_id: int,
    price: Money,
    message: str = "",
    revision: int | None = None,
    now: datetime,
) -> int:
    with locked_job(job_id, actor=worker, now=now) as job:
        require("bid", job, worker, revision)
        bid = Bid(job=job, client_id=job.client_id, worker=worker, message=message)
        _set_price(bid, price)
        bid.is_withheld = blocking.withholds(actor=worker, job=job, worker_id=worker.pk)
        _save(bid, JobAction.BID_PLACED, Party.WORKER, worker)
    return bid.pk


def edit_bid(
    *,
    worker: User,
    bid_id: int,
    changes: dict[str, Any],
    revision: int | None = None,
    now: datetime,
) -> None:
    with _locked_bid(bid_id, "edit", worker, revision, now) as bid:
        before = bid.price_amount, bid.message
        if "price" in changes:
            _set_price(bid, changes["price"])
        bid.message = changes.get("message", bid.message)
        had_changed, bid.job_changed = bid.job_changed, False
        if (bid.price_amount, bid.message) != before:
            bid.is_withheld = blocking.withholds(actor=worker, job=bid.job, worker_id=worker.pk)
            _save(bid, JobAction.BID_UPDATED, Party.WORKER, worker)
        elif had_changed:
            bid.save(update_fields=["job_changed"])


def withdraw_bid(*, worker: User, bid_id: int, revision: int | None = None, now: datetime) -> None:
    """Withdrawing a bid that has just been accepted declines the job."""
    with _locked_bid(bid_id, "withdraw", worker, revision, now) as bid:
        if bid.status == BidStatus.SELECTED:
            transitions.take(rules.DECLINE, [bid.job], party=Party.WORKER, actor=worker, now=now)
        else:
            bid.status, bid.ended_because = BidStatus.WITHDRAWN, BidEnd.WITHDRAWN
            _save(bid, JobAction.BID_WITHDRAWN, Party.WORKER, worker)


def withdraw_pending(bids: list[Bid], *, now: datetime) -> None:
    """For a worker whose account has closed. The caller holds the jobs' row locks."""
    changes = [events.of_bid(bid, JobAction.BID_WITHDRAWN) for bid in bids]
    events.record(changes, party=Party.SYSTEM, actor_id=None)
    Bid.objects.filter(pk__in=[bid.pk for bid in bids]).update(
        status=BidStatus.WITHDRAWN, ended_because=BidEnd.WITHDRAWN, updated_at=now
    )


def accept_bid(
    *,
    client: User,
    bid_id: int,
    price: Money | None = None,
    confirm_within_minutes: int | None = None,
    revision: int | None = None,
    now: datetime,
) -> None:
    """`price` is the one that the client saw, if they want to be sure that it still stands."""
    with _locked_bid(bid_id, "accept", client, revision, now) as bid:
        require_price(bid, price, "price")
        blocking.require_none(actor=client, job=bid.job, worker_id=bid.worker_id)
        # A job that was reopened by SQL still has its last choice.
        if earlier := bid.job.chosen_bid:
            earlier.status, earlier.ended_because = BidStatus.REJECTED, BidEnd.NOT_CHOSEN
            _save(earlier, JobAction.BID_REJECTED, Party.CLIENT, client)
        bid.status = BidStatus.SELECTED
        bid.save(update_fields=["status", "updated_at"])
        hire = Hire.objects.create(
            job=bid.job,
            bid=bid,
            client=client,
            worker_id=bid.worker_id,
            amount=bid.price_amount,
            currency=bid.price_currency,
            starts_at=bid.job.starts_at,
            accepted_at=now,
            last_step_at=now,
            confirm_by=now + _time_to_confirm(bid.job, confirm_within_minutes, now),
        )
        transitions.take(
            rules.ACCEPT, [bid.job], party=Party.CLIENT, actor=client, now=now, hire=hire
        )


def require_price(bid: Bid, seen: Money | None, attr: str) -> None:
    amount = money.as_shown(bid.price_amount, bid.price_currency)
    if seen and seen != {"amount": amount, "currency": bid.price_currency}:
        raise Conflict(
            "price_changed",
            t("The bid is now {amount} {currency}.", amount=amount, currency=bid.price_currency),
            attr,
        )


def unaccept_bid(*, client: User, bid_id: int, revision: int | None = None, now: datetime) -> None:
    with _locked_bid(bid_id, "unaccept", client, revision, now) as bid:
        transitions.take(rules.UNACCEPT, [bid.job], party=Party.CLIENT, actor=client, now=now)


def reject_bid(
    *,
    client: User,
    bid_id: int,
    price: Money | None = None,
    revision: int | None = None,
    now: datetime,
) -> None:
    with _locked_bid(bid_id, "reject", client, revision, now) as bid:
        require_price(bid, price, "price")
        bid.status, bid.ended_because = BidStatus.REJECTED, BidEnd.REJECTED
        _save(bid, JobAction.BID_REJECTED, Party.CLIENT, client)


def _time_to_confirm(job: Job, minutes: int | None, now: datetime) -> timedelta:
    """At most half of the time to the start, which leaves the client the rest to find another."""
    least = timedelta(minutes=limits.LEAST_CONFIRM_MINUTES)
    allowed = timedelta(hours=settings.HANDSHAKE_TIMEOUT_HOURS)
    if minutes is not None:
        allowed = max(least, timedelta(minutes=minutes))
    if job.starts_at and job.starts_at > now:
        return min(allowed, max(least, (job.starts_at - now) / 2))
    return allowed


@contextmanager
def _locked_bid(
    bid_id: int, action: str, actor: User, revision: int | None, now: datetime
) -> Iterator[Bid]:
    with locked_bid(bid_id, actor=actor, now=now) as bid:
        job = bid.job
        party = rules.party_of(actor, client_id=job.client_id, worker_id=bid.worker_id)
        if refusal := rules.bid_refusal(
            action,
            party=party,
            bid_status=bid.status,
            job_status=job.status,
            moderation=job.moderation,
        ):
            raise refusal
        require_revision(job, revision)
        yield bid


def require_currency(job: Job, price: Money) -> None:
    if price["currency"] != job.price_currency:
        detail = t("Use the job's currency, {currency}.", currency=job.price_currency)
        raise Invalid("wrong_currency", detail, "price.currency")


def _set_price(bid: Bid, price: Money) -> None:
    require_currency(bid.job, price)
    bid.price_amount, bid.price_currency = price["amount"], price["currency"]


def _save(bid: Bid, action: JobAction, party: Party, actor: User) -> None:
    bid.save()
    events.record([events.of_bid(bid, action)], party=party, actor_id=actor.pk)
