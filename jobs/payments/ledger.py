"""Adding to the ledger. The caller holds the lock of the payment's job."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal

from jobs.hiring import events
from jobs.hiring.changes import Change
from jobs.models import JobAction, Party
from jobs.payments.models import Entry, EntryKind, Payment
from jobs.payments.movements import Movement
from jobs.payments.planning import Share

_BALANCES = [*EntryKind.values, "tips"]
_ACTIONS: dict[str, JobAction] = {
    EntryKind.PAID: JobAction.PAID,
    EntryKind.REFUNDED: JobAction.REFUNDED,
    EntryKind.PAID_OUT: JobAction.PAID_OUT,
}


def totals(entries: Iterable[Entry]) -> dict[str, Decimal]:
    """By Stripe's object. The commission moves no money there."""
    found: dict[str, Decimal] = defaultdict(Decimal)
    for entry in entries:
        if entry.kind != EntryKind.COMMISSION:
            found[entry.stripe_id] += entry.amount
    return dict(found)


def enter(payment: Payment, entries: list[Entry], movements: list[Movement]) -> list[Entry]:
    """Add whatever `entries` lack of these, and give what was added."""
    entered = totals(entries)
    added = [
        Entry(
            payment=payment,
            kind=each.kind,
            amount=difference,
            charge_id=each.charge_id,
            is_tip=each.is_tip,
            stripe_id=each.stripe_id,
        )
        for each in movements
        if (difference := each.amount - entered.get(each.stripe_id, 0))
    ]
    _add(payment, added)
    for entry in added:
        if entry.amount > 0 and (action := _ACTIONS.get(entry.kind)):
            is_tip = entry.is_tip and action == JobAction.PAID
            announce(payment, JobAction.TIPPED if is_tip else action, entry.amount)
    return added


def enter_commission(payment: Payment, shares: list[Share]) -> None:
    added = [
        Entry(
            payment=payment,
            kind=EntryKind.COMMISSION,
            amount=difference,
            charge_id=share.charge_id,
            is_tip=share.is_tip,
            stripe_id=share.charge_id,
        )
        for share in shares
        if (difference := share.commission_earned - share.commission)
    ]
    _add(payment, added)


def announce(payment: Payment, action: JobAction, amount: Decimal) -> None:
    change = Change(
        action,
        payment.job_id,
        payment.client_id,
        payment.job.status,
        amount,
        payment.currency,
        payment.hire.bid_id,
        payment.worker_id,
    )
    events.record([change], party=Party.SYSTEM, actor_id=None)


def _add(payment: Payment, entries: list[Entry]) -> None:
    if entries:
        Entry.objects.bulk_create(entries)
        payment.refresh_from_db(fields=_BALANCES)
