from datetime import timedelta
from email.utils import format_datetime

import pytest
import time_machine
from django.utils import timezone

from jobs.integrations.webhooks import pacing
from jobs.integrations.webhooks.sending import WEBHOOKS
from tests.integrations.support import deliveries_of, send_what_is_due, subscribe
from tests.jobs.hiring.steps import post
from tests.support.api import ok


@pytest.fixture
def clock():
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        yield traveller


def post_and_send(partner, jobs):
    for _ in range(jobs):
        post(partner)
    send_what_is_due()


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_holds_the_whole_webhook(partner, receiver, clock, as_date):
    webhook = subscribe(partner, receiver)
    post_and_send(partner, 1)
    later = format_datetime(timezone.now() + timedelta(hours=1), usegmt=True)
    receiver.status, receiver.headers = 429, {"Retry-After": later if as_date else "3600"}
    post_and_send(partner, 7)
    clock.shift(3598)
    post_and_send(partner, 1)
    assert len(receiver.calls) == 1 + pacing.CALLS_AT_ONCE
    receiver.status = 200
    clock.shift(2)
    send_what_is_due()
    assert [each["status"] for each in deliveries_of(partner, webhook)] == ["DELIVERED"] * 9


def test_a_url_gets_few_calls_until_it_has_answered_2xx(partner, receiver, clock):
    webhook = subscribe(partner, receiver)
    post_and_send(partner, 1)
    ok(partner.patch(f"/webhooks/{webhook['id']}", {"url": f"{receiver.url}/a-strangers"}))
    receiver.status = 404
    post_and_send(partner, 12)
    assert len(receiver.calls) == 1 + 5
    for _ in range(60):
        clock.shift(60)
        send_what_is_due()
    assert len(receiver.calls) <= 1 + 12
    receiver.status = 200
    clock.shift(timedelta(hours=4))
    send_what_is_due()
    assert {each["status"] for each in deliveries_of(partner, webhook)} == {"DELIVERED"}


def test_new_webhooks_do_not_start_the_count_again(partner, receiver, settings, monkeypatch):
    monkeypatch.setattr(pacing, "UNPROVEN_CALLS_AN_HOUR", 3)
    settings.AROUNDU_THROTTLE, receiver.status = True, 404
    for _ in range(3):
        webhook = subscribe(partner, receiver)
        post_and_send(partner, 2)
        ok(partner.delete(f"/webhooks/{webhook['id']}"), 204)
    assert len(receiver.calls) == 3


def test_a_slow_receiver_is_known_as_slow_until_it_is_prompt_again(partner, receiver, monkeypatch):
    webhook = subscribe(partner, receiver)
    for limit, is_slow in ((0, True), (30, False)):
        monkeypatch.setattr("aroundu.core.outbox.leases.SLOW_SECONDS", limit)
        post_and_send(partner, 1)
        post(partner)
        assert WEBHOOKS.due_lanes() == [(webhook["id"], partner.user.pk, is_slow)]
