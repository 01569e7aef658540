"""Several delivery sites at once, by LINK_PROVIDERS. Every venue is invented."""

import csv
import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from aroundu.core.redis import store
from enrichment import checks, providers, sweeps
from enrichment.lookups import answers, pins
from enrichment.matching import Place, SearchResult
from enrichment.models import CatalogVenue, Lookup
from enrichment.providers import Page, Provider, Site
from tests.enrichment.helpers import Caller, place, post_job, read_job, work

URLS = {
    "wolt": "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven",
    "ubereats": "https://www.ubereats.com/il/store/olive-oven/aB3_sampleSAMPLE-sampl",
    "bolt": "https://food.bolt.eu/en-us/9/p/71-olive-oven",
    "10bis": "https://www.10bis.co.il/next/restaurants/menu/delivery/71/olive-oven",
}


def _read_path(path):
    found = re.fullmatch(r"/eat/([0-9]+)", path)
    return found and Page(f"https://example.com{path}", slug="", venue_id=found[1])


EXAMPLE = Provider.of("example", Site("Example", "example.com", "/eat/ID", _read_path))


def run(*arguments):
    out = StringIO()
    call_command(*map(str, arguments), stdout=out, stderr=StringIO())
    return out.getvalue()


@pytest.fixture
def load(db, tmp_path):
    def load(*urls, command="import_venues"):
        rows = "".join(f"Olive Oven,Tel Aviv,{url}\n" for url in urls or URLS.values())
        (tmp_path / "venues.csv").write_text(f"name,city,url\n{rows}")
        return run(command, tmp_path / "venues.csv")

    return load


def urls_in(shown):
    return {name: link["url"] for name, link in shown["providers"].items()}


@pytest.mark.parametrize(
    ("name", "given"),
    [
        ("ubereats", "http://ubereats.com/IL/store/olive-oven/aB3_sampleSAMPLE-sampl/a/b?ps=1"),
        ("bolt", "https://food.bolt.eu/en-US/9/p/71-olive-oven/?utm_source=share#menu"),
        ("10bis", "https://10bis.co.il/next/Restaurants/Menu/Pickup/71/olive-oven/dish/5"),
    ],
)
def test_a_page_is_cut_back_to_its_venue(name, given):
    assert providers.BUILT_IN[name].venue_url(given) == URLS[name]


@pytest.mark.parametrize(
    "url",
    [
        "https://www.ubereats.com/gb/brand/olive-oven",
        "https://www.ubereats.com/gb/store/olive-oven",
        "https://www.ubereats.com.example.org/gb/store/olive-oven/sample",
        "https://food.bolt.eu/en-us/9-riga",
        "https://food.bolt.eu@example.org/en-us/9/p/71",
        "https://www.10bis.co.il/next/restaurants/search",
        "https://www.10bis.co.il/next/restaurants/menu/delivery/71/\ud800",
    ],
)
def test_other_pages_are_no_venues(url):
    assert providers.of_url(url) is None


def test_only_wolt_is_on_by_default(load, caller):
    assert "add 10bis, bolt, ubereats to LINK_PROVIDERS" in load()
    answer = caller.ask()
    work()
    assert urls_in(caller.read(answer)["results"][0]) == {"wolt": URLS["wolt"]}
    assert store().keys("provider:*") == [b"provider:wolt:p_81"]


def test_each_site_has_its_own_link_key_patch_and_pin(load, caller, settings):
    settings.LINK_PROVIDERS = [*URLS, f"{__name__}.EXAMPLE"]
    urls = URLS | {"example": "https://example.com/eat/71"}
    load(*urls.values())
    answer = caller.ask(place(), place(place_id="p_82", city="Haifa"))
    work()
    here, elsewhere = caller.read(answer)["results"]
    assert urls_in(here) == urls
    assert urls_in(elsewhere) == dict.fromkeys(urls)
    assert all(store().exists(f"provider:{name}:p_81") for name in urls)
    patches = [patch for _, patch in answers.patches([answer["requestId"]], None)]
    assert [urls_in(p["patch"]) for p in patches if p["placeId"] == "p_81"] == [
        {name: url} for name, url in urls.items()
    ]
    pins.pin(provider="bolt", place_id="p_81", url="", staff_id=None)
    assert urls_in(caller.read(answer)["results"][0]) == urls | {"bolt": None}


