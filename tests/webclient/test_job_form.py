"""Posting, editing and posting again on the page."""

import re
from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from jobs.models import Job, JobStatus
from tests.jobs.hiring.steps import PLACE, post, price, read
from tests.support.api import ok
from tests.webclient.hiring import agree, come_back_to_the_tab, go, stands
from tests.webclient.visitor import ON_PHONE


def test_a_draft_outlives_back_and_a_reload_and_errors_are_in_plain_words(visitor, screen, owner):
    client = visitor(**screen).open(owner.user)
    client.link("Post a job").click()
    client.fill({"Title": "Hang a door", "Skills": " , ", "Price": "0"})
    currencies = client.field("Currency").evaluate("list => [...list].map(each => each.value)")
    assert {"ILS", "EUR", "KWD"} <= set(currencies)
    assert not {"ISL", "ILP", "DEM", "XXX"} & set(currencies)
    client.field("Currency").select_option("EUR")
    client.field("Hide my exact location").uncheck()
    expect(client.field("Starts")).to_have_accessible_description(re.compile("the job closes"))
    starts, title = (client.field(name).bounding_box()["width"] for name in ("Starts", "Title"))
    assert starts == title
    client.button("Post job").click()
    client.sees("Say where the job is")

    client.page.locator("#map").press("Enter")
    client.page.go_back()
    client.sees("No jobs yet")
    client.page.go_forward()
    client.page.reload()
    client.sees("This is your unsent draft")
    client.button("Post job").click()
    expect(client.field("Skills")).to_have_accessible_description("Name at least one skill.")
    expect(client.field("Price")).to_have_accessible_description(re.compile("more than zero"))
    client.forgive("400")
    client.audit()
    client.fill({"Skills": "doors", "Price": "200"})
    client.button("Post job").click()
    client.sees("Not hidden: workers see the exact point")
    assert Job.objects.values_list("title", "price_currency").get() == ("Hang a door", "EUR")

    client.link("Post a job").click()
    expect(client.field("Title")).to_have_value("")
    client.fill({"Title": "Never mind"})
    client.page.reload()
    client.button("Discard").click()
    expect(client.field("Title")).to_have_value("")


def test_an_edit_sends_only_what_was_changed(visitor, owner):
    job = post(owner, startsAt=(timezone.now() + timedelta(days=1)).isoformat(), place=PLACE)
    url = f"/jobs/{job['id']}"
    client = visitor().open(owner.user, f"#{url}")
    client.link("Edit").click()
    client.fill({"Title": "Fix two taps", "Street address": "2 Sample Street"})
    client.audit_both_widths()
    moved = {**job["location"], "latitude": 32.09}
    elsewhere = {"hideExactLocation": True, "price": price("150.00"), "location": moved}
    ok(owner.patch(url, elsewhere))
    with client.page.expect_request(lambda request: request.method == "PATCH") as sent:
        client.button("Save changes").click()
    client.sees("Hidden: until one confirms")
    location = {**moved, "address": "2 Sample Street"}
    assert sent.value.post_data_json == {"title": "Fix two taps", "location": location}
    saved = read(owner, job)
    assert saved == {**saved, **elsewhere, "location": location, "startsAt": job["startsAt"]}

    client.link("Edit").click()
    client.fill({"Description": "Both drip."})
    ok(owner.patch(url, {"title": "Fix all taps"}))
    come_back_to_the_tab(client)
    expect(client.field("Title")).to_have_value("Fix all taps")
    expect(client.field("Description")).to_have_value("Both drip.")
    ok(owner.post(f"{url}/cancel"))
    client.button("Save changes").click()
    client.sees("This job cannot be edited")
    client.forgive("409")


def test_an_expired_job_is_posted_again_and_can_then_be_deleted(visitor, owner):
    job = post(owner, description="It drips.", urgency="URGENT", hideExactLocation=True)
    Job.objects.update(starts_at=timezone.now() - timedelta(hours=1), open_until=None)
    client = visitor(**ON_PHONE).open(owner.user, f"#/jobs/{job['id']}")
    stands(client, "Expired")
    client.audit()
    client.link("Post again").tap()
    client.sees("Near Tel Aviv")
    client.audit_both_widths()
    client.button("Post job").tap()
    stands(client, "Waiting for bids")
    again = read(owner, {"id": Job.objects.get(status=JobStatus.OPEN_FOR_BIDS).pk})
    kept = ["title", "description", "price", "skills", "urgency", "location", "hideExactLocation"]
    assert [again[name] for name in kept] == [job[name] for name in kept]
    assert again["startsAt"] is None

    agree(client, "Delete", "Delete this job?")
    expect(client.view.locator("[data-tone]")).to_have_text(["Expired"])
    go(client, f"#/jobs/{again['id']}")
    client.sees("This job was deleted")
    client.forgive("404")
