"""Why there is no link, and what an installation with no venues says."""

from io import StringIO

import pytest
from django.core.management import call_command
from django.core.management.base import SystemCheckError

from enrichment import backends
from enrichment.backends import stub
from enrichment.catalog import records
from enrichment.lookups import answers, pins
from enrichment.matching import Place, fold
from enrichment.models import CatalogVenue
from tests.enrichment.helpers import NOT_FOUND, PENDING, Caller, link, place, post_job, stored, work
from tests.enrichment.provider import venue
from tests.support.staff import log_in_staff

EMPTY = "The catalog is empty"


def list_venues(*names):
    records.save_venues(
        CatalogVenue(name=name, url=venue(fold(name)), city="Tel Aviv") for name in names
    )


def state(answer):
    return answer["results"][0]["providers"]["wolt"]


def reason_for(caller, at):
    answer = caller.ask(at)
    work()
    now = caller.read(answer)
    [(_, patch)] = answers.patches([answer["requestId"]], None)
    assert patch["patch"]["providers"]["wolt"] == state(now) == state(caller.ask(at))
    assert patch["patch"]["wolt"] == link(now)
    assert stored(at["placeId"]).keys() == {"status", "url", "updatedAt"}
    return state(now).get("reason")


def test_each_miss_has_its_reason(caller):
    assert reason_for(caller, place()) == "empty_catalog"
    list_venues("Olive Oven | Marina", "Olive Oven | Florentin", "Quince Bakery")
    assert reason_for(caller, place()) == "ambiguous"
    assert link(caller.ask()) == NOT_FOUND
    assert reason_for(caller, place("Tundra Grill", "node/2")) == "no_match"
    assert reason_for(caller, place("Quince Bakery", "way/3.1")) is None
    pins.pin(provider="wolt", place_id="p_81", url="", staff_id=None)
    assert reason_for(caller, place()) == "no_match"


def test_a_failed_search_is_an_error(caller, provider, settings):
    settings.WOLT_DAILY_BUDGET = 0
    assert reason_for(caller, place()) == "error"


def test_a_hidden_job_gets_a_reason_that_nobody_else_sees(caller):
    post_job(caller, hideExactLocation=True)
    work()
    assert state(Caller().ask()) == PENDING
    work()
    job = post_job(Caller(), hideExactLocation=True)
    assert job["providers"]["wolt"]["reason"] == "empty_catalog"


@pytest.mark.parametrize("first", ["catalog", "stub"])
def test_a_real_back_end_replaces_what_a_makeshift_one_said(caller, provider, settings, first):
    settings.WOLT_SEARCH_BACKEND = first
    assert caller.settle() == link(caller.ask()) != PENDING
    settings.WOLT_SEARCH_BACKEND = "brave"
    assert link(caller.ask()) == PENDING
    assert caller.settle()["url"] == venue("Olive Oven")


def test_the_stub_links_the_same_seven_names_in_ten(caller, settings, monkeypatch):
    settings.WOLT_SEARCH_BACKEND = "stub"
    monkeypatch.setattr(stub, "DELAY_SECONDS", 0)
    search = backends.current().search
    found = {n: search(Place(f"Diner {n}"), site="wolt.com", timeout=1) for n in range(2000)}
    linked = [n for n in found if found[n]]
    assert len(linked) == pytest.approx(1400, abs=60)
    in_london = place(f"Diner {linked[0]}", city="London", country="GB")
    assert caller.settle(in_london)["url"] == found[linked[0]][0].url


def test_the_stub_is_refused_in_production(db, settings):
    settings.WOLT_SEARCH_BACKEND = "stub"
    call_command("check", stdout=StringIO())
    with pytest.raises(SystemCheckError, match="invents its links"):
        call_command("check", deploy=True)


def test_check_and_the_admin_say_that_the_catalog_is_empty(db, client):
    log_in_staff(client, Caller(is_staff=True, is_superuser=True).user)

    def said():
        out = StringIO()
        call_command("check", fail_level="WARNING", stdout=out, stderr=out)
        pages = (client.get(f"/admin/enrichment/{name}/") for name in ("lookup", "catalogvenue"))
        return [EMPTY in text for text in (out.getvalue(), *(page.text for page in pages))]

    assert said() == [True] * 3
    list_venues("Olive Oven")
    assert said() == [False] * 3
