"""Sums as Stripe counts them, and the commission."""

from decimal import Decimal

# Stripe's lists, which differ from ISO 4217's. Every other currency is counted in hundredths.
_IN_WHOLE_UNITS = {
    *("BIF", "CLP", "DJF", "GNF", "JPY", "KMF", "KRW", "MGA"),
    *("PYG", "RWF", "VND", "VUV", "XAF", "XOF", "XPF"),
}
_IN_THOUSANDTHS = {"BHD", "JOD", "KWD", "OMR", "TND"}
_WITHOUT_FRACTIONS = {*_IN_WHOLE_UNITS, "ISK", "UGX"}


def step(currency: str) -> Decimal:
    """A card can be charged only multiples of this."""
    return Decimal(1) if currency.upper() in _WITHOUT_FRACTIONS else Decimal("0.01")


def chargeable(amount: Decimal, currency: str) -> Decimal:
    return amount // step(currency) * step(currency)


def commission(price: Decimal, percent: Decimal, currency: str) -> Decimal:
    """Rounded down, so the odd cent is the worker's."""
    return chargeable(price * percent / 100, currency)


def to_stripe(amount: Decimal, currency: str) -> int:
    return int(amount.scaleb(_exponent(currency)))


def from_stripe(units: int, currency: str) -> Decimal:
    return Decimal(units).scaleb(-_exponent(currency))


def _exponent(currency: str) -> int:
    code = currency.upper()
    return 0 if code in _IN_WHOLE_UNITS else 3 if code in _IN_THOUSANDTHS else 2
