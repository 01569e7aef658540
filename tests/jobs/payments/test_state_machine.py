"""Card hires take random steps while Stripe's news comes late or never. The model is a price."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import pytest
from django.utils import timezone
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from jobs.payments.models import Payment
from tests.admin.support import Staff
from tests.jobs.hiring.steps import let_a_day_pass
from tests.support.api import Caller, ok
from tests.support.cards import CardHire
from tests.support.factories import ClientFactory, StaffFactory, WorkerFactory
from tests.support.local_stripe.books import LEAST_CHARGE, Rejection

MOVES = ["pay", "change"] * 3 + ["start", "complete", "tip"] * 2
MOVES += ["cancel", "leave", "no_show", "split", "deadline"]
CENTS = st.integers(1000, 20_000)


def euros(cents):
    return f"{cents // 100}.{cents % 100:02}"


@dataclass
class Model:
    hire: CardHire
    reference: str
    price: int  # In cents. Once the hire is over, what the client should end up having paid.
    is_over: bool = False
    has_started: bool = False
    tips: int = 0
    pages: list = field(default_factory=list)


class CardMarket(RuleBasedStateMachine):
    site = None
    taken = Counter()

    def __init__(self):
        super().__init__()
        self.parties = {
            "client": Caller(ClientFactory()),
            "worker": self.site.onboard(Caller(WorkerFactory())),
        }
        self.staff, self.models = Staff(StaffFactory()), []

    @rule(move=st.sampled_from(MOVES), cents=CENTS, news=st.sampled_from([None, True, False]))
    def something_happens(self, move, cents, news):
        """`news` is whether the workers then run with webhooks, or None if they do not run."""
        if not self.models or (self.models[-1].is_over and move not in ("tip", "pay")):
            hire = self.site.confirmed(euros(cents), **self.parties)
            self.models.append(Model(hire, hire.row.reference, cents))
            if cents % 4:
                self.pay(self.models[-1], 1)
                self.site.work()
        self.taken[move] += bool(getattr(self, move)(self.models[-1], cents))
        if news is not None:
            self.site.work(webhooks=news)

    def attempt(self, model, who, action, **body):
        """It works exactly when the job says that it is allowed."""
        caller = self.parties[who]
        is_allowed = action in caller.get(model.hire.path).json().get("allowedActions", ())
        answer = caller.post(f"{model.hire.path}/{action}", body)
        code = answer.json()["errors"][0]["code"] if answer.status_code == 409 else None
        if code == "rise_waived":
            covered = self.at_stripe(model, "charge") - self.at_stripe(model, "refund")
            assert 0 < model.price - covered < LEAST_CHARGE
            model.price = covered
        if code in ("payment_pending", "rise_waived"):
            return None
        assert answer.status_code in ((200,) if is_allowed else (403, 404, 409)), answer.content
        return answer.json() if is_allowed else None

    def pay(self, model, cents):
        """The client may leave a page open, and later press Pay on every one that they have."""
        if page := self.attempt(model, "client", "pay"):
            model.pages.append(page["url"])
        for url in model.pages if cents % 3 else ():
            with suppress(Rejection):
                self.site.stripe.visit(url)
        return page

    def start(self, model, cents):
        if job := self.attempt(model, "worker", "start"):
            assert self.at_stripe(model, "charge") - self.at_stripe(model, "refund") >= model.price
            model.has_started = True
        return job

    def complete(self, model, cents):
        self.start(model, cents)
        if job := self.attempt(model, "client", "complete"):
            model.is_over = True
        return job

    def tip(self, model, cents):
        if cents % 5:
            self.complete(model, cents)
        if page := self.attempt(model, "client", "tip", amount="0.77"):
            self.site.stripe.visit(page["url"])
            model.tips += 77
        return page

    def cancel(self, model, cents, who="client"):
        if job := self.attempt(model, who, "cancel"):
            model.is_over, model.price = True, 0
        return job

    def leave(self, model, cents):
        return self.cancel(model, cents, "worker")

    def change(self, model, cents):
        cents += model.hire.job["agreedPrice"]["amount"] == euros(cents)
        price = {"amount": euros(cents), "currency": "EUR"}
        change = ok(model.hire.worker.post(f"{model.hire.path}/changes", {"price": price}), 201)
        ok(model.hire.client.post(f"/changes/{change['id']}/accept"))
        model.price = cents
        return True

    def no_show(self, model, cents):
        let_a_day_pass(model.hire.id)
        if job := self.attempt(model, "client" if cents % 2 else "worker", "no-show"):
            model.is_over, model.price = True, 0
        return job

    def split(self, model, cents):
        self.site.work()
        if model.hire.row.due:
            return False
        model.hire.by_worker("dispute", reason="Because")
        model.is_over, model.price = True, min(cents // 2, model.price)
        self.staff.act(
            "/admin/payments/payment/", "split", model.hire.row, price=euros(model.price)
        )
        return True

    def deadline(self, model, cents):
        past = timezone.now() - timedelta(seconds=1)
        waiting = Payment.objects.filter(reference=model.reference, pay_by__isnull=False)
        waiting.update(pay_by=past, check_at=past)
        is_short = self.at_stripe(model, "charge") - self.at_stripe(model, "refund") < model.price
        self.site.work(webhooks=False)
        if is_short and not model.has_started:
            model.is_over, model.price = True, 0
        assert (
            ok(model.hire.client.get(model.hire.path))["status"] == "CANCELLED"
        ) == model.is_over
        return model.is_over

    def at_stripe(self, model, kind):
        books = self.site.books
        if kind != "refund":
            return sum(each["amount"] for each in books.all(kind, transfer_group=model.reference))
        charges = books.all("charge", transfer_group=model.reference)
        return sum(each["amount_refunded"] for each in charges)

    @invariant()
    def nobody_is_paid_before_the_end_or_too_much(self):
        for model in self.models:
            most = model.price - model.price // 10 + model.tips if model.is_over else 0
            assert self.at_stripe(model, "transfer") <= most

    def teardown(self):
        """At each hire's end, what was paid equals what was refunded, paid out and kept."""
        for model in self.models:
            if not model.is_over:
                self.leave(model, 0)
        Payment.objects.filter(check_at__isnull=False).update(check_at=timezone.now())
        self.site.work(webhooks=False)
        for model in self.models:
            paid, refunded, sent = (
                self.at_stripe(model, k) for k in ("charge", "refund", "transfer")
            )
            kept = model.price // 10
            assert (paid, paid - refunded) == (refunded + sent + kept, model.price + model.tips)
            row = model.hire.row
            balances = (row.paid, row.refunded, row.paid_out, row.commission)
            assert [each * 100 for each in balances] == [paid, refunded, sent, kept]
        assert self.site.incidents() == self.site.differences() == []


@pytest.mark.slow
def test_whatever_happens_every_cent_is_accounted_for(site):
    CardMarket.site = site
    options = settings(max_examples=4, stateful_step_count=45, phases=[Phase.generate])
    run_state_machine_as_test(CardMarket, settings=options)
    assert set(+CardMarket.taken) == set(MOVES)
