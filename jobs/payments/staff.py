"""What staff decide about money. The caller checks that they may change payments."""

from datetime import datetime
from decimal import Decimal

from django.db import transaction
from django.db.models import Sum

from aroundu.accounts.models import User
from aroundu.accounts.services.users import hold_account_open
from aroundu.core.errors import Conflict, Invalid
from jobs.hiring import rules, steps
from jobs.payments import amounts, settling, terms
from jobs.payments.models import CallKind, EntryKind, Incident, Payment


@transaction.atomic
def split(*, payment: Payment, price: Decimal, staff: User, reason: str, now: datetime) -> None:
    """The worker gets `price` less the commission, and the client the rest.

    A job that waits for staff ends with this: as completed, or as cancelled if `price` is zero.
    """
    rules.require_impartial(staff, payment.client_id, payment.worker_id)
    hold_account_open(staff)
    with settling.locked(payment) as payment:
        _require_splittable(payment, price)
        payment.split_price = price
        terms.follow(payment, payment.hire, now)
        payment.save(update_fields=terms.FIELDS)
        settling.queue([payment])
        if not payment.is_final:
            step = rules.COMPLETE if price else rules.CANCEL
            steps.settle(step=step, job_id=payment.job_id, staff=staff, reason=reason, now=now)


@transaction.atomic
def handle(*, incident: Incident, now: datetime) -> None:
    Incident.objects.filter(pk=incident.pk, handled_at=None).update(handled_at=now)
    if incident.payment:
        settling.queue([incident.payment])


def _require_splittable(payment: Payment, price: Decimal) -> None:
    if not (payment.is_final or payment.job.is_before_staff):
        raise Conflict("wrong_state", "The job is under way, and nobody has disputed it.")
    moves = [CallKind.REFUND, CallKind.TRANSFER]
    if payment.calls.filter(kind__in=moves, finished_at=None).exists():
        raise Conflict("wrong_state", "A refund or a transfer is on its way. Try again after it.")
    if price != amounts.chargeable(price, payment.currency):
        step = payment.label(amounts.step(payment.currency))
        raise Invalid("invalid", f"The sum must be a multiple of {step}.")
    if price > payment.covered:
        raise Invalid("max_value", f"Only {payment.label(payment.covered)} has been paid.")
    share = price - amounts.commission(price, payment.commission_percent, payment.currency)
    sent = payment.entries.filter(kind=EntryKind.PAID_OUT, is_tip=False)
    if share < (had := sent.aggregate(sum=Sum("amount", default=0))["sum"]):
        detail = f"The worker has had {payment.label(had)} already."
        raise Conflict("wrong_state", f"{detail} Reverse the transfer at Stripe first.")
