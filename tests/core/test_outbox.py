from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone
from redis import Redis

from aroundu.accounts.models import Skill
from aroundu.core import outbox, time_slice
from aroundu.core.models import OutboxItem
from aroundu.core.tasks import deliver
from tests.admin.support import Staff, staff_who_may
from tests.jobs.hiring.steps import heard, post
from tests.observability.scraping import Scrape
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, StaffFactory
from tests.support.stack import wait_until

OUTBOX = "/admin/core/outboxitem/"


@pytest.fixture
def spelling(db):
    """Stores a letter a step, and fails at a question mark after storing it."""

    def store_a_letter(payload):
        letter, *rest = payload["letters"]
        Skill.objects.create(name=letter)
        if letter == "?":
            raise ValueError("<b>No letter</b>")
        return {"letters": rest} if rest else None

    yield outbox.Kind("spelling", store_a_letter)
    del outbox.kinds["spelling"]


def stored():
    return "".join(Skill.objects.order_by("pk").values_list("name", flat=True))


def test_an_item_is_lost_with_its_transaction(spelling):
    with transaction.atomic():
        spelling.add(letters="a")
        transaction.set_rollback(True)
    deliver("spelling")
    assert stored() == ""


def test_a_long_item_takes_turns_with_a_short_one(spelling):
    spelling.add(letters="abc")
    spelling.add(letters="x")
    deliver("spelling")
    assert (stored(), OutboxItem.objects.count()) == ("axbc", 0)


def test_owners_take_turns_from_one_time_slice_to_the_next(spelling, monkeypatch):
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    spelling.add_all(outbox.NewItem({"letters": letter}, owner=1) for letter in "abcd")
    spelling.add_all(outbox.NewItem({"letters": letter}, owner=2) for letter in "xy")
    for _ in range(6):
        deliver("spelling")
    assert stored() == "axbycd"


def test_one_clients_many_posts_do_not_hold_up_anothers_alert(owner, worker, monkeypatch):
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 1}), 201)
    for _ in range(5):
        post(owner)
    job = post(Caller(ClientFactory()))
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    deliver("alerts"), deliver("alerts")
    assert job["id"] in worker.user.notifications.values_list("job_id", flat=True)


def test_a_failing_step_is_undone_and_backs_off_alone(spelling):
    spelling.add(letters="a?")
    spelling.add(letters="xyz")
    waits = []
    with time_machine.travel(timezone.now(), tick=False) as clock:
        for _ in range(8):
            deliver("spelling")
            due_at = OutboxItem.objects.get().due_at
            waits.append((due_at - timezone.now()).total_seconds())
            clock.move_to(due_at)
    assert (sorted(stored()), waits) == ([*"axyz"], [5, 10, 20, 40, 80, 160, 300, 300])


def test_a_turn_that_ends_with_work_left_wakes_the_next(spelling, monkeypatch, settings):
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    spelling.add(letters="ab")
    with Redis.from_url(settings.BROKER_REDIS_URL) as broker:
        broker.flushdb()
        deliver("spelling")
        assert (stored(), broker.llen("default")) == ("a", 1)


def test_staff_see_and_retry_a_stuck_item_and_metrics_count_it(spelling):
    spelling.add(letters="?")
    deliver("spelling")
    spelling.add(letters="a")
    OutboxItem.objects.update(created_at=timezone.now() - timedelta(minutes=2))
    staff = Staff(StaffFactory())

    [stuck] = staff.listed(OUTBOX, state="stuck")
    assert "&lt;b&gt;No letter" in staff.get(f"{OUTBOX}{stuck.pk}/change/").text
    metric = Scrape(staff.get("/metrics"))
    assert (metric("outbox_depth", kind="spelling"), metric("outbox_depth", kind="alerts")) == (
        2,
        0,
    )
    assert metric("outbox_age_seconds", kind="spelling") >= 120

    retry = f"{OUTBOX}{stuck.pk}/act/retry_now/"
    assert staff_who_may("view_outboxitem").post(retry).status_code == 403
    assert staff.act(OUTBOX, "retry_now", stuck) == ["Queued 1 outbox item."]
    deliver("spelling")
    assert OutboxItem.objects.get().failures == 2


def test_the_sweep_finds_work_whose_message_was_lost(owner, worker, redis_server, stack):
    search = {"latitude": 32.08, "longitude": 34.78, "radius": 1}
    ok(worker.post("/saved-searches", search), 201)
    post(owner)
    redis_server.flush()
    stack.worker(wait=False)
    stack.beat()
    assert wait_until(lambda: heard(worker)) == ["JOB_NEARBY"]
