"""A job's lookup, from a posting that could not start it to the job's end."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from aroundu.accounts.services import users
from aroundu.core.postgres import batches
from enrichment import links, sweeps
from enrichment.catalog import corrections, records
from enrichment.lookups import answers
from enrichment.models import CatalogVenue, LinkRequest, Lookup, SearchGate
from jobs.hiring import deadlines
from jobs.models import Job
from jobs.signals import sync_after_commit
from tests.enrichment.helpers import Caller, job_link, place, post_job, read_job, work
from tests.enrichment.provider import Reply, venue


def by_sql(statement):
    with connection.cursor() as cursor:
        cursor.execute(statement)


def later(**time):
    return timezone.now() + timedelta(**time)


def cancel(caller, job):
    assert caller.api.post(f"/api/v1/jobs/{job['id']}/cancel").status_code == 200


def import_a_venue():
    records.save_venues([CatalogVenue(name="Olive Oven", url=venue("Olive Oven"), city="Tel Aviv")])


ENDINGS = {
    "cancelled": cancel,
    "expired": lambda caller, job: deadlines.sweep(now=later(days=400)),
    "suspended": lambda caller, job: users.suspend(user=caller.user, now=timezone.now()),
    "completed by SQL": lambda caller, job: by_sql("UPDATE jobs SET job_status = 'COMPLETED'"),
    "cleared by SQL": lambda caller, job: by_sql("UPDATE jobs SET place_request_id = ''"),
    "deleted by SQL": lambda caller, job: by_sql(
        "DELETE FROM job_events; DELETE FROM job_skills; DELETE FROM jobs"
    ),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_a_finished_job_lets_go_of_its_lookup(caller, ending):
    job = post_job(caller)
    work()
    ENDINGS[ending](caller, job)
    import_a_venue()
    assert Lookup.objects.get().queued_at is None
    sweeps.prune(now=later(days=40))
    assert not Lookup.objects.exists()


def test_a_finished_job_shows_its_last_answer_for_good(caller, provider):
    job = post_job(caller)
    cancel(caller, job)
    sweeps.prune(now=later(days=40))
    work()

    def seen():
        patches = list(answers.patches([job["requestId"]], None))
        return read_job(caller, job), caller.read(job), patches

    before = seen()
    assert job_link(caller, job) == venue("Olive Oven")
    sweeps.prune(now=later(days=40))
    assert not Lookup.objects.exists()
    assert seen() == before

    caller.api.delete(f"/api/v1/jobs/{job['id']}")
    sweeps.prune(now=later(days=40))
    assert not LinkRequest.objects.exists()


def test_a_finished_jobs_failed_lookup_is_not_tried_again(caller, provider):
    provider.will(Reply(404))
    job = post_job(caller)
    work()
    cancel(caller, job)
    sweeps.sweep(now=later(hours=1))
    work()
    assert len(provider.searches) == 1


def test_a_job_that_goes_on_keeps_the_lookup_that_a_finished_one_shared(caller):
    finished, job = post_job(caller), post_job(caller)
    work()
    cancel(caller, finished)
    sweeps.prune(now=later(days=40))
    import_a_venue()
    work()
    assert (job_link(caller, finished), job_link(caller, job)) == (None, venue("Olive Oven"))


@pytest.mark.parametrize("hidden", [False, True])
def test_a_job_posted_while_lookups_were_off_gets_its_link(caller, provider, settings, hidden):
    settings.ENABLE_WOLT_ENRICHMENT = False
    job = post_job(caller, hideExactLocation=hidden)
    cancel(caller, post_job(caller, place("Fig Tree", "p_82")))
    sweeps.sweep(now=timezone.now())

    settings.ENABLE_WOLT_ENRICHMENT = True
    for _ in range(2):
        sweeps.sweep(now=timezone.now())
        work()
    assert job_link(caller, job) == caller.link(job)["url"] == venue("Olive Oven")
    assert len(provider.searches) == 1
    assert Caller().ask()["results"][0]["wolt"]["status"] == ("PENDING" if hidden else "FOUND")


def test_such_jobs_take_only_the_first_half_of_a_days_budget(caller, provider, settings):
    settings.ENABLE_WOLT_ENRICHMENT, settings.WOLT_DAILY_BUDGET = False, 4
    for number in range(3):
        post_job(caller, place(place_id=f"p{number}"))
    settings.ENABLE_WOLT_ENRICHMENT = True
    for searches in (2, 3):
        for _ in range(2):
            sweeps.sweep(now=timezone.now())
            sweeps.sweep(now=timezone.now())
            work()
        assert len(provider.searches) == searches
        SearchGate.objects.update(day=later(days=-1).date())


def test_the_upgrade_mends_the_requests_of_earlier_jobs(caller, provider):
    names = ["Finished", "Hidden", "Unasked", "Lacking"]
    finished, hidden, unasked, lacking = [post_job(caller, place(name, name)) for name in names]
    work()
    cancel(caller, finished)
    Job.objects.filter(pk=hidden["id"]).update(
        hide_exact_location=True, hidden_latitude=32, hidden_longitude=34
    )
    LinkRequest.objects.filter(pk=lacking["requestId"]).delete()
    LinkRequest.objects.get(pk=unasked["requestId"]).interests.all().delete()
    LinkRequest.objects.update(finished=False)
    Lookup.objects.update(asker=None)
    before = read_job(caller, hidden)["providers"]

    [migration] = [
        each
        for (_, name), each in MigrationLoader(None).disk_migrations.items()
        if name.endswith("link_requests_follow_jobs")
    ]
    mend, triggers = migration.operations
    by_sql(triggers.reverse_sql)
    with transaction.atomic():
        by_sql(mend.sql)
        by_sql(triggers.sql)
    sync_after_commit([lacking["id"]])
    sweeps.sweep(now=timezone.now())
    sweeps.prune(now=timezone.now())

    jobs = (finished, hidden, unasked, lacking)
    assert [job_link(caller, job) for job in jobs] == [venue(name) for name in names]
    assert read_job(caller, hidden)["providers"] == before
    left = dict(Lookup.objects.values_list("name", "private"))
    assert left == {"Hidden": True, "Unasked": False, "Lacking": False}


def test_a_venue_import_locks_no_lookup_and_outlives_its_death(caller, monkeypatch):
    job = post_job(caller)
    work()
    with monkeypatch.context() as dying, transaction.atomic():
        dying.setattr(corrections, "after_commit", lambda function: None)
        import_a_venue()
        by_sql(
            "DO $$ BEGIN ASSERT NOT EXISTS (SELECT FROM pg_locks"
            " WHERE relation = 'lookups'::regclass AND pid = pg_backend_pid()); END $$"
        )
    sweeps.prune(now=timezone.now())
    work()
    assert job_link(caller, job) == venue("Olive Oven")


def test_upkeep_reaches_every_batch(caller, monkeypatch):
    monkeypatch.setattr(batches, "BATCH_SIZE", 2)
    jobs = [post_job(caller, place(place_id=f"p{number}")) for number in range(5)]
    work()
    import_a_venue()
    work()
    users.suspend(user=caller.user, now=timezone.now())
    sweeps.prune(now=later(days=40))
    assert not Lookup.objects.exists()
    shown = links.providers_for(job["requestId"] for job in jobs).values()
    assert [each["wolt"]["url"] for each in shown] == [venue("Olive Oven")] * 5
