"""The page with no login, and the way back after one, whether or not the site allows browsing."""

import re

import pytest
from playwright.sync_api import expect

from aroundu.accounts.models import User
from tests.jobs.hiring.steps import post
from tests.photos.pictures import photo_of
from tests.support.api import Caller
from tests.support.factories import PASSWORD, ClientFactory, WorkerFactory
from tests.support.stack import wait_until
from tests.webclient.finding import address, numbers, on_the_map, wait_for_zoom
from tests.webclient.hiring import go


@pytest.fixture
def guest(visitor, open_server):
    """Makes people who have come to a site that allows browsing."""

    def make(**options):
        person = visitor(**options)
        person.url = open_server.url
        return person

    return make


@pytest.fixture
def owner(db, settings):
    # The server does not know the tests' quick hasher.
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]
    return Caller(ClientFactory(name="Zebedee"))


def log_in(person, user):
    person.fill({"Email": user.email, "Password": PASSWORD})
    person.button("Log in").click()
    person.wait_until_live()


def register(person):
    person.fill({"Name": "Sample Newcomer", "Email": "new@example.com", "Password": PASSWORD})
    person.button("Create account").click()
    person.wait_until_live()


def test_a_visitor_searches_opens_a_job_and_registers_to_bid_on_it(guest, owner):
    job = post(owner, description="It drips.", photoIds=[photo_of(owner)])
    post(owner, title="Walk a dog", skills=["dog walking"])
    person = guest().open()
    expect(person.titles()).to_have_count(2)
    expect(on_the_map(person)).to_have_text("2 jobs on the map")
    person.button("Put the pin in the middle").click()
    person.view.get_by_role("searchbox").first.fill("plumber")
    expect(person.titles()).to_have_text(["Fix a tap"])
    person.button("Zoom out").click()
    wait_for_zoom(person, lambda zoom: zoom < 14)
    person.audit_both_widths()
    search = address(person)

    person.titles().click()
    person.sees("It drips.")
    expect(person.view.locator("img")).to_have_js_property("complete", True)
    expect(person.view).not_to_contain_text("Zebedee")
    person.audit_both_widths()
    person.link("Log in to bid").click()
    person.audit_both_widths()
    person.view.get_by_role("link", name="Create an account").click()
    person.page.reload()
    register(person)

    expect(person.page).to_have_url(f"{person.url}/#/jobs/{job['id']}")
    person.sees("Zebedee")
    expect(person.view.locator("[name='price.amount']")).to_be_visible()
    person.link("Nearby jobs").click()
    expect(person.titles()).to_have_text(["Fix a tap"])
    assert address(person) == search
    newcomer = User.objects.filter(email="new@example.com")
    assert wait_until(lambda: newcomer.get().location).point == tuple(numbers(person, "pin"))


def test_a_login_keeps_the_view_that_a_visitor_chose_but_not_the_one_they_came_to(guest, owner):
    worker = WorkerFactory()
    worker.location.latitude = 40
    worker.location.save()
    chooser, hurried = guest().open(), guest().open()
    chooser.button("Zoom out").click()
    wait_until(lambda: "view" in address(chooser))
    chosen = numbers(chooser, "view")
    for person in (chooser, hurried):
        person.link("Log in").click()
        log_in(person, worker)
        person.sees("No open jobs match")
    assert numbers(chooser, "view") == chosen
    assert numbers(hurried, "view")[0] == pytest.approx(40, abs=0.01)

    hurried.button("Log out").click()
    hurried.button("Put the pin in the middle").click()
    hurried.button("Save search").click()
    expect(hurried.button("Log in")).to_be_visible()


def test_post_a_job_leads_a_newcomer_to_the_form(guest):
    person = guest().open()
    person.link("Post a job").click()
    person.sees("Log in to post a job.")
    person.view.get_by_role("link", name="Create an account").click()
    register(person)
    person.sees("anyone can see it without logging in")


def test_a_shared_link_opens_for_another_client_who_can_then_bid(guest, owner):
    job = post(owner)
    sharer = guest(permissions=["clipboard-read", "clipboard-write"])
    sharer.open(owner.user, f"#/jobs/{job['id']}").button("Share").click()
    expect(sharer.toasts).to_contain_text("Link copied")
    link = sharer.page.evaluate("navigator.clipboard.readText()")
    assert link == f"{sharer.url}/jobs/{job['id']}"

    person = guest()
    person.page.goto(link)
    person.link("Report this job").click()
    expect(person.field("Link to it")).to_have_value(link)
    person.page.go_back()
    person.link("Log in to bid").click()
    log_in(person, ClientFactory())
    person.sees("Client's budget")
    person.audit_both_widths()
    person.button("Find work with this account too").click()
    person.sees("Zebedee")
    person.forgive(rf"404.*/jobs/{job['id']}$")


def test_a_private_jobs_link_asks_for_the_login_in_place(guest, owner):
    job = post(owner, visibility="PRIVATE")
    person = guest().open(path=f"jobs/{job['id']}")
    person.sees("This job is private or no longer open")
    person.audit_both_widths()
    log_in(person, owner.user)
    person.sees("Your budget")
    expect(person.button("Share")).to_have_count(0)
    person.forgive(rf"404.*/jobs/{job['id']}$")


def test_on_a_closed_site_a_link_leads_through_the_login_to_its_job(visitor, owner):
    job = post(owner)
    person = visitor().open(path=f"jobs/{job['id']}")
    person.sees("Log in to open that job.")
    person.link("Create an account").click()
    person.page.reload()
    person.field("I want to").select_option("CLIENT")
    register(person)
    person.sees("This job was deleted, or is not yours")
    person.audit_both_widths()
    person.button("Find work with this account too").click()
    person.sees("Zebedee")
    person.forgive(rf"404.*/jobs/{job['id']}$")

    person.button("Log out").click()
    go(person, "#/?view=32.08,34.78,12&pin=32.08,34.78&q=tap")
    person.link("Forgot your password?").click()
    person.link("Back to logging in").click()
    log_in(person, WorkerFactory())
    expect(person.titles()).to_have_text(["Fix a tap"])
    assert address(person) == {"view": "32.08,34.78,12", "pin": "32.08,34.78", "q": "tap"}


def test_a_login_never_leaves_the_site(visitor, owner):
    person = visitor().open(path="?next=//elsewhere.invalid#//elsewhere.invalid")
    person.link("Create an account").click()
    register(person)
    expect(person.page).to_have_url(re.compile(f"^{re.escape(person.url)}/"))
