"""The map page in Chromium, against a real server and real Celery workers."""

import re
from datetime import timedelta
from decimal import Decimal

from django.utils import timezone
from playwright.sync_api import expect

from aroundu.accounts.models import User
from aroundu.accounts.tokens import issue_access
from jobs.demo import load_demo, places
from jobs.models import Job, JobStatus, SavedSearch
from jobs.notifications.inbox import send
from tests.support.api import Caller, job_body, ok
from tests.support.factories import PASSWORD, TEL_AVIV, ClientFactory, JobFactory, WorkerFactory
from tests.webclient.visitor import ON_PHONE

MARKUP = "<script>alert(1)</script><img src=x onerror=alert(2)>"


def test_a_job_goes_from_a_click_on_the_map_to_completion(visitor):
    worker = visitor().open(WorkerFactory())
    worker.sees("No open jobs match")
    worker.button("Save search").click()
    expect(worker.toasts).to_contain_text("Search saved")

    owner = ClientFactory(phone="+972 50 000 0000")
    JobFactory(client=owner, title="An earlier job", status=JobStatus.CANCELLED)
    client = visitor().open(owner)
    client.sees("An earlier job")
    client.page.locator("#map").click(position={"x": 300, "y": 300})
    expect(client.field("Hide my exact location")).to_be_checked()
    client.fill({"Title": "Hang a door", "Skills": "Carpentry, doors", "Price": "200"})
    client.fill({"Currency": "12", "Street address": "7 Sample Lane"})
    client.button("Post job").click()
    expect(client.field("Currency")).to_have_accessible_description(re.compile("three-letter"))
    client.forgive("400")
    client.fill({"Currency": "eur"})
    client.button("Post job").click()
    client.sees("No bids yet")

    expect(worker.toasts).to_contain_text("New job near youHang a door")
    expect(worker.titles()).to_have_text(["Hang a door"])
    worker.page.locator(".price-tag.new", has_text="€200").click()
    worker.sees("The exact place is shown once you are confirmed")
    worker.fill({"Your price": "190", "Message": "Today at five."})
    worker.button("Place bid").click()
    client.sees("Today at five.")
    worker.button("Change bid").click()
    worker.fill({"Your price": "180.50"})
    worker.button("Save bid").click()

    client.button("Hire for €180.50").click()
    worker.button("Confirm").click()
    worker.sees("7 Sample Lane")
    worker.sees("+972 50 000 0000")
    worker.button("Start work").click()
    client.button("Mark as complete").click()
    expect(worker.view.locator(".job .badge")).to_have_text("Completed")
    job = Job.objects.get(title="Hang a door")
    assert (job.status, job.agreed_amount) == (JobStatus.COMPLETED, Decimal("180.50"))

    worker.link("Notifications").click()
    expect(worker.titles()).to_have_text(
        ["The job is complete", "Your bid was accepted", "New job near you"]
    )
    expect(worker.link("Notifications, 0 unread")).to_be_visible()


def test_a_new_match_just_north_of_the_pin_is_not_hidden_by_it(visitor):
    worker = visitor().open(WorkerFactory())
    worker.button("Save search").click()
    expect(worker.toasts).to_contain_text("Search saved")
    latitude, longitude = TEL_AVIV
    body = job_body(title="Next door", at=(latitude + 0.001, longitude))
    ok(Caller(ClientFactory()).post("/jobs", body), 201)

    worker.page.locator(".price-tag.new").click()
    expect(worker.view.locator("h2")).to_have_text("Next door")


def test_a_newcomer_registers_and_searches_by_keyboard(visitor):
    owner = ClientFactory()
    JobFactory(client=owner, title="Near", at=(32.081, 34.78), skills=["plumbing"])
    JobFactory(client=owner, title="Dear", at=(32.09, 34.78), price_amount=900, skills=["tiling"])
    JobFactory(client=owner, title="Far", at=(32.103, 34.78), skills=["tiling"])
    position = dict(zip(("latitude", "longitude"), TEL_AVIV, strict=True))
    user = visitor(geolocation=position, permissions=["geolocation"]).open(path="#/register")
    user.fill({"Name": "Sample Worker", "Email": "new@example.com", "Password": PASSWORD})
    user.page.keyboard.press("Enter")
    user.sees("These are from everywhere")

    user.page.locator("#map").press("Enter")
    user.sees("3 jobs within 2 km")
    user.button("Use my position").press("Enter")
    expect(user.titles()).to_have_text(["Near", "Dear"])
    user.field("Radius").press("ArrowRight")
    expect(user.titles()).to_have_text(["Near", "Dear", "Far"])
    user.field("Order").select_option(label="Best paid")
    expect(user.titles()).to_have_text(["Dear", "Near", "Far"])
    user.view.locator("summary").press("Enter")
    user.field("tiling").press("Space")
    user.page.keyboard.press("Escape")
    expect(user.titles()).to_have_text(["Dear", "Far"])

    user.page.keyboard.press("Tab")
    expect(user.button("Save search")).to_be_focused()
    expect(user.button("Save search")).to_have_css("outline-style", "solid")
    user.page.keyboard.press("Enter")
    expect(user.toasts).to_contain_text("Search saved")
    user.link(re.compile("^Saved")).press("Enter")
    user.sees(re.compile("Within 3 km32.0800° N, 34.7800° E.*tiling"))
    user.button("Delete").press("Enter")
    user.sees("No saved searches")
    assert not SavedSearch.objects.exists()

    with user.page.expect_response("**/auth/logout") as logout:
        user.button("Log out").press("Enter")
    assert logout.value.status == 204
    expect(user.button("Log in")).to_be_visible()


