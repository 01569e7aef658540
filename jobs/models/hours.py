"""Jobs that are paid by the hour. Every price on one is for all of its hours."""

from decimal import ROUND_HALF_UP, Decimal

from babel.numbers import get_currency_precision

from aroundu.core import money

LEAST = Decimal("0.25")
MOST = Decimal(1000)
PLACES = 2
DIGITS = 6


def rate(amount: Decimal, currency: str, hours: Decimal | None) -> Decimal | None:
    """What `amount` comes to for one hour, rounded for showing. An unnamed price has none."""
    if not (hours and amount):
        return None
    return (amount / hours).quantize(money.smallest(money.places(currency)), ROUND_HALF_UP)


def price(amount: Decimal, currency: str, hours: Decimal, worked: Decimal) -> Decimal:
    """What `worked` hours come to, if `amount` is for `hours`. It is rounded to a real coin."""
    if worked == hours:
        return amount
    coin = money.smallest(get_currency_precision(currency))
    return max(coin, (amount * worked / hours).quantize(coin, ROUND_HALF_UP))
