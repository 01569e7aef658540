"""Notices, takedowns and appeals, on the page and in the admin."""

import json
import re

from django.utils import timezone
from playwright.sync_api import expect

from aroundu.accounts.models import User
from jobs.models import Report, ScreeningRule
from tests.jobs.hiring.steps import Deal, post
from tests.photos.pictures import photo_of
from tests.support.api import ok
from tests.support.factories import PASSWORD, StaffFactory
from tests.support.moderation import hold, take_down
from tests.support.stack import wait_until
from tests.support.staff import log_in_staff_in_browser
from tests.support.trust import review, say
from tests.webclient.hiring import agree, dialog, go
from tests.webclient.visitor import ON_PHONE

NEIGHBOUR, PLEA = "neighbour@example.com", "It is a visa agency."


def mail_saying(servers, address, words):
    def find():
        texts = (mail.get_body("plain").get_content() for mail in servers.mail.mail_to(address))
        return next((text for text in texts if words in text), None)

    return wait_until(find)


def suspended_persons_page(visitor, servers, user):
    link = re.search(r"#/decisions\?token=\S+", mail_saying(servers, user.email, "?token="))[0]
    return visitor(**ON_PHONE).open(path=link)


def test_a_scam_goes_from_a_notice_to_an_appeal_that_is_upheld(visitor, servers, owner, settings):
    settings.PASSWORD_HASHERS = settings.PASSWORD_HASHERS[1:]  # The server has only the real ones.
    author = owner.user
    author.set_password(PASSWORD)
    author.email_verified_at = timezone.now()
    job = post(owner, description="Send a photo of your passport", photoIds=[photo_of(owner)])
    author.save(update_fields=["password", "email_verified_at"])

    neighbour = visitor(**ON_PHONE).open()
    neighbour.link("Report something").tap()
    neighbour.fill(
        {
            "Link to it": f"{neighbour.url}/jobs/{job['id']}",
            "What is wrong?": "It asks for passports",
            "Name": "Sample Neighbour",
            "Email": NEIGHBOUR,
        }
    )
    neighbour.audit_both_widths()
    neighbour.button("Send report").tap()
    neighbour.sees("Staff have your report")
    mail_saying(servers, NEIGHBOUR, "Staff will look at report")

    staff = visitor().open(path="admin/")
    admin = staff.page
    log_in_staff_in_browser(admin, StaffFactory())
    staff.link("Moderation queue").click()
    staff.link(f"Job {job['id']}").click()
    expect(admin.get_by_text("It asks for passports")).to_be_visible()
    expect(admin.get_by_role("img", name="Photo")).not_to_have_js_property("naturalWidth", 0)
    admin.get_by_label("Ground").select_option("SCAM")
    admin.locator("[name=sentence]").fill("No job needs a passport.")
    staff.button("Take down and suspend its author").click()
    expect(admin.get_by_text("Nothing is waiting.")).to_be_visible()
    mail_saying(servers, NEIGHBOUR, "have taken action")

    shut_out = visitor().open()
    shut_out.fill({"Email": author.email, "Password": PASSWORD})
    shut_out.button("Log in").click()
    shut_out.sees("No job needs a passport.")
    shut_out.forgive("401")

    person = suspended_persons_page(visitor, servers, author)
    person.sees("Send a photo of your passport")
    person.audit_both_widths()
    for left in (1, 0):
        agree(person, "Appeal", "Appeal this decision", confirm="Send appeal", reason=PLEA)
        expect(person.view.get_by_role("button", name="Appeal")).to_have_count(left)

    admin.reload()
    for name in (f"Profile {author.pk}", f"Job {job['id']}"):
        staff.link(name).click()
        expect(admin.get_by_text(PLEA)).to_be_visible()
        admin.get_by_label("Your answer").fill("We were wrong.")
        staff.button("Uphold the appeal").click()
    expect(admin.get_by_text("Nothing is waiting.")).to_be_visible()
    mail_saying(servers, author.email, "We were wrong.")

    shut_out.button("Log in").click()
    shut_out.wait_until_live()
    go(shut_out, "#/notifications")
    shut_out.view.locator("a[href='#/decisions']").first.click()
    expect(shut_out.view.get_by_text("Staff agreed with your appeal.")).to_have_count(2)
    go(shut_out, f"#/jobs/{job['id']}")
    shut_out.sees("Send a photo of your passport")
    expect(shut_out.view).not_to_contain_text("Staff took this job down")


