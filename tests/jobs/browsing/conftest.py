import pytest
from django.db import transaction
from django.utils import timezone

from jobs.models import Job
from jobs.moderation import holds
from tests.jobs.hiring.steps import AWAITING, Deal, post
from tests.support.api import ok
from tests.support.moderation import take_down


@pytest.fixture
def visitor(anonymous, settings):
    """No login, on a site that allows browsing."""
    settings.PUBLIC_BROWSING = True
    return anonymous


@pytest.fixture
def not_on_offer(owner):
    """A cancelled job, a private one, a taken one, a held one and a removed one."""
    cancelled, held, removed = (post(owner) for _ in range(3))
    ok(owner.post(f"/jobs/{cancelled['id']}/cancel"))
    with transaction.atomic():
        holds.hold(Job.objects.get(pk=held["id"]), "Sample rule", timezone.now())
    take_down("JOB", removed["id"])
    return [cancelled, post(owner, visibility="PRIVATE"), Deal(AWAITING).job, held, removed]
