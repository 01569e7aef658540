"""Money as the API shows it."""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, TypedDict

from django.db.models import F, Q, QuerySet, Sum

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.shapes import MoneyJson, Time, about, growing, money
from jobs.payments import terms
from jobs.payments.models import Payment, PayoutAccount

STATUSES = ["NOT_DUE", "DUE", "PAID", "SETTLING", "PAID_OUT", "REFUNDED", "CHARGED_BACK", "VOID"]


class PaymentJson(TypedDict):
    status: Annotated[str, growing(STATUSES, "PaymentStatus"), about(example="PAID")]
    due: Annotated[MoneyJson, about("What the client has yet to pay.")]
    payFrom: Annotated[Time | None, about("While a distant job cannot be paid for yet.")]
    payBy: Annotated[Time | None, about("While something is due.")]
    paid: Annotated[MoneyJson, about("All that the client was charged, with tips.")]
    tips: MoneyJson
    refunded: Annotated[MoneyJson, about("With chargebacks.")]
    commission: MoneyJson
    paidOut: Annotated[MoneyJson, about("Sent to the worker's account at Stripe.")]


class JobPaymentJson(PaymentJson):
    id: Annotated[int, about(example=3)]
    jobId: Annotated[int, about(example=42)]
    party: Annotated[str, about("Your side: CLIENT or WORKER.", example="CLIENT")]
    createdAt: Time


class EarningsJson(TypedDict):
    paidOut: Annotated[MoneyJson, about("With tips.")]
    tips: MoneyJson
    commission: MoneyJson
    held: Annotated[MoneyJson, about("Paid by clients and not yet settled, before commission.")]


class PayoutsJson(TypedDict):
    canBePaid: Annotated[bool, about("Needed to confirm a card job.")]
    hasAccount: Annotated[bool, about("Whether you have begun to set up payouts.")]
    earnings: Annotated[list[EarningsJson], about("One for each currency.")]


class HostedPageJson(TypedDict):
    url: Annotated[str, about("Send the user there.", example="https://stripe.example/page")]


def payment_json(payment: Payment, now: datetime) -> PaymentJson:
    currency = payment.currency
    return {
        "status": status_of(payment, now),
        "due": money(payment.due, currency),
        "payFrom": clock.iso(terms.opens_at(payment, now)) if payment.due else None,
        "payBy": clock.iso(payment.pay_by),
        "paid": money(payment.paid, currency),
        "tips": money(payment.tips, currency),
        "refunded": money(payment.refunded + payment.charged_back, currency),
        "commission": money(payment.commission, currency),
        "paidOut": money(payment.paid_out, currency),
    }


def before_confirmation(currency: str, now: datetime) -> PaymentJson:
    nothing = Payment(currency=currency, price=Decimal(0))
    return {**payment_json(nothing, now), "status": "NOT_DUE"}


def status_of(payment: Payment, now: datetime) -> str:
    if payment.due:
        return "NOT_DUE" if terms.opens_at(payment, now) else "DUE"
    if not payment.is_final:
        return "PAID"
    if payment.charged_back:
        return "CHARGED_BACK"
    if payment.held > 0:
        return "SETTLING"
    if payment.paid_out:
        return "PAID_OUT"
    return "REFUNDED" if payment.paid else "VOID"


def payments_of(user: User) -> QuerySet[Payment]:
    return Payment.objects.filter(Q(client=user) | Q(worker=user))


def job_payment_json(payment: Payment, viewer: User, now: datetime) -> JobPaymentJson:
    return {
        "id": payment.pk,
        "jobId": payment.job_id,
        "party": "CLIENT" if payment.client_id == viewer.pk else "WORKER",
        **payment_json(payment, now),
        "createdAt": clock.iso(payment.created_at),
    }


def payouts_of(worker: User) -> PayoutsJson:
    account = PayoutAccount.objects.filter(worker=worker).exclude(stripe_id="").first()
    held = F("paid") - F("refunded") - F("charged_back") - F("paid_out") - F("commission")
    by_currency = Payment.objects.filter(worker=worker, paid__gt=0).values_list("currency")
    sums = by_currency.annotate(
        Sum("paid_out"),
        Sum("tips"),
        Sum("commission"),
        unsettled=Sum(held, filter=Q(price__gt=0, check_at__isnull=False), default=0),
    )
    return {
        "canBePaid": bool(account and account.can_be_paid),
        "hasAccount": account is not None,
        "earnings": [
            {
                "paidOut": money(paid_out, currency),
                "tips": money(tips, currency),
                "commission": money(commission, currency),
                "held": money(max(unsettled, Decimal(0)), currency),
            }
            for currency, paid_out, tips, commission, unsettled in sums.order_by("currency")
        ],
    }