def test_a_suspended_person_takes_their_data_and_erases_the_account(visitor, servers, worker):
    User.objects.update(email_verified_at=timezone.now())
    take_down("ACCOUNT", worker.user.pk)
    person = suspended_persons_page(visitor, servers, worker.user)
    with person.page.expect_download() as download:
        person.button("Download my data").tap()
    assert json.loads(download.value.path().read_text())["profile"]["id"] == worker.user.pk
    link = person.page.url
    person.button("Delete account").tap()
    dialog(person).get_by_label("I understand").check()
    dialog(person).get_by_role("button", name="Delete account").tap()
    person.sees("Your account is deleted")
    assert User.objects.get(pk=worker.user.pk).deleted_at

    person.page.goto(link)
    person.sees("This link does not work")
    person.forgive("401")


def test_people_see_what_of_theirs_is_held_or_down_and_what_came_of_a_report(visitor):
    deal = Deal("COMPLETED")
    photo_id = photo_of(deal.owner)
    ok(deal.owner.patch("/me", {"photoId": photo_id}))
    rude = say(deal.owner, deal.bid_url, "Rude words")
    unfair = review(deal.owner, deal, 1)
    held = post(deal.owner, title="Held title")
    hold(held)

    reader = visitor(**ON_PHONE).open(deal.worker.user, f"#/users/{deal.owner.user.pk}")
    reader.button("Photo of").tap()
    reader.audit()
    reader.button("Report this photo").tap()
    reader.page.get_by_label("What is wrong?").fill("Not theirs")
    reader.button("Send report").tap()
    expect(reader.toasts).to_contain_text("Reported to staff")
    assert Report.objects.values_list("kind", "target_id").get() == ("photo", photo_id)
    go(reader, f"#{deal.bid_url}")
    reader.sees("Rude words")

    for kind, pk in [("MESSAGE", rude["id"]), ("REVIEW", unfair["id"]), ("PHOTO", photo_id)]:
        take_down(kind, pk)
    expect(reader.view).not_to_contain_text("Rude words")
    go(reader, "#/reports")
    reader.sees("Staff took action")
    reader.audit_both_widths()

    author = visitor(**ON_PHONE).open(deal.owner.user)
    for path, words in [
        (f"#/jobs/{held['id']}", "Staff will check this job"),
        (f"#{deal.bid_url}", "Staff took this message down"),
        (f"#{deal.url}", "Staff took down your review"),
        ("#/account", "Staff took down one of your photos"),
    ]:
        go(author, path)
        author.sees(words)
        expect(author.view).not_to_contain_text(re.compile("can see this job|account is closed"))
        author.audit()
    take_down("JOB", held["id"])
    go(author, f"#/jobs/{held['id']}")
    author.sees("Staff took this job down")
    author.sees("Held title")
    author.link("See why, or appeal").tap()
    expect(author.titles()).to_have_count(4)
    author.audit_both_widths()


def test_a_bidder_is_shown_none_of_a_removed_jobs_stand_ins(visitor):
    deal = Deal()
    take_down("JOB", deal.id)
    bidder = visitor().open(deal.worker.user)
    for path in (f"#{deal.url}", "#/work"):
        go(bidder, path)
        bidder.sees("Removed job")
        expect(bidder.view).not_to_contain_text(re.compile("Open to offers|Private|Where|hired"))
        expect(bidder.page.locator(".leaflet-marker-icon", has_text="₪")).to_have_count(0)


def test_a_job_that_is_held_is_not_announced_as_posted(visitor, owner):
    job = post(owner, description="Send a passport")
    ok(owner.post(f"/jobs/{job['id']}/cancel"))
    ScreeningRule.objects.create(text="passport")
    client = visitor().open(owner.user, f"#/jobs/{job['id']}/repost")
    client.button("Post job").click()
    client.sees("Staff will check this job")
    assert "posted" not in client.toasts.inner_text()


def test_a_client_reports_what_a_bidder_wrote(visitor):
    deal = Deal()
    bid = ok(deal.worker.patch(deal.bid_url, {"message": "Pay a deposit first"}))
    client = visitor(**ON_PHONE).open(deal.owner.user, f"#{deal.url}")
    client.sees("Pay a deposit first")
    client.audit_both_widths()

    client.button("Report this bid").tap()
    client.page.get_by_label("What is wrong?").fill("A scam")
    client.button("Send report").tap()

    expect(client.toasts).to_contain_text("Reported to staff")
    assert Report.objects.values_list("kind", "target_id").get() == ("bid", bid["id"])
