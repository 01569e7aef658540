"""A worker's list, its filters and saved searches."""

import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from aroundu.accounts.models import Address
from jobs.models import SavedSearch
from tests.support.api import Caller, job_body, ok
from tests.support.factories import PASSWORD, TEL_AVIV, ClientFactory, JobFactory, WorkerFactory
from tests.webclient.finding import address, go_to_town, post_jobs
from tests.webclient.visitor import ON_PHONE

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"
ZONE = "Asia/Jerusalem"


def test_a_newcomer_registers_searches_and_saves_by_keyboard_alone(visitor):
    owner = ClientFactory()
    JobFactory(client=owner, title="Near", at=(32.081, 34.78), skills=["plumbing"])
    JobFactory(client=owner, title="Dear", at=(32.09, 34.78), price_amount=900, skills=["tiling"])
    JobFactory(client=owner, title="Far", at=(32.103, 34.78), skills=["tiling"])
    position = dict(zip(("latitude", "longitude"), TEL_AVIV, strict=True))
    user = visitor(geolocation=position, permissions=["geolocation"]).open(path="#/register")
    user.fill({"Name": "Sample Worker", "Email": "new@example.com", "Password": PASSWORD})
    user.page.keyboard.press("Enter")
    user.sees("These are from everywhere")

    keys = user.tab_to(user.page.get_by_role("combobox", name="Go to a town"))
    keys.type("haifa\n")
    user.sees("No jobs within 2 km")
    user.tab_to(user.button("Use my position")).press("Enter")
    expect(user.titles()).to_have_text(["Near", "Dear"])
    user.tab_to(user.field("Radius")).press("ArrowRight")
    expect(user.titles()).to_have_text(["Near", "Dear", "Far"])
    user.tab_to(user.field("Order")).press("b")
    expect(user.view.locator(".card h3").first).to_have_text("Dear")
    keys.press("Shift+Tab")
    keys.press("Shift+Tab")
    keys.press("Enter")
    user.tab_to(user.view.get_by_role("checkbox", name="tiling", exact=True)).press("Space")
    expect(user.titles()).to_have_text(["Dear", "Far"])
    user.audit_both_widths()
    keys.press("Escape")

    user.tab_to(user.button("Save search")).press("Enter")
    expect(user.button("Save search")).to_have_css("outline-style", "solid")
    expect(user.toasts).to_contain_text("Search saved")
    keys.press("Enter")
    expect(user.toasts).to_contain_text("You have saved this already")
    assert SavedSearch.objects.count() == 1

    user.link(re.compile("^Saved")).press("Enter")
    user.sees(re.compile("tiling near Tel AvivWithin 3\xa0km.*tiling"))
    user.tab_to(user.button("Show jobs")).press("Enter")
    expect(user.titles()).to_have_text(["Dear", "Far"])
    user.button("Skip to the map").press("Enter")
    keys.press("Enter")
    expect(user.page.locator("#map")).to_be_focused()
    user.page.go_back()
    user.tab_to(user.button("Delete")).press("Enter")
    user.sees("No saved searches")

    with user.page.expect_response("**/auth/logout") as logout:
        user.button("Log out").press("Enter")
    assert logout.value.status == 204
    expect(user.button("Log in")).to_be_visible()


def test_a_saved_search_with_words_brings_a_match_that_the_pin_does_not_hide(visitor):
    worker = visitor().open(WorkerFactory(), "#/?q=door")
    worker.button("Save search").click()
    expect(worker.toasts).to_contain_text("Search saved")
    worker.link(re.compile("^Saved")).click()
    worker.button("Rename").click()
    worker.page.get_by_role("dialog").get_by_label("Name").fill("Doors at home")
    worker.page.get_by_role("dialog").get_by_role("button", name="Save").click()
    worker.sees("Doors at homeWithin 2 km“door”")
    worker.audit_both_widths()
    worker.link("Nearby").click()
    expect(worker.field("Search jobs")).to_have_value("door")

    latitude, longitude = TEL_AVIV
    body = job_body(title="Next door", at=(latitude + 0.001, longitude))
    ok(Caller(ClientFactory()).post("/jobs", body), 201)
    expect(worker.toasts).to_contain_text("New job near youNext door")
    expect(worker.titles()).to_have_text(["Next door"])
    worker.page.locator(".price-tag.new").click()
    expect(worker.view.locator("h2").first).to_have_text("Next door")


