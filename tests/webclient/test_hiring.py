"""A hire on the page, from both sides: what is shown is what is agreed."""

import re
from datetime import timedelta
from decimal import Decimal

from django.utils import timezone
from playwright.sync_api import expect

from jobs.models import Bid, Job, JobStatus
from tests.jobs.hiring.steps import AWAITING, CLIENT_PHONE, WORKING, Deal, bid, post, price, read
from tests.support.api import Caller, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.webclient.hiring import (
    agree,
    answer,
    bidder,
    come_back_to_the_tab,
    dialog,
    go,
    shows_price,
    stands,
    step,
)
from tests.webclient.visitor import ON_PHONE


def press(user, control):
    expect(control).to_be_enabled()
    user.tab_to(control).press("Enter")


def agree_by_keyboard(user, label, question):
    press(user, user.button(label))
    expect(dialog(user).get_by_role("heading")).to_have_text(question)
    expect(user.button("Go back")).to_be_focused()
    press(user, dialog(user).get_by_role("button", name=label))
    expect(dialog(user)).to_have_count(0)


def test_a_job_goes_from_posting_to_two_reviews_by_keyboard_alone(visitor):
    client = visitor().open(ClientFactory(phone=CLIENT_PHONE))
    press(client, client.link("Post your first job"))
    for label, text in {
        "Title": "Hang a door",
        "Skills": "carpentry, doors",
        "Price": "300",
        "Currency": "EUR",
        "Street address": "7 Sample Lane",
    }.items():
        client.tab_to(client.field(label)).type(text)
    press(client, client.page.locator("#map"))
    press(client, client.button("Post job"))
    stands(client, "Waiting for bids", "Open until")
    job = Job.objects.get()

    worker = visitor(**ON_PHONE).open(WorkerFactory(), f"#/jobs/{job.pk}")
    shows_price(worker, "€300Client's budget")
    worker.audit_both_widths()
    worker.tab_to(worker.field("Your price")).type("450.50")
    worker.page.keyboard.press("Enter")
    stands(worker, "Waiting for the client", "€450.50")
    stands(client, "Your turn: choose a bid")
    agree_by_keyboard(client, "Hire for €450.50", "Hire Sample Worker for €450.50?")

    stands(client, "Waiting for the worker to confirm", "They have until")
    stands(worker, "Your turn: confirm or decline", re.compile(r"Confirm by .* \(in 23 hours\)"))
    for each in (client, worker):
        shows_price(each, "€450.50Price being agreed")
        each.audit_both_widths()
    agree_by_keyboard(worker, "Confirm for €450.50", "Take this job from the client for €450.50?")
    for each in (client, worker):
        shows_price(each, "€450.50Agreed price")
    worker.sees("7 Sample Lane")
    worker.sees(CLIENT_PHONE)

    agree_by_keyboard(worker, "Start work", "Start the work for Sample Client, for €450.50?")
    stands(client, "Waiting for the worker to finish")
    agree_by_keyboard(
        worker, "I have finished", "Tell Sample Client that the work for €450.50 is done?"
    )
    stands(worker, "Waiting for the client to approve", "Completes by itself")
    stands(client, "Your turn: approve the work", "Completes by itself")
    agree_by_keyboard(client, "Mark as complete", "Has Sample Worker done the job, for €450.50?")
    job.refresh_from_db()
    assert (job.status, job.hire.agreed_amount) == (JobStatus.COMPLETED, Decimal("450.50"))

    for each, text in ((client, "Neat work"), (worker, "Paid at once")):
        press(each, each.button("Write a review"))
        for _ in range(3):
            each.page.keyboard.press("ArrowRight")
        each.tab_to(dialog(each).get_by_role("textbox")).type(text)
        each.audit()
        press(each, each.button("Send review"))
        if each is client:
            client.sees("Only you see it until Sample Worker has written too")
    come_back_to_the_tab(client)
    client.sees("Paid at once")
    client.audit_both_widths()
    press(client, client.link("Sample Worker").first)
    expect(client.view.locator(".figures li")).to_have_text(
        ["★ 4.0 1 review", "1 job done", "100% completion"]
    )
    client.sees("Neat work")
    client.audit_both_widths()


