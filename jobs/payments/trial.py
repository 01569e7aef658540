"""The main scenarios, through the code that real hires use, with a person on the hosted pages.

It touches no table, and its transfer group is one that no site takes for its own.
"""

import time
from collections.abc import Callable
from decimal import Decimal
from uuid import UUID, uuid4

from django.conf import settings

from aroundu.core import brand, mail
from aroundu.core.errors import Conflict, Invalid
from jobs.payments import amounts, gateway
from jobs.payments.models import EntryKind, IncidentKind
from jobs.payments.movements import Movement, movements_in

POLL_SECONDS = 2.0
PATIENCE_SECONDS = 1200
GOOD_CARD, DISPUTED_CARD = "4242 4242 4242 4242", "4000 0000 0000 0259"


class Trial:
    def __init__(self, currency: str, say: Callable[[str], None]) -> None:
        if not settings.STRIPE_SECRET_KEY.startswith(("sk_test_", "rk_test_")):
            detail = "STRIPE_SECRET_KEY must be a test key, like sk_test_…. Nothing was sent."
            raise Invalid("live_key", detail)
        self.currency, self.say = currency, say
        self.reference = f"trial_{uuid4().hex}"
        self.unit = amounts.step(currency) * 2000

    def run(self, account_id: str = "") -> None:
        """Raises at the first thing that is not as the site expects."""
        account_id = account_id or self._onboard()
        self._await(lambda: gateway.account_status(account_id) == "active")
        self.say(f"ok: {account_id} can be paid")

        key = uuid4()
        first, again = (self._checkout(key, self.unit)[0] for _ in range(2))
        self._expect(first == again, "a checkout that is asked for twice is made once")
        self._expect(gateway.close_checkout(first).status == "expired", "it can be closed")

        self._pay(self.unit * 5, GOOD_CARD)
        self._expect(self._sum(EntryKind.PAID) == self.unit * 5, "the charge is in its group")
        [charge] = gateway.charges_of(self.reference)
        key = uuid4()
        for _ in range(2):
            gateway.refund(key=key, charge=charge, amount=self.unit)
        self._expect_one(EntryKind.REFUNDED, key, self.unit, "a refund")

        price = self.unit * 4
        share = price - amounts.commission(price, settings.COMMISSION_PERCENT, self.currency)
        key = uuid4()
        for _ in range(2):
            gateway.transfer(key=key, charge=charge, amount=share, destination=account_id)
        self._expect_one(EntryKind.PAID_OUT, key, share, "a transfer")

        self._pay(self.unit, DISPUTED_CARD, is_tip=True)
        self._expect(any(each.is_tip for each in self._movements()), "a tip is told from a price")
        self._await(lambda: any(m.trouble == IncidentKind.CHARGEBACK for m in self._movements()))
        self._expect(self._sum(EntryKind.CHARGED_BACK) == self.unit, "a chargeback is seen")

    def _onboard(self) -> str:
        account_id = gateway.create_account(key=uuid4(), email="worker@example.com", country="")
        url = gateway.onboarding_url(account_id, back_to=mail.page_link(""))
        self.say(f"Set up a sample worker, with Stripe's test data: {url}")
        return account_id

    def _checkout(self, key: UUID, amount: Decimal, is_tip: bool = False) -> tuple[str, str | None]:
        session = gateway.create_checkout(
            key=key,
            reference=self.reference,
            name=f"{brand.current().name} trial",
            amount=amount,
            currency=self.currency,
            is_tip=is_tip,
            back_to=mail.page_link(""),
        )
        return session.id, session.url

    def _pay(self, amount: Decimal, card: str, *, is_tip: bool = False) -> None:
        session_id, url = self._checkout(uuid4(), amount, is_tip)
        self.say(f"Pay with the test card {card}: {url}")
        self._await(lambda: gateway.checkout(session_id).status == "complete")

    def _movements(self) -> list[Movement]:
        return list(movements_in(gateway.objects_of(self.reference)))

    def _sum(self, kind: EntryKind) -> Decimal:
        return sum((each.amount for each in self._movements() if each.kind == kind), Decimal(0))

    def _expect_one(self, kind: EntryKind, key: UUID, amount: Decimal, what: str) -> None:
        found = [(each.call_key, each.amount) for each in self._movements() if each.kind == kind]
        self._expect(found == [(str(key), amount)], f"{what} that is sent twice is made once")

    def _expect(self, is_so: bool, claim: str) -> None:
        if not is_so:
            raise Conflict("trial_failed", f"Not so: {claim}. See the group {self.reference}.")
        self.say(f"ok: {claim}")

    def _await(self, has_happened: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not has_happened():
            if time.monotonic() > deadline:
                raise Conflict("trial_failed", f"Nothing came of it in {PATIENCE_SECONDS} s.")
            time.sleep(POLL_SECONDS)
