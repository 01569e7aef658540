"""The map itself: clusters, moving about, towns and the pin."""

import re

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from aroundu.accounts.models import Address, User
from jobs.demo import load_demo
from jobs.models import Job
from tests.support.factories import TEL_AVIV, ClientFactory, JobFactory, WorkerFactory
from tests.support.stack import wait_until
from tests.webclient.finding import (
    address,
    go_to_town,
    numbers,
    on_the_map,
    post_jobs,
    requests_to,
    wait_for_zoom,
)
from tests.webclient.visitor import ON_PHONE

RIGA = (56.946, 24.106)


def counts(user):
    return user.page.locator(".cluster")


def test_clusters_follow_the_view_and_the_filters_from_the_world_to_one_door(visitor):
    post_jobs(101, TEL_AVIV)
    post_jobs(3, RIGA, step=0.001, description="Shovel snow")
    user = visitor()
    asked = requests_to(user, "/worker/map")
    user.open(WorkerFactory(), "#/?view=40,30,2")
    expect(counts(user)).to_have_text(["101", "3"])
    expect(on_the_map(user)).to_have_text("104 jobs on the map")
    user.audit_both_widths()

    counts(user).last.click()
    user.sees("3 jobs in this area")
    user.field("Search jobs").press_sequentially("shove")
    expect(user.page.locator(".price-tag")).to_have_count(3)
    expect(counts(user)).to_have_count(0)
    assert [url for url in asked if "search=" in url][-1].endswith("search=shove")
    user.field("Search jobs").fill("")
    expect(counts(user)).to_have_count(2)

    asked.clear()
    with user.page.expect_response("**/worker/map?*"):
        user.page.mouse.move(1100, 600)
        user.page.mouse.down()
        user.page.mouse.move(1040, 600, steps=4)
        user.page.mouse.up()
    user.button("Search this area").click()
    user.sees("104 jobs in this area")
    assert len(asked) == 1

    # Jobs at one door never part, so their cluster ends by listing them.
    crowd = user.page.get_by_title("101 jobs").locator(".cluster")
    while (zoom := numbers(user, "view")[2]) < 17:
        with user.page.expect_response("**/worker/map?*"):
            crowd.click()
        assert numbers(user, "view")[2] > zoom
    user.page.get_by_title("101 jobs: show the list").locator(".cluster").click()
    user.sees("101 jobs in this area")
    user.button("Back to my pin").click()
    user.sees("101 jobs within 2 km")

    user.page.route("**/api/v1/worker/*", lambda route: route.abort())
    user.field("Search jobs").fill("snow")
    user.sees("That did not load")
    expect(on_the_map(user)).to_contain_text("did not load")
    expect(user.page.locator(".cluster, .price-tag")).to_have_count(0)
    user.page.unroute("**/api/v1/worker/*")
    user.button("Retry").click()
    expect(on_the_map(user)).to_have_text("0 jobs on the map")
    user.forgive("ERR_FAILED")


def test_a_view_across_the_antimeridian_shows_both_sides_whatever_else_the_address_holds(visitor):
    JobFactory(title="East", at=(-16.8, 179.99))
    JobFactory(title="West", at=(-16.8, -179.99))
    damaged = "pin=91,x&radius=-1&area=1,2&order=constructor&skill=0&starts=2026-99-99&currency=e"
    user = visitor().open(WorkerFactory(), f"#/?view=-16.8,180,12&{damaged}")
    user.sees("No jobs within 2 km")
    for tag in range(2):
        expect(user.page.locator(".price-tag").nth(tag)).to_be_in_viewport()
    user.button("Search this area").click()
    user.sees("2 jobs in this area")


