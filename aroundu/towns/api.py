"""The routes that let a map find its way with no outside service."""

from typing import Any

from django.urls import path
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.core.api.boxes import parse_box
from aroundu.core.api.fields import Latitude, Longitude, Text
from aroundu.core.api.schema import example_response
from aroundu.core.geometry import Point
from aroundu.towns import finding

TAGS = ["Towns"]
_TOWN = {
    "name": "Haifa",
    "state": "",
    "country": "Israel",
    "countryCode": "IL",
    "latitude": 32.81303,
    "longitude": 34.99928,
    "population": 285316,
}


class TownSerializer(serializers.Serializer):
    name = serializers.CharField(source="town.name")
    state = serializers.CharField(allow_blank=True, help_text="In the United States only.")
    country = serializers.CharField(source="country.name")
    countryCode = serializers.CharField(source="country.code")
    latitude = serializers.FloatField(source="town.position.latitude")
    longitude = serializers.FloatField(source="town.position.longitude")
    population = serializers.IntegerField(source="town.population")


class TownsSerializer(serializers.Serializer):
    results = TownSerializer(many=True)


class NearestTownSerializer(TownSerializer):
    distanceKm = serializers.FloatField(read_only=True, help_text="To the town's centre.")


class TownQuerySerializer(serializers.Serializer):
    search = Text(
        max_length=100,
        default="",
        allow_blank=True,
        help_text="The start of a name, in any language. A country or US state may follow.",
    )
    bbox = Text(
        max_length=200, default="", allow_blank=True, help_text="west,south,east,north, in degrees."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["search"] and attrs["bbox"]:
            raise serializers.ValidationError("Give search or bbox, not both.")
        return attrs


class PointSerializer(serializers.Serializer):
    latitude = Latitude()
    longitude = Longitude()


def _asked(serializer: type[serializers.Serializer], request: Request) -> dict[str, Any]:
    bound = serializer(data=request.query_params)
    bound.is_valid(raise_exception=True)
    return bound.validated_data


def _degrees(name: str, most: int, example: float) -> OpenApiParameter:
    schema = {"type": "number", "minimum": -most, "maximum": most}
    examples = [OpenApiExample("Haifa", example)]
    return OpenApiParameter(name, schema, required=True, examples=examples)


class TownsView(APIView):
    @extend_schema(
        summary="Find towns by name, or in a box",
        description=f"`search` gives the {finding.MOST_NAMED} likeliest. `bbox` gives up to "
        f"{finding.CELLS_A_SIDE**2}, spread over the box, largest first. Neither gives none.",
        tags=TAGS,
        parameters=[TownQuerySerializer],
        responses=TownsSerializer,
        examples=[example_response({"results": [_TOWN]})],
    )
    def get(self, request: Request) -> Response:
        asked = _asked(TownQuerySerializer, request)
        box = asked["bbox"]
        found = finding.spread_over(parse_box(box)) if box else finding.named(asked["search"])
        return Response(TownsSerializer({"results": found}).data)


class NearestTownView(APIView):
    @extend_schema(
        summary="Find the town nearest to a point",
        tags=TAGS,
        parameters=[_degrees("latitude", 90, 32.8), _degrees("longitude", 180, 35)],
        responses=NearestTownSerializer,
        examples=[example_response(_TOWN | {"distanceKm": 1.45})],
    )
    def get(self, request: Request) -> Response:
        point = Point(**_asked(PointSerializer, request))
        entry = finding.nearest(point)
        distance = round(entry.town.km_from(point), 2)
        return Response({**TownSerializer(entry).data, "distanceKm": distance})


urlpatterns = [
    path("towns", TownsView.as_view()),
    path("towns/nearest", NearestTownView.as_view()),
]
