"""Card hires through the API, against the stand-in for Stripe."""

from contextlib import contextmanager
from decimal import Decimal

from django.test import Client, override_settings
from django.utils import timezone

from aroundu.core.models import OutboxItem
from jobs.payments import reconciling, settling, watching
from jobs.payments.models import Incident, Payment
from jobs.payments.models.incident import OPEN
from tests.support.api import Caller, job_body, ok
from tests.support.factories import ClientFactory, WorkerFactory
from tests.support.local_stripe import KEY, SECRETS, LocalStripe

KINDS = (watching.ACCOUNTS, watching.STRAYS, settling.PASSES, reconciling.DAILY)


@contextmanager
def card_site():
    with (
        LocalStripe() as stripe,
        override_settings(
            PAYMENTS="stripe",
            COMMISSION_PERCENT=Decimal(10),
            STRIPE_API_URL=stripe.url,
            STRIPE_SECRET_KEY=KEY,
            STRIPE_WEBHOOK_SECRET=list(SECRETS.values()),
        ),
    ):
        yield CardSite(stripe)


class CardSite:
    def __init__(self, stripe):
        self.stripe, self.books = stripe, stripe.books

    def post_webhook(self, body, headers):
        return Client().post("/stripe/webhook", body, "application/json", headers=headers)

    def work(self, *, webhooks=True, failures=False):
        """Do all that is due, as workers and beat would. Items that failed before go again."""
        waiting = OutboxItem.objects.filter(kind__in=[kind.name for kind in KINDS])
        waiting.update(due_at=timezone.now())
        watching.sweep(now=timezone.now())
        while True:
            for event in self.stripe.take_events():
                if webhooks:
                    ok(self.post_webhook(*self.stripe.signed(event)))
            if not (due := set(waiting.filter(due_at__lte=timezone.now()).values_list("kind"))):
                break
            for kind in KINDS:
                if (kind.name,) in due:
                    kind.deliver()
        assert failures or not waiting, [item.last_error for item in waiting]

    def onboard(self, worker):
        self.stripe.visit(ok(worker.post("/me/payouts"))["url"])
        self.work()
        return worker

    def awaiting(self, amount="120.00", currency="EUR", *, client=None, worker=None, **terms):
        client = client or Caller(ClientFactory())
        worker = worker or self.onboard(Caller(WorkerFactory()))
        price = {"amount": amount, "currency": currency}
        body = job_body(price=price, paymentMethod="CARD", **terms)
        job = ok(client.post("/jobs", body), 201)["id"]
        bid = ok(worker.post(f"/jobs/{job}/bids", {"price": price}), 201)["id"]
        ok(client.post(f"/bids/{bid}/accept"))
        return CardHire(self, job, client, worker)

    def confirmed(self, *price, **terms):
        hire = self.awaiting(*price, **terms)
        hire.by_worker("confirm")
        return hire

    def paid(self, *price, **terms):
        hire = self.confirmed(*price, **terms)
        hire.pay()
        return hire

    def moved(self, kind):
        """The amounts of Stripe's charges, refunds or transfers."""
        return [each["amount"] for each in self.books.all(kind)]

    def last(self, kind):
        return self.books.all(kind)[-1]["id"]

    def incidents(self):
        return sorted(Incident.objects.filter(OPEN).values_list("kind", flat=True))

    def differences(self):
        return reconciling.compare(days=None, now=timezone.now()).differences


class CardHire:
    def __init__(self, site, job, client, worker):
        self.site, self.id, self.client, self.worker = site, job, client, worker
        self.path = f"/jobs/{job}"

    def by_client(self, action, **body):
        return ok(self.client.post(f"{self.path}/{action}", body))

    def by_worker(self, action, **body):
        return ok(self.worker.post(f"{self.path}/{action}", body))

    def pay(self):
        self.site.stripe.visit(self.by_client("pay")["url"])
        self.site.work()

    def complete(self):
        self.by_worker("start")
        self.by_client("complete")

    @property
    def job(self):
        return ok(self.client.get(self.path))

    @property
    def row(self):
        return Payment.objects.filter(job=self.id).latest("pk")

    @property
    def money(self):
        """The status, and the sums that are not zero."""
        payment = self.job["payment"]
        sums = {name: each["amount"] for name, each in payment.items() if isinstance(each, dict)}
        return payment["status"], {name: text for name, text in sums.items() if Decimal(text)}
