"""Trips, hours and offers on the page."""

import re

from playwright.sync_api import expect

from jobs.demo.places import ensure_places
from jobs.models import Bid, Job
from tests.jobs.hiring.steps import post
from tests.jobs.hiring.test_terms import HOME, OFFERS
from tests.webclient.visitor import ON_PHONE


def test_a_pick_up_is_a_shop_a_press_on_the_map_and_a_price(visitor, owner):
    ensure_places()
    client = visitor(**ON_PHONE).open(owner.user, "#/post")
    client.field("A pick-up from a shop").check()
    client.field("Restaurant or shop").fill("fig bakery")
    client.button("Find place").click()
    client.button("Wandering Fig Bakery").click()
    expect(client.field("Title")).to_have_value("Pick up from Wandering Fig Bakery")
    client.field("Currency").select_option("ILS")
    client.field("Open to offers").check()
    client.button("Post job").click()
    client.sees("Say where it goes")

    client.page.locator("#map").press("ArrowUp")
    client.page.locator("#map").press("Enter")
    client.fill({"Address there": "2 Sample Street"})
    client.page.reload()
    expect(client.page.locator(".trip")).to_be_attached()
    client.audit_both_widths()
    client.button("Post job").click()
    client.sees("in a straight line")
    job = Job.objects.get()
    assert (job.open_to_offers, job.location.point) == (True, (32.0618, 34.7657))
    assert (job.destination.address, job.skills.get().trade_id) == ("2 Sample Street", "delivery")

    client.link("Edit").click()
    client.field("At one place").check()
    client.field("Open to offers").uncheck()
    client.fill({"Hours": "2:30", "For one hour": "12"})
    expect(client.field("Price")).to_have_value("30")
    client.button("Save changes").click()
    client.sees("2.5 hours at ₪12 an hour")
    assert Job.objects.get().destination is None
    expect(client.page.locator(".flag")).to_have_count(0)


def test_a_worker_sees_the_trip_and_bids_by_the_hour(visitor, owner, worker):
    job = post(owner, destination=HOME, hours=3, hideExactLocation=True, **OFFERS)
    user = visitor().open(worker.user)
    card = user.view.locator("a.card")
    expect(card).to_contain_text(re.compile(r"Open to offers.*km trip.*3\shours"))
    expect(user.page.locator(".price-tag")).to_have_text("Offers")
    card.click()
    expect(user.page.locator(".area-label")).to_have_text(["Somewhere in here"] * 2)
    expect(user.page.locator(".flag")).to_be_in_viewport()
    expect(user.field("For 3 hours")).to_have_value("")
    user.fill({"For one hour": "40,50"})
    user.audit_both_widths()
    user.button("Place bid").click()
    user.sees("3 hours at ₪40.50 an hour")
    assert Bid.objects.get().price_amount == 121.5

    client = visitor().open(owner.user, f"#/jobs/{job['id']}")
    client.button("Hire for ₪121.50").click()
    expect(client.page.get_by_role("dialog")).to_contain_text("3 hours at ₪40.50 an hour")
    expect(client.page.get_by_role("dialog")).not_to_contain_text("budget")
