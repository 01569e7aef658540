import pytest
from django_celery_beat.models import CrontabSchedule, PeriodicTask

from aroundu.accounts.models import Address
from aroundu.core.postgres import sql
from aroundu.core.redis import store
from jobs.admin import index_health
from jobs.geo import index
from jobs.geo.reconcile import reconcile
from jobs.models import FailedGeoSync
from tests.admin.support import HEALTH, SYNCS, TASKS, job_that_redis_refused, said, staff_who_may
from tests.support.api import Caller, ok
from tests.support.beat import Beat, queued
from tests.support.buffers import cost
from tests.support.factories import JobFactory


def test_failures_are_listed_by_state_without_the_writes_in_flight(staff):
    fields = {
        "in_flight": {},
        "pending": {"last_error": "Down"},
        "retrying": {"last_error": "Down", "retry_count": 2},
        "abandoned": {"last_error": "Down", "retry_count": 5},
        "resolved": {"last_error": "Down", "resolved": True},
    }
    for job_id, each in enumerate(fields.values(), start=1):
        FailedGeoSync.objects.create(job_id=job_id, operation="ADD", **each)

    def states(**query):
        return [row.state for row in staff.listed(SYNCS, **query)]

    assert states() == ["resolved", "abandoned", "retrying", "pending"]
    assert states(state="unresolved") == ["abandoned", "retrying", "pending"]
    assert [states(state=state) for state in fields] == [[state] for state in fields]
    assert states(q="3") == ["retrying"]
    assert "#3 (deleted)" in staff.get(SYNCS).text


def test_retry_now_says_when_it_fails_and_resolves_even_an_abandoned_row(staff):
    job = job_that_redis_refused()
    row = FailedGeoSync.objects.get()

    [message] = staff.act(SYNCS, "retry_now", row)
    assert "The retry failed" in message
    assert "WRONGTYPE" in message
    assert FailedGeoSync.objects.get().retry_count == 0

    FailedGeoSync.objects.update(retry_count=5)
    store().delete(index.KEY)
    assert staff.act(SYNCS, "retry_now", row) == ["Synced 1 job."]
    assert FailedGeoSync.objects.get().resolved
    assert index.positions([job.pk]) != [None]


def test_retrying_a_write_in_flight_returns_to_the_list(staff):
    JobFactory()
    Address.objects.update(latitude=10)  # Sends no signal.
    page = staff.post(f"{SYNCS}{FailedGeoSync.objects.get().pk}/act/retry_now/", follow=True)
    assert (page.redirect_chain, said(page)) == ([(SYNCS, 302)], ["Synced 1 job."])


def test_the_health_page_follows_the_index_through_drift_and_repair(staff):
    PeriodicTask.objects.update(enabled=False)
    Beat().tick()
    jobs = JobFactory.create_batch(3)
    reconcile(reason="Test")
    assert staff.get(HEALTH).context["tone"] == "good"

    store().zrem(index.KEY, jobs[0].pk)
    page = staff.get(HEALTH)
    assert (page.context["open_jobs"], page.context["status"].size) == (3, 2)
    assert "Something else has added or removed" in page.text

    assert "is queued" in said(staff.post(f"{HEALTH}repair/", follow=True))[0]
    [(task, [reason])] = queued()
    assert (task, reason) == ("jobs.reconcile_geo_index", f"Asked for by {staff.user.email}")
    reconcile(reason=reason)
    page = staff.get(HEALTH)
    assert page.context["tone"] == "good"
    assert "1 missing, 0 stale, 0 moved" in page.text


def test_the_health_page_of_a_large_site_counts_open_jobs_only_when_asked(staff, monkeypatch):
    monkeypatch.setattr(index_health, "ESTIMATED_FROM", 3)
    JobFactory.create_batch(3)
    sql.planned("ANALYZE feed_jobs")
    JobFactory()
    with cost() as measured:
        assert "About 3" in staff.get(HEALTH).text
    assert not [plan for plan in measured.plans if "on feed_jobs" in plan]
    assert staff.get(HEALTH, {"count": "exactly"}).context["open_jobs"] == 4


