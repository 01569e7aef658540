"""Brings a payment's ledger into line with Stripe, and then Stripe into line with its hire.

Each pass reads Stripe before it moves anything. So it does not matter why the pass runs, how
often, or what the database has forgotten: a lost answer, a missing webhook and a restore from
backup all end the same way.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from aroundu.core import outbox
from aroundu.core.languages import in_default, t_lazy
from jobs.hiring import rules, transitions
from jobs.models import Job, JobAction, Party
from jobs.payments import gateway, incidents, ledger, onboarding, planning, polling, sdk, terms
from jobs.payments.models import (
    Call,
    CallKind,
    Entry,
    EntryKind,
    IncidentKind,
    Payment,
    PayoutAccount,
)
from jobs.payments.movements import Movement, movements_in

UNPAID_REASON = t_lazy("It was not paid for in time.")
# A checkout whose address never reached us cannot be paid. A request may wait for it this long.
UNOPENED_CHECKOUT_LIFE = timedelta(minutes=10)
# A call that is no longer needed holds up the next one this long, in case it is still on its way.
NEEDLESS_CALL_LIFE = timedelta(minutes=10)


def queue(payments: Iterable[Payment]) -> None:
    PASSES.add_all(
        outbox.NewItem({"payment_id": each.pk}, each.client_id, each.pk) for each in payments
    )


@contextmanager
def locked(payment: Payment) -> Iterator[Payment]:
    """A transaction that holds its job, and gives the payment as it now is."""
    with transaction.atomic():
        job = Job.objects.select_for_update(no_key=True).get(pk=payment.job_id)
        rows = Payment.objects.select_for_update(no_key=True, of=["self"])
        fresh = rows.select_related("hire").get(pk=payment.pk)
        fresh.job = job
        yield fresh


def ends_unpaid(payment: Payment, now: datetime) -> bool:
    """Work that has begun is never undone over a rise: that would refund all of it."""
    return terms.is_late(payment, now) and not (payment.is_final or payment.hire.started_at)


def _take_pass(payload: outbox.Payload) -> outbox.Payload | None:
    payment = Payment.objects.select_related("hire").get(pk=payload["payment_id"])
    # This pass sees all that the others in its lane were queued for.
    first = PASSES.due_in(payment.pk).values("pk")[:1]
    PASSES.in_lane(payment.pk).exclude(pk__in=first).delete()
    if not sdk.is_configured():
        _wait_for_a_key(payment)
        return None

    began = timezone.now()
    # Before the charges, so that those of a checkout that is over are among them.
    checkouts = [call for call in payment.calls.filter(finished_at=None) if call.is_checkout]
    over = [call.pk for call in checkouts if _is_over(call, payment, began)]
    objects = gateway.objects_of(payment.reference)
    if payment.is_final and objects.charges and payment.price:
        onboarding.refresh(payment.worker_id)

    with locked(payment) as payment:
        payment.calls.filter(pk__in=over).update(finished_at=began)
        call = _decide(payment, list(movements_in(objects)), began)
    if call is None:
        return None
    _send(call, objects)
    return payload


PASSES = outbox.OutsideKind("payments", _take_pass, threads=8)


def _is_over(call: Call, payment: Payment, now: datetime) -> bool:
    """Whether a checkout can no longer bring money. One that should not is closed first."""
    is_wanted = call.kind == CallKind.TIP or (
        call.amount == payment.due and not ends_unpaid(payment, now)
    )
    if not call.stripe_id:
        return not is_wanted or call.created_at < now - UNOPENED_CHECKOUT_LIFE
    try:
        session = gateway.checkout(call.stripe_id)
    except sdk.Refused:
        return True  # The key is now another account's.
    if session.status == "open" and not is_wanted:
        session = gateway.close_checkout(call.stripe_id)
    # One that is complete and unpaid may be paid days later. Its webhook, or the daily
    # reconcile, then brings another pass.
    return session.status != "open"


def _decide(payment: Payment, movements: list[Movement], began: datetime) -> Call | None:
    """Enter what Stripe has done, and give the call to make next, which is stored by then."""
    now = timezone.now()
    entries = list(payment.entries.order_by("pk"))
    added = ledger.enter(payment, entries, movements)
    entries += added
    calls = _unfinished_calls(payment, movements, now)
    call = next((each for each in calls if not each.is_checkout), None)

    terms.follow(payment, payment.hire, now)
    if payment.is_final and _has_refund_by_hand(added, movements):
        payment.split_price = max(min(payment.price, payment.covered), planning.ZERO)
        terms.follow(payment, payment.hire, now)
    if ends_unpaid(payment, began) and payment.job.status == rules.READY:
        # The step queues another pass.
        _cancel(payment.job, now)
        return None
    if payment.pay_by and not payment.asked_at and not terms.opens_at(payment, now):
        payment.asked_at = now
        ledger.announce(payment, JobAction.PAYMENT_DUE, payment.due)

    shares = planning.shares(payment, entries)
    is_needless = call is not None and not (call.stripe_id or planning.is_needed(call, shares))
    if call and is_needless and call.created_at < now - NEEDLESS_CALL_LIFE:
        call.refusal, call.finished_at = "It was no longer needed.", now
        call.save(update_fields=["refusal", "finished_at"])
        calls.remove(call)
        call, is_needless = None, False

    account = PayoutAccount.objects.filter(worker=payment.worker_id, can_be_paid=True).first()
    causes = incidents.causes_in(
        payment, entries, movements, call, can_transfer=bool(account), now=now
    )
    is_held = incidents.review(payment, causes, now)
    ledger.enter_commission(payment, shares)
    if not (call or is_held) and (move := planning.next_move(shares, can_transfer=bool(account))):
        destination = account.stripe_id if account and move.kind == CallKind.TRANSFER else ""
        call = payment.calls.create(**move._asdict(), destination=destination)

    payment.check_at = polling.next_check(payment, calls, began)
    if any(each.trouble == IncidentKind.REFUND_WAITING for each in movements):
        payment.check_at = payment.check_at or began + polling.LATEST
    payment.save(update_fields=[*terms.FIELDS, "check_at"])
    return None if is_held or is_needless else call


def _unfinished_calls(payment: Payment, movements: list[Movement], now: datetime) -> list[Call]:
    """A refund or a transfer carries its call's key, so it is found even if its answer was lost."""
    made = {each.call_key: each.stripe_id for each in movements}
    unfinished = []
    for call in payment.calls.filter(finished_at=None):
        if stripe_id := made.get(str(call.key)):
            call.stripe_id, call.finished_at = stripe_id, now
            call.save(update_fields=["stripe_id", "finished_at"])
        else:
            unfinished.append(call)
    return unfinished


