import json
from datetime import timedelta
from uuid import uuid4

import pytest
import time_machine
from django.contrib.auth.hashers import make_password
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone
from standardwebhooks import WebhookVerificationError

from aroundu.accounts import tokens
from aroundu.accounts.admin.forms import PasswordForm
from aroundu.accounts.models import User
from aroundu.accounts.services import notices, passwords, users
from aroundu.core.errors import Unauthenticated
from aroundu.core.models import OutboxLease
from aroundu.core.outbox import leases
from jobs.integrations import tasks
from jobs.integrations.keys import issuing
from jobs.integrations.models import Delivery, Webhook
from jobs.integrations.webhooks import managing
from jobs.integrations.webhooks.sending import WEBHOOKS
from jobs.models import Notification
from tests.admin.support import staff_who_may
from tests.integrations.support import deliveries_of, follow, send_what_is_due, subscribe, types_of
from tests.jobs.hiring.steps import bid, post, results
from tests.support.api import Caller, error, ok
from tests.support.factories import PASSWORD, ClientFactory
from tests.support.receiver import Receiver

DELIVERIES, WEBHOOKS_PAGE = "/admin/integrations/delivery/", "/admin/integrations/webhook/"
NEW = "another sample passphrase"


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def in_order(events):
    return sorted(events, key=lambda event: event["id"])


def statuses(caller, webhook):
    return [each["status"] for each in deliveries_of(caller, webhook)]


def state(caller, webhook):
    return ok(caller.get(f"/webhooks/{webhook['id']}"))["disabledBecause"]


def mailed(smtp):
    notices.NOTICES.deliver()
    return [(each["To"], each["Subject"]) for each in smtp.messages]


def test_each_webhook_gets_its_events_signed_and_as_the_feed_has_them(
    partner, operator, worker, receiver
):
    post(partner)  # Before there is any webhook.
    before = follow(operator)[-1]["id"]
    with Receiver() as bids_only, Receiver() as everything:
        own, all_events = subscribe(partner, receiver), subscribe(operator, everything)
        narrow = subscribe(partner, bids_only, types=["bid.placed"])
        offer = bid(worker, post(partner, externalId="é-1"))
        ok(worker.post(f"/bids/{offer['id']}/messages", {"text": "Sample words"}), 201)
        post(Caller(ClientFactory()))
        with transaction.atomic():
            post(partner)
            transaction.set_rollback(True)
        send_what_is_due()

    events = in_order(receiver.events(own["secret"]))
    assert types_of(events) == ["job.posted", "bid.placed", "message.sent"]
    assert events == follow(partner, after=before)
    assert bids_only.events(narrow["secret"]) == events[1:2]
    assert in_order(everything.events(all_events["secret"])) == follow(operator, after=before)
    assert "notification.created" in types_of(everything.events(all_events["secret"]))
    assert sorted(call.headers["webhook-id"] for call in receiver.calls) == [
        each["eventId"] for each in deliveries_of(partner, own)
    ]
    assert statuses(partner, own) == ["DELIVERED"] * 3
    with pytest.raises(WebhookVerificationError):
        receiver.events(narrow["secret"])


def test_retries_last_three_days_and_then_the_owner_is_told(partner, receiver, clock, smtp):
    User.objects.update(email_verified_at=timezone.now())
    webhook, job, began = subscribe(partner, receiver), post(partner), timezone.now()
    receiver.status, waits = 500, []
    send_what_is_due()
    while item := WEBHOOKS.in_lane(webhook["id"]).first():
        assert state(partner, webhook) is None
        waits.append((item.due_at - timezone.now()).total_seconds())
        clock.move_to(item.due_at)
        send_what_is_due()

    assert 3 < waits[0] <= 4
    assert waits == sorted(waits)
    assert timedelta(days=3) <= timezone.now() - began <= timedelta(days=3, hours=4)
    assert len({(call.headers["webhook-id"], call.body) for call in receiver.calls}) == 1
    assert receiver.calls[-1].event(webhook["secret"])["data"]["jobId"] == job["id"]
    [delivery] = deliveries_of(partner, webhook)
    assert (delivery["status"], delivery["outcome"]) == ("FAILED", "It answered 500.")
    assert delivery["attempts"] == len(receiver.calls)
    assert state(partner, webhook) == "FAILING"
    [told] = results(Caller(partner.user), "/notifications")
    assert (told["kind"], told["jobId"]) == ("WEBHOOK_DISABLED", job["id"])
    subject = f"AroundU: webhook {webhook['id']} was switched off"
    assert mailed(smtp) == [(partner.user.email, subject)]

    post(partner)
    receiver.status = 200
    ok(partner.patch(f"/webhooks/{webhook['id']}", {"active": True}))
    post(partner), send_what_is_due()
    assert statuses(partner, webhook) == ["FAILED", "DELIVERED"]


