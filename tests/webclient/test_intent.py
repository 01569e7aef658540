"""The page does what its user meant, once: through slips, lost answers and others' changes."""

import re

from playwright.sync_api import expect

from enrichment.catalog import records
from enrichment.models import ImportedPlace
from jobs.models import Bid, Job, Message, SavedSearch
from tests.jobs.hiring.steps import WORKING, Deal, post
from tests.support.api import ok
from tests.support.factories import PASSWORD, WorkerFactory
from tests.webclient.finding import address, numbers, on_the_map, post_jobs, wait_for_zoom
from tests.webclient.hiring import agree, come_back_to_the_tab, dialog, go, stands
from tests.webclient.visitor import ON_PHONE

NARROW = ON_PHONE | {"viewport": {"width": 320, "height": 568}}


def lose_next_answer(user, pattern):
    """The server gets the request, and the page no answer."""

    def lose(route):
        if route.request.method == "POST":
            route.fetch()
            route.abort()
            user.page.unroute(matching, lose)
        else:
            route.fallback()

    matching = re.compile(pattern)
    user.page.route(matching, lose)


def test_a_bid_is_the_sum_that_was_meant_on_the_terms_that_were_seen(visitor, owner, worker):
    job = post(owner)
    user = visitor().open(worker.user, f"#/jobs/{job['id']}")
    sums = {
        **dict.fromkeys(["85,50", " 85.50 ", "٨٥٫٥٠", "８５．５０"], "85.50"),
        **dict.fromkeys(["1.234,50", "1,234.50", "1\u202f234,50", "1'234.50"], "1234.50"),
        **dict.fromkeys(["1,200", "1.200", "1,2,3", "1e3", "-5", ","], "refused"),
    }
    read = """async texts => {
        const { amountOf } = await import('/static/map/js/typed.js');
        const read = text => { try { return amountOf(text, 'EUR') } catch { return 'refused' } };
        return texts.map(read);
    }"""
    assert user.page.evaluate(read, [*sums]) == [*sums.values()]

    price = user.field("Your price")
    price.click()
    user.page.mouse.wheel(0, 300)
    expect(price).to_have_value("120")
    price.fill("8550")
    user.button("Place bid").click()
    expect(dialog(user)).to_contain_text("Bid ₪8,550?The client's budget is ₪120.")
    user.audit_both_widths()
    user.button("Go back").click()

    price.fill("")
    price.press_sequentially("85,50")
    ok(owner.patch(f"/jobs/{job['id']}", {"title": "Fix nine taps"}))
    user.button("Place bid").click()
    user.sees("The job changed while you were deciding")
    user.sees("Fix nine taps")
    assert not Bid.objects.exists()

    lose_next_answer(user, "/bids")
    user.button("Place bid").click()
    user.button("Yes, bid").click()
    user.sees("this may have gone through")
    price.fill("90")
    user.button("Place bid").click()
    user.button("Yes, bid").click()
    expect(user.toasts).to_contain_text("Your earlier try did go through")
    stands(user, "Your bid of ₪85.50 stands")

    user.button("Withdraw").click()
    ok(owner.post(f"/bids/{Bid.objects.get().pk}/accept"))
    dialog(user).get_by_role("button", name="Withdraw").click()
    user.button("Close").click()
    stands(user, "Your turn: confirm or decline")

    lose_next_answer(user, "/confirm")
    agree(user, "Confirm for", re.compile("Take this job"))
    stands(user, "Your turn: start the work")
    user.forgive("409|ERR_FAILED")


def test_a_narrow_phone_keeps_its_button_in_sight_and_asks_again(visitor):
    deal = Deal(WORKING, title="Mend the tap " * 15)
    user = visitor(**NARROW).open(deal.owner.user, f"#{deal.url}")
    expect(user.button("Mark as complete")).to_be_in_viewport(ratio=1)
    assert user.page.locator("#map").bounding_box()["height"] < 568 / 5
    user.audit()

    user.button("Cancel job").tap()
    ok(deal.act(deal.worker, "finish"))
    dialog(user).get_by_role("button", name="Cancel job").tap()
    user.button("Close").tap()
    assert deal.status == WORKING
    user.forgive("409")

    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Long story. " * 160}), 201)
    expect(user.toasts).to_contain_text("Long story")
    assert user.toasts.bounding_box()["height"] < 568 / 5

    other_window = user.context.new_page()
    tokens = user.page.evaluate("sessionStorage['aroundu:tokens']")
    other_window.add_init_script(f"sessionStorage['aroundu:tokens'] = {tokens!r}")
    other_window.goto(f"{user.url}/#/places")
    expect(other_window.locator(".bell .count")).to_have_text("1")
    go(user, f"#{deal.bid_url}")
    expect(other_window.locator(".bell .count")).to_have_text("", timeout=5000)

    ok(deal.act(deal.owner, "complete"))
    ok(deal.owner.post("/me/email", {"email": "next@example.com", "password": PASSWORD}), 204)
    go(user, "#/account")
    user.sees("To change it to next@example.com")
    user.audit()
    go(user, f"#{deal.url}")
    expect(user.button("Write a review")).to_be_visible()
    ok(deal.worker.delete("/me"), 204)
    come_back_to_the_tab(user)
    user.sees("You cannot write a review")


