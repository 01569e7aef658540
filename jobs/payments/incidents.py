"""What needs a person. An incident closes when staff have handled it, or its cause has gone."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db.models import Count

from jobs.models import NotificationKind
from jobs.notifications import inbox
from jobs.payments import ledger, planning, terms
from jobs.payments.models import Call, Entry, Incident, Payment
from jobs.payments.models import IncidentKind as Kind
from jobs.payments.models.incident import OPEN
from jobs.payments.movements import Movement

UNANSWERED_AFTER = timedelta(hours=1)
HELD_LONG_AFTER = timedelta(days=75)

# While one of these is open, none of its payment's money is moved.
HOLDING = {
    Kind.CHARGEBACK,
    Kind.REFUND_FAILED,
    Kind.TRANSFER_REVERSED,
    Kind.REFUSED,
    Kind.NOT_AT_STRIPE,
}
# These happened once. Every other kind is looked for afresh each time that Stripe is read.
_NEVER_CLEARED = {Kind.REFUSED, Kind.PAYOUT_FAILED}

ADVICE = {
    Kind.CHARGEBACK: "Answer it in Stripe's dashboard. If you win, this closes by itself.",
    Kind.REFUND_FAILED: "Ask the client about their card. Once this is handled, the refund is "
    "tried again. If you repay them another way, leave this open.",
    Kind.REFUND_WAITING: "Your balance at Stripe is too low for it. Add funds there.",
    Kind.TRANSFER_REVERSED: "To give the money to the client, split the payment first. Once this "
    "is handled, the worker is sent whatever is still theirs.",
    Kind.REFUSED: "Remove the cause. Once this is handled, the call is made anew.",
    Kind.UNANSWERED: "It is looked up and sent again every few minutes. Stripe repeats an error "
    "for a day or more, so do not move this money by hand.",
    Kind.NOT_AT_STRIPE: "Check that STRIPE_SECRET_KEY is of the account that took the payment.",
    Kind.NOT_IN_LEDGER: "Its hire was probably lost in a restore. Refund the charge in Stripe's "
    "dashboard, or transfer it to the worker there.",
    Kind.OVERPAID: "After a restore, complete the job again. Otherwise reverse the transfer in "
    "Stripe's dashboard, or mark this as handled to bear the loss.",
    Kind.CANNOT_BE_PAID: "The worker has been told, and is paid once Stripe accepts them. If it "
    "never will, refund the client in Stripe's dashboard.",
    Kind.PAYOUT_FAILED: "The worker has been told. The money waits in their Stripe account until "
    "they correct their bank details there.",
    Kind.UNPAID: "Ask the client to pay. The worker is sent whatever has been paid.",
    Kind.HELD_LONG: "Stripe allows 90 days. Have the job completed or cancelled.",
    Kind.NO_KEY: "Set it again. With PAYMENTS=off it only finishes the hires under way.",
}

Causes = dict[tuple[str, str], str]  # The detail, by kind and subject.


def report(kind: Kind, subject: str, detail: str = "", payment: Payment | None = None) -> bool:
    """Gives whether it is new."""
    more = {"detail": detail, "payment": payment}
    return Incident.objects.get_or_create(more, kind=kind, subject=subject, cleared_at=None)[1]


def open_by_kind() -> dict[str, int]:
    counts = Incident.objects.filter(OPEN).values_list("kind").annotate(Count("pk"))
    return dict.fromkeys(Kind.values, 0) | dict(counts)


def review(payment: Payment, causes: Causes, now: datetime) -> bool:
    """Open and clear the payment's incidents to match. Gives whether one holds its money."""
    standing = {
        (each.kind, each.subject): each for each in payment.incidents.filter(cleared_at=None)
    }
    is_held = False
    for cause, incident in standing.items():
        if cause not in causes and incident.kind not in _NEVER_CLEARED:
            incident.cleared_at = now
            incident.save(update_fields=["cleared_at"])
            continue
        if causes.get(cause, incident.detail) != incident.detail:
            # What staff handled was something less, such as an inquiry that is now a chargeback.
            incident.detail, incident.handled_at = causes[cause], None
            incident.save(update_fields=["detail", "handled_at"])
        is_held |= incident.kind in HOLDING and not incident.handled_at
    for kind, subject in causes.keys() - standing.keys():
        report(Kind(kind), subject, causes[kind, subject], payment)
        is_held |= kind in HOLDING
        if kind == Kind.CANNOT_BE_PAID:
            tell_worker(payment)
    return is_held


def tell_worker(payment: Payment) -> None:
    kind = NotificationKind.PAYOUT_FAILED
    inbox.send([inbox.Notice(payment.worker_id, payment.job_id, kind, payment.hire.bid_id)])


def causes_in(
    payment: Payment,
    entries: list[Entry],
    movements: list[Movement],
    unfinished: Call | None,
    *,
    can_transfer: bool,
    now: datetime,
) -> Causes:
    causes: Causes = {
        (each.trouble, each.stripe_id): each.detail for each in movements if each.trouble
    }
    for stripe_id in ledger.totals(entries).keys() - {each.stripe_id for each in movements}:
        causes[Kind.NOT_AT_STRIPE, stripe_id] = ""
    if unfinished and unfinished.created_at < now - UNANSWERED_AFTER:
        causes[Kind.UNANSWERED, str(unfinished.key)] = str(unfinished)
    for kind, detail in _of_balances(payment, entries, can_transfer, now):
        causes[kind, payment.reference] = detail
    return causes


def _of_balances(
    payment: Payment, entries: list[Entry], can_transfer: bool, now: datetime
) -> Iterator[tuple[Kind, str]]:
    owed = planning.owed_to_worker(planning.shares(payment, entries))
    if owed < 0:
        yield Kind.OVERPAID, payment.label(-owed)
    if owed > 0 and not can_transfer:
        yield Kind.CANNOT_BE_PAID, payment.label(owed)
    if terms.is_late(payment, now) and (payment.hire.started_at or payment.is_final):
        yield Kind.UNPAID, payment.label(payment.due)
    is_old = entries and entries[0].created_at < now - HELD_LONG_AFTER
    if is_old and payment.held > 0 and not payment.is_final:
        yield Kind.HELD_LONG, payment.label(payment.held)
