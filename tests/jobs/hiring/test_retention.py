from datetime import timedelta

import pytest
from django.apps import apps
from django.db import connection
from django.utils import timezone

from config.schedules import INTERVALS
from enrichment.lookups import pins
from enrichment.models import Lookup
from enrichment.requests import job_requests
from jobs import tasks
from jobs.hiring.locations import LOCATION
from jobs.models import Job, JobEvent
from tests.jobs.hiring.steps import PLACE, READY, Deal, post, read
from tests.support.api import ok
from tests.support.factories import JobFactory

THERE = {"latitude": 32.123456, "longitude": 34.765432, "address": "9 Erased Lane", "city": "Yafo"}
CAFE = PLACE | {"name": "Erased Cafe", "address": "9 Erased Lane"}
BLURRED = {"latitude": 32.1, "longitude": 34.8, "address": "", "city": "Yafo"}


def erase_after(days):
    Job.objects.update(updated_at=timezone.now() - timedelta(days=days))
    tasks.erase_old_addresses()


def tables_that_hold(*texts):
    found = set()
    with connection.cursor() as cursor:
        for table in {model._meta.db_table for model in apps.get_models()}:
            cursor.execute(f"SELECT FROM {table} row WHERE row::text ~ %s", ["|".join(texts)])
            found |= {table} if cursor.rowcount else set()
    return found


@pytest.mark.parametrize("hidden", [False, True])
def test_a_finished_job_keeps_only_its_city_and_a_coarse_point(db, settings, hidden):
    deal = Deal("COMPLETED", location=THERE, place=CAFE, hideExactLocation=hidden)
    if hidden:
        pins.pin(provider="wolt", place_id=CAFE["placeId"], url="", staff_id=None)
        job_requests.let_go_of_finished()
    traces = (
        "Erased",
        "32.123456",
        "34.765432",
        str(LOCATION.public_point(Job.objects.get()).latitude),
    )
    erase_after(3000)
    settings.JOB_ADDRESS_KEEP_DAYS = 30
    erase_after(29)
    before = read(deal.owner, deal.job)
    assert before["location"] == THERE
    assert {"addresses", "jobs", "lookups", "link_requests"} <= tables_that_hold(*traces)

    erase_after(31)
    erase_after(31)
    assert tables_that_hold(*traces) == set()
    for caller in (deal.owner, deal.worker):
        job = read(caller, deal.job)
        assert (job["location"], job["place"], job["providers"]) == (BLURRED, None, {})
        assert (job["title"], job["agreedPrice"]) == (before["title"], before["agreedPrice"])
    assert (read(deal.rival, deal.job)["client"] is None) == hidden
    assert JobEvent.objects.filter(action="ERASED").count() == 1
    assert tasks.erase_old_addresses.name in [task for task, *_ in INTERVALS.values()]


def test_unfinished_jobs_and_others_who_share_the_place_keep_it(worker, owner, settings):
    settings.JOB_ADDRESS_KEEP_DAYS = 30
    deal = Deal(READY, location=THERE, place=CAFE)
    cancelled = post(owner, location=THERE, place=CAFE)
    ok(owner.post(f"/jobs/{cancelled['id']}/cancel"))
    for address in (Job.objects.get(pk=deal.id).location, worker.user.location):
        JobFactory(location=address, status="EXPIRED")
    home = ok(worker.get("/me"))["location"]
    erase_after(31)
    assert read(owner, cancelled)["location"] == BLURRED
    assert read(deal.owner, deal.job)["location"] == THERE
    assert ok(worker.get("/me"))["location"] == home
    assert Lookup.objects.get().name == CAFE["name"]
    assert Job.objects.filter(location__address="").count() == 3
