"""Serializer fields that take only their own JSON type, and the validation of a request."""

import math
import re
from datetime import datetime
from typing import Any

from django.core.validators import RegexValidator
from django.utils.functional import lazy
from django_stubs_ext import StrOrPromise
from rest_framework import serializers
from rest_framework.request import Request

from aroundu.core import money
from aroundu.core.api.json import body_of
from aroundu.core.languages import t_lazy
from aroundu.core.text import or_blank

MAX_ID = 2**63 - 1


def validated(
    serializer: type[serializers.Serializer], request: Request, *, partial: bool = False
) -> dict[str, Any]:
    """The request's body, validated, under the serializer's `source` names."""
    bound = serializer(data=body_of(request), partial=partial)
    bound.is_valid(raise_exception=True)
    return bound.validated_data


def parameters(serializer: type[serializers.Serializer], request: Request) -> dict[str, Any]:
    """The same for its query string."""
    bound = serializer(data=request.query_params)
    bound.is_valid(raise_exception=True)
    return bound.validated_data


def matching(pattern: str | re.Pattern[str], refusal: StrOrPromise) -> RegexValidator:
    """Django fills a validator's message in with `%`, which a translation may hold."""
    return RegexValidator(pattern, lazy(lambda: refusal.replace("%", "%%"), str)())


class Text(serializers.CharField):
    def run_validation(self, data: Any = serializers.empty) -> Any:
        is_trimmed = self.trim_whitespace and isinstance(data, str)
        return super().run_validation(or_blank(data) if is_trimmed else data)

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if isinstance(data, bool) or not math.isfinite(number := super().to_internal_value(data)):
            self.fail("invalid")
        return number


class Latitude(Number):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=-90, max_value=90, **kwargs)


class Longitude(Number):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=-180, max_value=180, **kwargs)


class Id(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(min_value=1, max_value=MAX_ID, **kwargs)


class QueryTimestamp(serializers.DateTimeField):
    """In an address, where the plus of an offset that was not escaped arrives as a space."""

    def to_internal_value(self, value: Any) -> datetime:
        return super().to_internal_value(re.sub(r"(?<=:\d\d)(\.\d+)? (?=\d\d)", r"\1+", value))


class BoundedList(serializers.ListField):
    """Counts its items first. ListField would validate them all, which can take seconds."""

    max_length: int

    def to_internal_value(self, data: Any) -> list[Any]:
        if isinstance(data, list) and len(data) > self.max_length:
            self.fail("max_length", max_length=self.max_length)
        return super().to_internal_value(data)


class Whole(serializers.Serializer):
    """A nested object that a PATCH replaces as a whole, so its required fields stay required."""

    def run_validation(self, data: Any = serializers.empty) -> Any:
        if not (self.root.partial and isinstance(data, dict)):
            return super().run_validation(data)
        return type(self)().run_validation(data)


def amount_field(places: int, **kwargs: Any) -> serializers.DecimalField:
    return serializers.DecimalField(money.WHOLE_DIGITS + places, places, **kwargs)


class MoneySerializer(Whole):
    amount = amount_field(
        money.MOST_PLACES, help_text="Above zero. Two decimals, or more if the currency has them."
    )
    currency = Text(
        validators=[matching(r"^[A-Za-z]{3}$", t_lazy("Use a three-letter code, such as EUR."))]
    )

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        places = money.places(str(data.get("currency")) if isinstance(data, dict) else "")
        self.fields["amount"] = amount_field(places, min_value=money.smallest(places))
        price = super().to_internal_value(data)
        return price | {"amount": money.as_shown(**price)}

    def validate_currency(self, code: str) -> str:
        return code.upper()
