"""Where each charge's money belongs, and the next call that takes it there. It stores nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from jobs.payments import amounts
from jobs.payments.models import Call, CallKind, Entry, Payment

ZERO = Decimal(0)


@dataclass
class Share:
    """One charge: its balances in the ledger, and then what each side should have of it."""

    charge_id: str
    is_tip: bool
    paid: Decimal = ZERO
    refunded: Decimal = ZERO
    charged_back: Decimal = ZERO
    paid_out: Decimal = ZERO
    commission: Decimal = ZERO

    for_client: Decimal = ZERO  # Besides what they have had back.
    for_worker: Decimal = ZERO
    for_site: Decimal = ZERO

    @property
    def net(self) -> Decimal:
        return max(self.paid - self.refunded - self.charged_back, ZERO)

    @property
    def commission_earned(self) -> Decimal:
        """The site takes its part last, from what is left."""
        is_workers_turn = self.paid_out < self.for_worker
        return ZERO if is_workers_turn else max(min(self.for_site, self.net - self.paid_out), ZERO)


class Move(NamedTuple):
    kind: CallKind
    charge_id: str
    amount: Decimal


def shares(payment: Payment, entries: Iterable[Entry]) -> list[Share]:
    """The oldest charges pay the price, and what is left over goes back."""
    found: dict[str, Share] = {}
    for entry in entries:
        share = found.setdefault(entry.charge_id, Share(entry.charge_id, entry.is_tip))
        setattr(share, entry.kind, getattr(share, entry.kind) + entry.amount)

    covered = commission = ZERO
    # Less than the charges have left over, if a chargeback took what had been refunded already.
    surplus = max(payment.covered - payment.price, ZERO)
    for share in found.values():
        if share.is_tip:
            share.for_worker = share.net
            continue
        used = min(share.net, payment.price - covered)
        share.for_client = min(share.net - used, surplus)
        surplus -= share.for_client
        covered += used
        if payment.is_final:
            # On the running total, so that several charges round as one would.
            total = amounts.commission(covered, payment.commission_percent, payment.currency)
            share.for_site, commission = total - commission, total
            share.for_worker = used - share.for_site
    return list(found.values())


def owed_to_worker(shares: Iterable[Share]) -> Decimal:
    """Below zero if they have had too much."""
    return sum((share.for_worker - share.paid_out for share in shares), ZERO)


def next_move(shares: list[Share], *, can_transfer: bool) -> Move | None:
    return next(_moves(shares, can_transfer=can_transfer), None)


def is_needed(call: Call, shares: list[Share]) -> bool:
    return any(
        (move.kind, move.charge_id) == (call.kind, call.charge_id) and move.amount >= call.amount
        for move in _moves(shares, can_transfer=True)
    )


def _moves(shares: list[Share], *, can_transfer: bool) -> Iterator[Move]:
    """None takes more from a charge than is left of it, and no tip makes up for an overpayment."""
    for share in shares:
        if (amount := min(share.for_client, share.net - share.paid_out)) > 0:
            yield Move(CallKind.REFUND, share.charge_id, amount)
    for share in shares if can_transfer else ():
        owed = owed_to_worker(each for each in shares if each.is_tip == share.is_tip)
        if (amount := min(share.for_worker - share.paid_out, owed)) > 0:
            yield Move(CallKind.TRANSFER, share.charge_id, amount)
