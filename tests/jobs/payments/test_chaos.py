"""Card hires on real processes, while Stripe, its webhooks and the processes themselves fail.

The long run is `CARD_HIRES=500 scripts/test -n 0 -s tests/jobs/payments/test_chaos.py`.
"""

import os
import random
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import httpx
import pytest
from django.utils import timezone

from aroundu.core.models import OutboxItem, OutboxLease
from config.http import slots
from jobs.payments import settling, watching
from jobs.payments.models import Payment
from tests.support.api import Caller
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.local_stripe import server
from tests.support.local_stripe.books import Rejection
from tests.support.stack import wait_until

HIRES = int(os.environ.get("CARD_HIRES", 15))
STORIES = ["completed", "tipped", "cancelled", "left", "paid too late"]
FAULTS = [server.LOST_ANSWER, server.ERROR_BEFORE, server.ERROR_AFTER, server.LOST_REQUEST]
WEBHOOKS = ["sent", "doubled", "late", "forged", "missing"]
MOVES_MONEY = ("/v1/transfers", "/v1/refunds")


class Chaos:
    def __init__(self, site, web, worker):
        self.stripe, self.web, self.worker = site.stripe, web, worker
        self.http = httpx.Client(base_url=web.url, timeout=60, trust_env=False)
        self.chance, self.counts, self.lock = random.Random(1), Counter(), threading.Lock()
        self.late, self.forgot_at = [], time.monotonic()
        self.deadline = time.monotonic() + 120 + HIRES

    def fault(self, method, path):
        """Every third write fails. A process is killed while Stripe carries out its request."""
        if method == "GET":
            return self.chance.choices([None, server.RATE_LIMIT, server.LOST_ANSWER], [98, 1, 1])[0]
        victim = self.worker if path in MOVES_MONEY else self.web
        with self.lock:
            self.counts["writes"] += 1
            self.counts[path] += 1
            if self.counts[path] % 100 == 2 and path in (*MOVES_MONEY, "/v1/checkout/sessions"):
                self.counts["kills"] += 1
                victim.kill()
            if self.counts["writes"] % 3:
                return None
            fault = FAULTS[self.counts["writes"] // 3 % len(FAULTS)]
            self.counts[fault] += 1
            return fault

    def tend(self):
        """Stands in for a supervisor and beat, and for the time that leases and retries wait."""
        assert time.monotonic() < self.deadline, "The run is stuck."
        with self.lock:
            for process in (self.web, self.worker):
                if not process.is_running():
                    if process is self.worker:
                        OutboxLease.objects.all().delete()
                    process.start()
        if time.monotonic() > self.forgot_at + 3:
            self.stripe.forget_keys()
            self.forgot_at = time.monotonic()
        now = timezone.now()
        OutboxItem.objects.filter(failures__gt=0, due_at__gt=now).update(due_at=now)
        watching.sweep(now=now)
        settling.PASSES.wake()
        for event in self.stripe.take_events():
            self.counts[fate := self.chance.choice(WEBHOOKS)] += 1
            if fate == "late":
                self.late.insert(0, event)
            for _ in range({"sent": 1, "doubled": 2, "forged": 1}.get(fate, 0)):
                self.send(event, secret="whsec_other" if fate == "forged" else None)
        time.sleep(0.2)

    def send(self, event, secret=None):
        body, headers = self.stripe.signed(event, secret=secret)
        with suppress(httpx.TransportError):
            answer = self.http.post("/stripe/webhook", content=body, headers=headers)
            assert answer.status_code == (400 if secret else 200)

    def post(self, caller, path, **body):
        """Its status and body, or None if the server was away."""
        headers = {"Authorization": f"Bearer {caller.token}"}
        with suppress(httpx.TransportError):
            answer = self.http.post(f"/api/v1{path}", json=body, headers=headers)
            assert answer.status_code in (200, 403, 409, 503), answer.text
            return answer.json()
        return {}

    def insist(self, caller, path, until=(), **body):
        """Repeats a request until it works, or is refused with one of these codes."""
        while time.monotonic() < self.deadline:
            answer = self.post(caller, path, **body)
            if answer and ("errors" not in answer or answer["errors"][0]["code"] in until):
                return answer
            time.sleep(0.2)
        raise TimeoutError((path, answer))

    def press_pay(self, page):
        with suppress(Rejection):
            self.stripe.visit(page["url"])

    def live(self, hire, story):
        """The client is impatient, and pays on every page that they are given."""
        client, worker, path = hire.client, hire.worker, hire.path
        page = self.insist(client, f"{path}/pay")
        if story == "paid too late":
            self.insist(client, f"{path}/cancel", ["wrong_state"])
            self.press_pay(page)
            return
        while "url" in page:
            self.press_pay(page)
            page = self.insist(client, f"{path}/pay", ["nothing_due"])
        if story in ("cancelled", "left"):
            self.insist(worker if story == "left" else client, f"{path}/cancel", ["wrong_state"])
            return
        self.insist(worker, f"{path}/start", ["wrong_state"])
        self.insist(client, f"{path}/complete", ["wrong_state"])
        if story == "tipped":
            self.press_pay(self.insist(client, f"{path}/tip", amount="3.00"))


@pytest.mark.timeout(240 + HIRES)
def test_nobody_is_charged_or_paid_twice(site, stack):
    stack.env |= site.stripe.environment
    web, worker = stack.web(wait=False), stack.worker(wait=False)
    payee = site.onboard(Caller(WorkerFactory()))
    clients = [Caller(ClientFactory()) for _ in range(7)]
    hires = [
        site.confirmed(f"{10 + n}.37", client=clients[n % 7], worker=payee) for n in range(HIRES)
    ]
    stories = [STORIES[n % len(STORIES)] for n in range(HIRES)]
    stack.wait_ready()
    chaos = Chaos(site, web, worker)
    site.stripe.fault = chaos.fault

    with ThreadPoolExecutor(12) as users:
        lives = [users.submit(chaos.live, *each) for each in zip(hires, stories, strict=True)]
        while not all(life.done() for life in lives):
            chaos.tend()
    [life.result() for life in lives]
    for event in chaos.late:
        chaos.send(event)
    unsettled = Payment.objects.filter(check_at__isnull=False)
    passes = OutboxItem.objects.filter(kind=settling.PASSES.name)
    while passes.exists() or unsettled.update(check_at=timezone.now()):
        chaos.tend()
    site.stripe.fault = lambda *call: None

    for n, (hire, story) in enumerate(zip(hires, stories, strict=True)):
        price, tips = 1037 + 100 * n, [300] * (story == "tipped")
        charges = site.books.all("charge", transfer_group=hire.row.reference)
        transfers = site.books.all("transfer", transfer_group=hire.row.reference)
        charged, sent = ([each["amount"] for each in some] for some in (charges, transfers))
        assert charged == [price, *tips] or (story, charged) == ("paid too late", [])
        is_earned = story in ("completed", "tipped")
        assert sent == ([price - price // 10, *tips] if is_earned else [])
        assert sum(each["amount_refunded"] for each in charges) == sum(charged) * (not is_earned)
        assert hire.row.held == 0
    assert site.differences() == site.incidents() == []
    assert chaos.counts["kills"] >= 3
    assert all(chaos.counts[each] for each in (*FAULTS, *WEBHOOKS))

    planted = site.books.refund(
        charge=site.books.all("transfer")[0]["source_transaction"], amount=1
    )
    assert [each.stripe_id for each in site.differences()] == [planted["id"]]
    moved = {kind: len(site.books.all(kind)) for kind in ("charge", "refund", "transfer")}
    faults = {name: count for name, count in chaos.counts.items() if not name.startswith("/")}
    print(f"{HIRES} hires: {moved}, {faults}")


def test_requests_that_wait_for_stripe_hold_up_no_other(site, stack):
    web = stack.web(env=site.stripe.environment, wait=False)
    hire, answering, waiting = site.confirmed(), threading.Event(), []
    headers = {"Authorization": f"Bearer {hire.client.token}"}

    def hang(method, path):
        waiting.append(path)
        answering.wait()

    site.stripe.fault = hang
    with (
        httpx.Client(base_url=web.wait_ready().url, headers=headers, trust_env=False) as http,
        ThreadPoolExecutor(8) as pool,
    ):
        pays = [pool.submit(http.post, f"/api/v1{hire.path}/pay", timeout=60) for _ in range(8)]
        try:
            # No caller gets every slot.
            wait_until(lambda: len(waiting) == slots.STRIPE_SLOTS - 1, timeout=15)
            assert http.post(f"/api/v1{hire.path}/dispute", json={"reason": "Slow"}).is_success
            assert not any(each.done() for each in pays)
        finally:
            answering.set()
        assert len({each.result().json()["url"] for each in pays}) == 1
