"""The only waiting for Stripe that a request does: for the address of a hosted page."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import structlog

from aroundu.core.errors import Invalid, Unavailable
from aroundu.core.languages import t
from jobs.payments import sdk

log = structlog.get_logger(__name__)

# A POST to one of these takes a slot of its own kind, so that it holds up no other request.
PATHS = re.compile(r"/api/v1/(jobs/\d+/(pay|tip)|me/payouts)")


def try_again() -> Unavailable:
    return Unavailable(
        "stripe_unavailable", t("Stripe did not answer. Nothing was charged; retry.")
    )


@contextmanager
def fetching() -> Iterator[None]:
    try:
        yield
    except sdk.Refused as refusal:
        log.warning("stripe_refused", code=refusal.code, error=str(refusal))
        raise Invalid("stripe_refused", t("Stripe refused: {cause}", cause=refusal)) from None
    except sdk.Failure as failure:
        log.warning("stripe_unavailable", status=failure.status, code=failure.code)
        raise try_again() from None
