import random
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import pairwise

from django.db import Error as DatabaseError
from django.db import connection

from aroundu.accounts.models import Skill, User
from aroundu.core import time_slice
from aroundu.core.geometry import Point, destination, distance_km
from aroundu.core.models import OutboxItem
from jobs.models import JobStatus, Notification, SavedSearch
from jobs.notifications import alerts
from jobs.notifications.alerts import ALERTS, IMPORT_ALERTS
from tests.support.api import ok
from tests.support.factories import TEL_AVIV, ClientFactory, JobFactory, WorkerFactory

AWKWARD = [(90, 0), (-89.9, 77), (0, 180), (12, -179.99), (1e-200, -1e-320), TEL_AVIV]


def announce_jobs():
    ALERTS.deliver()
    IMPORT_ALERTS.deliver()


def watch(worker, at=TEL_AVIV, radius=5, skill_ids=()):
    return SavedSearch.objects.create(
        worker=worker, latitude=at[0], longitude=at[1], radius=radius, skill_ids=list(skill_ids)
    )


def announced():
    announce_jobs()
    return sorted(Notification.objects.filter(kind="JOB_NEARBY").values_list("user_id", "job_id"))


def test_matches_equal_a_brute_force_scan(db):
    rng = random.Random(5)
    client, workers = ClientFactory(), WorkerFactory.create_batch(30, location=None)
    skills = {skill.name: skill.pk for skill in Skill.objects.named("abcd")}

    def near(point):
        return destination(Point(*point), rng.uniform(0, 360), rng.choice([0.01, 3, 80, 450]))

    jobs = {}
    for at in [*AWKWARD, *map(near, AWKWARD * 4)]:
        names = rng.sample(sorted(skills), rng.randint(0, 2))
        job = JobFactory(client=client, at=at, skills=names, alert=True)
        jobs[job.pk] = Point(*at), {skills[name] for name in names}

    searches = []
    for _ in range(300):
        target, _ = rng.choice(list(jobs.values()))
        centre = near(target)
        # A millimetre either side of some job.
        radius = distance_km(centre, target) + rng.choice([1e-6, -1e-6])
        wanted = rng.sample(sorted(skills.values()), rng.randint(0, 2))
        searches.append(watch(rng.choice(workers), centre, radius, wanted))

    expected = {
        (search.worker_id, job_id)
        for search in searches
        for job_id, (point, needs) in jobs.items()
        if distance_km(Point(search.latitude, search.longitude), point) <= search.radius
        and (not search.skill_ids or needs & set(search.skill_ids))
    }
    assert 100 < len(expected) < len(jobs) * len(workers) / 2
    assert announced() == sorted(expected)


def test_a_radius_of_nothing_matches_the_very_same_point(worker):
    for at in AWKWARD:
        watch(worker.user, at, radius=0)
    watch(worker.user, (0, 0), radius=1e-320)
    jobs = [JobFactory(at=at, alert=True) for at in AWKWARD]
    assert announced() == [(worker.user.pk, job.pk) for job in jobs]


def test_a_worker_hears_once_for_each_opening_however_many_searches_match(worker):
    watch(worker.user)
    watch(worker.user, radius=50)
    job = JobFactory(alert=True)
    assert announced() == announced() == [(worker.user.pk, job.pk)]
    alerts.ALERTS.add(job_ids=[job.pk])
    assert announced() == [(worker.user.pk, job.pk)] * 2


def test_an_edited_search_matches_at_its_new_place(worker):
    search = watch(worker.user)
    ok(worker.patch(f"/saved-searches/{search.pk}", {"latitude": 60.17, "longitude": 24.94}))
    JobFactory(alert=True)
    in_helsinki = JobFactory(at=(60.17, 24.95), alert=True)
    assert announced() == [(worker.user.pk, in_helsinki.pk)]


def test_a_hidden_job_matches_only_at_the_point_that_is_shown(db):
    at_true, at_shown = WorkerFactory.create_batch(2)
    watch(at_true, radius=0.05)
    watch(at_shown, (32.082, 34.78), radius=0.05)
    job = JobFactory(
        hide_exact_location=True, hidden_latitude=32.082, hidden_longitude=34.78, alert=True
    )
    assert announced() == [(at_shown.pk, job.pk)]


def test_closed_jobs_quiet_imports_and_suspended_workers_are_left_out(db):
    active, suspended = WorkerFactory.create_batch(2)
    watch(active)
    watch(suspended)
    User.objects.filter(pk=suspended.pk).update(is_active=False)
    JobFactory(status=JobStatus.CANCELLED, alert=True)
    JobFactory()
    job = JobFactory(alert=True)
    assert announced() == [(active.pk, job.pk)]
    assert not OutboxItem.objects.exists()


def test_tasks_side_by_side_announce_each_job_once(worker, owner):
    watch(worker.user)
    jobs = JobFactory.create_batch(20, client=owner.user, alert=True)

    def announce(_):
        try:
            announce_jobs()
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(announce, range(4)))
    assert announced() == [(worker.user.pk, job.pk) for job in jobs]


def test_a_task_cut_off_halfway_leaves_the_job_for_the_next(worker, postgres_server):
    watch(worker.user)
    job = JobFactory(alert=True)

    def die_before_removing_the_item(execute, statement, *rest):
        if statement.startswith('DELETE FROM "outbox"'):
            with postgres_server.connect() as other:
                backend = connection.connection.info.backend_pid
                other.execute("SELECT pg_terminate_backend(%s, 5000)", [backend])
        return execute(statement, *rest)

    with connection.execute_wrapper(die_before_removing_the_item), suppress(DatabaseError):
        announce_jobs()
    connection.close()
    assert not Notification.objects.exists()
    OutboxItem.objects.update(due_at=job.created_at)
    assert announced() == [(worker.user.pk, job.pk)]


def test_a_wide_audience_is_told_in_bounded_steps_that_hold_no_job(
    db, monkeypatch, postgres_server
):
    monkeypatch.setattr(alerts, "WORKERS_PER_STEP", 2)
    monkeypatch.setattr(alerts, "JOBS_PER_STEP", 2)
    monkeypatch.setattr(time_slice, "SECONDS", 0)
    workers = WorkerFactory.create_batch(3)
    for worker in workers:
        watch(worker)
    jobs = [JobFactory(at=at) for at in (TEL_AVIV, (0, 0), (0, 0), (0, 0), TEL_AVIV, TEL_AVIV)]
    alerts.ALERTS.add(job_ids=[job.pk for job in jobs])

    with postgres_server.connect() as other, other.transaction():
        other.execute("SELECT FROM jobs FOR UPDATE")
        told = [0]
        while OutboxItem.objects.exists():
            told.append(len(announced()))

    assert max(after - before for before, after in pairwise(told)) == 2
    near = [job for job in jobs if job.location.latitude]
    assert announced() == [(worker.pk, job.pk) for worker in workers for job in near]
