"""What the tests of hiring on the page share."""

from playwright.sync_api import expect

from tests.support.api import Caller, ok
from tests.support.factories import WorkerFactory


def dialog(user):
    return user.page.get_by_role("dialog")


def agree(user, label, question, *, confirm=None, reason=None):
    """Press a button, read what it asks, and say yes."""
    user.view.get_by_role("button", name=label).first.click()
    expect(dialog(user).get_by_role("heading")).to_have_text(question)
    if reason:
        dialog(user).get_by_role("textbox").fill(reason)
    dialog(user).get_by_role("button", name=confirm or label).click()
    expect(dialog(user)).to_have_count(0)


def stands(user, *texts):
    for text in texts:
        expect(user.view.get_by_role("region", name="Where it stands")).to_contain_text(text)


def shows_price(user, text):
    expect(user.view.locator(".named-price")).to_have_text(text)


def go(user, path):
    user.page.evaluate("path => location.hash = path", path)


def come_back_to_the_tab(user):
    user.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def bidder(name):
    return Caller(WorkerFactory(name=name))


def step(caller, job, action, **body):
    return ok(caller.post(f"/jobs/{job['id']}/{action}", body))


def answer(caller, bid, action):
    return ok(caller.post(f"/bids/{bid['id']}/{action}"))
