"""The site's own name, colour and texts on the page, and accepting its terms."""

from PIL import Image
from playwright.sync_api import expect

from aroundu.site.models import Acceptance
from tests.photos.pictures import saved
from tests.support.factories import ClientFactory
from tests.support.site import edit_site, publish

ACCEPT = "I accept the terms of use"


def accepted():
    return list(Acceptance.objects.order_by("version").values_list("version", flat=True))


def test_a_pale_colour_a_wide_logo_and_a_long_name_leave_the_page_readable(visitor):
    name, logo = "Sample Neighbourhood Help <b> & Partners", Image.new("RGBA", (512, 90), "orange")
    edit_site(name=name, color="#ffe600", support_email="help@example.com", logo=saved(logo, "PNG"))
    publish("welcome", "# Hello\nA **sample** <script>x</script> [link](/about)\n\n- One\n- Two")
    publish("about", "Sample imprint")
    publish("privacy", "# Sample notice\nWith [a link](/about).")
    user = visitor().open()
    expect(user.page).to_have_title(name)
    expect(user.view.locator(".site-text strong")).to_have_text("sample")
    user.sees("<script>x</script>")
    expect(user.link("Contact support")).to_have_attribute("href", "mailto:help@example.com")
    expect(user.link("Terms of use")).to_have_count(0)
    user.audit_both_widths()

    with user.page.expect_popup() as opened:
        user.link("About").click()
    expect(opened.value.locator("article")).to_have_text("Sample imprint")

    client = visitor().open(ClientFactory(), "#/post")
    client.sees("Post a job")  # With no terms, nothing is asked.
    client.audit_both_widths()

    for scheme in ("light", "dark"):
        reader = visitor(color_scheme=scheme).open(path="privacy")
        reader.view = reader.page.locator("main")
        reader.audit_both_widths()


def test_registering_needs_the_terms_and_records_them(visitor):
    publish()
    user = visitor().open(path="#/register")
    user.fill({"Name": "Sample", "Email": "new@example.com", "Password": "a long sample phrase"})
    user.button("Create account").click()
    expect(user.field(ACCEPT)).to_be_focused()
    user.audit_both_widths()
    user.field(ACCEPT).check()
    user.button("Create account").click()
    user.wait_until_live()
    expect(user.link("My work")).to_be_visible()
    assert accepted() == [1]


def test_new_terms_stand_before_every_screen_until_they_are_accepted(visitor):
    publish()
    user = visitor()
    user.page.clock.install()
    user.open(ClientFactory(), "#/post")
    user.sees("Before you go on")
    expect(user.link("My jobs")).to_have_count(0)
    user.audit_both_widths()

    # Only the version that was shown can be accepted.
    publish(version=2)
    user.field(ACCEPT).check()
    user.button("Accept and go on").click()
    expect(user.toasts).to_contain_text("The terms have just changed again")
    user.forgive("409")
    expect(user.field(ACCEPT)).not_to_be_checked()
    expect(user.link("Terms of use").first).to_have_attribute("href", "/terms/2?language=en")
    user.field(ACCEPT).check()
    user.button("Accept and go on").click()
    expect(user.button("Post job")).to_be_visible()
    assert accepted() == [2]

    publish(version=3)
    user.page.clock.fast_forward("05:01")
    with user.page.expect_response("**/api/v1/site") as read:
        user.link("My jobs").click()
    read.value.finished()
    user.link("Workers").click()
    user.sees("Our terms have changed")


def test_whoever_declines_can_take_their_data_and_leave(visitor):
    publish()
    user = visitor().open(ClientFactory())
    with user.page.expect_download():
        user.button("Download my data").click()
    user.button("Delete account").click()
    user.button("Go back").click()
    user.view.get_by_role("button", name="Log out").click()
    expect(user.button("Log in")).to_be_visible()
    assert accepted() == []
