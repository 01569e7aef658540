"""What lookups may reveal of a hidden job, and keep of a deleted account."""

from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone

from aroundu.core.redis import store
from enrichment import sweeps
from enrichment.catalog import records
from enrichment.lookups import pins
from enrichment.models import Attempt, ImportedPlace, LinkRequest, Lookup
from tests.enrichment.helpers import (
    PENDING,
    Caller,
    job_link,
    link,
    place,
    post_job,
    stored,
    work,
)
from tests.enrichment.provider import venue
from tests.jobs.geo.support import at_once

pytestmark = pytest.mark.usefixtures("provider")


def import_the_town():
    names = {"p_81": "Olive Oven", "p_82": "Fig Tree"}
    records.save_places(
        ImportedPlace(place_id=key, name=name, city="Tel Aviv") for key, name in names.items()
    )


def delete_account(caller):
    assert caller.api.delete("/api/v1/me").status_code == 204


@pytest.mark.parametrize("order", ["import first", "import later", "hide later", "move later"])
def test_a_search_of_the_town_does_not_show_where_a_hidden_job_is(caller, order):
    if order != "import later":
        import_the_town()
    first = place("Tundra Grill", "p_1") if order == "move later" else place(address="Lane 1")
    job = post_job(caller, first, hideExactLocation=order != "hide later")
    work()
    if order == "import later":
        import_the_town()
    change = {"hide later": {"hideExactLocation": True}, "move later": {"place": place()}}
    caller.api.patch(f"/api/v1/jobs/{job['id']}", change.get(order, {}))
    work()

    assert job_link(caller, job) == venue("Olive Oven")
    assert stored() is None
    assert [each["wolt"] for each in Caller().search("tel aviv")["results"]] == [PENDING] * 2


def test_a_hidden_job_of_ones_own_does_not_show_it_either(caller):
    post_job(caller, hideExactLocation=True)
    work()
    assert post_job(Caller(), hideExactLocation=True)["providers"] == {"wolt": PENDING}


def test_a_hidden_job_uses_a_known_answer_and_leaves_it_as_it_was(caller, provider):
    other = Caller()
    other.settle()
    before = other.ask()["results"]
    job = post_job(caller, hideExactLocation=True)
    work()
    assert job["providers"] == before[0]["providers"]
    assert (other.ask()["results"], len(provider.searches)) == (before, 1)

    pins.pin(provider="wolt", place_id="p_81", url=venue("Fig"), staff_id=None)
    assert job_link(caller, job) == venue("Fig")


@pytest.mark.parametrize("state", ["queued", "settled", "hidden", "pinned", "request pruned"])
def test_deleting_an_account_erases_the_places_that_it_described(caller, state):
    if state == "pinned":
        pins.pin(provider="wolt", place_id="p_81", url="", staff_id=None)
    job = post_job(caller, place(address="Sample Lane 1"), hideExactLocation=state == "hidden")
    if state != "queued":
        work()
    if state == "request pruned":
        caller.api.delete(f"/api/v1/jobs/{job['id']}")
        sweeps.prune(now=timezone.now() + timedelta(days=8))
    assert Lookup.objects.count() == 1

    delete_account(caller)
    assert [model.objects.count() for model in (Lookup, Attempt, LinkRequest)] == [0, 0, 0]
    assert store().keys("provider:*") == []


def test_a_place_that_someone_else_described_alike_stays_until_they_go_too(caller):
    other = Caller()
    caller.settle()
    answer = other.ask()
    delete_account(caller)
    assert other.link(answer) == link(answer)
    assert stored()["url"] == venue("Olive Oven")

    delete_account(other)
    assert not Lookup.objects.exists()


def test_asking_while_an_account_is_deleted_neither_fails_nor_leaves_a_trace(db):
    places = [place(place_id=f"p{number}") for number in range(30)]
    for _ in range(4):
        leaver, other = Caller(), Caller()
        leaver.ask(*places)
        _, answer, _ = at_once(
            lambda leaver=leaver: delete_account(leaver),
            lambda other=other: other.ask(*places),
            lambda leaver=leaver: leaver.post(place(place_id="last")),
        )
        assert [each["wolt"] for each in other.read(answer)["results"]] == [PENDING] * 30
        delete_account(other)
        assert not Lookup.objects.exists()


def test_a_pinned_place_keeps_no_callers_details_for_ever(caller):
    pins.pin(provider="wolt", place_id="p_81", url="", staff_id=None)
    caller.ask()
    sweeps.prune(now=timezone.now() + timedelta(days=31))
    assert not Lookup.objects.exists()


def test_a_description_whose_sender_is_unknown_goes_with_its_last_request(caller):
    caller.settle()
    with connection.cursor() as cursor:
        cursor.execute("UPDATE lookups SET asker_id = NULL")
    sweeps.prune(now=timezone.now())
    assert Lookup.objects.exists()
    sweeps.prune(now=timezone.now() + timedelta(days=8))
    assert not Lookup.objects.exists()
