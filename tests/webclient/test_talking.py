"""Conversations, notifications, reports and blocks on the page."""

import re

from playwright.sync_api import expect

from jobs.models import Block, Message, Notification, Report
from jobs.notifications.inbox import send
from tests.jobs.hiring.steps import Deal, post
from tests.support.api import ok
from tests.webclient.hiring import agree, dialog, go
from tests.webclient.visitor import ON_PHONE

MARKUP = "<img src=x onerror=alert(1)> שלום"


def unread(user, number):
    expect(user.link(f"Notifications, {number} unread")).to_be_visible()


def test_a_conversation_is_live_and_counts_what_is_unread(visitor):
    deal = Deal(hideExactLocation=True)
    Notification.objects.all().delete()
    client = visitor().open(deal.owner.user)
    worker = visitor(**ON_PHONE).open(deal.worker.user, f"#{deal.url}")
    worker.link("Messages").tap()
    worker.sees("No messages yet")
    expect(worker.page.locator("#map")).to_be_hidden()
    for text in ("Which floor?", MARKUP):
        worker.view.get_by_role("textbox").fill(text)
        worker.button("Send").tap()
        expect(worker.view.get_by_role("log")).to_contain_text(text)

    expect(client.toasts).to_contain_text("New message")
    client.sees("2 new messages")
    unread(client, 2)
    client.titles().click()
    client.link("Messages, 2 unread").click()
    lines = client.view.locator(".message p")
    expect(lines).to_have_text(["Which floor?", MARKUP])
    unread(client, 0)
    assert not Message.objects.filter(read=False).exists()

    worker.view.get_by_role("textbox").fill("Half a thou")
    client.view.get_by_role("textbox").fill("The third.")
    client.page.keyboard.press("Enter")
    worker.sees("The third.The client")
    expect(worker.view).not_to_contain_text("Sample Client")
    expect(worker.view.get_by_role("textbox")).to_be_focused()
    worker.page.reload()
    expect(worker.view.get_by_role("textbox")).to_have_value("Half a thou")
    expect(lines).to_have_count(3)
    client.audit()
    worker.audit()

    agree(client, "Report", "Report this message to staff", confirm="Send report", reason="Odd")
    assert Report.objects.values_list("kind", "reason").get() == ("message", "Odd")


def test_people_are_blocked_and_unblocked_and_jobs_reported(visitor):
    deal = Deal(hideExactLocation=True)
    client = visitor(**ON_PHONE).open(deal.owner.user, f"#{deal.url}")
    client.link("Sample Worker").first.tap()
    agree(client, "Block", "Block Sample Worker?")
    client.sees("You have blocked them")
    client.link("Back").tap()
    client.sees("Blocked")
    expect(client.button("Hire for")).to_have_text(["Hire for ₪130"])

    client.link("Messages").first.tap()
    client.sees("No messages yet")
    expect(client.view.get_by_text("No more messages can be sent")).to_be_visible()
    expect(client.view.get_by_role("textbox")).to_have_count(0)
    go(client, "#/blocks")
    client.sees("Sample Worker")
    client.audit_both_widths()
    client.button("Unblock").tap()
    client.sees("You have blocked nobody")

    stranger = visitor().open(deal.stranger.user, f"#{deal.url}")
    stranger.button("Report this job").click()
    dialog(stranger).get_by_role("textbox").fill("A scam")
    stranger.page.reload()
    agree(stranger, "Report this job", "Report this job to staff", confirm="Send report")
    assert Report.objects.values_list("kind", "reason").get() == ("job", "A scam")
    agree(stranger, "Block its client", "Block this job's client?", confirm="Block")
    stranger.sees("You cannot bid")
    assert Block.objects.get().job_id == deal.id


def test_opening_the_notifications_clears_them_all_and_a_deleted_job_keeps_its_title(
    visitor, owner, worker
):
    job = post(owner, title="Soon deleted")
    send([(worker.user.pk, job["id"], "JOB_NEARBY")] * 107)
    ok(owner.delete(f"/jobs/{job['id']}"), 204)
    user = visitor().open(worker.user, "#/work")
    unread(user, 107)
    user.link("Notifications").click()
    expect(user.view.locator(".card").first).to_have_text(
        re.compile("New job near youNewSoon deleted")
    )
    unread(user, 0)
    assert not Notification.objects.filter(read=False).exists()
    user.audit_both_widths()