def test_back_and_a_reload_return_to_where_one_was_and_taken_jobs_leave(visitor, screen):
    jobs = post_jobs(48, TEL_AVIV, step=0.0002)
    user = visitor(**screen).open(WorkerFactory(), "#/?q=job&radius=3")
    user.button("Show more").click()
    card = user.view.locator(".card", has_text="Job 44")
    card.scroll_into_view_if_needed()
    top, before = user.view.evaluate("view => view.scrollTop"), address(user)
    assert top > 2000

    def is_where_it_was():
        expect(card).to_be_in_viewport()
        expect(user.view).to_have_js_property("scrollTop", top)
        expect(user.field("Search jobs")).to_have_value("job")
        assert address(user) == before

    for come_back in (user.page.go_back, user.view.locator("a.back").click):
        card.dispatch_event("click")
        expect(user.view.locator("h2").first).to_have_text("Job 44")
        come_back()
        is_where_it_was()
        expect(card).to_be_focused()
    user.page.reload()
    is_where_it_was()

    expect(user.page.locator(".price-tag")).to_have_count(48)
    ok(Caller(jobs[43].client).post(f"/jobs/{jobs[43].pk}/cancel"))
    user.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(card).to_have_count(0)
    expect(user.page.locator(".price-tag")).to_have_count(47)


def test_start_times_are_the_users_own_days_and_currencies_stand_apart(visitor):
    today = datetime.now(ZoneInfo(ZONE)).replace(hour=0, minute=0, second=0, microsecond=0)
    day = today + timedelta(days=3)
    JobFactory(title="Eve", starts_at=day - timedelta(minutes=1), price_currency="USD")
    JobFactory(title="Dawn", starts_at=day, price_amount=5, price_currency="EUR")
    JobFactory(title="Whenever", price_amount=5000, price_currency="USD")
    user = visitor(timezone_id=ZONE).open(WorkerFactory(), "#/?order=price")
    expect(user.view.locator("h3")).to_have_text(
        ["Paid in EUR (Euro)", "Dawn", "Paid in USD (US Dollar)", "Whenever", "Eve"]
    )
    user.audit_both_widths()
    user.button("Only USD").click()
    expect(user.view.locator("h3")).to_have_text(["Whenever", "Eve"])
    user.button("Remove the filter: Paid in USD").click()

    user.field("Order").select_option(label="Starting soonest")
    user.view.locator("summary").click()
    starts = user.view.get_by_label("Starts", exact=True)
    starts.select_option(label="Within 7 days")
    expect(user.titles()).to_have_text(["Eve", "Dawn"])
    starts.select_option(label="On a day…")
    user.view.get_by_label("Day", exact=True).fill(f"{day:%Y-%m-%d}")
    expect(user.titles()).to_have_text(["Dawn"])
    expect(user.page.locator(".price-tag")).to_have_text(["€5"])
    assert address(user)["starts"] == f"{day:%Y-%m-%d}"


def test_a_hebrew_phone_reads_in_order_and_markup_stays_text(visitor):
    owner = Caller(ClientFactory(name=MARKUP))
    ok(owner.post("/jobs", job_body(title=MARKUP, description=MARKUP, skills=["<b>x</b>"])), 201)
    ok(owner.post("/jobs", job_body(title="W" * 200, at=(32.09, 34.78))), 201)
    starts_at = datetime(2099, 3, 2, 7, 15, tzinfo=UTC)
    JobFactory(title="תיקון ברז (דחוף)", starts_at=starts_at)
    Address.objects.update(city="תל אביב")
    user = visitor(**ON_PHONE, locale="he-IL", timezone_id=ZONE).open(WorkerFactory(location=None))

    expect(user.titles()).to_have_text(["תיקון ברז (דחוף)", "W" * 200, MARKUP])
    expect(user.titles().first).to_have_css("direction", "rtl")
    facts = user.view.locator(".facts").first.locator("bdi")
    expect(facts).to_have_text(
        ["תל אביב", re.compile("^התחלה: 2 במרץ 2099, 0?9:15$"), "עדיין אין הצעות"]
    )
    city, time = (facts.nth(n).bounding_box() for n in range(2))
    assert city["x"] - (time["x"] + time["width"]) > 10
    expect(user.view.locator(".price").first).to_have_text(re.compile(r"120\W+₪"))
    user.audit_both_widths()

    go_to_town(user, "תל אביב", label="מעבר לעיר")
    user.sees("בטווח 2 ק״מ")
    user.titles().filter(has_text="alert").tap()
    expect(user.view.locator("h2").first).to_have_text(MARKUP)
    expect(user.view.locator(".description")).to_have_text(MARKUP)
    expect(user.page.locator("body script, #view img, #view .tag b")).to_have_count(0)
