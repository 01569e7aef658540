import json
from datetime import timedelta
from ipaddress import ip_network

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from aroundu.accounts import tokens
from aroundu.core.models import OutboxItem
from jobs import limits
from jobs.models import PushSubscription
from jobs.notifications import alerts
from jobs.notifications.mail import digest
from jobs.notifications.webpush.sending import PUSHES
from tests.admin.support import staff_who_may
from tests.jobs.hiring.steps import Deal, bid, post, results
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, WorkerFactory
from tests.support.moderation import take_down
from tests.support.push_service import Browser
from tests.support.receiver import LOOPBACK, Receiver
from tests.support.stack import wait_until

URL = "/me/push-subscriptions"


@pytest.fixture
def service(db, settings):
    settings.WEBHOOK_ALLOWED_NETWORKS = [ip_network(LOOPBACK)]
    with Receiver() as receiver:
        receiver.status = 201
        yield receiver


def subscribed(caller, service):
    browser = Browser(service)
    browser.id = ok(caller.post(URL, browser.subscription), 201)["id"]
    browser.site_key = ok(caller.get(URL))["publicKey"]
    return browser


def pushed(browser):
    PUSHES.deliver()
    return browser.pushes(browser.site_key)


def lines(browser):
    return [(each["title"], each["body"]) for each in pushed(browser)]


def test_a_running_site_pushes_an_alert_that_only_the_browser_can_read(
    service, stack, owner, worker
):
    browser = subscribed(worker, service)
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    stack.env["WEBHOOK_ALLOWED_NETWORKS"] = LOOPBACK
    stack.worker()
    job = post(owner, title="Fix a tap 🚰")

    wait_until(lambda: browser.calls)
    [push] = browser.pushes(browser.site_key)
    assert (push["title"], push["body"]) == ("New job near you", "Fix a tap 🚰")
    assert push["url"].endswith(f"/#/jobs/{job['id']}")
    assert b"Fix a tap" not in browser.calls[0].body


def test_each_browser_hears_of_its_own_users_news_in_their_language(service, owner, worker):
    phone, laptop, others = (subscribed(each, service) for each in (owner, owner, worker))
    longest = "🚰" * limits.TITLE_LENGTH
    job = post(owner, title=longest)
    bid(worker, job)
    assert lines(phone) == lines(laptop) == [("New bid on your job", longest)]
    assert not pushed(others)

    ok(owner.patch("/me", {"language": "he"}))
    bid(Caller(WorkerFactory()), job)
    hebrew = pushed(phone)[-1]
    assert hebrew["lang"] == "he"
    assert not hebrew["title"].isascii()


def test_a_message_is_pushed_without_its_words_or_its_writer(service):
    deal = Deal(hideExactLocation=True)
    clients, workers = subscribed(deal.owner, service), subscribed(deal.worker, service)
    ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": "The key is under the mat"}), 201)
    [push] = pushed(workers)
    assert (push["title"], push["body"]) == ("You have a new message", "Fix a tap")
    assert push["url"].endswith(f"/#{deal.bid_url}")
    assert push.keys() == {"title", "body", "url", "lang", "icon"}
    assert not pushed(clients)

    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Thanks"}), 201)
    assert (len(pushed(clients)), len(pushed(workers))) == (1, 1)


def test_what_is_read_or_stale_by_then_is_not_pushed(service):
    deal = Deal()
    browser = subscribed(deal.owner, service)
    bid(deal.stranger, deal.job)
    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Hello"}), 201)
    ok(deal.owner.post("/notifications/read", {"all": True}), 204)
    ok(deal.owner.post(f"{deal.bid_url}/messages/read"), 204)
    assert PUSHES.waiting().count() == 2
    assert not pushed(browser)

    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Hello again"}), 201)
    with time_machine.travel(timezone.now() + timedelta(minutes=61)):
        assert not pushed(browser)
    assert not PUSHES.waiting().exists()


