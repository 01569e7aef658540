import re
from html import unescape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from enrichment.models import CatalogVenue, Lookup, Pin
from tests.admin.support import JOBS, staff_who_may
from tests.jobs.hiring.steps import PLACE, post

FIRST, SECOND = (f"https://wolt.com/en/isr/tel-aviv/restaurant/sample-{n}" for n in (1, 2))


@pytest.fixture
def lookup_page(owner):
    owner.post("/places/lookup", {"places": [{"placeId": "p1", "name": "Sample"}]})
    candidate = {"url": SECOND, "title": "Sample", "score": 0.5, "kept": False, "reason": "Far"}
    Lookup.objects.update(candidates=[candidate])
    return f"/admin/enrichment/lookup/{Lookup.objects.get().pk}/change/"


def pin_links(browser, page):
    links = re.findall(r'href="([^"]+)" rel="noreferrer"', browser.get(page).text)
    return [unescape(link) for link in links if "/pin/" in link]


def test_pinning_a_candidate_changes_the_pin_that_the_place_has(staff, lookup_page):
    Pin.objects.create(place_id="p1", url=FIRST)
    url = pin_links(staff, lookup_page)[0]
    assert staff.post(url, staff.form_at(url)).status_code == 302
    assert Pin.objects.get().url == Lookup.objects.get().url == SECOND


def test_a_jobs_page_leads_to_its_own_lookup(staff, owner, lookup_page):
    job = post(owner, place=PLACE, hideExactLocation=True)
    page = staff.get(f"{JOBS}{job['id']}/change/").text
    [path] = re.findall(r'href="([^"]+)">its lookup', page)
    url, request_id = path.split("?interests__request=")
    [lookup] = staff.listed(url, interests__request=request_id)
    assert (lookup.place_id, lookup.private) == (PLACE["placeId"], True)


def test_pin_links_are_offered_only_to_staff_who_can_use_them(lookup_page):
    viewer, adder = staff_who_may("view_lookup"), staff_who_may("view_lookup", "add_pin")
    assert pin_links(viewer, lookup_page) == []
    first, _ = pin_links(adder, lookup_page)

    form = adder.form_at(first)
    Pin.objects.create(place_id="p1", url=FIRST)
    assert pin_links(adder, lookup_page) == []
    assert adder.post(first, form).status_code == 403


@pytest.mark.parametrize("theirs", [FIRST, ""])
def test_the_second_of_two_who_add_a_pin_is_told_of_the_first(staff, theirs):
    url = "/admin/enrichment/pin/add/"
    form = staff.form_at(url) | {"provider": "wolt", "place_id": "p1", "url": SECOND}
    Pin.objects.create(place_id="p1", url=theirs)

    shown = staff.post(url, form).context["adminform"].form
    assert f"Someone changed this to “{theirs}”" in shown.errors["url"][0]
    assert Pin.objects.get().url == theirs

    staff.post(url, form | {"as_shown": shown["as_shown"].value()})
    assert Pin.objects.get().url == SECOND


def test_lookups_and_venues_are_filtered_without_reading_their_whole_tables(staff, lookup_page):
    CatalogVenue.objects.create(url=FIRST, name="Sample", regions=[], terms=[])
    lookups, venues = "/admin/enrichment/lookup/", "/admin/enrichment/catalogvenue/"
    with CaptureQueriesContext(connection) as queries:
        for url, query, count in [
            (lookups, {"provider": "wolt", "queued_at__isempty": 0, "official__exact": 0}, 1),
            (lookups, {"provider": "bolt"}, 0),
            (lookups, {"status__exact": "FOUND"}, 0),
            (venues, {"site": "wolt.com"}, 1),
            (venues, {"site": "food.bolt.eu"}, 0),
        ]:
            assert len(staff.listed(url, **query)) == count, query
    # Django does not record the text of a prepared statement. The lists' are its own.
    texts = [each["sql"] for each in queries if each["sql"]]
    assert [text for text in texts if re.search(r"DISTINCT|COUNT\(\*\) AS", text)] == []
