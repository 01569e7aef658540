"""What the job and bid routes take. `jobs.reading` builds what they give."""

from datetime import UTC, datetime
from typing import Any

from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request

from aroundu.accounts.api.serializers import LocationSerializer, SkillName
from aroundu.core.api.fields import BoundedList, MoneySerializer, Text
from aroundu.core.api.pagination import PageParameters
from aroundu.core.errors import Invalid
from aroundu.core.languages import t
from aroundu.photos.api import PhotoIds
from enrichment.api.serializers import PlaceSerializer
from jobs import limits
from jobs.api import hiding
from jobs.api.term_fields import Hours, JobPriceSerializer, UnnamedPrice, is_open_to_offers
from jobs.models import PaymentMethod, Urgency, Visibility

SAMPLE_TERMS = {
    "title": "Fix a tap",
    "description": "The kitchen tap drips.",
    "price": {"amount": "120.00", "currency": "ILS"},
    "skills": ["plumbing"],
    "location": {
        "latitude": 32.08,
        "longitude": 34.78,
        "address": "1 Sample Street",
        "city": "Tel Aviv",
    },
}
SAMPLE_PRICE = {"amount": "110.00", "currency": "ILS"}
SAMPLE_OFFER = {"price": SAMPLE_PRICE, "message": "I can come this afternoon."}


class StartTime(serializers.DateTimeField):
    def to_internal_value(self, value: Any) -> datetime:
        moment = super().to_internal_value(value).astimezone(UTC)
        # As it will be shown, so that sending back what was read is no change.
        return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


class JobTermsSerializer(serializers.Serializer):
    title = Text(max_length=limits.TITLE_LENGTH)
    description = Text(max_length=limits.DESCRIPTION_LENGTH, allow_blank=True, required=False)
    price = JobPriceSerializer()
    openToOffers = serializers.BooleanField(
        source="open_to_offers", required=False, help_text="Then `price` has only its `currency`."
    )
    hours = Hours(
        allow_null=True,
        required=False,
        help_text="The estimate, if it is paid by the hour. `price` and bids are for this many.",
    )
    skills = BoundedList(child=SkillName(), min_length=1, max_length=limits.SKILLS_PER_JOB)
    location = LocationSerializer()
    destination = LocationSerializer(
        allow_null=True, required=False, help_text="For a move or a delivery."
    )
    urgency = serializers.ChoiceField(Urgency.choices, required=False)
    paymentMethod = serializers.ChoiceField(
        PaymentMethod.choices,
        source="payment_method",
        required=False,
        help_text="With DIRECT, the default, the parties settle it themselves.",
    )
    startsAt = StartTime(
        source="starts_at",
        allow_null=True,
        required=False,
        help_text="In the future. UTC unless it has an offset. An open job expires then.",
    )
    visibility = serializers.ChoiceField(
        Visibility.choices,
        required=False,
        help_text="A private job is only for the workers whom you invite. `PUBLIC` for a new job.",
    )
    hideExactLocation = serializers.BooleanField(
        source="hide_exact_location",
        required=False,
        help_text="Until confirmed, workers see a point 100 to 400 m away.",
    )
    place = PlaceSerializer(allow_null=True, required=False)
    photoIds = PhotoIds()

    def run_validation(self, data: Any = serializers.empty) -> Any:
        hiding.refuse_lookalikes(data, known=self.fields)
        if is_open_to_offers(data):
            self.fields["price"] = UnnamedPrice()
        terms = super().run_validation(data)
        if self.partial and not terms and "status" in data:
            detail = t(
                "A job's status changes through its actions, such as POST /jobs/{id}/cancel."
            )
            raise Invalid("read_only", detail, "status")
        return terms


class OfferSerializer(serializers.Serializer):
    price = MoneySerializer(help_text="In the job's currency.")
    message = Text(max_length=limits.BID_MESSAGE_LENGTH, allow_blank=True, required=False)


class RejectionSerializer(serializers.Serializer):
    price = MoneySerializer(required=False, help_text="If the bid now differs, the answer is 409.")


class AcceptanceSerializer(RejectionSerializer):
    confirmWithinMinutes = serializers.IntegerField(
        source="confirm_within_minutes",
        min_value=1,
        max_value=limits.MOST_CONFIRM_MINUTES,
        required=False,
        allow_null=True,
        help_text="The worker gets at most half of the time to `startsAt`, and at least 5 minutes.",
    )


class BidListParameters(serializers.Serializer):
    unread = serializers.BooleanField(
        default=False, help_text="Only bids with messages that you have not read."
    )
    withJob = serializers.BooleanField(
        source="with_job", default=False, help_text="Gives each bid its `job`."
    )


class ConfirmationSerializer(serializers.Serializer):
    acceptedPrice = MoneySerializer(
        required=False, allow_null=True, help_text="If the job's now differs, the answer is 409."
    )


class CancellationSerializer(serializers.Serializer):
    reason = Text(
        max_length=limits.REASON_LENGTH,
        allow_blank=True,
        allow_null=True,
        required=False,
        help_text="The other party sees it.",
    )


class FinishSerializer(serializers.Serializer):
    hours = Hours(
        required=False,
        allow_null=True,
        help_text="On a job paid by the hour. It proposes the price for this many.",
    )


class HireId(serializers.IntegerField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(source="hire_id", min_value=1, required=False, allow_null=True, **kwargs)


class DisputeSerializer(serializers.Serializer):
    hireId = HireId(help_text="One of the job's `hires`, to contest its no-show.")
    reason = Text(
        max_length=limits.REASON_LENGTH, help_text="Staff see it, but not the other party."
    )


def list_parameters(statuses: list[str]) -> list[Any]:
    return [PageParameters, OpenApiParameter("status", str, many=True, enum=statuses)]


def status_filter(request: Request, choices: list[str]) -> list[str]:
    """Comma-separated or repeated, in any letter case."""
    given = ",".join(request.query_params.getlist("status")).upper()
    statuses = [status for part in given.split(",") if (status := part.strip())]
    if not set(statuses) <= set(choices):
        raise Invalid(
            "invalid_choice", t("Choose from {choices}.", choices=", ".join(choices)), "status"
        )
    return statuses
