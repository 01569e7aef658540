"""Chromium's own push service is out of reach, so the test plays it, on both of its sides."""

import json

import pytest
from playwright.sync_api import expect

from aroundu.accounts import tokens
from jobs.models import PushSubscription
from tests.jobs.hiring.steps import bid, post
from tests.support.push_service import Browser
from tests.support.receiver import Receiver
from tests.support.site import edit_site
from tests.support.stack import wait_until

SUBSCRIBING = """
    PushManager.prototype.subscribe = async function ({ applicationServerKey }) {
        localStorage.subscribedWith = applicationServerKey;
        return { toJSON: () => (%s) };
    };
"""
SHOWN = """async () => (await (await navigator.serviceWorker.ready).getNotifications())
    .map(({ title, body, data }) => [title, body, data])"""


def deliver(page, push):
    """Hands a decrypted push to the service worker, as the browser does."""
    devtools, registrations = page.context.new_cdp_session(page), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda event: registrations.extend(event["registrations"]),
    )
    devtools.send("ServiceWorker.enable")
    wait_until(lambda: page.evaluate("1") and registrations)
    origin, number = registrations[0]["scopeURL"].rstrip("/"), registrations[0]["registrationId"]
    message = {"origin": origin, "registrationId": number, "data": json.dumps(push)}
    devtools.send("ServiceWorker.deliverPushMessage", message)


def test_a_push_is_shown_while_the_page_is_closed_and_opens_without_a_password(
    visitor, owner, worker
):
    client = visitor(permissions=["notifications"])
    with Receiver() as service:
        browser = Browser(service)
        client.context.add_init_script(SUBSCRIBING % json.dumps(browser.subscription))
        client.open(owner.user, "#/notifications")
        client.audit_both_widths()
        client.button("Notify me").click()
        expect(client.button("Notify me")).to_be_hidden()
        site_key = client.page.evaluate("localStorage.subscribedWith")
        client.page.goto(f"{client.url}/robots.txt")

        job = post(owner)
        bid(worker, job)
        wait_until(lambda: browser.calls)
        [push] = browser.pushes(site_key)

    deliver(client.page, push)
    shown = wait_until(lambda: client.page.evaluate(SHOWN))
    assert shown == [["New bid on your job", "Fix a tap", f"#/jobs/{job['id']}"]]

    tab = client.context.new_page()
    tab.goto(f"{client.url}/{shown[0][2]}")
    expect(tab.locator("#view")).to_contain_text(worker.user.name)

    tab.get_by_role("button", name="Log out").click()
    wait_until(lambda: not PushSubscription.objects.exists())
    assert "kept-login" not in tab.evaluate("Object.keys(localStorage).join()")


def test_turning_pushes_off_also_stops_keeping_the_login(visitor, owner):
    client = visitor(permissions=["notifications"])
    with Receiver() as service:
        client.context.add_init_script(SUBSCRIBING % json.dumps(Browser(service).subscription))
        client.open(owner.user, "#/account")
        client.button("Notify me").click()
        client.button("Stop notifying me").click()
        wait_until(lambda: client.page.evaluate("1") and not PushSubscription.objects.exists())
    tab = client.context.new_page()
    tab.goto(f"{client.url}/#/account")
    expect(tab.get_by_role("button", name="Log in")).to_be_visible()


def test_chromium_finds_the_page_fit_to_install_under_the_sites_name(visitor):
    edit_site(name="Sample Helpers")
    page = visitor().open().page
    devtools = page.context.new_cdp_session(page)
    manifest = devtools.send("Page.getAppManifest")
    assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "Sample Helpers")
    objections = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    # A test's window is a private one, in which nothing can be installed.
    assert {each["errorId"] for each in objections} <= {"in-incognito"}


@pytest.mark.parametrize("button", ["Log out", "Stop notifying me"])
def test_the_device_keeps_no_login_that_another_tab_left_there(visitor, owner, button):
    client = visitor(permissions=["notifications"])
    with Receiver() as service:
        client.context.add_init_script(SUBSCRIBING % json.dumps(Browser(service).subscription))
        client.open(owner.user, "#/account")
        client.button("Notify me").click()
        expect(client.button("Stop notifying me")).to_be_visible()
        # As a second tab does, in which the same user has logged in apart.
        keep = "tokens => localStorage.setItem('aroundu:kept-login', JSON.stringify(tokens))"
        client.page.evaluate(keep, tokens.issue_pair(owner.user))
        client.button(button).click()
        wait_until(lambda: client.page.evaluate("1") and not PushSubscription.objects.exists())
    assert "kept-login" not in client.page.evaluate("Object.keys(localStorage).join()")