def _has_refund_by_hand(added: list[Entry], movements: list[Movement]) -> bool:
    """Staff made it in Stripe's dashboard. It lowers the price, or the client would owe it anew."""
    by_hand = {each.stripe_id for each in movements if not (each.call_key or each.is_tip)}
    refunds = [each for each in added if each.kind == EntryKind.REFUNDED and each.amount > 0]
    return any(each.stripe_id in by_hand for each in refunds)


def _cancel(job: Job, now: datetime) -> None:
    transitions.take(
        rules.CANCEL,
        [job],
        party=Party.SYSTEM,
        actor=None,
        now=now,
        cancel_reason=in_default(UNPAID_REASON),
    )


def _send(call: Call, objects: gateway.Objects) -> None:
    """The next pass enters the result. After any other failure, the same key is sent again."""
    charge = next((each for each in objects.charges if each.id == call.charge_id), None)
    if charge is None or call.stripe_id:
        raise sdk.Failure(f"Stripe does not list {call.stripe_id or call.charge_id}.")
    row = Call.objects.filter(pk=call.pk, finished_at=None)
    try:
        if call.kind == CallKind.REFUND:
            made = gateway.refund(key=call.key, charge=charge, amount=call.amount).id
        else:
            made = gateway.transfer(
                key=call.key, charge=charge, amount=call.amount, destination=call.destination
            ).id
    except sdk.Refused as refusal:
        with transaction.atomic():
            if row.update(refusal=str(refusal), finished_at=timezone.now()):
                detail = f"{call}: {refusal}"
                incidents.report(IncidentKind.REFUSED, str(call.key), detail, call.payment)
    else:
        row.update(stripe_id=made)


def _wait_for_a_key(payment: Payment) -> None:
    with locked(payment) as payment:
        now = timezone.now()
        terms.follow(payment, payment.hire, now)
        calls = list(payment.calls.filter(finished_at=None))
        is_waiting = polling.next_check(payment, calls, now) is not None
        if is_waiting:
            incidents.report(IncidentKind.NO_KEY, payment.reference, payment=payment)
        payment.check_at = now + polling.WITHOUT_A_KEY if is_waiting else None
        payment.save(update_fields=[*terms.FIELDS, "check_at"])
