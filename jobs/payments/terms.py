"""What a card hire costs as it now stands, by when, and what that lets each party do."""

from datetime import datetime, timedelta
from decimal import Decimal

from django.conf import settings

from aroundu.core import clock
from aroundu.core.errors import Conflict, Forbidden, Refusal
from aroundu.core.languages import t
from jobs.models import Hire, HireEnd, Party
from jobs.payments import amounts, sdk
from jobs.payments.models import Payment

TIME_TO_PAY = timedelta(hours=24)
LEAST_TIME_TO_PAY = timedelta(minutes=30)
# Stripe lets money be held for 90 days, so a distant job is paid for between these two.
OPENS_BEFORE_START = timedelta(days=30)
DUE_BEFORE_START = timedelta(days=7)

ACTIONS = ("pay", "tip")
FIELDS = ["price", "split_price", "waived_price", "is_final", "starts_at", "pay_by", "asked_at"]


def follow(payment: Payment, hire: Hire, now: datetime) -> bool:
    """Bring the payment's `FIELDS` into line with its hire and its balances. Did any change?"""
    before = [getattr(payment, name) for name in FIELDS]
    if hire.amount != payment.waived_price:
        payment.waived_price = None
    price = _price(payment, hire)
    if price > payment.price or hire.starts_at != payment.starts_at:
        payment.pay_by = None
    payment.price, payment.starts_at = price, hire.starts_at
    payment.is_final = hire.ended_at is not None
    if not payment.due or (hire.dispute_id and not payment.is_final):
        payment.pay_by = payment.asked_at = None
    elif payment.pay_by is None:
        payment.pay_by, payment.asked_at = _pay_by(_coming_start(payment, now), now), None
    return before != [getattr(payment, name) for name in FIELDS]


def opens_at(payment: Payment, now: datetime) -> datetime | None:
    """When the client can begin to pay, if that is still ahead."""
    start = _coming_start(payment, now)
    return start - OPENS_BEFORE_START if start and start - OPENS_BEFORE_START > now else None


def is_late(payment: Payment, now: datetime) -> bool:
    return payment.pay_by is not None and payment.pay_by <= now


def refusal(
    action: str,
    payment: Payment | None,
    *,
    party: Party | None,
    has_started: bool = False,
    now: datetime,
) -> Refusal | None:
    """Why money forbids this action on a card job, or None. `payment` is its present hire's."""
    # A worker is not absent from a job that they may not start.
    awaits_payment = action in ("start", "complete") or (action, party) == ("no-show", Party.CLIENT)
    if awaits_payment and payment and payment.due:
        detail = t("The client has yet to pay {amount}.", amount=payment.label(payment.due))
        return Conflict("payment_due", detail)
    # Cancelling refunds everything, so the client could have the work for nothing.
    if (action, party) == ("cancel", Party.CLIENT) and has_started:
        return Conflict(
            "work_started", t("The work has started. Propose a lower price, or dispute.")
        )
    if action not in ACTIONS:
        return None
    if party != Party.CLIENT:
        return Forbidden("permission_denied", t("Only the job's owner can do this."))
    if not sdk.is_configured() or (action == "tip" and settings.PAYMENTS == "off"):
        return switched_off()
    if action == "tip":
        if payment and payment.is_final and payment.price > payment.tips and not payment.due:
            return None
        detail = t("Tips are for a card job that is completed and paid, up to its price in all.")
        return Conflict("wrong_state", detail)
    if not (payment and payment.due):
        return Conflict("nothing_due", t("Nothing is due on this job."))
    if opening := opens_at(payment, now):
        return Conflict(
            "not_due_yet", t("This job can be paid for from {time}.", time=clock.iso(opening))
        )
    return None


def confirming_refusal(*, can_be_paid: bool) -> Refusal | None:
    if settings.PAYMENTS == "off":
        return switched_off()
    if not can_be_paid:
        detail = t("This job is paid by card. Set up your payouts first, with POST /me/payouts.")
        return Conflict("payouts_not_set_up", detail)
    return None


def switched_off() -> Conflict:
    return Conflict("payments_off", t("This site takes no card payments now."))


def _price(payment: Payment, hire: Hire) -> Decimal:
    if hire.ended_at and payment.split_price is not None:
        return payment.split_price
    if hire.ended_at and hire.ending != HireEnd.COMPLETED:
        return Decimal(0)
    if hire.amount == payment.waived_price:
        return payment.price
    return amounts.chargeable(hire.amount, hire.currency)


def _coming_start(payment: Payment, now: datetime) -> datetime | None:
    is_ahead = payment.starts_at and payment.starts_at > now and not payment.is_final
    return payment.starts_at if is_ahead else None


def _pay_by(start: datetime | None, now: datetime) -> datetime:
    if start is None:
        return now + TIME_TO_PAY
    soon = max(min(now + TIME_TO_PAY, start), now + LEAST_TIME_TO_PAY)
    return max(soon, start - DUE_BEFORE_START)