def test_the_bid_that_is_hired_is_the_one_under_the_pointer_at_the_price_shown(
    visitor, screen, owner
):
    job, cheap = post(owner), bidder("Sample Cheap")
    offer = bid(cheap, job, "90")
    client = visitor(**screen).open(owner.user, f"#/jobs/{job['id']}")
    client.button("Hire for ₪90").hover()
    before = client.button("Hire for ₪90").bounding_box()
    bid(bidder("Sample Dear"), job, "900", message="All included.")
    client.sees("Sample Dear")
    assert client.button(re.compile("Hire for ₪90$")).bounding_box() == before
    client.audit()

    client.button(re.compile("Hire for ₪90$")).dblclick()
    expect(dialog(client)).to_contain_text("Hire Sample Cheap for ₪90?")
    client.audit()
    ok(cheap.patch(f"/bids/{offer['id']}", {"price": price("950")}))
    client.sees("was ₪90 ₪950")
    dialog(client).get_by_role("button", name="Hire for ₪90").click()
    expect(dialog(client)).to_contain_text("The bid is now 950.00 ILS. Nothing was agreed.")
    client.forgive("409")
    expect(dialog(client).get_by_role("button")).to_have_text(["Close"])
    client.button("Close").click()
    assert read(owner, job)["worker"] is None

    client.button("Hire for ₪950").click()
    expect(dialog(client)).to_contain_text("changed their price from ₪90 to ₪950")
    expect(dialog(client).get_by_role("option", selected=True)).to_have_text("24 hours, as usual")
    dialog(client).get_by_label("Time to confirm").select_option("1 hour")
    dialog(client).get_by_role("button", name="Hire for ₪950").click()
    stands(client, "You chose Sample Cheap for ₪950", "(in 59 minutes)")
    expect(client.view.locator(".named-price")).to_be_in_viewport()
    agree(client, "Take back", "Take back your choice of Sample Cheap, for ₪950?")
    agree(client, "Reject", "Reject the bid of ₪950 from Sample Cheap?")
    client.sees("You rejected this bid")
    assert list(Bid.objects.order_by("pk").values_list("status", flat=True)) == [
        "REJECTED",
        "PENDING",
    ]


def test_a_bid_is_placed_changed_and_withdrawn_on_a_phone_and_never_by_accident(visitor, owner):
    job = post(owner)
    worker = visitor(**ON_PHONE).open(WorkerFactory(), f"#/jobs/{job['id']}")
    worker.fill({"Your price": "100", "Message": "Today at five."})
    worker.page.reload()
    expect(worker.field("Your price")).to_have_value("100")

    ok(owner.patch(f"/jobs/{job['id']}", {"price": price("30", "EUR")}))
    worker.button("Place bid").tap()
    worker.sees("The job is now priced in EUR")
    worker.forgive("409")
    expect(worker.field("Your price (EUR)")).to_have_value("")
    worker.fill({"Your price": "25"})
    # A second tap, at the very moment that the button comes.
    worker.view.evaluate(
        """view => new MutationObserver((_, observer) => {
            const button = [...view.querySelectorAll('button')].find(b => b.innerText == 'Withdraw')
            if (button) button.click(), observer.disconnect()
        }).observe(view, {childList: true, subtree: true})"""
    )
    worker.button("Place bid").tap()
    expect(worker.button("Withdraw")).to_be_enabled()
    expect(dialog(worker)).to_have_count(0)

    worker.button("Change bid").tap()
    dialog(worker).get_by_label("Your price").fill("1")
    worker.button("Cancel").tap()
    worker.button("Change bid").tap()
    expect(dialog(worker).get_by_label("Your price")).to_have_value("25")
    dialog(worker).get_by_label("Your price").fill("28")
    worker.button("Save bid").tap()
    stands(worker, "Your bid of €28 stands")
    assert Bid.objects.get().message == "Today at five."

    ok(owner.patch(f"/jobs/{job['id']}", {"title": "Fix three taps"}))
    worker.sees("The client changed the job after you bid")
    worker.audit_both_widths()
    worker.button("Keep my bid").tap()
    expect(worker.button("Keep my bid")).to_have_count(0)

    worker.link("My work").tap()
    worker.link("Fix three taps").first.tap()
    expect(worker.view.locator("a.back")).to_have_text("My work")
    worker.button("Withdraw").tap()
    worker.page.go_back()
    expect(dialog(worker)).to_have_count(0)
    worker.page.go_forward()
    agree(worker, "Withdraw", "Withdraw your bid of €28 to Sample Client?")
    stands(worker, "You withdrew")
    expect(worker.button("Place bid")).to_be_visible()


def test_a_yes_is_only_to_the_terms_that_were_asked_about(visitor):
    deal = Deal(AWAITING)
    worker = visitor().open(deal.worker.user, f"#{deal.url}")
    worker.button("Confirm for ₪110").click()
    ok(deal.owner.post(f"{deal.bid_url}/unaccept"))
    ok(deal.owner.patch(deal.url, {"title": "Fix nine taps"}))
    ok(deal.owner.post(f"{deal.bid_url}/accept"))
    dialog(worker).get_by_role("button", name="Confirm").click()
    expect(dialog(worker)).to_contain_text("The job changed while you were deciding")
    worker.forgive("409")
    worker.button("Close").click()
    worker.sees("Fix nine taps")
    assert deal.status == AWAITING
    agree(worker, "Decline", "Decline this job from Sample Client, for ₪110?")
    stands(worker, "You declined")


