"""Every request to Stripe."""

from __future__ import annotations

from datetime import datetime
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple
from uuid import UUID

from jobs.payments import amounts, sdk

if TYPE_CHECKING:
    import stripe

PAGE = 100


class Objects(NamedTuple):
    """What has moved money."""

    charges: list[stripe.Charge]
    refunds: list[stripe.Refund]
    transfers: list[stripe.Transfer]
    disputes: list[stripe.Dispute]


def create_checkout(
    *,
    key: UUID,
    reference: str,
    name: str,
    amount: Decimal,
    currency: str,
    is_tip: bool,
    back_to: str,
) -> stripe.checkout.Session:
    with sdk.calling() as client:
        return client.v1.checkout.sessions.create(
            {
                "mode": "payment",
                "allowed_payment_method_types": ["card"],
                "adaptive_pricing": {"enabled": False},
                "client_reference_id": reference,
                "line_items": [
                    {
                        "quantity": 1,
                        "price_data": {
                            "currency": currency.lower(),
                            "unit_amount": amounts.to_stripe(amount, currency),
                            "product_data": {"name": name},
                        },
                    }
                ],
                "payment_intent_data": {
                    # The default gives the charge its balance transaction only later.
                    "capture_method": "automatic",
                    "description": name,
                    "transfer_group": reference,
                    "metadata": {"purpose": "tip" if is_tip else "price"},
                },
                "success_url": back_to,
                "cancel_url": back_to,
            },
            {"idempotency_key": str(key)},
        )


def checkout(session_id: str) -> stripe.checkout.Session:
    with sdk.calling() as client:
        return client.v1.checkout.sessions.retrieve(session_id)


def close_checkout(session_id: str) -> stripe.checkout.Session:
    """Gives it as expired, or as complete if it was paid first."""
    try:
        with sdk.calling() as client:
            return client.v1.checkout.sessions.expire(session_id)
    except sdk.Refused:
        return checkout(session_id)


def refund(*, key: UUID, charge: stripe.Charge, amount: Decimal) -> stripe.Refund:
    with sdk.calling() as client:
        return client.v1.refunds.create(
            {
                "charge": charge.id,
                "amount": amounts.to_stripe(amount, charge.currency),
                "metadata": {"call": str(key)},
            },
            {"idempotency_key": str(key)},
        )


def transfer(
    *, key: UUID, charge: stripe.Charge, amount: Decimal, destination: str
) -> stripe.Transfer:
    """`amount` is in the charge's currency. It is sent as that share of what the charge brought."""
    settled = settlement(charge)
    share = amounts.from_stripe(settled.amount, settled.currency) * amount
    share /= amounts.from_stripe(charge.amount, charge.currency)
    sent = max(amounts.chargeable(share, settled.currency), amounts.step(settled.currency))
    with sdk.calling() as client:
        return client.v1.transfers.create(
            {
                "amount": amounts.to_stripe(sent, settled.currency),
                "currency": settled.currency,
                "destination": destination,
                # It gets its transfer group from the charge.
                "source_transaction": charge.id,
                "metadata": {"call": str(key), "amount": f"{amount:.2f}"},
            },
            {"idempotency_key": str(key)},
        )


def settlement(charge: stripe.Charge) -> stripe.BalanceTransaction:
    """What the charge added to the site's balance, in the currency of that."""
    settled = charge.balance_transaction
    if settled is None or isinstance(settled, str):
        raise sdk.Failure(f"{charge.id} has no balance transaction yet.")
    return settled


def charges_of(reference: str) -> list[stripe.Charge]:
    with sdk.calling() as client:
        found = client.v1.charges.list(
            {"transfer_group": reference, "limit": PAGE, "expand": ["data.balance_transaction"]}
        )
        return [charge for charge in found.auto_paging_iter() if charge.status == "succeeded"]


def objects_of(reference: str) -> Objects:
    found = Objects(charges_of(reference), [], [], [])
    with sdk.calling() as client:
        for charge in found.charges:
            refunds = client.v1.refunds.list({"charge": charge.id, "limit": PAGE})
            found.refunds.extend(refunds.auto_paging_iter())
            if charge.disputed:
                disputes = client.v1.disputes.list({"charge": charge.id, "limit": PAGE})
                found.disputes.extend(disputes.auto_paging_iter())
        if found.charges:
            transfers = client.v1.transfers.list({"transfer_group": reference, "limit": PAGE})
            found.transfers.extend(transfers.auto_paging_iter())
    return found


def objects_since(moment: datetime) -> Objects:
    """Of the whole Stripe account."""
    since = int(moment.timestamp())
    with sdk.calling() as client:
        charges = client.v1.charges.list(
            {"created": {"gte": since}, "limit": PAGE, "expand": ["data.balance_transaction"]}
        )
        refunds = client.v1.refunds.list({"created": {"gte": since}, "limit": PAGE})
        transfers = client.v1.transfers.list({"created": {"gte": since}, "limit": PAGE})
        disputes = client.v1.disputes.list({"created": {"gte": since}, "limit": PAGE})
        return Objects(
            [charge for charge in charges.auto_paging_iter() if charge.status == "succeeded"],
            list(refunds.auto_paging_iter()),
            list(transfers.auto_paging_iter()),
            list(disputes.auto_paging_iter()),
        )


def create_account(*, key: UUID, email: str, country: str) -> str:
    """With no `country`, it is in that of the site's own account."""
    with sdk.calling() as client:
        country = country or client.v1.accounts.retrieve_current().country or ""
        return client.v2.core.accounts.create(
            {
                "contact_email": email,
                "dashboard": "express",
                "identity": {"country": country.lower()},
                "defaults": {
                    "responsibilities": {
                        "fees_collector": "application",
                        "losses_collector": "application",
                    }
                },
                "configuration": {
                    "recipient": {
                        "capabilities": {
                            "stripe_balance": {"stripe_transfers": {"requested": True}}
                        }
                    }
                },
            },
            {"idempotency_key": str(key)},
        ).id


def account_status(account_id: str) -> str:
    """`active` if it can be paid, `closed` if it never can again, or another of Stripe's words."""
    with sdk.calling() as client:
        account = client.v2.core.accounts.retrieve(
            account_id, {"include": ["configuration.recipient"]}
        )
    if account.closed:
        return "closed"
    recipient = account.configuration.recipient if account.configuration else None
    capabilities = recipient.capabilities if recipient else None
    balance = capabilities.stripe_balance if capabilities else None
    return balance.stripe_transfers.status if balance and balance.stripe_transfers else "pending"


def onboarding_url(account_id: str, *, back_to: str) -> str:
    with sdk.calling() as client:
        return client.v2.core.account_links.create(
            {
                "account": account_id,
                "use_case": {
                    "type": "account_onboarding",
                    "account_onboarding": {"refresh_url": back_to, "return_url": back_to},
                },
            }
        ).url


def payout(payout_id: str, *, account_id: str) -> stripe.Payout:
    with sdk.calling() as client:
        return client.v1.payouts.retrieve(payout_id, options={"stripe_account": account_id})