def test_a_repair_stops_naming_whoever_asked_for_it_once_their_account_is_deleted(staff):
    staff.post(f"{HEALTH}repair/")
    [(_, [reason])] = queued()
    record = reconcile(reason=reason)
    ok(Caller(staff.user).delete("/me"), 204)
    record.refresh_from_db()
    assert record.reason == "Asked for by a deleted user"


def test_run_now_queues_a_periodic_task(staff):
    entry = PeriodicTask.objects.get(task="jobs.watch_geo_index")
    assert staff.act(TASKS, "run_tasks", entry) == ["Queued 1 periodic task."]
    assert queued() == [("jobs.watch_geo_index", [])]


@pytest.mark.parametrize("fault", ["kill", "freeze"])
def test_without_redis_repair_and_run_now_say_that_nothing_was_queued(staff, redis_server, fault):
    getattr(redis_server, fault)()
    JobFactory()

    page = staff.post(f"{HEALTH}repair/", follow=True)
    assert "was not queued" in said(page)[0]
    assert "The index cannot be read" in page.text
    assert "1 pending" in page.text
    assert "Redis does not answer" in staff.act(TASKS, "run_tasks", PeriodicTask.objects.first())[0]


def test_a_schedule_can_be_edited_and_disabled_but_must_have_one_timetable(staff):
    entry = PeriodicTask.objects.get(task="jobs.watch_geo_index")
    url, crontab = f"{TASKS}{entry.pk}/change/", CrontabSchedule.objects.first()
    form = staff.form_at(url)

    for bad in ({"crontab": crontab.pk}, {"interval": ""}, {"task": "made.up"}):
        assert staff.post(url, form | bad).context["adminform"].form.errors
    staff.post(url, form | {"interval": "", "crontab": crontab.pk})
    staff.act(TASKS, "disable_tasks", entry)

    entry.refresh_from_db()
    assert (entry.crontab, entry.enabled) == (crontab, False)


def test_looking_does_not_permit_retrying_repairing_or_running(db):
    job_that_redis_refused()
    viewer = staff_who_may("view_failedgeosync", "view_reconciliation", "view_periodictask")

    assert "Retry now" not in viewer.get(SYNCS).text
    assert "Repair the index" not in viewer.get(HEALTH).text
    for url in (
        f"{SYNCS}{FailedGeoSync.objects.get().pk}/act/retry_now/",
        f"{HEALTH}repair/",
        f"{TASKS}{PeriodicTask.objects.first().pk}/act/run_tasks/",
    ):
        assert viewer.post(url).status_code == 403
    assert staff_who_may().get(HEALTH).status_code == 403
    assert queued() == []


def test_tries_by_hand_use_up_no_retries_and_put_off_none(staff):
    job_that_redis_refused()
    row = FailedGeoSync.objects.get()
    for _ in range(6):
        staff.act(SYNCS, "retry_now", row)
    after = FailedGeoSync.objects.get()
    assert (after.state, after.next_attempt_at) == ("pending", row.next_attempt_at)


def test_run_now_is_recorded_as_asked_for_and_not_as_nightly(staff):
    staff.act(TASKS, "run_tasks", PeriodicTask.objects.get(task="jobs.reconcile_geo_index"))
    assert queued() == [("jobs.reconcile_geo_index", [f"Asked for by {staff.user.email}"])]


def test_a_redis_that_refuses_writes_is_said_to_refuse(staff):
    store().config_set("maxmemory", 1)
    try:
        [repair] = said(staff.post(f"{HEALTH}repair/", follow=True))
        [run] = staff.act(TASKS, "run_tasks", PeriodicTask.objects.first())
    finally:
        store().config_set("maxmemory", 0)
    for message in (repair, run):
        assert "Redis refused it" in message
        assert "maxmemory" in message
