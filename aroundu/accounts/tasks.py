from celery import shared_task
from django.core.management import call_command
from django.utils import timezone

from aroundu.accounts import tokens
from aroundu.accounts.services import emails, guessing
from aroundu.core.models import RateCounter


@shared_task(name="accounts.prune")
def prune() -> None:
    tokens.prune()
    guessing.forget_old_addresses()
    emails.prune(now=timezone.now())
    call_command("clearsessions")
    RateCounter.objects.filter(resets_at__lt=timezone.now()).delete()
