"""Staff's decisions, made as the admin makes them."""

from django.db import transaction
from django.utils import timezone

from jobs.models import Job
from jobs.moderation import decisions, holds
from tests.support.factories import StaffFactory

SENTENCE = "Sample: it asks for passports."


def take_down(kind, target_id, staff=None, sentence=SENTENCE):
    return decisions.take_down(
        kind=kind,
        target_id=target_id,
        ground="SCAM",
        sentence=sentence,
        staff=staff or StaffFactory(),
        now=timezone.now(),
    )


@transaction.atomic
def hold(job):
    """As screening would."""
    holds.hold(Job.objects.select_for_update().get(pk=job["id"]), "passport*", timezone.now())


def undo(decision, staff=None):
    decisions.undo(decision_id=decision.pk, staff=staff or StaffFactory(), now=timezone.now())
