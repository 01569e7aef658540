"""What every step of a card hire asks of its money, and does to it."""

from collections.abc import Sequence
from datetime import datetime

from django.conf import settings
from django.db.models import prefetch_related_objects

from jobs.hiring import rules
from jobs.models import Hire, Party
from jobs.payments import settling, terms
from jobs.payments.models import Payment, PayoutAccount
from jobs.payments.planning import ZERO

# By a step's ending, or else its action: its name in `allowedActions`.
_GUARDED = {
    "STARTED": "start",
    "COMPLETED": "complete",
    "CANCELLED": "cancel",
    "WORKER_NO_SHOW": "no-show",
}


def before_step(step: rules.Step, hires: Sequence[Hire], party: Party, now: datetime) -> None:
    """Refuse a party's step that money forbids. Staff and the clock are never refused."""
    if party not in (Party.CLIENT, Party.WORKER):
        return
    for hire in hires:
        refusal = None
        if step is rules.CONFIRM:
            accounts = PayoutAccount.objects.filter(worker=hire.worker_id, can_be_paid=True)
            refusal = terms.confirming_refusal(can_be_paid=accounts.exists())
        elif action := _GUARDED.get(step.ending or step.action):
            payment, has_started = getattr(hire, "payment", None), bool(hire.started_at)
            refusal = terms.refusal(action, payment, party=party, has_started=has_started, now=now)
        if refusal:
            raise refusal


def after_step(step: rules.Step, hires: Sequence[Hire], now: datetime) -> None:
    """`hires` are as the step has left them."""
    confirmed = {hire.pk: hire for hire in hires if hire.confirmed_at}
    if step is rules.CONFIRM:
        changed = Payment.objects.bulk_create(_new(hire, now) for hire in confirmed.values())
    else:
        # A step that was guarded has read its payment already.
        prefetch_related_objects(list(confirmed.values()), "payment")
        payments = [hire.payment for hire in confirmed.values() if hasattr(hire, "payment")]
        changed = [each for each in payments if terms.follow(each, confirmed[each.hire_id], now)]
        for payment in changed:
            payment.save(update_fields=terms.FIELDS)
    settling.queue(changed)


def _new(hire: Hire, now: datetime) -> Payment:
    payment = Payment(
        hire_id=hire.pk,
        job_id=hire.job_id,
        client_id=hire.client_id,
        worker_id=hire.worker_id,
        currency=hire.currency,
        commission_percent=settings.COMMISSION_PERCENT,
        price=ZERO,
        created_at=now,
    )
    terms.follow(payment, hire, now)
    payment.check_at = payment.pay_by
    return payment