def test_a_site_with_no_venues_says_so(load, caller, settings):
    settings.LINK_PROVIDERS = ["wolt", "bolt"]
    load(URLS["wolt"])
    answer = caller.ask()
    work()
    assert caller.read(answer)["results"][0]["providers"]["bolt"]["reason"] == "empty_catalog"
    assert "empty for Bolt Food," in run("check")


def test_a_venue_keeps_its_row_under_a_new_slug_but_not_under_an_id_in_another_case(load):
    load(URLS["ubereats"])
    renamed = URLS["ubereats"].replace("olive-oven", "olive-oven-2")
    load(renamed, renamed.lower())
    assert {venue.url for venue in CatalogVenue.objects.all()} == {renamed, renamed.lower()}
    assert "2 unchanged" in load(URLS["ubereats"], renamed, renamed.lower())


def test_a_bad_row_shows_the_form_of_its_site(load):
    with pytest.raises(CommandError, match=r"must look like https://food\.bolt\.eu/\S+$"):
        load("https://food.bolt.eu/en-us/9-riga")
    with pytest.raises(CommandError, match=r"must look like https://wolt\.com"):
        load(URLS["bolt"], command="import_wolt_venues")


@pytest.mark.parametrize("hidden", [False, True])
def test_a_stored_job_gains_a_site_that_is_switched_on_later(load, caller, settings, hidden):
    load()
    job = post_job(caller, hideExactLocation=hidden)
    work()
    settings.LINK_PROVIDERS = ["wolt", "10bis"]
    for _ in range(2):
        sweeps.sweep(now=timezone.now())
        work()
    assert urls_in(read_job(caller, job)) == {name: URLS[name] for name in ("wolt", "10bis")}
    assert [(each.private, each.version) for each in Lookup.objects.all()] == [(hidden, 1)] * 2


def test_more_sites_leave_a_user_as_many_places_an_hour(db, settings):
    settings.AROUNDU_THROTTLE, settings.WOLT_USER_HOURLY_LIMIT = True, 2
    settings.LINK_PROVIDERS = list(URLS)
    caller = Caller()
    assert [caller.post(place(place_id=f"p{n}")).status_code for n in range(3)] == [200, 200, 429]


@pytest.mark.django_db(transaction=True)
def test_a_file_of_places_gets_a_row_for_each_site(load, settings, tmp_path):
    settings.LINK_PROVIDERS = ["ubereats", "bolt"]
    load()
    (tmp_path / "places.csv").write_text("place_id,name,city\np_81,Olive Oven,Tel Aviv\n")
    run("resolve_places", tmp_path / "places.csv", "--output", tmp_path / "links.csv")
    rows = csv.DictReader((tmp_path / "links.csv").read_text().splitlines())
    assert [(row["provider"], row["url"]) for row in rows] == [
        (name, URLS[name]) for name in ("ubereats", "bolt")
    ]


def test_the_scoring_command_takes_the_site_from_the_expected_links(load, tmp_path):
    load()
    places = tmp_path / "places.csv"
    command = ("evaluate_wolt_matcher", places, "--venues", tmp_path / "venues.csv")
    places.write_text(f"name,city,expected\nOlive Oven,Tel Aviv,{URLS['bolt']}-old\n")
    assert "Recall: 1.000" in run(*command)
    places.write_text(f"{places.read_text()}Olive Oven,Tel Aviv,{URLS['wolt']}\n")
    with pytest.raises(CommandError, match="Bolt Food and Wolt"):
        run(*command)


@pytest.mark.parametrize(
    ("name", "path", "title", "snippet"),
    [
        ("ubereats", "ubereats.com/gb/store/x/sample", "Otter Den | Uber Eats", "1 Lumo Rd, Leeds"),
        ("bolt", "food.bolt.eu/en-us/9-leeds/p/71-x", "Otter Den - Bolt Food", ""),
        ("bolt", "food.bolt.eu/en-us/9/p/71-x", "Otter Den | Leeds | Bolt Food", ""),
    ],
)
def test_a_web_result_is_linked_only_in_its_own_town(name, path, title, snippet):
    results = [SearchResult(title, f"https://{path}", snippet)]
    match = providers.BUILT_IN[name].match
    towns = [c for c in ("Leeds", "Bristol", "Riga") if match(Place("Otter Den", c), results).url]
    assert towns == ["Leeds"]


@pytest.mark.parametrize("name", ["doordash", "os.path"])
def test_a_bad_setting_is_named(settings, name):
    settings.LINK_PROVIDERS = [name]
    [problem] = checks.check_backend()
    assert "LINK_PROVIDERS" in problem.msg
    assert name in problem.msg