def test_messages_go_once_and_in_order_and_a_draft_outlasts_the_login(visitor, settings):
    # The server does not know the tests' quick hasher.
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]
    deal = Deal()
    user = visitor().open(deal.worker.user, f"#{deal.bid_url}")
    box, lines = user.view.get_by_role("textbox", name="Message"), user.view.locator(".message p")
    held = []
    user.page.route("**/messages", lambda route: held.append(route), times=1)
    for text in ("One", "Two"):
        box.fill(text)
        box.press("Enter")
    expect(box).to_have_value("")
    held[0].continue_()
    expect(lines).to_have_text(["One", "Two"])

    lose_next_answer(user, "/messages$")
    box.fill("Three")
    box.press("Enter")
    user.sees("this may have gone through")
    user.audit_both_widths()
    user.button("Send again").click()
    expect(lines).to_have_text(["One", "Two", "Three"])
    assert Message.objects.count() == 3

    for caller, draft in ((deal.worker, "Half a thou"), (deal.owner, "")):
        box.fill("Half a thou")
        user.change_tokens(access="ended", refresh="ended")
        come_back_to_the_tab(user)
        user.fill({"Email": caller.user.email, "Password": PASSWORD})
        user.button("Log in").click()
        expect(box).to_have_value(draft)
    user.forgive("401|ERR_FAILED")


def test_the_job_form_takes_what_was_typed_and_its_pin_follows_the_place(visitor, owner):
    records.save_places(
        [
            ImportedPlace(place_id=name, name=name, latitude=latitude, longitude=34.78)
            for name, latitude in (("Olive", 32.08), ("Lantern", 32.13))
        ]
    )
    user = visitor(**NARROW).open(owner.user, "#/post")
    user.fill({"Title": "Fetch", "Skills": "配達、運転", "Price": "85,50"})
    user.field("Currency").select_option("EUR")
    user.view.get_by_text("Attach a place").tap()
    for name in ("Olive", "Lantern"):
        if name == "Lantern":
            user.button("Remove place").tap()
        user.field("Restaurant or shop").fill(name)
        user.button("Find place").tap()
        user.button(name).tap()
    user.field("Starts").fill("20271-03-02T10:00")
    user.button("Post job").tap()
    expect(user.field("Starts")).to_have_accessible_description(re.compile("Check the year"))
    user.audit()
    user.field("Starts").fill("")
    user.button("Post job").tap()
    stands(user, "Waiting for bids")
    job = Job.objects.get()
    assert (job.price_amount, job.location.latitude, job.skills.count()) == (85.5, 32.13, 2)


def test_a_double_click_does_one_thing_and_a_view_has_one_count(visitor):
    post_jobs(150, (32.04, 34.78), step=0.0005)
    user = visitor().open(WorkerFactory(), "#/?view=32.08,34.78,15&q=job")
    expect(on_the_map(user)).to_contain_text("on the map")
    user.button("Search this area").click()
    user.sees("in this area")
    expect(on_the_map(user)).to_have_text(user.view.locator("h2").inner_text())
    user.button("Back to my pin").click()
    user.sees("within 2 km")

    pin, zoom = address(user)["pin"], numbers(user, "view")[2]
    user.page.mouse.click(1150, 500)
    user.page.wait_for_timeout(330)
    user.page.mouse.down(click_count=2)
    user.page.mouse.up(click_count=2)
    wait_for_zoom(user, lambda now: now > zoom)
    assert address(user)["pin"] == pin

    for count in (1, 2):
        user.button("Save search").click()
        expect(user.toasts.get_by_text("Search saved")).to_have_count(count)
        user.field("Radius").press("ArrowRight")
        expect(user.view).not_to_contain_text("within 2 km")
    go(user, "#/searches")
    expect(user.titles()).to_have_text(["job near Tel Aviv (2)", "job near Tel Aviv"])
    user.button("Delete").first.click()
    expect(user.titles()).to_have_count(1)
    user.page.mouse.down(click_count=2)
    user.page.mouse.up(click_count=2)
    user.audit_both_widths()
    user.button("Undo").click()
    expect(user.titles()).to_have_count(2)
    assert sorted(SavedSearch.objects.values_list("radius", flat=True)) == [2, 3]


def test_the_currencies_offered_are_the_sites(db, client, settings):
    settings.CURRENCIES = ["EUR"]
    assert client.get("/").context["config"]["site"]["currencies"] == ["EUR"]
