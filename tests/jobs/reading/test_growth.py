"""A request costs what its answer does, however much else the site holds."""

import pytest
from django.utils import timezone

from aroundu.core.postgres import sql
from jobs.models import Hire, Invitation, Notification
from jobs.notifications import inbox
from tests.support.api import ok
from tests.support.buffers import cost
from tests.support.factories import AddressFactory, ClientFactory, WorkerFactory

pytestmark = pytest.mark.usefixtures("fresh_tables")

_FILL = """
    INSERT INTO jobs (client_id, job_location_id, title, description, job_status, urgency,
                      price_amount, price_currency, visibility, created_at, updated_at)
    SELECT %s, %s, 'Sample job', repeat('Sample words. ', 30), %s, 'NORMAL', 50, 'EUR', 'PRIVATE',
           now(), now()
    FROM generate_series(1, %s) RETURNING id"""


def add_jobs(client, status, count):
    return [pk for (pk,) in sql.planned(_FILL, [client.pk, AddressFactory().pk, status, count])]


def add_completed_hires(client, worker, count):
    times = dict.fromkeys(["accepted_at", "last_step_at", "ended_at"], timezone.now())
    terms = {"client": client, "worker": worker, "amount": 50, "currency": "EUR", **times}
    ids = add_jobs(client, "COMPLETED", count)
    Hire.objects.bulk_create(Hire(job_id=pk, ending="COMPLETED", **terms) for pk in ids)
    sql.planned("UPDATE jobs SET hire_id = hires.id FROM hires WHERE job_id = jobs.id")
    return ids


def read(caller, path):
    """The answer, and the most rows that any step of any plan went through."""
    sql.planned("VACUUM ANALYZE jobs, hires, invitations, notifications")
    with cost() as measured:
        answer = ok(caller.get(path))
    return answer, measured.most_rows


def test_lists_do_not_step_over_newer_jobs_of_others(owner, worker):
    client = owner.user
    hired = add_completed_hires(client, worker.user, 600)
    invited = add_jobs(client, "OPEN_FOR_BIDS", 600)
    Invitation.objects.bulk_create(
        Invitation(job_id=pk, client=client, worker=worker.user) for pk in invited
    )
    add_completed_hires(ClientFactory(), WorkerFactory(), 600)
    add_jobs(ClientFactory(), "OPEN_FOR_BIDS", 600)
    for caller, path, ids in [
        (worker, "/jobs", hired),
        (worker, "/worker/invitations", invited),
        (owner, "/jobs", invited),
    ]:
        page, rows = read(caller, f"{path}?size=3")
        assert [job["id"] for job in page["results"]] == ids[:-4:-1]
        assert rows < 50, path


def test_unread_notifications_are_counted_up_to_a_limit(worker, monkeypatch):
    monkeypatch.setattr(inbox, "MOST_UNREAD_COUNTED", 30)
    Notification.objects.bulk_create(
        Notification(user=user, kind="JOB_NEARBY", job_id=n)
        for user in (worker.user, WorkerFactory())
        for n in range(600)
    )
    page, rows = read(worker, "/notifications?size=3")
    assert (page["unreadCount"], rows) == (30, 30)