def test_the_first_pin_can_be_placed_stays_put_and_is_remembered(visitor, screen):
    JobFactory(title="Under the finger")
    worker = WorkerFactory(location=None)
    user = visitor(**screen).open(worker)
    is_phone = screen == ON_PHONE
    expect(user.page.locator("#hint")).to_have_text(
        f"{'Tap' if is_phone else 'Click'} the map to place your pin"
    )
    tag = user.page.locator(".price-tag").bounding_box()
    if is_phone:
        user.page.touchscreen.tap(tag["x"] + tag["width"] / 2, tag["y"] + tag["height"] / 2)
    else:
        user.page.mouse.click(tag["x"] - 20, tag["y"])
    user.sees("1 job within 2 km")
    pin, zoom = numbers(user, "pin"), numbers(user, "view")[2]
    assert pin == pytest.approx(TEL_AVIV, abs=0.01)

    user.page.clock.install()
    user.page.locator("#map").dblclick(position={"x": 60, "y": 130})
    wait_for_zoom(user, lambda now: now > zoom)
    user.page.clock.run_for(1000)
    assert numbers(user, "pin") == pin

    stored = wait_until(lambda: User.objects.get(pk=worker.pk).location)
    assert [stored.latitude, stored.longitude] == pin
    user.page.evaluate("""Object.keys(sessionStorage).filter(key => key != 'aroundu:tokens')
        .forEach(key => sessionStorage.removeItem(key))""")
    user.page.goto(user.url)
    user.sees("1 job within 2 km")
    assert numbers(user, "pin") == pin


def test_with_no_tiles_a_client_finds_a_town_and_cannot_post_from_far_out(visitor):
    user = visitor(**ON_PHONE)
    user.page.route(re.compile("tile="), lambda route: route.abort())
    user.open(ClientFactory())
    expect(user.page.locator(".town", has_text="Tel Aviv")).to_be_visible()

    box = user.page.get_by_role("combobox", name="Go to a town")
    box.fill("zzzzq")
    expect(user.page.get_by_text("No such town")).to_be_visible()
    box.fill("ריגה")
    best = user.page.get_by_role("listbox").get_by_role("option").first
    expect(best).to_have_text("Riga, Latvia")
    user.audit_both_widths()
    best.tap()
    expect(user.page.locator(".town.large")).to_have_text(["Riga"])

    user.page.locator("#map").press("Shift+Minus")
    expect(user.page.get_by_text("tap the map to zoom in")).to_be_visible()
    user.page.locator("#map").tap()
    expect(user.page.locator("#zoom-advice")).to_be_hidden()
    assert "post" not in user.page.url
    user.page.locator("#map").tap()
    expect(user.page).to_have_url(re.compile("#/post$"))
    user.sees(re.compile("(Near|from) Riga, Latvia"))
    assert not Job.objects.exists()
    user.forgive("ERR_FAILED")


def test_the_demo_offers_its_logins_over_the_configured_tiles(visitor, settings):
    user = visitor().open()
    expect(user.button("Log in")).to_be_visible()
    expect(user.button("Try as a worker")).to_have_count(0)
    expect(user.page.locator("img.leaflet-tile-loaded").first).to_be_visible()
    expect(user.page.locator(".leaflet-control-attribution")).to_contain_text("Sample tiles")

    # The server does not know the tests' quick hasher.
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]
    load_demo(now=timezone.now())
    user.page.reload()
    user.button("Try as a worker").click()
    expect(user.titles()).to_have_count(40)
    expect(counts(user).first).to_be_visible()
    expect(on_the_map(user)).to_have_text(re.compile(r"^(About )?[1-9][\d,]+ jobs on the map$"))
    expect(user.page.locator(".town")).to_have_count(0)

    go_to_town(user, "haifa")
    user.sees("0 jobs in this area")
    assert numbers(user, "view") == pytest.approx([32.81, 35, 13], abs=0.02)

    # The sample worker has an address, which a pin must not replace.
    user.button("Put the pin in the middle").click()
    user.sees("No jobs within 2 km")
    pin = address(user)["pin"]
    user.button("Log out").click()
    user.button("Try as a worker").click()
    user.sees("No jobs within 2 km")
    assert address(user)["pin"] == pin
    assert not Address.objects.filter(latitude__gt=32.5).exists()