def test_markup_stays_text_and_hebrew_runs_right_to_left_on_a_phone(visitor):
    owner = Caller(ClientFactory(name=MARKUP))
    ok(owner.post("/jobs", job_body(title=MARKUP, description=MARKUP, skills=["<b>x</b>"])), 201)
    ok(owner.post("/jobs", job_body(title="תיקון ברז (דחוף)", at=(32.085, 34.78))), 201)
    ok(owner.post("/jobs", job_body(title="W" * 200, at=(32.09, 34.78))), 201)
    user = visitor(**ON_PHONE).open(WorkerFactory())

    expect(user.titles()).to_have_text([MARKUP, "תיקון ברז (דחוף)", "W" * 200])
    expect(user.titles().nth(1)).to_have_css("direction", "rtl")
    user.audit_both_widths()
    user.titles().first.tap()
    expect(user.view.locator("h2")).to_have_text(MARKUP)
    expect(user.view.locator(".description")).to_have_text(MARKUP)
    expect(user.page.locator("body script, #view img, #view b")).to_have_count(0)


def test_a_client_edits_and_then_cancels_a_job(visitor):
    job = JobFactory(skills=["plumbing"], starts_at=timezone.now() + timedelta(days=1))
    client = visitor().open(job.client, f"#/jobs/{job.pk}")
    client.button("Edit").click()
    client.fill({"Title": "Fix two taps"})
    client.button("Save changes").click()
    client.button("Cancel job").click()
    client.page.get_by_role("dialog").get_by_role("button", name="Cancel job").click()
    client.sees("Cancelled")
    assert Job.objects.values_list("title", "starts_at").get() == ("Fix two taps", job.starts_at)


def test_wolt_links_go_from_pending_to_settled(visitor, stack):
    places.ensure_places()
    user = visitor().open(ClientFactory(), "#/places")
    user.field("Place").fill("pizza tel aviv")
    user.button("Search").click()
    expect(user.view.get_by_text("Looking on Wolt")).to_have_count(5)

    # Only now, so that the pending state lasts until it has been seen.
    stack.worker("wolt")
    expect(user.view.get_by_text("Not found on Wolt")).to_have_count(2)
    found = user.view.locator(".card", has_text="Paper Lantern").get_by_role("link")
    expect(found).to_have_attribute("href", re.compile("^https://wolt.com/.*paper-lantern-pizza$"))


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
    expect(user.titles()).to_have_count(100)
    user.button("Show more").click()
    expect(user.titles().nth(100)).to_be_attached()
    expect(user.page.locator(".price-tag")).to_have_count(user.titles().count())


def test_an_expired_token_is_renewed_and_an_ended_login_is_not(visitor):
    worker = WorkerFactory()
    user = visitor().open(worker)
    user.sees("No open jobs match")
    user.change_tokens(access=issue_access(worker, timedelta(seconds=-1)))
    user.link("My work").click()
    user.sees("No work yet")
    user.forgive("401")

    User.objects.filter(pk=worker.pk).update(is_active=False)
    expect(user.toasts).to_contain_text("Your login has ended")
    expect(user.button("Log in")).to_be_visible()
    user.forgive("401")


def test_the_page_outlives_its_server_and_misses_nothing(visitor, servers):
    job, worker = JobFactory(), WorkerFactory()
    user = visitor()
    # The first list of notifications to arrive is taken in without a toast.
    with user.page.expect_request_finished(lambda request: "/notifications" in request.url):
        user.open(worker)
    user.sees("1 job within")
    servers.server.kill()
    try:
        expect(user.page.locator(".connection")).to_have_text("Connecting…")
        user.link("My work").click()
        user.sees("The server cannot be reached")
        send([(worker.pk, job.pk, "JOB_NEARBY")])
    finally:
        servers.server.start().wait_ready()

    # After a slow restart the page waits up to 23 s to reconnect, and its poll may come first.
    expect(user.toasts).to_contain_text("New job near you", timeout=60_000)
    expect(user.page.locator(".connection")).to_have_text("Live", timeout=60_000)
    user.sees("No work yet")
    send([(worker.pk, job.pk, "JOB_REOPENED")])
    expect(user.toasts).to_contain_text("The job is open again")
    user.forgive("ERR_(CONNECTION_|SOCKET_|EMPTY_RESPONSE|CONTENT_LENGTH_|INCOMPLETE_CHUNKED_)")
