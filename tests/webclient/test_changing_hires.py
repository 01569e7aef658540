"""Changes, hours, no-shows and deleted jobs on the page."""

from playwright.sync_api import expect

from jobs.models import Report
from tests.admin.support import CONTESTS, Staff
from tests.jobs.hiring.steps import READY, WORKING, Deal, let_a_day_pass
from tests.support.api import ok
from tests.support.factories import StaffFactory
from tests.support.trust import say
from tests.webclient.hiring import agree, come_back_to_the_tab, dialog, shows_price, stands


def both(visitor, deal):
    return [visitor().open(each.user, f"#{deal.url}") for each in (deal.owner, deal.worker)]


def test_a_new_price_and_then_more_hours_are_each_agreed_before_they_count(visitor):
    client, worker = both(visitor, Deal(WORKING, hours=2))
    client.button("Propose a change").click()
    dialog(client).get_by_label("Price in ILS").fill("100,50")
    dialog(client).get_by_label("Reason (optional)").fill("One tap is <b>fine</b>")
    dialog(client).get_by_role("button", name="Propose a change").click()
    stands(worker, "Your turn: answer a change")
    worker.sees("One tap is <b>fine</b>")
    worker.audit_both_widths()
    agree(worker, "Accept", "Agree to this change?")
    shows_price(client, "₪100.50Agreed price")

    worker.button("I have finished").click()
    dialog(worker).get_by_label("Hours worked").fill("4")
    dialog(worker).get_by_role("button", name="I have finished").click()
    client.sees("New price: ₪201 for 4 hours, in place of ₪100.50.")
    client.sees("With no answer, the job completes at ₪100.50.")
    expect(client.button("Mark as complete")).to_have_count(0)
    agree(client, "Accept", "Agree to this change?")
    agree(client, "Mark as complete", "Has Sample Worker done the job, for ₪201?")
    stands(worker, "Completed", "₪201")


def test_a_no_show_is_reported_contested_and_decided(visitor):
    deal = Deal(READY, hideExactLocation=True)
    let_a_day_pass(deal.id)
    client, worker = both(visitor, deal)
    worker.sees("no completed hires")
    agree(client, "Report a no-show", "Did Sample Worker not show up?")
    expect(client.button("Review Sample Worker")).to_be_visible()
    stands(worker, "You were reported as a no-show")
    expect(worker.button("Dispute")).to_have_count(0)
    agree(worker, "Contest", "Contest the no-show that the client reported?", reason="I rang twice")
    client.sees("The no-show is contested, and waits for staff.")

    staff = Staff(StaffFactory())
    staff.act(CONTESTS, "excuse", *staff.listed(CONTESTS), reason="The bell was broken")
    for each in (client, worker):
        come_back_to_the_tab(each)
        each.sees("The bell was broken")
    worker.audit_both_widths()


def test_a_deleted_jobs_bid_stays_in_my_work_and_its_messages_can_be_reported(visitor):
    deal = Deal(title="Fix a gate")
    say(deal.owner, deal.bid_url, "Pay me a deposit first")
    ok(deal.owner.delete(deal.url), 204)
    worker = visitor().open(deal.worker.user, "#/work")
    worker.sees("The job was deleted")
    worker.view.get_by_role("link", name="Fix a gate").click()
    worker.sees("Pay me a deposit first")
    expect(worker.button("Send")).to_be_hidden()
    worker.audit_both_widths()
    worker.button("Report").click()
    dialog(worker).get_by_role("textbox").fill("A scam")
    dialog(worker).locator("[type=submit]").click()
    expect(dialog(worker)).to_have_count(0)
    assert Report.objects.get().quote == "Pay me a deposit first"
