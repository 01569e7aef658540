"""The account's screens, and the links that mail leads to them by."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from aroundu.accounts.models import User
from aroundu.accounts.services import passwords
from tests.jobs.hiring.steps import READY, Deal, post
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, ClientFactory, WorkerFactory
from tests.support.stack import wait_until
from tests.webclient.visitor import ON_PHONE

FIRST, SECOND = "a long sample phrase", " another phrase, שלום "


def mailed_link(servers, address, screen):
    """The part of it from the `#` on, as the test's server is not at SITE_URL."""

    def newest():
        text = "".join(
            mail.get_body("plain").get_content() for mail in servers.mail.mail_to(address)
        )
        return re.findall(rf"http\S+/(#/{screen}\S*)", text)[-1:]

    return wait_until(newest, what=f"a link to {screen}")[0]


def log_in(person, email, password):
    expect(person.button("Log in")).to_be_visible()
    person.fill({"Email": email, "Password": password})
    person.button("Log in").click()
    person.wait_until_live()


def is_told(person, text):
    expect(person.toasts).to_contain_text(text)


def test_a_newcomer_verifies_their_email_in_another_tab_and_then_changes_it(visitor, servers):
    person = visitor().open(path="#/account")
    person.sees("Log in to open your account.")
    person.audit_both_widths()
    person.link("Create an account").click()
    person.fill({"Name": "Sample Worker", "Email": "first@example.com", "Password": FIRST})
    person.audit_both_widths()
    person.button("Create account").click()
    is_told(person, "To get news by mail")
    person.sees("None is sent until you verify your email.")
    person.link("Verify or change your email").click()
    expect(person.field("Email")).to_have_value("first@example.com")
    person.page.go_back()

    other_tab = visitor().open(path=mailed_link(servers, "first@example.com", "verify"))
    other_tab.sees("Verify your email")
    other_tab.audit_both_widths()
    assert not User.objects.get().email_verified
    other_tab.button("Verify").click()
    is_told(other_tab, "Your email is verified")
    expect(other_tab.page).to_have_url(re.compile("/#/$"))
    person.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    person.link("Change your email").click()
    person.fill({"Email": "second@example.com", "Password": "wrong"})
    person.button("Send the link").click()
    expect(person.field("Password")).to_have_accessible_description("The password is wrong.")
    person.fill({"Password": FIRST})
    person.button("Send the link").click()
    person.sees("A link is on its way to second@example.com.")
    person.audit_both_widths()
    link = mailed_link(servers, "second@example.com", "verify")
    person.open(path=link).button("Verify").click()
    person.sees("second@example.comVerified")

    person.open(path=link).button("Verify").click()
    person.sees("This link does not work")
    person.link("Ask for a new link").click()
    person.sees("Change your email")
    person.open(path=mailed_link(servers, "first@example.com", "account")).sees("Your account")
    person.forgive("400.*/(me/email|auth/email/verify)$")


def test_a_forgotten_password_is_reset_by_keyboard_and_a_jobs_link_outlasts_the_login(
    visitor, servers, owner
):
    job, email = post(owner), owner.user.email
    person = visitor().open()
    person.tab_to(person.link("Forgot your password?")).press("Enter")
    person.sees("We will mail you a link")
    person.tab_to(person.field("Email")).type(f"{email}\n")
    person.sees(f"If {email} has an account, a link is on its way.")
    person.audit_both_widths()

    link = mailed_link(servers, email, "reset")
    person.open(path=link).tab_to(person.field("New password")).type("12345678\n")
    expect(person.field("New password")).to_have_accessible_description(re.compile("too common"))
    person.audit_both_widths()
    person.page.keyboard.press("Control+A")
    person.page.keyboard.type(f"{SECOND}\n")
    is_told(person, "Your password is changed")

    person.open(path=link).tab_to(person.field("New password")).type(f"{FIRST}\n")
    person.sees("It is used, too old, or incomplete.")
    person.audit_both_widths()
    person.open(path="#/reset").sees("Part of it is missing.")
    person.open(path=f"#/jobs/{job['id']}").sees("Log in to open that job.")
    log_in(person, email, SECOND)
    expect(person.view.get_by_role("heading", name="Fix a tap")).to_be_visible()
    person.forgive("400.*/auth/password/confirm$")


