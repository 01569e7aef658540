"""When to ask Stripe without being told to, since any webhook may be missing."""

from datetime import datetime, timedelta

from jobs.payments import terms
from jobs.payments.models import Call, Payment

SOONEST = timedelta(seconds=20)
LATEST = timedelta(days=1)
WITHOUT_A_KEY = timedelta(minutes=10)


def again(since: datetime, now: datetime) -> datetime:
    """While someone is on a hosted page: soon at first, and then less and less often."""
    return now + min(max((now - since) / 2, SOONEST), LATEST)


def next_check(payment: Payment, unfinished: list[Call], now: datetime) -> datetime | None:
    """None once nothing more is expected."""
    moments = [again(call.created_at, now) for call in unfinished]
    if payment.held > 0 or not payment.is_final:
        moments.append(now + LATEST)
    deadlines = (terms.opens_at(payment, now), payment.pay_by)
    return min([*moments, *(each for each in deadlines if each and each > now)], default=None)
