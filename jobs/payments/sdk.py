"""Stripe's client, its errors and its signatures. The SDK is slow to import, so that waits."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING

from django.conf import settings

from aroundu.core import outbox

if TYPE_CHECKING:
    import stripe

TIMEOUT_SECONDS = 20
# Stripe gives this error no code.
KEY_REUSED = "key_reused"


class Failure(Exception):
    """The request may or may not have taken effect. `status` is None if no answer came."""

    def __init__(self, message: str, code: str = "", status: int | None = None) -> None:
        super().__init__(message)
        self.code, self.status = code, status


class Refused(Failure):
    """It did nothing, and would do nothing again."""


def is_configured() -> bool:
    return bool(settings.STRIPE_SECRET_KEY)


def is_signed(body: bytes, signature: str) -> bool:
    """By one of the secrets, in the last five minutes."""
    import stripe

    for secret in settings.STRIPE_WEBHOOK_SECRET:
        try:
            stripe.WebhookSignature.verify_header(
                body, signature, secret, stripe.Webhook.DEFAULT_TOLERANCE
            )
        except (stripe.SignatureVerificationError, UnicodeError, TypeError):
            continue
        return True
    return False


@contextmanager
def calling() -> Iterator[stripe.StripeClient]:
    import stripe

    try:
        with outbox.outside_call():
            yield _client(settings.STRIPE_SECRET_KEY, settings.STRIPE_API_URL)
    except stripe.StripeError as error:
        # A bad key, a rate limit or a clash with the same request may all pass.
        is_final = error.http_status in (400, 402, 404) and error.code != "rate_limit"
        message = " ".join((error.user_message or type(error).__name__).split())
        kind = Refused if is_final else Failure
        code = KEY_REUSED if is_final and isinstance(error, stripe.IdempotencyError) else error.code
        raise kind(message, code or "", error.http_status) from None


@cache
def _client(key: str, url: str) -> stripe.StripeClient:
    import stripe

    # Or it would keep an id in a file under the home folder.
    stripe.enable_telemetry = False
    return stripe.StripeClient(
        key,
        base_addresses={"api": url},
        http_client=stripe.RequestsClient(timeout=TIMEOUT_SECONDS),
        max_network_retries=0,
    )