def test_a_new_password_keeps_this_tab_logged_in_and_no_other_device(visitor):
    user = ClientFactory()
    person = visitor().open(user, f"#/reset?token={passwords.reset_token_for(user)}")
    person.fill({"New password": FIRST})
    person.button("Set password").click()
    is_told(person, "Log in with the new one.")
    log_in(person, user.email, FIRST)
    other_device = Caller(User.objects.get())

    person.link("Your account").click()
    person.link("Change your password").click()
    person.fill({"Current password": "wrong", "New password": SECOND})
    person.button("Change password").click()
    expect(person.field("Current password")).to_have_attribute("aria-invalid", "true")
    person.audit_both_widths()
    person.fill({"Current password": FIRST})
    person.button("Change password").click()

    is_told(person, "Your other devices are logged out.")
    person.sees(user.email)
    person.wait_until_live()
    error(other_device.get("/me"), 401)
    assert User.objects.get().check_password(SECOND)
    assert FIRST not in person.page.evaluate("JSON.stringify(sessionStorage)")
    # Whatever was on its way when the password changed was refused.
    person.forgive("400.*/password/change$|status of 401|WebSocket")


def test_on_a_phone_the_profile_keeps_its_draft_and_saves_only_what_was_altered(visitor):
    me = Caller(WorkerFactory(email=f"{'long' * 12}@example.com"))
    person = visitor(**ON_PHONE).open(me.user)
    person.link("Your account").click()
    person.fill({"Name": "<b>דוגמה</b>", "Skills": "Tiling، plumbing,, "})
    person.page.reload()
    expect(person.field("Name")).to_have_value("<b>דוגמה</b>")
    ok(me.patch("/me", {"phone": "+972 3 555 0100"}))

    person.button("Save profile").click()
    expect(person.field("Phone")).to_have_value("+972 3 555 0100")
    expect(person.field("Skills")).to_have_value("plumbing, tiling")
    expect(person.link("Your account: <b>דוגמה</b>")).to_be_visible()
    person.fill({"Phone": "call me"})
    person.button("Save profile").click()
    expect(person.field("Phone")).to_have_accessible_description(re.compile("^Use digits"))
    person.audit_both_widths()
    person.fill({"Phone": ""})
    person.button("Save profile").click()
    expect(person.field("Phone")).not_to_have_attribute("aria-invalid", re.compile("."))
    person.button("Forget it").click()
    expect(person.button("Forget it")).to_have_count(0)
    person.button("Turn off").click()
    person.sees("News by mail is off.")

    saved = ok(me.get("/me"))
    assert (saved["phone"], saved["location"], saved["emailNotifications"]) == ("", None, False)
    person.forgive("400.*/me$")


def test_a_client_downloads_their_data_and_then_deletes_the_account(visitor, settings):
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]
    deal = Deal(READY)
    person = visitor().open(deal.owner.user, "#/account")
    with person.page.expect_download() as download:
        person.button("Download my data").click()
    assert download.value.suggested_filename == "aroundu-export.json"
    exported = json.loads(Path(download.value.path()).read_text())
    assert [job["title"] for job in exported["jobs"]] == ["Fix a tap"]

    person.button("Delete account").click()
    dialog = person.page.get_by_role("dialog")
    expect(dialog).to_contain_text("Your unfinished jobs are cancelled")
    person.audit_both_widths()
    dialog.get_by_label("Password").fill(PASSWORD)
    dialog.get_by_role("button", name="Delete account").click()
    expect(dialog.get_by_label("cannot be undone")).to_be_focused()
    assert deal.status == READY
    dialog.get_by_label("cannot be undone").check()
    dialog.get_by_role("button", name="Delete account").click()

    is_told(person, "Your account is deleted")
    expect(person.button("Log in")).to_be_visible()
    assert ok(deal.worker.get(deal.url))["status"] == "CANCELLED"
    assert "tokens" not in person.page.evaluate("JSON.stringify(sessionStorage)")


def test_a_newcomer_hears_that_posting_needs_the_link_where_it_does(visitor, servers, db):
    server = servers.sockets(env={"REQUIRE_VERIFIED_EMAIL": "true"})
    try:
        person = visitor()
        person.url = server.url
        person.open(path="#/register")
        person.fill({"Name": "Sample Worker", "Email": "new@example.com", "Password": FIRST})
        person.button("Create account").click()
        is_told(person, "Before you post or bid, open the link")
        person.page.close()
    finally:
        server.kill()
