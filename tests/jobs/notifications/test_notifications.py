from datetime import timedelta

import orjson
from django.db import transaction
from django.utils import timezone

from aroundu.core import push
from aroundu.sockets import registry
from jobs.models import Notification, NotificationKind
from jobs.notifications import inbox
from tests.support.api import error, ok
from tests.support.factories import JobFactory


def notify(caller, job_id=1):
    inbox.send([(caller.user.pk, job_id, NotificationKind.BID_PLACED)])


def listed(caller):
    return ok(caller.get("/notifications"))["results"]


def caught_up(caller):
    since = timezone.now() - timedelta(seconds=30)
    return [row[2] for read in registry.catch_ups for row in read([caller.user.pk], since)]


def test_notifications_are_paged_newest_first(owner):
    for job_id in (1, 2, 3):
        notify(owner, job_id)
    first = ok(owner.get("/notifications?size=2"))
    second = ok(owner.get(first["next"]))
    assert [item["jobId"] for item in first["results"] + second["results"]] == [3, 2, 1]
    assert second["next"] is None
    assert set(first["results"][0]) == {
        "id",
        "kind",
        "jobId",
        "jobTitle",
        "bidId",
        "createdAt",
        "read",
    }


def test_a_user_marks_only_their_own_as_read(owner, worker):
    notify(owner)
    notify(worker)
    ids = list(Notification.objects.values_list("pk", flat=True))
    ok(owner.post("/notifications/read", {"ids": ids}), 204)
    assert [item["read"] for item in listed(owner) + listed(worker)] == [True, False]
    assert error(owner.post("/notifications/read", {"ids": [1] * 1001}), 400)["attr"] == "ids"


def test_a_notification_outlives_its_job(worker):
    job = JobFactory()
    job_id = job.pk
    notify(worker, job_id)
    job.delete()
    assert [item["jobId"] for item in listed(worker)] == [job_id]


def test_only_what_commits_is_pushed_and_it_equals_what_is_read_back(owner, redis_server):
    with redis_server.connect() as redis, redis.pubsub() as listener:
        listener.subscribe(push.topic_prefix() + push.user_group(owner.user.pk))
        assert listener.get_message(timeout=5)["type"] == "subscribe"
        with transaction.atomic():
            notify(owner, job_id=1)
            transaction.set_rollback(True)
        notify(owner, job_id=2)
        pushed = orjson.loads(listener.get_message(timeout=5)["data"])
    (stored,) = listed(owner)
    assert [pushed] == caught_up(owner) == [{"type": "NOTIFICATION", "notification": stored}]


def test_none_is_lost_while_redis_is_dead(owner, redis_server):
    redis_server.kill()
    notify(owner)
    (stored,) = listed(owner)
    assert caught_up(owner) == [{"type": "NOTIFICATION", "notification": stored}]


def test_old_notifications_are_pruned(owner, monkeypatch):
    monkeypatch.setattr(inbox, "PRUNE_BATCH", 1)
    now = timezone.now()
    for days in (89, 91, 92):
        owner.user.notifications.create(
            kind="BID_PLACED", job_id=days, created_at=now - timedelta(days=days)
        )
    inbox.prune(now=now)
    assert [item["jobId"] for item in listed(owner)] == [89]
