"""No schedule, typed or put in by SQL, stops any task but its own."""

from datetime import timedelta

import psycopg
import pytest
import time_machine
from django.db import connection
from django.utils import timezone
from django_celery_beat.models import CrontabSchedule, IntervalSchedule, PeriodicTask

from aroundu.core import redis
from config.schedules import install_schedules
from tests.admin.support import HEALTH, TASKS
from tests.support.beat import Beat, queued

CRONTABS = "/admin/django_celery_beat/crontabschedule/"
INTERVALS = "/admin/django_celery_beat/intervalschedule/"
NIGHTLY, SWEEP, WATCH = "jobs.reconcile_geo_index", "jobs.retry_geo_syncs", "jobs.watch_geo_index"


@pytest.fixture
def all_due(db):
    PeriodicTask.objects.exclude(task__in=[NIGHTLY, SWEEP, WATCH]).update(enabled=False)
    PeriodicTask.objects.update(last_run_at=timezone.now() - timedelta(days=2))


def set_by_sql(table, assignment, task):
    column = {"crontabschedule": "crontab_id", "intervalschedule": "interval_id"}.get(table, "id")
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE django_celery_beat_{table} SET {assignment} WHERE id ="
            f" (SELECT {column} FROM django_celery_beat_periodictask WHERE task = %s)",
            [task],
        )


def sent_by_beat():
    Beat().send_what_is_due()
    return {task for task, _ in queued()}


@pytest.mark.parametrize(
    ("typed", "refused"),
    [
        ({"day_of_month": "31", "month_of_year": "2"}, ["day_of_month"]),
        ({"day_of_month": "31", "month_of_year": "4,6"}, ["day_of_month"]),
        ({"day_of_week": "1-7"}, ["day_of_week"]),
        ({"day_of_week": "7"}, ["day_of_week"]),
        ({"minute": "*/0"}, ["minute"]),
        ({"day_of_month": "29", "month_of_year": "2"}, []),
        ({"day_of_week": "mon-fri"}, []),
    ],
)
def test_a_crontab_is_refused_unless_beat_can_run_it(staff, typed, refused):
    url = f"{CRONTABS}{CrontabSchedule.objects.get().pk}/change/"
    page = staff.post(url, staff.form_at(url) | typed)
    assert (list(page.context["adminform"].form.errors) if page.context else []) == refused
    assert CrontabSchedule.objects.filter(**typed).exists() == (not refused)


@pytest.mark.parametrize(
    ("table", "assignment", "task"),
    [
        ("crontabschedule", "day_of_month = '31', month_of_year = '2'", NIGHTLY),
        ("crontabschedule", "day_of_week = '1-7'", NIGHTLY),
        ("crontabschedule", "minute = ''", NIGHTLY),
        ("crontabschedule", "timezone = 'Mars/Olympus'", NIGHTLY),
        ("intervalschedule", "every = 2000000000, period = 'days'", WATCH),
        ("intervalschedule", "every = 9000000, period = 'days'", WATCH),
        ("intervalschedule", "every = 0", WATCH),
        ("intervalschedule", "period = 'fortnights'", WATCH),
        ("periodictask", "interval_id = NULL", WATCH),
        ("periodictask", "args = 'x'", WATCH),
        ("periodictask", "kwargs = '[]'", WATCH),
        ("periodictask", "headers = '[]'", NIGHTLY),
        ("periodictask", "headers = 'x'", NIGHTLY),
        ("periodictask", "last_run_at = 'infinity'", WATCH),
    ],
)
def test_a_bad_value_put_in_by_sql_stops_that_task_alone_and_shows(
    all_due, staff, table, assignment, task
):
    name = PeriodicTask.objects.get(task=task).name
    set_by_sql(table, assignment, task)
    install_schedules()

    assert sent_by_beat() == {NIGHTLY, SWEEP, WATCH} - {task}
    assert staff.get("/readyz").json()["beat"]["stoppedTasks"] == 1
    assert f"“{name}” cannot be scheduled" in staff.get(HEALTH).text


