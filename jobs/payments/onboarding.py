"""Workers' accounts at Stripe: making one, and knowing whether it can be paid."""

from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.core import mail
from aroundu.core.errors import Forbidden
from aroundu.core.languages import t
from jobs.payments import gateway, hosted, polling, sdk, terms
from jobs.payments.models import Payment, PayoutAccount

POLLED_FOR = timedelta(days=14)


def begin(*, worker: User, country: str, now: datetime) -> str:
    """Gives the address of Stripe's page, on which they enter or complete their details."""
    if not worker.is_worker:
        raise Forbidden("permission_denied", t("Only a worker has payouts."))
    # Whoever is still owed money can mend their account after payments are switched off.
    may_begin = settings.PAYMENTS != "off" or Payment.objects.filter(worker=worker).exists()
    if not (may_begin and sdk.is_configured()):
        raise terms.switched_off()
    account, _ = PayoutAccount.objects.get_or_create(worker=worker)
    row = PayoutAccount.objects.filter(pk=account.pk, key=account.key)
    with hosted.fetching():
        try:
            stripe_id = account.stripe_id or gateway.create_account(
                key=account.key, email=worker.email, country=country
            )
        except sdk.Refused:
            # The next try may name another country, which this key could not.
            row.filter(stripe_id="").update(key=uuid4())
            raise
        if not row.update(stripe_id=stripe_id, onboarded_at=now, check_at=now + polling.SOONEST):
            raise hosted.try_again()
        return gateway.onboarding_url(stripe_id, back_to=mail.page_link("payments"))


def refresh(worker_id: int) -> bool:
    """Ask Stripe about the worker's account. Gives whether it has just become payable."""
    account = PayoutAccount.objects.filter(worker=worker_id).exclude(stripe_id="").first()
    if account is None:
        return False
    try:
        status = gateway.account_status(account.stripe_id)
    except sdk.Refused as refusal:
        if refusal.status != 404:
            raise
        status = "closed"  # As one that was made with a test key is to a live key.
    row = PayoutAccount.objects.filter(pk=account.pk, stripe_id=account.stripe_id)
    if status == "closed":
        row.delete()
        return False
    now, can_be_paid = timezone.now(), status == "active"
    is_awaited = not can_be_paid and account.onboarded_at > now - POLLED_FOR
    check_at = polling.again(account.onboarded_at, now) if is_awaited else None
    row.update(can_be_paid=can_be_paid, check_at=check_at)
    return can_be_paid and not account.can_be_paid


def forget_erased() -> None:
    """An erased worker's account is kept for as long as money may still be sent to it."""
    unsettled = Payment.objects.filter(Q(check_at__isnull=False) | Q(pay_by__isnull=False))
    erased = PayoutAccount.objects.filter(worker__deleted_at__isnull=False)
    erased.exclude(worker__in=unsettled.values("worker")).delete()
