"""Both roles, the list of workers, invitations and hiring again, in two windows."""

from playwright.sync_api import expect

from jobs.models import Invitation, Job
from tests.jobs.hiring.steps import WORKING, Deal, bid, post
from tests.jobs.people.support import listed
from tests.support.api import ok
from tests.webclient.hiring import dialog, go
from tests.webclient.visitor import ON_PHONE

MARKUP = "<img src=x onerror=alert(1)> Ten years of taps."


def test_a_worker_lists_themselves_and_is_invited_to_a_private_job(visitor, owner, worker):
    job = post(owner, visibility="PRIVATE")
    listed((32.1, 34.8), name="Sample Tiler", skills=["tiling"], bio="Floors and walls.")
    phone = visitor(**ON_PHONE).open(worker.user, "#/account")
    phone.field("About you").fill(MARKUP)
    phone.button("Save profile").tap()
    expect(phone.toasts).to_contain_text("Profile saved")
    phone.field("List me").check()
    phone.button("Apply").tap()
    expect(phone.toasts).to_contain_text("Saved")
    phone.audit()
    go(phone, "#/work")

    client = visitor().open(owner.user, f"#/jobs/{job['id']}")
    client.sees("you have invited nobody yet")
    client.link("Invite workers").click()
    client.sees("Nobody is listed here")
    client.field("Trade").select_option("")
    expect(client.titles()).to_have_text(["Sample Worker", "Sample Tiler"])
    client.sees(MARKUP)
    client.button("Invite").first.click()
    expect(phone.toasts).to_contain_text("You are invited to bid")
    client.sees("Invited")
    client.audit_both_widths()

    phone.sees("Invitations")
    phone.titles().tap()
    phone.sees("PrivateYou are invited")

    client.link("Workers").click()
    expect(client.titles()).to_have_count(2)
    client.audit_both_widths()
    client.button("Invite").last.click()
    dialog(client).get_by_label("On which job?").select_option("")
    dialog(client).get_by_role("button", name="Invite").click()
    client.sees("Post a job for Sample Tiler")
    expect(client.field("Who can see it")).to_have_value("PRIVATE")


def test_hiring_again_is_one_press(visitor):
    deal = Deal(WORKING, description="The key is under the mat.", externalId="order-1", hours=2)
    ok(deal.act(deal.worker, "finish", hours=1))
    ok(deal.act(deal.owner, "complete"))
    client = visitor(**ON_PHONE).open(deal.owner.user, f"#{deal.url}")
    client.sees("Hire again")
    client.button("Hire again").tap()
    client.sees("Uninvite")
    client.audit()
    again = Job.objects.latest("pk")
    assert (again.is_private, again.price_amount, again.hours) == (True, 55, 1)
    assert again.description == "The key is under the mat."
    assert Invitation.objects.get(job=again).worker == deal.worker.user


def test_the_page_turns_to_the_side_that_a_job_is_on(visitor, owner, worker):
    others = post(owner)
    user = visitor(**ON_PHONE).open(worker.user, "#/account")
    user.field("I hire").check()
    user.button("Apply").tap()
    user.button("Hiring").tap()
    user.sees("No jobs yet")
    user.audit()

    go(user, f"#/jobs/{others['id']}")
    expect(user.button("Working")).to_have_attribute("aria-pressed", "true")
    expect(user.link("My work")).to_be_visible()
    bid(listed(), post(worker))
    user.toasts.get_by_role("link", name="New bid on your job").tap()
    user.sees("Invite workers")
    expect(user.button("Hiring")).to_have_attribute("aria-pressed", "true")
