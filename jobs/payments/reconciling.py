"""Compares the whole ledger with Stripe's own lists."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from decimal import Decimal
from typing import NamedTuple

from django.db.models import Sum
from django.utils import timezone

from aroundu.core import outbox
from jobs.payments import gateway, incidents, sdk, settling
from jobs.payments.models import REFERENCE_PREFIX, Entry, EntryKind, Incident, IncidentKind, Payment
from jobs.payments.movements import Movement, movements_in

# A card's holder has about 120 days in which to dispute a charge.
DAILY_DAYS = 180
# Stripe's clock may be behind ours.
_CLOCK_MARGIN = timedelta(hours=1)


class Difference(NamedTuple):
    reference: str
    stripe_id: str
    in_ledger: Decimal
    at_stripe: Decimal


class Comparison(NamedTuple):
    objects: int
    differences: list[Difference]


def compare(*, days: int | None, now: datetime) -> Comparison:
    """The payments first asked for in the last `days`, or all of them. It changes nothing."""
    since = now - timedelta(days=days) if days else datetime.fromtimestamp(86400, UTC)
    by_reference = defaultdict(list)
    for movement in movements_in(gateway.objects_since(since - _CLOCK_MARGIN)):
        if movement.reference.startswith(REFERENCE_PREFIX):
            by_reference[movement.reference].append(movement)

    # Not by its own age: a distant job is confirmed months before it is paid for.
    recent = Payment.objects.exclude(calls__created_at__lt=since)
    recent = recent.exclude(entries__created_at__lt=since)
    known = set(Payment.objects.values_list("reference", flat=True))
    compared = set(recent.values_list("reference", flat=True))
    lost = Incident.objects.filter(kind=IncidentKind.NOT_IN_LEDGER, handled_at__isnull=False)
    handled = set(lost.values_list("subject", flat=True))
    at_stripe: dict[tuple[str, str], Decimal] = {}
    for reference, movements in by_reference.items():
        if reference not in known:
            is_compared = reference not in handled and _is_stranded(movements)
        else:
            is_compared = reference in compared
        if is_compared:
            at_stripe |= {(reference, each.stripe_id): each.amount for each in movements}

    entries = Entry.objects.filter(payment__in=recent)
    sums = entries.exclude(kind=EntryKind.COMMISSION).values_list("payment__reference", "stripe_id")
    in_ledger = {(group, name): total for group, name, total in sums.annotate(Sum("amount"))}
    keys = sorted(at_stripe.keys() | in_ledger.keys())
    pairs = [
        Difference(key[0], key[1], in_ledger.get(key, Decimal(0)), at_stripe.get(key, Decimal(0)))
        for key in keys
    ]
    return Comparison(len(keys), [each for each in pairs if each.in_ledger != each.at_stripe])


def mend(differences: Iterable[Difference]) -> None:
    """A pass enters what the ledger lacks. Anything else becomes an incident."""
    references = {each.reference for each in differences}
    payments = list(Payment.objects.filter(reference__in=references))
    settling.queue(payments)
    for reference in references - {payment.reference for payment in payments}:
        look_at_stray(reference)


def look_at_stray(reference: str) -> None:
    """A group of ours that no payment has, as when its hire was confirmed after the backup."""
    objects = gateway.objects_of(reference)
    if _is_stranded(list(movements_in(objects))):
        detail = ", ".join(f"{each.id} ({each.description})" for each in objects.charges)
        incidents.report(IncidentKind.NOT_IN_LEDGER, reference, detail)
    else:
        standing = Incident.objects.filter(kind=IncidentKind.NOT_IN_LEDGER, subject=reference)
        standing.filter(cleared_at=None).update(cleared_at=timezone.now())


def _is_stranded(movements: list[Movement]) -> bool:
    """Whether a charge has neither gone back to the client in full, nor paid the worker."""
    left: dict[str, Decimal] = defaultdict(Decimal)
    for each in movements:
        left[each.charge_id] += each.amount if each.kind == EntryKind.PAID else -each.amount
    paid_out = {e.charge_id for e in movements if e.kind == EntryKind.PAID_OUT and e.amount}
    return any(amount > 0 and charge not in paid_out for charge, amount in left.items())


def _reconcile(payload: outbox.Payload) -> None:
    if sdk.is_configured():
        mend(compare(days=DAILY_DAYS, now=timezone.now()).differences)


DAILY = outbox.OutsideKind("payments reconcile", _reconcile, threads=2)
