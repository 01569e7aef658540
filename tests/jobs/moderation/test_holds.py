"""A hold costs the job's owner, and their programs, nothing that they had written."""

import csv
from io import StringIO

import pytest
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone

from aroundu.core.postgres import sql
from jobs.models import Decision, Job, Notification, ScreeningRule
from jobs.moderation import decisions, holds
from tests.jobs.hiring.steps import Deal, post, read
from tests.photos.pictures import photo_of
from tests.support.api import error, job_body, ok
from tests.support.buffers import Cost, cost
from tests.support.factories import JobFactory, StaffFactory
from tests.support.moderation import take_down

WORDS = {"title": "Fetch my passport", "description": "From the embassy"}


@pytest.fixture(autouse=True)
def rules(db):
    ScreeningRule.objects.create(text="passport")
    ScreeningRule.objects.create(text=r"\d{8}", is_pattern=True)


def release(job_id):
    decisions.release(job_id=job_id, staff=StaffFactory(), now=timezone.now())


def test_repeating_a_put_changes_nothing_and_a_changed_one_waits_for_staff(owner, worker):
    place = {"placeId": "p1", "name": "Embassy"}
    body = job_body(**WORDS, visibility="PUBLIC", photoIds=[photo_of(owner)], place=place)
    url = "/jobs/external/a-1"
    held = ok(owner.put(url, body), 201)

    again = ok(owner.put(url, body))

    for name in ("moderation", "title", "revision", "updatedAt"):
        assert again[name] == held[name]
    for change in ({"title": "Other"}, {"skills": ["other"]}, {"photoIds": []}):
        assert error(owner.put(url, body | change), 409)["code"] == "job_moderated"
    ok(worker.get(f"/jobs/{held['id']}"), 404)
    release(held["id"])
    assert ok(owner.put(url, body))["moderation"] is None
    assert read(worker, held)["skills"] == held["skills"]


def test_an_export_has_the_jobs_own_words_so_that_importing_it_later_loses_none(owner):
    post(owner, **WORDS)
    take_down("JOB", post(owner, title="Removed", description="Words")["id"])

    call_command("export", "jobs", stdout=(output := StringIO()))

    rows = csv.DictReader(StringIO(output.getvalue()))
    assert [(row["title"], row["description"], row["visibility"]) for row in rows] == [
        (*WORDS.values(), "PUBLIC"),
        ("Removed", "Words", "PUBLIC"),
    ]


def test_the_reason_for_cancelling_a_held_job_comes_with_its_release():
    deal = Deal()
    ok(deal.owner.patch(deal.url, WORDS))

    ok(deal.act(deal.owner, "cancel", reason="I went myself"))

    assert ok(deal.worker.get(deal.bid_url))["cancelReason"] is None
    assert read(deal.owner, deal.job)["cancelReason"] == "I went myself"
    release(deal.id)
    assert ok(deal.worker.get(deal.bid_url))["cancelReason"] == "I went myself"


def test_a_places_id_is_not_screened(owner, tmp_path):
    post(owner, place={"placeId": "4412345678", "name": "Bakery"})
    (file := tmp_path / "jobs.csv").write_text(
        "title,skills,price,currency,latitude,longitude,place_id,place_name\n"
        "Fetch bread,errands,50,ILS,32.08,34.78,4412345678,Bakery\n"
    )
    call_command("import_jobs", str(file), "--client", owner.user.email, stdout=StringIO())

    assert (owner.user.posted_jobs.count(), Decision.objects.count()) == (2, 0)


def test_a_hold_costs_the_same_however_much_else_its_client_has(owner, worker):
    job = post(owner, photoIds=[photo_of(owner)])
    author = {"title_author_id": owner.user.pk, "user": worker.user, "kind": "JOB_NEARBY"}
    Notification.objects.bulk_create(
        Notification(job_id=job["id"] + n, job_title="Sample", **author) for n in range(3000)
    )
    JobFactory.create_batch(30, client=owner.user)
    sql.planned("ANALYZE notifications")

    with transaction.atomic(), cost() as measured:
        holds.hold(Job.objects.get(pk=job["id"]), "passport", timezone.now())

    plans = [plan for plan in measured.plans if "title_author_id" in plan or "&&" in plan]
    assert Cost(plans).most_rows < 10
