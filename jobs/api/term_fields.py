"""Input fields for what a job pays."""

from decimal import Decimal
from typing import Any

from rest_framework import serializers

from aroundu.core import money
from aroundu.core.api.fields import MoneySerializer, Whole, amount_field
from aroundu.core.languages import t
from jobs.models import hours


class Hours(serializers.DecimalField):
    def __init__(self, **kwargs: Any) -> None:
        bounds: dict[str, Any] = {"min_value": hours.LEAST, "max_value": hours.MOST}
        super().__init__(hours.DIGITS, hours.PLACES, coerce_to_string=False, **bounds, **kwargs)


class JobPriceSerializer(MoneySerializer):
    amount = amount_field(
        money.MOST_PLACES,
        required=False,
        help_text="Above zero, and required unless `openToOffers`. "
        "Two decimals, or more if the currency has them.",
    )


class UnnamedPrice(MoneySerializer):
    """Of a job that is open to offers. It takes zero, so a job can be sent back as it was read."""

    amount = amount_field(money.MOST_PLACES, required=False, allow_null=True)

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        price = Whole.to_internal_value(self, data)
        if price.get("amount"):
            detail = t("A job that is open to offers names no amount.")
            raise serializers.ValidationError({"amount": [detail]})
        return price | {"amount": Decimal(0)}


def is_open_to_offers(body: Any) -> bool:
    try:
        return serializers.BooleanField().to_internal_value(body["openToOffers"])
    except (KeyError, TypeError, serializers.ValidationError):
        return False
