from typing import Any

from rest_framework import serializers

from aroundu.core.api.fields import Latitude, Longitude, Number, Text, Whole, matching
from aroundu.core.languages import t, tn
from enrichment.models.lookup import validate_place_id
from enrichment.places import Described

MAX_PLACES = 100
MAX_RADIUS_KM = 500


def _optional_text(max_length: int, help_text: str | None = None) -> Text:
    return Text(
        max_length=max_length,
        required=False,
        allow_blank=True,
        allow_null=True,
        help_text=help_text,
    )


def _has_position(attrs: dict[str, Any]) -> bool:
    if (attrs.get("latitude") is None) != (attrs.get("longitude") is None):
        raise serializers.ValidationError(t("Give both latitude and longitude, or neither."))
    return attrs.get("latitude") is not None


class PlaceSerializer(Whole):
    placeId = Text(
        validators=[matching(validate_place_id.regex, validate_place_id.message)],
        trim_whitespace=False,
        help_text="Your own id for the place, such as a Google place id.",
    )
    name = Text(max_length=200)
    city = _optional_text(100)
    country = _optional_text(100, "An ISO code or an English name.")
    address = _optional_text(300, "Tells a chain's branches apart.")
    latitude = Latitude(required=False, allow_null=True)
    longitude = Longitude(required=False, allow_null=True)

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        _has_position(attrs)
        return attrs


class PlaceLookupSerializer(serializers.Serializer):
    places = serializers.ListField(child=PlaceSerializer(), min_length=1, max_length=MAX_PLACES)

    def to_internal_value(self, data: Any) -> Any:
        # ListField would validate every item before it counted them.
        places = data.get("places")
        if isinstance(places, list) and len(places) > MAX_PLACES:
            message = tn(
                "Send at most {count} place at a time, not {sent}.",
                "Send at most {count} places at a time, not {sent}.",
                MAX_PLACES,
                sent=len(places),
            )
            raise serializers.ValidationError({"places": [message]}, code="max_length")
        return super().to_internal_value(data)

    def validate_places(self, places: list[dict[str, Any]]) -> list[Described]:
        described = [Described.from_json(place) for place in places]
        first: dict[str, Described] = {}
        for place in described:
            if first.setdefault(place.place_id, place) != place:
                raise serializers.ValidationError(
                    t(
                        "The placeId {id} is given twice, with different details.",
                        id=place.place_id,
                    ),
                    code="conflicting_places",
                )
        return described


class PlaceSearchSerializer(serializers.Serializer):
    query = Text(
        max_length=200,
        required=False,
        help_text="Words of an imported place's name and city. Required without a position.",
    )
    latitude = Latitude(required=False, allow_null=True)
    longitude = Longitude(required=False, allow_null=True)
    radius = Number(
        min_value=0,
        max_value=MAX_RADIUS_KM,
        required=False,
        allow_null=True,
        help_text="Kilometres from the position, edge included. By default there is no limit.",
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if _has_position(attrs):
            return attrs
        if "query" not in attrs:
            raise serializers.ValidationError(
                {"query": self.error_messages["required"]}, "required"
            )
        if attrs.get("radius") is not None:
            raise serializers.ValidationError({"radius": t("Give latitude and longitude with it.")})
        return attrs
