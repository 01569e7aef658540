"""A page is opened, someone else changes the row, and then the page is saved."""

import pytest
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django_celery_beat.models import CrontabSchedule, IntervalSchedule, PeriodicTask

from aroundu.accounts.models import Skill, User
from enrichment.models import Pin
from jobs.models import Job
from tests.admin.support import JOBS, said
from tests.admin.test_pages import fill_every_table, url_of
from tests.jobs.hiring.racing import race
from tests.support.api import ok
from tests.support.factories import JobFactory, StaffFactory
from tests.support.staff import log_in_staff

VENUE = "https://wolt.com/en/isr/tel-aviv/restaurant/"
HAIFA = {"latitude": 32.8, "longitude": 34.99, "address": "2 Sample Road", "city": "Haifa"}


def opened(staff, row):
    """Gives a function that saves the page as it was, with some fields changed."""
    url = url_of(type(row), "change", row.pk)
    form = staff.form_at(url)
    return lambda **typed: staff.post(url, form | typed)


def test_saving_a_name_brings_back_neither_a_phone_nor_access(staff):
    user, group = StaffFactory(phone="111"), Group.objects.create(name="Support")
    user.groups.add(group)
    save = opened(staff, user)
    User.objects.filter(pk=user.pk).update(phone="222", is_staff=False, is_superuser=False)
    user.groups.clear()

    assert save(name="Renamed").status_code == 302

    user.refresh_from_db()
    assert (user.name, user.phone, user.groups.count()) == ("Renamed", "222", 0)
    assert (user.is_staff, user.is_superuser) == (False, False)


def test_only_additions_to_a_list_and_removals_from_it_are_saved(staff):
    group = Group.objects.create(name="Support")
    kept, revoked, granted, removed, added = Permission.objects.all()[:5]
    group.permissions.set([kept, revoked, removed])
    save = opened(staff, group)
    group.permissions.set([kept, granted, removed])

    save(permissions=[kept.pk, revoked.pk, added.pk])

    assert set(group.permissions.all()) == {kept, granted, added}


@pytest.mark.parametrize(
    ("model", "meanwhile", "typed"),
    [
        (Group, {"name": "Theirs"}, {}),
        (Skill, {"name": "theirs"}, {}),
        (Pin, {"url": f"{VENUE}theirs"}, {}),
        (PeriodicTask, {"enabled": False}, {"description": "Ours"}),
        (IntervalSchedule, {"period": "minutes"}, {"every": 7}),
        (CrontabSchedule, {"hour": "5"}, {"minute": "7"}),
    ],
)
def test_what_changed_meanwhile_stands_on_every_form(staff, model, meanwhile, typed):
    Group.objects.create(name="Support")
    Skill.objects.named(["tiling"])
    Pin.objects.create(place_id="p1", url=f"{VENUE}first")
    row = model.objects.earliest("pk")
    save = opened(staff, row)
    model.objects.filter(pk=row.pk).update(**meanwhile)

    assert save(**typed).status_code == 302
    assert model.objects.filter(pk=row.pk, **meanwhile, **typed).exists()


def test_every_page_that_can_be_saved_carries_what_it_showed(staff):
    fill_every_table()
    pages = [
        staff.get(url_of(model, "change", model.objects.earliest("pk").pk)).text
        for model in admin.site._registry
    ]
    editable = [page for page in pages if 'name="_save"' in page]
    assert len(editable) >= 8
    assert all('name="as_shown"' in page for page in editable)


def test_changing_an_address_does_not_undo_the_clients_move(staff, owner):
    job = JobFactory(client=owner.user)
    save = opened(staff, job)
    ok(owner.patch(f"/jobs/{job.pk}", {"location": HAIFA | {"address": job.location.address}}))

    assert save(address="3 Sample Lane").status_code == 302
    assert ok(owner.get(f"/jobs/{job.pk}"))["location"] == HAIFA | {"address": "3 Sample Lane"}


def test_a_field_that_both_changed_is_saved_only_at_the_second_asking(staff, owner):
    job = JobFactory(client=owner.user)
    save = opened(staff, job)
    ok(owner.patch(f"/jobs/{job.pk}", {"location": HAIFA}))

    page = save(address="3 Sample Lane")
    form = page.context["adminform"].form
    assert "2 Sample Road" in form.errors["address"][0]
    assert Job.objects.get().location.address == "2 Sample Road"

    staff.post(page.wsgi_request.path, {field.name: field.value() for field in form})
    assert ok(owner.get(f"/jobs/{job.pk}"))["location"] == HAIFA | {"address": "3 Sample Lane"}


def test_an_amount_is_not_saved_in_a_currency_that_the_page_did_not_show(staff):
    save = opened(staff, JobFactory())
    Job.objects.update(price_currency="USD")
    assert "USD" in save(price_amount="500").context["adminform"].form.errors["price_amount"][0]


def test_a_line_break_that_the_browser_drops_from_a_title_is_no_edit(staff):
    save = opened(staff, JobFactory(title="Two\nlines"))
    assert save(title="Twolines", city="Haifa").status_code == 302
    assert Job.objects.get().title == "Two\nlines"


def test_a_move_that_commits_while_the_save_waits_for_the_job_stands(staff, owner, postgres_server):
    job = JobFactory(client=owner.user)
    save = opened(staff, job)
    moved = HAIFA | {"address": job.location.address}
    race(
        postgres_server,
        "SELECT FROM jobs FOR UPDATE",
        lambda: owner.patch(f"/jobs/{job.pk}", {"location": moved}),
        lambda: save(address="3 Sample Lane"),
    )
    assert ok(owner.get(f"/jobs/{job.pk}"))["location"] == HAIFA | {"address": "3 Sample Lane"}


def test_a_price_is_typed_as_text_so_that_the_browser_drops_no_comma(staff):
    job = JobFactory()
    assert 'type="number"' not in staff.get(url_of(Job, "change", job.pk)).text
    assert (
        "price_amount" in opened(staff, job)(price_amount="85,50").context["adminform"].form.errors
    )


def test_an_action_names_the_rows_that_left_the_list_or_were_deleted(staff):
    kept, left, deleted = JobFactory.create_batch(3)
    Job.objects.filter(pk=left.pk).update(status="EXPIRED")
    Job.objects.filter(pk=deleted.pk).delete()
    gone = f"Job #{deleted.pk} has been deleted, so nothing was done to it."

    assert set(staff.act(f"{JOBS}?status=OPEN_FOR_BIDS", "cancel", kept, left, deleted)) == {
        f"Job #{left.pk} has left this list, so nothing was done to it.",
        gone,
        "Took down 1 job.",
    }
    assert said(staff.post(f"{JOBS}{deleted.pk}/act/cancel/", follow=True)) == [gone]


def test_an_action_after_the_session_ended_says_that_nothing_was_done(staff):
    job = JobFactory()
    staff.logout()
    login = staff.post(f"{JOBS}{job.pk}/act/cancel/", {"confirmed": "1"}, follow=True)
    assert "nothing was done" in login.text
    log_in_staff(staff, staff.user)
    assert staff.get(login.context["next"], follow=True).context["original"] == job
    assert Job.objects.get().status == "OPEN_FOR_BIDS"
