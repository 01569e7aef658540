"""Stripe's objects, read as sums in the ledger's terms."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from jobs.payments import amounts, gateway
from jobs.payments.models import EntryKind, IncidentKind

if TYPE_CHECKING:
    import stripe

_OVER_AND_NOT_LOST = ("won", "warning_closed", "prevented")


class Movement(NamedTuple):
    reference: str
    charge_id: str
    is_tip: bool
    kind: EntryKind
    stripe_id: str
    amount: Decimal  # As it now stands: zero for a refund that has failed.
    call_key: str = ""  # Empty if it was not made by a call of ours.
    trouble: IncidentKind | None = None
    detail: str = ""


def movements_in(objects: gateway.Objects) -> Iterator[Movement]:
    """Charges come first, and the oldest of them first."""
    charges = {each.id: each for each in reversed(objects.charges) if each.transfer_group}
    for each in charges.values():
        yield _of(each, EntryKind.PAID, each.id, amounts.from_stripe(each.amount, each.currency))
    for refund in objects.refunds:
        if charge := charges.get(str(refund.charge)):
            yield _refund(charge, refund)
    for dispute in objects.disputes:
        if charge := charges.get(str(dispute.charge)):
            yield _dispute(charge, dispute)
    firsts = {each.transfer_group: each for each in reversed(charges.values())}
    for transfer in objects.transfers:
        # One that was made by hand may name only the group.
        source = charges.get(str(transfer.source_transaction))
        if charge := source or firsts.get(transfer.transfer_group):
            yield _transfer(charge, transfer)


def _refund(charge: stripe.Charge, refund: stripe.Refund) -> Movement:
    amount = amounts.from_stripe(refund.amount, refund.currency)
    made = _of(charge, EntryKind.REFUNDED, refund.id, amount)._replace(
        call_key=_noted(refund, "call")
    )
    if refund.status == "pending" and getattr(refund, "pending_reason", "") == "insufficient_funds":
        return made._replace(trouble=IncidentKind.REFUND_WAITING)
    if refund.status not in ("failed", "canceled"):
        return made
    reason = getattr(refund, "failure_reason", None) or refund.status
    return made._replace(amount=Decimal(0), trouble=IncidentKind.REFUND_FAILED, detail=reason)


def _dispute(charge: stripe.Charge, dispute: stripe.Dispute) -> Movement:
    # An inquiry takes no money, and a dispute that is won gives it back.
    is_taken = sum(each.amount for each in dispute.balance_transactions) < 0
    amount = amounts.from_stripe(dispute.amount if is_taken else 0, dispute.currency)
    return _of(charge, EntryKind.CHARGED_BACK, dispute.id, amount)._replace(
        trouble=None if dispute.status in _OVER_AND_NOT_LOST else IncidentKind.CHARGEBACK,
        detail=f"{dispute.reason}: {dispute.status}",
    )


def _transfer(charge: stripe.Charge, transfer: stripe.Transfer) -> Movement:
    """In the charge's currency, whichever it was sent in."""
    if noted := _noted(transfer, "amount"):
        whole = Decimal(noted)
    else:
        charged = amounts.from_stripe(charge.amount, charge.currency)
        whole = charged * transfer.amount / gateway.settlement(charge).amount
    left = whole * (transfer.amount - transfer.amount_reversed) / transfer.amount
    amount = amounts.chargeable(left, charge.currency)
    return _of(charge, EntryKind.PAID_OUT, transfer.id, amount)._replace(
        call_key=_noted(transfer, "call"),
        trouble=IncidentKind.TRANSFER_REVERSED if transfer.amount_reversed else None,
        detail=f"{amount:.2f} of {whole:.2f} is left" if transfer.amount_reversed else "",
    )


def _of(charge: stripe.Charge, kind: EntryKind, stripe_id: str, amount: Decimal) -> Movement:
    is_tip = _noted(charge, "purpose") == "tip"
    return Movement(charge.transfer_group or "", charge.id, is_tip, kind, stripe_id, amount)


def _noted(made: Any, name: str) -> str:
    return getattr(made.metadata, name, "")
