import re
import shlex
from datetime import timedelta
from io import StringIO

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.photos import links
from aroundu.photos.models import Photo
from enrichment.lookups import runner
from enrichment.models import ImportedPlace
from jobs.demo import accounts, loading, sample_logins
from jobs.geo import index
from jobs.models import Job, Message
from tests.photos.pictures import opened
from tests.support.api import Caller, ok
from tests.support.factories import WorkerFactory

URL = "http://testserver"


def load():
    printed = StringIO()
    call_command("load_demo", "--base-url", f"{URL}/", stdout=printed)
    return printed.getvalue()


def logins_in(printed):
    return dict(re.findall(r"(\S+@example\.com) +(\S+)", printed))


def log_in(email, password):
    tokens = ok(Caller().post("/auth/token", {"email": email, "password": password}))
    return Caller().use(tokens["access"])


def follow_curl(printed):
    *_, header, url = shlex.split(printed.splitlines()[-1])
    return ok(Caller().use(header.removeprefix("Authorization: Bearer ")).get(url))


@pytest.fixture
def few_jobs(db, monkeypatch):
    monkeypatch.setattr(loading, "OPEN_JOBS", 20)


def test_the_demo_draws_pictures_for_jobs_profiles_and_a_message(db):
    load()
    for model in (Job, User, Message):
        refs = model.objects.exclude(photos=None).first().photos
        assert opened(links.shown(refs)[0]["url"]).size == (1200, 900)
    assert {bool(each.photos) for each in User.objects.filter(listed=True)} == {True}
    drawn = Photo.objects.count()
    load()
    assert Photo.objects.count() == drawn


def test_the_demo_is_a_labelled_city_on_land_that_its_curl_line_finds(db):
    printed = load()
    with time_machine.travel(timezone.now() + timedelta(hours=23)):
        feed = follow_curl(printed)
    assert feed["mode"] == "nearby"
    assert feed["count"] > 250
    assert feed["results"][0]["distanceKm"] < 0.3

    jobs = Job.objects.filter(status="OPEN_FOR_BIDS", visibility="PUBLIC").select_related(
        "location"
    )
    assert len(jobs) == index.status().size == 320
    assert all("sample job" in job.description for job in jobs)
    assert len({job.urgency for job in jobs}) == 4
    assert len({job.created_at.date() for job in jobs}) >= 6
    assert any(re.search("[א-ת]", job.title) for job in jobs)
    assert any(job.hours for job in jobs)
    assert any(job.open_to_offers for job in jobs)
    assert all(job.destination_id for job in jobs if job.place)
    # The shore runs just west of a line from Jaffa's port to the mouth of the Yarkon.
    points = [job.location.point for job in jobs]
    assert all(east > 34.752 + (north - 32.05) * 0.45 for north, east in points)


def test_a_search_for_pizza_finds_some_links_and_not_others(few_jobs):
    load()
    worker = log_in(accounts.WORKER_EMAIL, accounts.PUBLIC_PASSWORD)
    request_id = ok(worker.post("/search", {"query": "pizza tel aviv"}))["requestId"]
    while runner.run_next():
        pass
    results = ok(worker.get(f"/search/{request_id}"))["results"]
    assert sorted(each["wolt"]["status"] for each in results) == ["FOUND"] * 3 + ["NOT_FOUND"] * 2

    job = Job.objects.get(title__endswith="Paper Lantern Pizza")
    link = ok(worker.get(f"/jobs/{job.pk}"))["providers"]["wolt"]["url"]
    assert link.endswith("/sample-paper-lantern-pizza")


def test_the_sample_worker_has_reviews_and_messages_that_say_they_are_samples(few_jobs):
    load()
    client = log_in(accounts.CLIENT_EMAIL, accounts.PUBLIC_PASSWORD)
    bid = ok(client.get("/bids"))["results"][0]
    assert bid["worker"]["rating"] == {"average": 4.67, "count": 3}
    reviews = ok(client.get(f"/users/{bid['worker']['id']}/reviews"))["results"]
    messages = ok(client.get(f"/bids/{bid['id']}/messages"))["results"]
    assert ["(Sample " in each["text"] for each in reviews + messages] == [True] * 5


def test_the_sample_worker_also_hires_and_is_listed_and_invited(few_jobs):
    load()
    worker = log_in(accounts.WORKER_EMAIL, accounts.PUBLIC_PASSWORD)
    assert ok(worker.get("/me"))["roles"] == ["CLIENT", "WORKER"]
    assert ["(Sample " in each["bio"] for each in ok(worker.get("/workers"))["results"]] == [
        True
    ] * 7
    [job] = ok(worker.get("/worker/invitations"))["results"]
    assert job["visibility"] == "PRIVATE"


def test_a_second_run_adds_nothing_and_keeps_the_first_runs_token(few_jobs):
    first = load()
    second = load()
    assert "(0 added now)" in second
    assert (Job.objects.count(), User.objects.count()) == (24, 9)
    assert logins_in(second) == logins_in(first)
    assert follow_curl(first)["results"]


def test_a_later_run_replaces_expired_jobs_and_mends_the_logins(few_jobs):
    load()
    User.objects.update(password="changed")
    with time_machine.travel(timezone.now() + timedelta(days=60)):
        printed = load()
        assert "(20 added now)" in printed
        assert follow_curl(printed)["results"]
        roles = [ok(log_in(*login).get("/me"))["role"] for login in logins_in(printed).items()]
    assert roles == ["CLIENT", "WORKER", "CLIENT"]


def test_a_later_run_leaves_suspended_accounts_suspended_and_says_so(few_jobs):
    load()
    User.objects.update(is_active=False, is_superuser=False)
    with time_machine.travel(timezone.now() + timedelta(days=60)):
        printed = load()
    assert not User.objects.exclude(is_active=False, is_superuser=False).exists()
    assert printed.count("is suspended") == 3
    assert "curl" not in printed
    assert (Job.objects.count(), sample_logins()) == (24, [])


def test_visitors_are_shown_two_logins_and_only_once_the_demo_is_loaded(few_jobs):
    assert sample_logins() == []
    logins = logins_in(load())
    del logins[User.objects.get(is_staff=True).email]
    assert {each["email"]: each["password"] for each in sample_logins()} == logins
    assert [each["role"] for each in sample_logins()] == ["CLIENT", "WORKER"]


def test_the_staff_password_differs_with_the_secret_key(settings):
    first = accounts.staff_password()
    settings.SECRET_KEY += "another"
    assert accounts.staff_password() != first


def test_someone_who_registered_a_sample_address_is_not_made_staff(db):
    WorkerFactory(email=accounts.STAFF_EMAIL)
    with pytest.raises(CommandError, match="belongs to another account"):
        load()
    assert not User.objects.get().is_staff
    assert sample_logins() == []


def test_a_load_that_is_interrupted_leaves_nothing(few_jobs, monkeypatch):
    def interrupt(job_ids):
        raise KeyboardInterrupt

    monkeypatch.setattr(loading, "sync_after_commit", interrupt)
    with pytest.raises(KeyboardInterrupt):
        load()
    assert not any(model.objects.exists() for model in (User, Job, ImportedPlace))
