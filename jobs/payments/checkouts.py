"""Sending a client to Stripe's page. One is open at a time for the price, and one for tips."""

from datetime import datetime
from decimal import Decimal

from django.db.models.functions import Least

from aroundu.accounts.models import User
from aroundu.core import mail
from aroundu.core.errors import Conflict, Invalid
from aroundu.core.languages import t
from jobs.hiring import rules
from jobs.models import Job
from jobs.payments import amounts, gateway, hosted, polling, sdk, settling, terms
from jobs.payments.models import Call, CallKind, Payment, PayoutAccount


def pay(*, client: User, job_id: int, now: datetime) -> str:
    payment = _payment_for("pay", client, job_id, now)
    if settling.ends_unpaid(payment, now):
        raise Conflict("wrong_state", t("The time to pay for this job has run out."))
    return _url(payment, CallKind.CHECKOUT, payment.due, now)


def tip(*, client: User, job_id: int, amount: Decimal, now: datetime) -> str:
    payment = _payment_for("tip", client, job_id, now)
    if amount != amounts.chargeable(amount, payment.currency):
        detail = t(
            "A card is charged in steps of {amount}.",
            amount=payment.label(amounts.step(payment.currency)),
        )
        raise Invalid("invalid", detail, "amount")
    if amount > (most := payment.price - payment.tips):
        detail = t(
            "Tips add up to the job's price at most, which leaves {amount}.",
            amount=payment.label(most),
        )
        raise Invalid("max_value", detail, "amount")
    if not PayoutAccount.objects.filter(worker=payment.worker_id, can_be_paid=True).exists():
        raise Conflict(
            "worker_cannot_be_paid", t("The worker cannot be paid now, so keep your tip.")
        )
    return _url(payment, CallKind.TIP, amount, now)


def _payment_for(action: str, user: User, job_id: int, now: datetime) -> Payment:
    job = Job.objects.select_related("hire__payment").filter(pk=job_id).first()
    party = job and rules.party_of(user, client_id=job.client_id, worker_id=job.worker_id)
    if not (job and party):
        raise rules.no_such("job")
    payment = getattr(job.hire, "payment", None)
    if refusal := terms.refusal(action, payment, party=party, now=now):
        raise refusal
    assert payment
    return payment


def _url(payment: Payment, kind: CallKind, amount: Decimal, now: datetime) -> str:
    """It takes no lock. The address is given only if the balances are still as they were read."""
    unfinished = payment.calls.filter(kind=kind, finished_at=None)
    with hosted.fetching():
        call = unfinished.first()
        if call and call.stripe_id:
            session = gateway.checkout(call.stripe_id)
            if session.status == "open" and call.amount == amount and session.url:
                return session.url
            if session.status == "open":
                session = gateway.close_checkout(call.stripe_id)
            if session.status != "expired":
                raise _on_its_way(payment)
        # The ledger may lack a charge that no checkout tells of, as after a restore.
        charged = sum(charge.amount for charge in gateway.charges_of(payment.reference))
        if amounts.from_stripe(charged, payment.currency) > payment.paid:
            raise _on_its_way(payment)

        if call is None or call.stripe_id or call.amount != amount:
            if call and not unfinished.filter(pk=call.pk, stripe_id=call.stripe_id).update(
                finished_at=now
            ):
                raise hosted.try_again()
            # Of two requests at once, one stores it, and both send its key.
            new = Call(payment=payment, kind=kind, amount=amount, created_at=now)
            Call.objects.bulk_create([new], ignore_conflicts=True)
            if not (call := unfinished.filter(amount=amount).first()):
                raise hosted.try_again()
        return _open(call, payment, now)


def _item_name(job_id: int, is_tip: bool) -> str:
    if is_tip:
        return t("Tip for job {id} on {site}", id=job_id)
    return t("Job {id} on {site}", id=job_id)


def _open(call: Call, payment: Payment, now: datetime) -> str:
    row = Call.objects.filter(pk=call.pk, finished_at=None)
    is_tip = call.kind == CallKind.TIP
    try:
        session = gateway.create_checkout(
            key=call.key,
            reference=payment.reference,
            name=_item_name(payment.job_id, is_tip),
            amount=call.amount,
            currency=payment.currency,
            is_tip=is_tip,
            back_to=mail.page_link(f"jobs/{payment.job_id}"),
        )
    except sdk.Failure as failure:
        # Stripe would repeat this answer. If it made a page all the same, nobody has its address.
        if isinstance(failure, sdk.Refused) or (failure.status or 0) >= 500:
            row.filter(stripe_id="").update(refusal=str(failure), finished_at=now)
        # Since a try whose answer was lost, the site's name or the client's language has changed.
        if failure.code == sdk.KEY_REUSED:
            return _url(payment, CallKind(call.kind), call.amount, now)
        if failure.code == "amount_too_small" and payment.covered > 0 and not is_tip:
            raise _waive(payment, now) from None
        raise
    is_stored = row.update(stripe_id=session.id)
    unchanged = Payment.objects.filter(pk=payment.pk, paid=payment.paid, price=payment.price)
    if not unchanged.update(check_at=Least("check_at", now + polling.SOONEST)):
        raise _on_its_way(payment)
    if not (is_stored and session.url):
        raise hosted.try_again()
    return session.url


def _waive(seen: Payment, now: datetime) -> Conflict:
    """Or a rise of a few cents would stop the job, and then cancel it as unpaid."""
    with settling.locked(seen) as payment:
        if (payment.price, payment.covered) == (seen.price, seen.covered):
            payment.waived_price, payment.price = payment.hire.amount, payment.covered
            terms.follow(payment, payment.hire, now)
            payment.save(update_fields=terms.FIELDS)
            settling.queue([payment])
    return Conflict("rise_waived", t("The rise is too small to charge to a card, so it is waived."))


def _on_its_way(payment: Payment) -> Conflict:
    settling.queue([payment])
    return Conflict("payment_pending", t("A payment for this job has just come in. Read it again."))
