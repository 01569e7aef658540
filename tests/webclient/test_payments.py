import pytest
from playwright.sync_api import expect

from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.stack import free_port, wait_until
from tests.webclient.hiring import agree, answer, dialog, go, stands


@pytest.fixture
def card_server(servers, db):
    port = free_port()
    env = {"PAYMENTS": "stripe", "SITE_URL": f"http://127.0.0.1:{port}"}
    server = servers.sockets(port=port, env=env)
    yield server
    server.kill()


def test_a_job_is_paid_by_card_from_onboarding_to_a_tip(visitor, servers, card_server):
    owner, bidder = Caller(ClientFactory()), Caller(WorkerFactory())
    path = f"/jobs/{ok(owner.post('/jobs', job_body()), 201)['id']}"
    client, worker = visitor(), visitor()
    client.url = worker.url = card_server.url

    def at_stripe(user, button):
        user.page.wait_for_url(f"{servers.stripe.url}/**")
        user.button(button).click()
        user.wait_until_live()
        servers.stripe.send_webhooks(card_server.url)

    def payment(user):
        return user.view.get_by_role("region", name="Payment")

    client.open(owner.user, f"#{path}/edit")
    client.field("Payment").select_option("CARD")
    client.button("Save changes").click()
    expect(payment(client)).to_contain_text("You pay once a worker has confirmed")
    answer(owner, ok(bidder.post(f"{path}/bids", {"price": job_body()["price"]}), 201), "accept")

    worker.open(bidder.user, f"#{path}")
    expect(payment(worker)).to_contain_text("less 10%")
    expect(worker.view).not_to_contain_text("blocked")
    stands(worker, "Your turn: set up payouts")
    worker.link("Set up payouts").click()
    worker.button("Set up payouts").click()
    at_stripe(worker, "Finish setting up payouts")
    wait_until(lambda: ok(bidder.get("/me/payouts"))["canBePaid"])
    worker.page.reload()
    worker.link("You can now confirm").click()
    stands(worker, "Your turn: confirm or decline")
    agree(worker, "Confirm for ₪120", "Take this job from Sample Client for ₪120?")
    stands(worker, "Waiting for the client to pay")
    worker.sees("They have until")

    stands(client, "Your turn: pay")
    client.audit_both_widths()
    client.button("Pay ₪120").click()
    at_stripe(client, "Pay")
    expect(payment(client)).to_contain_text("Paid, and held")
    ok(bidder.post(f"{path}/start"))
    stands(client, "Waiting for the worker to finish")
    agree(client, "Mark as complete", "Has Sample Worker done the job, for ₪120?")

    client.button("Leave a tip").click()
    dialog(client).get_by_role("textbox").fill("7,50")
    dialog(client).get_by_role("button", name="Pay tip").click()
    at_stripe(client, "Pay")
    expect(payment(worker)).to_contain_text("To the worker₪115.50")
    go(worker, "#/payments")
    worker.sees("Paid to you₪115.50")
    worker.audit_both_widths()
