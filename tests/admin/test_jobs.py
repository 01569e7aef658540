from decimal import Decimal

import pytest

from aroundu.core.admin import actions
from aroundu.core.postgres import sql
from aroundu.core.redis import store
from jobs.geo import index
from jobs.models import Job
from tests.admin.support import CONFIRMED, JOBS, staff_who_may
from tests.jobs.feed.test_growth import copy_job
from tests.support.api import ok
from tests.support.buffers import cost
from tests.support.factories import JobFactory


def test_jobs_are_found_by_id_email_and_words(staff):
    tap = JobFactory(title="Fix a tap", description="In the KITCHEN")
    door = JobFactory(title="Fix a door")

    assert staff.listed(JOBS, q=f"#{tap.pk}") == staff.listed(JOBS, q=tap.pk) == [tap]
    assert staff.listed(JOBS, q=door.client.email.upper()) == [door]
    assert staff.listed(JOBS, client=door.client_id) == [door]
    assert staff.listed(JOBS, q="kitchen fix") == [tap]
    assert staff.listed(JOBS, q="fix") == [door, tap]
    assert staff.listed(JOBS, q="!?") == []


def test_a_word_is_found_without_reading_other_jobs(staff):
    rare = JobFactory(title="Tune a harpsichord")
    copy_job(rare, 1000)
    sql.planned("ANALYZE feed_jobs, feed_texts")

    with cost() as searching:
        assert staff.listed(JOBS, q="harpsichord") == [rare]
    [plan] = [plan for plan in searching.plans if "harpsichord" in plan]
    assert "Rows Removed" not in plan


def test_cancelling_asks_first_and_then_goes_through_the_rules(staff, worker):
    job = JobFactory()
    bid = {"price": {"amount": "90.00", "currency": "ILS"}, "message": "Sample offer"}
    ok(worker.post(f"/jobs/{job.pk}/bids", bid), 201)
    url = f"{JOBS}{job.pk}/act/cancel/"

    assert staff.get(url).url == f"{JOBS}{job.pk}/change/"
    assert "Take down 1 job?" in staff.post(url).text
    assert ok(worker.get(f"/jobs/{job.pk}"))["status"] == "OPEN_FOR_BIDS"
    page = staff.post(url, CONFIRMED, follow=True).text

    assert ok(worker.get(f"/jobs/{job.pk}"))["status"] == "CANCELLED"
    assert store().zcard(index.KEY) == 0
    for shown in ("Took down 1 job.", "90.00", "<td>The job was cancelled</td>"):
        assert shown in page
    assert f"Staff, {staff.user.email}" in page
    assert "/act/cancel/" not in page


def test_one_refusal_does_not_stop_the_other_cancellations(staff):
    own, done = JobFactory(title="Own", client=staff.user), JobFactory(status="COMPLETED")
    refusal, success = staff.act(JOBS, "cancel", own, done)
    assert refusal.startswith("Own: ")
    assert success == "Took down 1 job."
    assert Job.objects.get(pk=done.pk).status == "COMPLETED"


def test_too_large_a_selection_is_refused_whole(staff, monkeypatch):
    monkeypatch.setattr(actions, "ROWS_PER_ACTION", 2)
    jobs = JobFactory.create_batch(3)
    [message] = staff.act(JOBS, "cancel", jobs[0], select_across="1")
    assert "at most 2" in message
    assert not Job.objects.filter(status="CANCELLED").exists()


def test_an_edit_reaches_the_feed_and_keeps_what_the_client_changed_meanwhile(staff, worker):
    job = JobFactory(description="Two\nlines", skills=["plumbing"])
    url = f"{JOBS}{job.pk}/change/"
    form = staff.form_at(url)
    Job.objects.filter(pk=job.pk).update(price_amount=150, description="The client's own")

    changes = {"title": "Mend a tap", "skill_names": "Tiling\r\nplumbing", "latitude": "32.09"}
    assert staff.post(url, form | changes).status_code == 302

    [shown] = ok(worker.get("/worker/feed"))["results"]
    assert (shown["title"], shown["location"]["latitude"]) == ("Mend a tap", 32.09)
    assert {skill["name"] for skill in shown["skills"]} == {"plumbing", "tiling"}
    job.refresh_from_db()
    assert (job.price_amount, job.description) == (Decimal(150), "The client's own")
    assert job.events.get().party == "STAFF"


def test_editing_a_job_that_has_just_closed_says_so_and_keeps_what_was_typed(staff):
    job = JobFactory()
    url = f"{JOBS}{job.pk}/change/"
    form = staff.form_at(url)
    Job.objects.update(status="CANCELLED")

    page = staff.post(url, form | {"title": "Typed with care"})

    assert "cancelled" in page.context["adminform"].form.non_field_errors()[0].lower()
    assert "Typed with care" in page.text
    assert Job.objects.get().title == job.title


def test_bad_values_are_errors_on_their_fields(staff):
    url = f"{JOBS}{JobFactory(skills=['plumbing']).pk}/change/"
    form = staff.form_at(url)
    for name, value in [
        ("title", "a\x00"),
        ("description", "x" * 5001),
        ("price_amount", "0"),
        ("price_amount", "NaN"),
        ("latitude", "nan"),
        ("longitude", "181"),
        ("skill_names", ""),
        ("skill_names", "ß" * 51),
    ]:
        errors = staff.post(url, form | {name: value}).context["adminform"].form.errors
        assert list(errors) == [name]


@pytest.mark.parametrize("page", ["change/", "act/cancel/", "delete/"])
def test_staff_who_may_only_view_jobs_cannot_change_them(db, page):
    job, viewer = JobFactory(), staff_who_may("view_job")
    assert "/act/cancel/" not in viewer.get(f"{JOBS}{job.pk}/change/").text
    assert viewer.post(f"{JOBS}{job.pk}/{page}", {"confirmed": "1"}).status_code == 403


@pytest.mark.parametrize(("currency", "is_saved"), [("KWD", True), ("EUR", False)])
def test_a_price_takes_the_decimals_of_its_currency(staff, currency, is_saved):
    url = f"{JOBS}{JobFactory(price_currency=currency).pk}/change/"
    page = staff.post(url, staff.form_at(url) | {"price_amount": "1012.345"}, follow=True).text
    assert ("1,012.345" in page, "no more than 2 decimal" in page) == (is_saved, not is_saved)


def test_staff_set_and_clear_hours_a_destination_and_the_price(staff):
    job = JobFactory(skills=["moving"])
    url = f"{JOBS}{job.pk}/change/"

    def save(**changes):
        page = staff.post(url, staff.form_at(url) | changes, follow=True).text
        job.refresh_from_db()
        return page

    assert "needs a latitude and a longitude" in save(destination_city="Yafo")
    end = {"destination_latitude": "0", "destination_longitude": "34.8"}
    assert "Open to offers in ILS, for 2.5 h" in save(hours="2.5", price_amount="", **end)
    assert (job.hours, job.open_to_offers, job.destination.point) == (2.5, True, (0, 34.8))
    save(hours="", price_amount="90", **dict.fromkeys(end, ""))
    assert (job.hours, job.price_amount, job.destination) == (None, 90, None)
