"""What starts a look at Stripe besides a step: its webhooks, and the clock."""

from datetime import datetime
from typing import Any

from django.db import transaction
from django.db.models import QuerySet

from aroundu.core import money, outbox
from jobs.payments import (
    amounts,
    gateway,
    incidents,
    onboarding,
    polling,
    reconciling,
    sdk,
    settling,
)
from jobs.payments.models import REFERENCE_PREFIX, Entry, IncidentKind, Payment, PayoutAccount

PER_SWEEP = 1000


def hear(event: dict[str, Any]) -> None:
    """An event only says where to look: it may be late, repeated or out of order."""
    thing = event.get("related_object") or event.get("data", {}).get("object", {})
    if event.get("object") == "v2.core.event" or event.get("account"):
        stripe_id = event.get("account") or thing.get("id")
        for account in PayoutAccount.objects.filter(stripe_id=str(stripe_id)):
            failed = {"payout_id": thing["id"]} if event["type"] == "payout.failed" else {}
            ACCOUNTS.add(worker_id=account.worker_id, **failed)
    elif reference := thing.get("transfer_group") or thing.get("client_reference_id"):
        payments = list(Payment.objects.filter(reference=reference))
        settling.queue(payments)
        if not payments and reference.startswith(REFERENCE_PREFIX):
            STRAYS.add(reference=reference)
    elif charge_id := thing.get("charge"):
        of_charge = Entry.objects.filter(charge_id=charge_id).values("payment")
        settling.queue(Payment.objects.filter(pk__in=of_charge))


@transaction.atomic
def sweep(*, now: datetime) -> None:
    settling.queue(_take_due(Payment.objects.all(), now))
    if sdk.is_configured():
        ACCOUNTS.add_all(
            outbox.NewItem({"worker_id": account.worker_id}, account.worker_id)
            for account in _take_due(PayoutAccount.objects.all(), now)
        )


def _take_due(rows: QuerySet[Any], now: datetime) -> list[Any]:
    free = rows.filter(check_at__lte=now).select_for_update(skip_locked=True, no_key=True)
    due = list(free.order_by("check_at")[:PER_SWEEP])
    rows.filter(pk__in=[row.pk for row in due]).update(check_at=now + polling.LATEST)
    return due


def _look_at_account(payload: outbox.Payload) -> None:
    theirs = Payment.objects.filter(worker=payload["worker_id"])
    account = PayoutAccount.objects.filter(worker=payload["worker_id"]).first()
    if not (account and sdk.is_configured()):
        return
    if payout_id := payload.get("payout_id"):
        _look_at_payout(payout_id, account, theirs.filter(paid_out__gt=0).order_by("pk").last())
    if onboarding.refresh(account.worker_id):
        settling.queue(theirs.filter(check_at__isnull=False, is_final=True))


def _look_at_payout(payout_id: str, account: PayoutAccount, latest: Payment | None) -> None:
    payout = gateway.payout(payout_id, account_id=account.stripe_id)
    if payout.status != "failed":
        return
    currency = payout.currency.upper()
    sum_sent = money.label(amounts.from_stripe(payout.amount, currency), currency)
    detail = f"{sum_sent} from {account.stripe_id}: {payout.failure_code}"
    with transaction.atomic():
        if incidents.report(IncidentKind.PAYOUT_FAILED, payout.id, detail, latest) and latest:
            incidents.tell_worker(latest)


def _look_at_stray(payload: outbox.Payload) -> None:
    reconciling.look_at_stray(payload["reference"])


ACCOUNTS = outbox.OutsideKind("payout accounts", _look_at_account, owned_by="worker_id")
STRAYS = outbox.OutsideKind("stray charges", _look_at_stray, threads=2)
