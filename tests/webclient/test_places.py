"""Finding and attaching places. A test does a Wolt worker's part, to choose when links settle."""

import re

from playwright.sync_api import expect

from enrichment.catalog import records
from enrichment.models import ImportedPlace, Lookup, Miss
from jobs.demo import places
from jobs.models import Job
from tests.enrichment.helpers import expire_everything, work
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.stack import Stack
from tests.webclient.hiring import come_back_to_the_tab
from tests.webclient.visitor import ON_PHONE, Visitor


def search(user, text):
    user.view.get_by_role("searchbox").fill(text)
    user.page.keyboard.press("Enter")


def test_links_settle_live_and_searches_are_remembered(visitor, screen):
    places.ensure_places()
    user = visitor(**screen).open(ClientFactory(), "#/places")
    search(user, "pizza in tel aviv")
    expect(user.view.get_by_text("Looking on Wolt")).to_have_count(5)
    expect(user.page.locator("#map .spot")).to_have_count(5)

    work()
    expect(user.view.get_by_text("Not found on Wolt")).to_have_count(2)
    card = user.view.locator(".card", has_text="Paper Lantern")
    expect(card.locator(".facts bdi")).to_have_text(["1 Sample Street", "Tel Aviv"])
    url = re.compile("^https://wolt.com/.*paper-lantern-pizza$")
    expect(card.get_by_role("link")).to_have_attribute("href", url)

    search(user, "sushi")
    user.link("My jobs").click()
    user.page.go_back()
    expect(user.titles()).to_have_text(["Quiet Octopus Sushi"])
    user.field("Nearest to the middle").check()
    expect(user.view.locator(".facts bdi").last).to_have_text(re.compile(r"^\d\d?\sm$"))
    user.button("pizza in tel aviv").click()
    expect(user.titles()).to_have_count(5)
    user.audit()


def test_a_missing_link_says_why_and_a_failure_can_be_tried_again(visitor):
    lantern = places.EATERIES[0]
    records.save_places([ImportedPlace(place_id=lantern.slug, **lantern.details())])
    user = visitor().open(ClientFactory(), "#/places?q=lantern")
    user.sees("Looking on Wolt")
    work()
    user.sees("This site has no list of venues on Wolt yet")

    for miss, words in [(Miss.AMBIGUOUS, "Several Wolt pages"), (Miss.ERROR, "Could not check")]:
        Lookup.objects.update(miss=miss)
        user.button(re.compile("^Search$")).click()
        user.sees(words)
    user.button("Try again").click()
    user.sees("It still fails")
    user.audit_both_widths()

    places.ensure_places()
    expire_everything()
    user.button("Try again").click()
    user.sees("Looking on Wolt")
    work()
    expect(user.link("Order on Wolt")).to_be_visible()


def test_each_site_that_is_on_shows_its_own_link(browser, db, settings, tmp_path):
    settings.LINK_PROVIDERS = ["wolt", "ubereats"]
    places.ensure_places()
    with Stack(tmp_path, {"LINK_PROVIDERS": "wolt, ubereats"}) as stack:
        user = Visitor(browser, stack.sockets().url).open(ClientFactory(), "#/places?q=lantern")
        user.sees("Looking on Uber Eats")
        work()
        expect(user.link("Order on Wolt")).to_be_visible()
        user.sees("This site has no list of venues on Uber Eats yet")
        user.context.close()


def test_a_client_attaches_a_place_and_a_worker_who_may_see_it_gets_its_link_live(visitor, owner):
    places.ensure_places()
    client = visitor(**ON_PHONE).open(owner.user, "#/post")
    client.fill({"Title": "Fetch a pizza", "Skills": "delivery", "Price": "30"})
    client.field("Currency").select_option("ILS")
    client.view.get_by_text("Attach a place").tap()
    search(client, "pizza")
    client.button("Paper Lantern Pizza").tap()
    assert not Lookup.objects.exists()
    client.page.reload()
    client.sees("Near Tel Aviv, Israel32.0801° N, 34.7738° E")
    expect(client.titles()).to_have_text(["Paper Lantern Pizza"])
    client.audit_both_widths()
    client.button("Post job").tap()
    client.sees("Looking on Wolt")

    worker = visitor().open(WorkerFactory(), f"#/jobs/{Job.objects.get().pk}")
    worker.sees("WhereNear Tel Aviv, Israel")
    expect(worker.view).not_to_contain_text(re.compile("Lantern|Wolt"))
    expect(worker.page.locator(".pin")).to_have_count(1)
    client.link("Edit").tap()
    client.field("Hide my exact location").uncheck()
    client.button("Save changes").tap()
    client.sees("Not hidden")
    come_back_to_the_tab(worker)
    worker.sees("Paper Lantern PizzaTel AvivLooking on Wolt")

    work()
    for each in (client, worker):
        expect(each.link("Order on Wolt")).to_have_attribute("href", re.compile("lantern-pizza$"))
        each.audit()

    client.link("Edit").tap()
    client.button("Remove place").tap()
    client.button("Save changes").tap()
    client.sees("Not hidden")
    expect(client.view).not_to_contain_text("Lantern")