def test_a_title_that_is_blocked_or_erased_meanwhile_is_not_pushed(service, worker):
    browser = subscribed(worker, service)
    ok(worker.post("/saved-searches", {"latitude": 32.08, "longitude": 34.78, "radius": 5}), 201)
    blocked, erased = Deal(title="Secret one"), Deal(title="Secret two")
    alerts.ALERTS.deliver()
    ok(worker.post("/me/blocks", {"jobId": blocked.id}), 201)
    ok(erased.owner.delete("/me"), 204)
    assert PUSHES.waiting().count() == 2
    assert "Secret" not in str(pushed(browser))


@pytest.mark.parametrize("status", [301, 403, 404, 410])
def test_a_refusal_ends_the_subscription(service, owner, worker, status):
    browser, service.status = subscribed(owner, service), status
    bid(worker, post(owner))
    assert len(pushed(browser)) == 1
    assert results(owner, URL) == []
    assert not PUSHES.waiting().exists()


@pytest.mark.parametrize("status", [429, 503])
def test_a_service_in_trouble_is_tried_again(service, owner, worker, status):
    browser, service.status = subscribed(owner, service), status
    bid(worker, post(owner))
    assert len(pushed(browser)) == 1
    assert browser.path not in OutboxItem.objects.get(kind=PUSHES.name).last_error

    service.status = 201
    PUSHES.waiting().update(due_at=timezone.now())
    assert len(pushed(browser)) == 2
    assert not PUSHES.waiting().exists()


def test_pushes_end_with_the_login_that_asked_for_them(service, owner, worker):
    logins = [tokens.issue_pair(owner.user) for _ in range(2)]
    here, there = (subscribed(Caller().use(each["access"]), service) for each in logins)
    job = post(owner)
    ok(Caller().post("/auth/logout", {"refresh": logins[0]["refresh"]}), 204)
    bid(worker, job)
    assert (len(pushed(here)), len(pushed(there))) == (0, 1)


def test_a_login_that_has_expired_gets_no_push(service, owner, worker, settings):
    browser = subscribed(Caller().use(tokens.issue_pair(owner.user)["access"]), service)
    with time_machine.travel(timezone.now() + settings.SIMPLE_JWT["REFRESH_TOKEN_LIFETIME"]):
        bid(Caller(worker.user), post(Caller(owner.user)))
        assert results(Caller(owner.user), URL) == []
        assert not pushed(browser)
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize("how", ["password", "sign_out", "suspension", "erasure"])
def test_what_ends_every_login_ends_every_push(service, owner, worker, how):
    browser = subscribed(owner, service)
    bid(worker, post(owner))
    if how == "password":
        passwords = {"oldPassword": PASSWORD, "newPassword": "another sample passphrase"}
        ok(owner.post("/auth/password/change", passwords), 204)
    elif how == "sign_out":
        call_command("sign_out", owner.user.email)
    elif how == "suspension":
        take_down("ACCOUNT", owner.user.pk)
    else:
        ok(owner.delete("/me"), 204)
    assert not pushed(browser)
    assert not PushSubscription.objects.exists()


def test_a_browser_hears_only_for_whoever_subscribed_in_it_last(service, owner, worker):
    browser = subscribed(owner, service)
    bid(worker, post(owner))
    assert ok(worker.post(URL, browser.subscription), 201)["id"] == browser.id
    assert not pushed(browser)
    assert results(owner, URL) == []
    assert error(owner.delete(f"{URL}/{browser.id}"), 404)["code"] == "not_found"
    ok(worker.delete(f"{URL}/{browser.id}"), 204)
    assert results(worker, URL) == []


def test_browsers_and_pushes_are_limited(service, owner, worker, settings):
    browsers = [subscribed(owner, service) for _ in range(limits.PUSH_SUBSCRIPTIONS + 1)]
    assert [each["id"] for each in results(owner, URL)] == [each.id for each in browsers[:0:-1]]

    settings.AROUNDU_THROTTLE = True
    settings.RATE_LIMITS = settings.RATE_LIMITS | {"pushes": 3}
    bid(worker, post(owner))
    PUSHES.deliver()
    assert len(service.calls) == 3