def test_leaving_cancelling_and_disputing_tell_the_other_side_what_it_may_know(visitor):
    deal = Deal(WORKING)
    client = visitor(**ON_PHONE).open(deal.owner.user, f"#{deal.url}")
    worker = visitor().open(deal.worker.user, f"#{deal.url}")
    agree(worker, "Leave job", "Leave this job with Sample Client, for ₪110?", reason="Van broke")
    client.sees(re.compile("0% completion.*Van broke.*Left the job"))

    def hire_again(job):
        answer(deal.owner, bid(deal.worker, job, "140"), "accept")
        step(deal.worker, job, "confirm")
        for each in (client, worker):
            go(each, f"#/jobs/{job['id']}")
            shows_price(each, "₪140Agreed price")

    hire_again(deal.job)
    agree(client, "Cancel job", "Cancel this job with Sample Worker, for ₪140?", reason="Mended")
    stands(worker, "The job was cancelled", "Mended")
    shows_price(worker, "₪140Was agreed")
    worker.audit_both_widths()

    hire_again(post(deal.owner))
    agree(client, "Dispute", "Dispute this job with Sample Worker, for ₪140?", reason="Never came")
    stands(client, "You disputed this job", "Never came")
    stands(worker, "Disputed: waiting for staff", "Sample Client disputed")
    expect(worker.view).not_to_contain_text("Never came")
    expect(worker.view.locator(".steps button")).to_have_count(0)
    client.audit_both_widths()


def test_a_job_that_closes_under_someone_who_has_not_bid_is_shown_as_gone(visitor, owner):
    cancelled, deleted = post(owner), post(owner, title="Soon deleted")
    worker = visitor().open(WorkerFactory(), f"#/jobs/{cancelled['id']}")
    worker.sees("no bids yet")
    step(owner, cancelled, "cancel")
    worker.button("Place bid").click()
    worker.sees("This job is no longer available")
    worker.audit_both_widths()

    worker.page.clock.install()
    go(worker, f"#/jobs/{deleted['id']}")
    worker.sees("Soon deleted")
    ok(owner.delete(f"/jobs/{deleted['id']}"), 204)
    worker.page.clock.fast_forward(15_000)
    worker.sees("This job is no longer available")
    worker.forgive("404")


def test_my_work_and_my_jobs_hold_everything_each_with_ones_own_state(visitor, owner, worker):
    rival = Caller(WorkerFactory(name="Sample Rival"))
    titles = ["withdrawn", "rejected", "held", "lost", "declined", "accepted", "expired", "pending"]
    jobs = {title: post(owner, title=title) for title in titles}
    bids = {title: bid(worker, job, "100") for title, job in jobs.items()}
    answer(worker, bids["withdrawn"], "withdraw")
    answer(owner, bids["rejected"], "reject")
    for title in ("held", "lost"):
        answer(owner, bid(rival, jobs[title], "450"), "accept")
    step(rival, jobs["lost"], "confirm")
    for title in ("declined", "accepted"):
        answer(owner, bids[title], "accept")
    step(worker, jobs["declined"], "decline")
    Job.objects.filter(title="expired").update(created_at=timezone.now() - timedelta(days=31))

    mine = visitor().open(worker.user, "#/work")
    states = mine.view.locator("[data-tone]")
    expect(states).to_have_text(
        [
            "Waiting for the client",
            "The job expired",
            "Your turn: confirm or decline",
            "You declined",
            "Someone else was hired",
            "Your bid is on hold",
            "The client rejected your bid",
            "You withdrew",
        ]
    )
    expect(mine.view.locator(".price")).to_have_text(["₪100"] * 8)
    mine.audit_both_widths()
    mine.field("Show").select_option("Waiting")
    mine.page.reload()
    expect(mine.titles()).to_have_text(["pending", "held"])
    mine.wait_until_live()
    step(rival, jobs["held"], "confirm")
    expect(mine.titles()).to_have_text(["pending"])

    theirs = visitor().open(owner.user)
    for title, text in {
        "pending": "₪120Your budget.*Your turn: choose a bid",
        "expired": "Expired",
        "accepted": "₪100Price being agreed.*Waiting for the worker to confirmThey have until",
        "lost": "₪450Agreed price.*Waiting for the worker to start",
    }.items():
        card = theirs.view.get_by_role("link", name=re.compile(f"^{title}"))
        expect(card).to_contain_text(re.compile(text))
    expect(theirs.titles()).to_have_count(8)
    theirs.audit_both_widths()