def test_a_stopped_task_is_marked_and_runs_once_corrected(all_due, staff):
    set_by_sql("crontabschedule", "day_of_week = '1-7'", NIGHTLY)
    assert NIGHTLY not in sent_by_beat()
    assert "Stopped" in staff.get(TASKS).text
    assert "aroundu_beat_stopped_tasks 1.0" in staff.get("/metrics").text

    url = f"{CRONTABS}{CrontabSchedule.objects.get().pk}/change/"
    staff.post(url, staff.form_at(url) | {"day_of_week": "0-6"})
    assert NIGHTLY in sent_by_beat()
    assert "Stopped" not in staff.get(TASKS).text


def test_a_last_run_in_the_future_does_not_hold_a_task_back(all_due):
    set_by_sql("periodictask", "last_run_at = now() + interval '1 year'", WATCH)
    assert WATCH in sent_by_beat()


def test_a_task_whose_row_is_locked_holds_up_no_other(all_due):
    with psycopg.connect(connection.connection.info.dsn) as other:
        other.execute(
            "SELECT FROM django_celery_beat_periodictask WHERE task = %s FOR UPDATE", [NIGHTLY]
        )
        assert sent_by_beat() == {SWEEP, WATCH}
    assert NIGHTLY in sent_by_beat()


def test_a_run_that_redis_was_away_for_is_sent_when_it_returns(all_due, redis_server):
    redis_server.kill()
    Beat().tick()
    redis_server.start()
    redis.reset()
    assert NIGHTLY in sent_by_beat()


def test_beat_outlives_a_database_that_refuses_its_report(all_due):
    with connection.cursor() as cursor:
        cursor.execute("ALTER TABLE heartbeat RENAME TO not_yet_migrated")
    try:
        assert sent_by_beat() == {NIGHTLY, SWEEP, WATCH}
    finally:
        with connection.cursor() as cursor:
            cursor.execute("ALTER TABLE not_yet_migrated RENAME TO heartbeat")


def test_a_silent_beat_shows_everywhere_and_leaves_the_service_ready(staff):
    def shown():
        ready, health = staff.get("/readyz"), staff.get(HEALTH).text
        assert ready.status_code == 200
        is_up = "aroundu_beat_up 1.0" in staff.get("/metrics").text
        return ready.json()["beat"]["state"], "Beat is silent" in health, is_up

    assert shown() == ("silent", True, False)
    # Its machine's clock does not matter.
    with time_machine.travel(timezone.now() - timedelta(hours=1)):
        Beat().tick()
    assert shown() == ("up", False, True)
    with connection.cursor() as cursor:
        cursor.execute("UPDATE heartbeat SET at = at - interval '61 seconds'")
    assert shown() == ("silent", True, False)


def test_intervals_that_read_alike_are_told_apart_by_their_tasks(staff):
    form = staff.get(f"{TASKS}add/").context["adminform"].form
    labels = [label for value, label in form.fields["interval"].choices if value]
    assert len(set(labels)) == IntervalSchedule.objects.count()
    assert "every 3600 seconds (Prune notifications)" in staff.get(INTERVALS).text


def test_only_tasks_that_were_off_are_counted_as_enabled(all_due, staff):
    first, second, _ = PeriodicTask.objects.filter(enabled=True)
    staff.act(TASKS, "disable_tasks", first)
    assert "Enabled 1 periodic task." in staff.act(TASKS, "enable_tasks", first, second)


def test_an_unknown_time_zone_is_named_and_can_be_replaced(staff):
    set_by_sql("crontabschedule", "timezone = 'Mars/Olympus'", NIGHTLY)
    for url in (TASKS, f"{TASKS}add/", CRONTABS):
        assert "does not know the time zone “Mars/Olympus”" in staff.get(url).text
    assert "valid choice" in staff.post(TASKS, {"replacement": "Mars/Tharsis"}).text

    staff.post(TASKS, {"replacement": "Europe/Riga"})
    assert "Europe/Riga" in staff.get(CRONTABS).text
    assert str(PeriodicTask.objects.get(task=NIGHTLY).crontab.timezone) == "Europe/Riga"