def test_by_default_the_sites_own_network_is_refused(owner):
    with Receiver() as receiver:
        refusal = error(owner.post(URL, Browser(receiver).subscription), 400)
    assert (refusal["code"], refusal["attr"]) == ("address_not_public", "endpoint")


@pytest.mark.parametrize(
    ("attr", "value"),
    [
        ("endpoint", "not a URL"),
        ("endpoint", "https://push.example.com/é"),
        ("keys.p256dh", "B" + "A" * 86),
        ("keys.p256dh", "é"),
        ("keys.auth", "c2hvcnQ"),
    ],
)
def test_a_bad_subscription_names_its_fault(service, owner, attr, value):
    body = Browser(service).subscription
    (body["keys"] if "." in attr else body)[attr.rpartition(".")[2]] = value
    assert error(owner.post(URL, body), 400)["attr"] == attr


def test_the_export_and_the_admin_show_a_browser_without_its_keys(service, owner):
    browser = subscribed(owner, service)
    [exported] = json.loads(b"".join(owner.get("/me/export")))["pushSubscriptions"]
    assert exported.keys() == {"id", "endpoint", "subscribedAt"}

    staff, admin = staff_who_may("view_pushsubscription"), "/admin/jobs/pushsubscription/"
    for page in (f"{admin}?q={owner.user.email}", f"{admin}{browser.id}/change/"):
        shown = staff.get(page).content.decode()
        assert "127.0.0.1" in shown
        assert browser.path not in shown


def test_a_push_that_waits_has_nothing_of_what_is_taken_down_meanwhile(service):
    deal = Deal()
    browser = subscribed(deal.worker, service)
    ok(deal.owner.patch(deal.url, {"title": "Sample scam"}))
    ok(deal.owner.post(f"{deal.bid_url}/messages", {"text": "Sample scam"}), 201)

    take_down("JOB", deal.id)

    told = lines(browser)
    assert told[-1][0] == "Staff took down a job that you bid on"
    assert "scam" not in str(told)


@pytest.mark.parametrize("standing", ["shut out", "invited", "bidding"])
def test_a_message_tells_a_private_jobs_title_only_to_those_who_may_read_it(service, standing):
    deal, since = Deal(), timezone.now()
    workers, clients = subscribed(deal.worker, service), subscribed(deal.owner, service)
    if standing != "bidding":
        ok(deal.worker.post(f"{deal.bid_url}/withdraw"))
    if standing == "invited":
        ok(deal.owner.post(f"{deal.url}/invitations", {"workerId": deal.worker.user.pk}), 201)
    for caller in (deal.owner, deal.worker):
        ok(caller.post(f"{deal.bid_url}/messages", {"text": "Hello"}), 201)
    ok(deal.owner.patch(deal.url, {"visibility": "PRIVATE", "title": "Sample secret"}))

    title = "" if standing == "shut out" else "Sample secret"
    assert (ok(deal.worker.get(deal.url))["title"] == "Sample secret") == bool(title)
    mailed = digest.unread(deal.worker.user, since, timezone.now())
    assert [each.title for each in mailed if each.kind == "MESSAGE"] == [title]
    assert ("You have a new message", title) in lines(workers)
    assert ("You have a new message", "Sample secret") in lines(clients)


def test_a_message_about_a_job_that_is_taken_down_meanwhile_has_no_title(service):
    """Its row has a stand-in, which is in English."""
    deal = Deal()
    browser = subscribed(deal.owner, service)
    ok(deal.worker.post(f"{deal.bid_url}/messages", {"text": "Hello"}), 201)
    take_down("JOB", deal.id)
    assert lines(browser)[0] == ("You have a new message", "")
