"""Staff's decisions, made as the admin makes them."""

from django.utils import timezone

from jobs.moderation import decisions
from tests.support.factories import StaffFactory

SENTENCE = "Sample: it asks for passports."


def take_down(kind, target_id, staff=None):
    return decisions.take_down(
        kind=kind,
        target_id=target_id,
        ground="SCAM",
        sentence=SENTENCE,
        staff=staff or StaffFactory(),
        now=timezone.now(),
    )


def undo(decision, staff=None):
    decisions.undo(decision_id=decision.pk, staff=staff or StaffFactory(), now=timezone.now())
