from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django_celery_beat.models import PeriodicTask

from config.celery import app
from config.schedules import INTERVALS, NIGHTLY_RECONCILE, install_schedules
from tests.support.beat import Beat


def nightly():
    return PeriodicTask.objects.get(name=NIGHTLY_RECONCILE)


def install_only_the_nightly_run():
    PeriodicTask.objects.all().delete()
    install_schedules()
    PeriodicTask.objects.exclude(name=NIGHTLY_RECONCILE).delete()


def test_migrate_installs_each_schedule_once_and_each_names_a_real_task():
    install_schedules()
    Beat([])
    app.loader.import_default_modules()
    installed = list(PeriodicTask.objects.values_list("name", "task"))
    assert sorted(name for name, _ in installed) == sorted([*INTERVALS, NIGHTLY_RECONCILE])
    assert {task for _, task in installed} <= set(app.tasks)
    assert not PeriodicTask.objects.filter(description="").exists()
    crontab = nightly().crontab
    assert (crontab.minute, crontab.hour, str(crontab.timezone)) == ("0", "2", "UTC")


def test_an_upgrade_deletes_removed_tasks_and_describes_those_that_staff_have_not():
    for task in ("jobs.announce_jobs", "accounts.send_password_resets"):
        PeriodicTask.objects.create(name=task, task=task, crontab=nightly().crontab)
    PeriodicTask.objects.update(description="")
    PeriodicTask.objects.filter(name=NIGHTLY_RECONCILE).update(description="Our own note")
    install_schedules()
    assert not PeriodicTask.objects.filter(description="").exists()
    assert nightly().description == "Our own note"
    assert PeriodicTask.objects.count() == len(INTERVALS) + 1


def test_what_staff_change_is_kept():
    retry = PeriodicTask.objects.get(task="jobs.retry_geo_syncs")
    retry.interval.every, retry.enabled = 60, False
    retry.interval.save()
    retry.save()
    crontab = nightly().crontab
    crontab.hour, crontab.timezone = "4", "Asia/Tokyo"
    crontab.save()
    install_schedules()
    Beat([])
    retry = PeriodicTask.objects.get(pk=retry.pk)
    assert (retry.interval.every, retry.enabled) == (60, False)
    assert PeriodicTask.objects.filter(interval=retry.interval).count() == 1
    assert (nightly().crontab.hour, str(nightly().crontab.timezone)) == ("4", "Asia/Tokyo")


def test_a_changed_time_zone_setting_moves_the_run_and_keeps_the_hour_that_staff_chose(settings):
    crontab = nightly().crontab
    crontab.hour = "4"
    crontab.save()
    settings.GEO_RECONCILE_TIME_ZONE = "Europe/Berlin"
    install_schedules()
    assert (nightly().crontab.hour, str(nightly().crontab.timezone)) == ("4", "Europe/Berlin")


@pytest.mark.parametrize(
    ("zone", "month", "day", "expected"),
    [
        ("Europe/Berlin", 3, 28, ["29 03:00", "30 02:00"]),
        ("Europe/Berlin", 10, 24, ["25 02:00", "26 02:00"]),
        ("America/New_York", 3, 7, ["08 03:00", "09 02:00"]),
        ("Australia/Sydney", 4, 4, ["05 02:00", "06 02:00"]),
    ],
)
def test_the_nightly_run_comes_once_a_day_as_clocks_change(settings, zone, month, day, expected):
    settings.GEO_RECONCILE_TIME_ZONE = zone
    start, sent = datetime(2026, month, day, 12, 0, 1, tzinfo=ZoneInfo(zone)).astimezone(UTC), []
    with time_machine.travel(start, tick=False) as clock:
        install_only_the_nightly_run()
        beat = Beat(sent)
        for _ in range(2 * 44):
            clock.shift(timedelta(minutes=30))
            beat.send_what_is_due()
    assert [f"{moment.astimezone(ZoneInfo(zone)):%d %H:%M}" for moment in sent] == expected


def test_a_run_that_beat_missed_is_made_up_once_even_if_beat_then_crashes():
    sent = []
    with time_machine.travel(datetime(2026, 5, 1, 12, tzinfo=UTC), tick=False) as clock:
        install_only_the_nightly_run()
        clock.move_to(datetime(2026, 5, 2, 9, tzinfo=UTC))
        for _ in range(2):
            Beat(sent).send_what_is_due()
            clock.shift(timedelta(minutes=1))
    assert sent == [datetime(2026, 5, 2, 9, tzinfo=UTC)]


def test_beat_outlives_postgresql_being_away_when_it_reloads(postgres_server):
    sent = []
    with time_machine.travel(datetime(2026, 5, 1, 1, 50, tzinfo=UTC), tick=False) as clock:
        install_only_the_nightly_run()
        beat = Beat(sent)
        postgres_server.kill()
        clock.shift(timedelta(minutes=6))
        beat.send_what_is_due()
        postgres_server.start()
        clock.shift(timedelta(minutes=6))
        beat.send_what_is_due()
    assert len(sent) == 1
