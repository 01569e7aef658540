"""A stateful stand-in for Stripe on loopback, written from its docs. It has never met Stripe.

`python -m tests.support.local_stripe` starts one by hand.
"""

from tests.support.local_stripe.server import KEY, SECRETS, LocalStripe

__all__ = ["KEY", "SECRETS", "LocalStripe"]
