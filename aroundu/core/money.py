"""How many decimals a sum of money may have, and how it is stored and written."""

from decimal import Decimal
from typing import Any

from babel.numbers import get_currency_precision
from django.db import models

WHOLE_DIGITS = 10
MOST_PLACES = 4


def places(currency: str) -> int:
    """Every currency takes two, even one that has no coins or that nobody knows."""
    return max(2, get_currency_precision(currency.strip().upper()))


def smallest(decimal_places: int) -> Decimal:
    return Decimal(10) ** -decimal_places


def text(amount: Decimal, currency: str) -> str:
    """With two decimals, and the currency's further ones unless they are zero."""
    written = str(amount)
    if written[-3:-2] == ".":
        return written
    whole, _, fraction = f"{amount:.{places(currency)}f}".partition(".")
    return f"{whole}.{fraction.rstrip('0'):0<2}"


def as_shown(amount: Decimal, currency: str) -> Decimal:
    return Decimal(text(amount, currency))


def label(amount: Decimal, currency: str) -> str:
    return f"{as_shown(amount, currency):,}\N{NO-BREAK SPACE}{currency}"


class AmountField(models.DecimalField):
    """A column with no fixed scale, which PostgreSQL can change to without rewriting a table."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        kwargs |= {"max_digits": WHOLE_DIGITS + MOST_PLACES, "decimal_places": MOST_PLACES}
        super().__init__(*args, **kwargs)

    def db_type(self, connection: Any) -> str:
        return "numeric"