def test_an_event_that_is_always_refused_holds_up_no_other_and_ends_alone(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    receiver.answer = lambda call: call.reply(400 if b"bad" in receiver.calls[-1].body else 200)
    post(partner, externalId="bad"), send_what_is_due()
    post(partner), send_what_is_due()
    assert statuses(partner, webhook) == ["PENDING", "DELIVERED"]
    clock.shift(timedelta(days=3))
    send_what_is_due()
    assert (statuses(partner, webhook), state(partner, webhook)) == (["FAILED", "DELIVERED"], None)
    clock.shift(timedelta(days=28))
    tasks.prune()
    assert statuses(partner, webhook) == []


def test_retry_after_is_obeyed_until_the_owner_gives_another_url(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    receiver.status, receiver.headers = 429, {"Retry-After": "600"}
    post(partner), send_what_is_due()
    clock.shift(599)
    assert WEBHOOKS.due_lanes() == []
    receiver.status = 200
    moved = ok(partner.patch(f"/webhooks/{webhook['id']}", {"url": f"{receiver.url}/new?a=b"}))
    send_what_is_due()
    assert [call.path for call in receiver.calls] == ["/hooks", "/hooks/new?a=b"]
    assert moved["failingSince"] is None


def test_a_retry_that_was_hurried_a_thousand_times_still_backs_off(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    receiver.status = 500
    post(partner)
    queued = WEBHOOKS.in_lane(webhook["id"])
    queued.update(failures=1000)
    send_what_is_due()
    assert queued.get().due_at == timezone.now() + timedelta(hours=4)


def test_a_410_switches_off_at_once_and_operators_hear_by_mail(
    operator, owner, staff, receiver, smtp
):
    webhook = subscribe(operator, receiver)
    receiver.status = 410
    post(owner), send_what_is_due()
    assert (state(operator, webhook), statuses(operator, webhook)) == ("GONE", ["FAILED"])
    assert [to for to, _ in mailed(smtp)] == [staff.user.email]


def test_both_secrets_verify_for_a_day_after_a_rotation(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    old, new = webhook["secret"], ok(partner.post(f"/webhooks/{webhook['id']}/rotate-secret"))
    post(partner), send_what_is_due()
    assert old != new["secret"]
    assert receiver.calls[0].event(old) == receiver.calls[0].event(new["secret"])
    clock.shift(timedelta(hours=24))
    post(partner), send_what_is_due()
    assert receiver.calls[1].event(new["secret"])
    with pytest.raises(WebhookVerificationError):
        receiver.calls[1].event(old)


def test_what_a_dead_worker_had_taken_is_sent_when_its_lease_ends(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    post(partner)
    dead = {"holder": uuid4(), "until": timezone.now() + leases.LENGTH, "is_slow": False}
    OutboxLease.objects.create(kind=WEBHOOKS.name, lane=webhook["id"], **dead)
    assert WEBHOOKS.due_lanes() == []
    clock.shift(leases.LENGTH)
    send_what_is_due()
    assert statuses(partner, webhook) == ["DELIVERED"]


@pytest.mark.parametrize("ending", ["paused", "deleted", "revoked", "suspended", "erased"])
def test_nothing_more_is_sent_once_it_has_ended(ending, partner, receiver):
    path, now = f"/webhooks/{subscribe(partner, receiver)['id']}", timezone.now()
    post(partner)
    {
        "paused": lambda: ok(partner.patch(path, {"active": False})),
        "deleted": lambda: ok(partner.delete(path), 204),
        "revoked": lambda: issuing.revoke(key=partner.key, now=now),
        "suspended": lambda: users.suspend(user=partner.user, now=now),
        "erased": lambda: users.delete_account(user=partner.user, now=now),
    }[ending]()
    send_what_is_due()
    assert receiver.connections == 0
    assert set(Delivery.objects.values_list("status", flat=True)) == {"FAILED"}
    assert Webhook.objects.exists() == (ending not in ("deleted", "erased"))


def test_a_notification_that_has_been_erased_is_not_sent(operator, owner, worker, receiver):
    webhook = subscribe(operator, receiver, types=["notification.created"])
    bid(worker, post(owner))
    Notification.objects.all().delete()
    send_what_is_due()
    assert [each["outcome"] for each in deliveries_of(operator, webhook)] == [
        "The event is no longer kept."
    ]


def test_staff_see_deliveries_but_no_secret_and_send_one_again(partner, receiver, staff):
    webhook = subscribe(partner, receiver)
    receiver.status = 503
    post(partner), send_what_is_due()
    [delivery] = staff.listed(DELIVERIES, webhook_id=webhook["id"], status__exact="PENDING")
    assert "It answered 503." in staff.get(f"{DELIVERIES}{delivery.pk}/change/").text
    assert "whsec_" not in staff.get(f"{WEBHOOKS_PAGE}{webhook['id']}/change/").text
    again = f"{DELIVERIES}{delivery.pk}/act/send_again/"
    assert staff_who_may("view_delivery").post(again).status_code == 403

    receiver.status = 200
    for calls in (2, 3):  # While it is pending, and after it has been delivered.
        assert staff.act(DELIVERIES, "send_again", delivery) == ["Queued 1 webhook delivery."]
        send_what_is_due()
        assert [call.body for call in receiver.calls] == [receiver.calls[0].body] * calls

    staff.act(WEBHOOKS_PAGE, "switch_off", delivery.webhook)
    assert state(partner, webhook) == "STAFF"
    assert "switched off" in staff.act(DELIVERIES, "send_again", delivery)[0]
    staff.act(WEBHOOKS_PAGE, "switch_on", delivery.webhook)
    assert state(partner, webhook) is None
    issuing.revoke(key=partner.key, now=timezone.now())
    assert "revoked" in staff.act(WEBHOOKS_PAGE, "switch_on", delivery.webhook)[0]
    assert error(partner.get("/webhooks"), 401)


def test_nothing_is_sent_again_for_a_suspended_client(partner, receiver, staff):
    subscribe(partner, receiver)
    post(partner), send_what_is_due()
    delivery = Delivery.objects.get()
    users.suspend(user=partner.user, now=timezone.now())
    assert "suspended" in staff.act(DELIVERIES, "send_again", delivery)[0]
    send_what_is_due()
    assert Delivery.objects.get(pk=delivery.pk).status == "DELIVERED"


def test_a_password_reset_ends_webhooks_and_keys(owner, partner, receiver):
    webhooks = subscribe(owner, receiver), subscribe(partner, receiver)
    post(owner)
    token = passwords.reset_token_for(User.objects.get(pk=owner.user.pk))
    passwords.confirm_reset(token=token, new_password="another sample passphrase")
    rightful = Caller(User.objects.get(pk=owner.user.pk))
    post(rightful), send_what_is_due()
    assert receiver.calls == []
    assert [state(rightful, each) for each in webhooks] == ["PASSWORD_RESET"] * 2
    assert error(partner.get("/events"), 401)


def change_in_the_api(owner):
    ok(owner.post("/auth/password/change", {"oldPassword": PASSWORD, "newPassword": NEW}), 204)


def change_in_the_admin(owner):
    form = PasswordForm(owner.user, {"password1": NEW, "password2": NEW, "usable_password": "true"})
    assert form.is_valid()
    form.save()


def sign_out(owner):
    call_command("sign_out", owner.user.email)


@pytest.mark.parametrize(
    ("end_logins", "because"),
    [
        (change_in_the_api, "PASSWORD_CHANGED"),
        (change_in_the_admin, "PASSWORD_CHANGED"),
        (sign_out, "SIGNED_OUT"),
    ],
)
def test_what_a_login_pointed_somewhere_ends_with_it(owner, partner, receiver, end_logins, because):
    User.objects.update(email_verified_at=timezone.now())
    added, moved, keyed = (subscribe(each, receiver) for each in (owner, partner, partner))
    ok(owner.patch(f"/webhooks/{moved['id']}", {"url": f"{moved['url']}?elsewhere"}))

    end_logins(owner)

    post(partner), send_what_is_due()
    assert [state(partner, each) for each in (added, moved, keyed)] == [because, because, None]
    assert len(receiver.calls) == len(receiver.events(keyed["secret"])) == 1
    assert notices.NOTICES.waiting(user_id=owner.user.pk).count() == 2


def test_a_request_that_a_new_password_overtakes_adds_no_webhook(owner):
    signed_in = managing.Owner(tokens.authenticate(owner.token), None)
    change_in_the_api(owner)
    with pytest.raises(Unauthenticated):
        managing.create(owner=signed_in, url="https://receiver.example/hooks", active=False)


def test_a_login_that_renews_the_stored_hash_leaves_webhooks_on(owner, partner, receiver):
    webhook, old_hash = subscribe(owner, receiver), make_password(PASSWORD, salt="short")
    User.objects.update(password=old_hash)
    passwords.log_in(email=owner.user.email, password=PASSWORD)
    assert not User.objects.filter(password=old_hash).exists()
    assert state(partner, webhook) is None


def test_the_export_has_ones_own_deliveries(owner, operator, receiver):
    webhook, _ = subscribe(owner, receiver), subscribe(operator, receiver)
    post(owner), send_what_is_due()
    [delivery] = json.loads(owner.get("/me/export").getvalue())["webhookDeliveries"]
    assert (delivery["webhookId"], delivery["status"]) == (webhook["id"], "DELIVERED")
