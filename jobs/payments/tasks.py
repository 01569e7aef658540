from celery import shared_task
from django.utils import timezone

from jobs.payments import onboarding, reconciling, sdk, watching


@shared_task(name="payments.sweep")
def sweep() -> None:
    watching.sweep(now=timezone.now())


@shared_task(name="payments.reconcile")
def reconcile() -> None:
    onboarding.forget_erased()
    if sdk.is_configured() and not reconciling.DAILY.waiting().exists():
        reconciling.DAILY.add()
