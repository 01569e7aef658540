"""The routes that let a map find its way with no outside service."""

from functools import cache
from typing import Annotated, Any, TypedDict

from django.urls import path
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from aroundu.core import languages
from aroundu.core.api.boxes import parse_box
from aroundu.core.api.browsing import BrowsableView
from aroundu.core.api.fields import Latitude, Longitude, Text, parameters
from aroundu.core.api.shape_schema import Shape
from aroundu.core.geometry import Point
from aroundu.core.languages import t
from aroundu.core.languages.loading import locale_of
from aroundu.core.shapes import Double, about
from aroundu.towns import by_name, by_position
from aroundu.towns.gazetteer import Town, fold_name

TAGS = ["Towns"]


class TownJson(TypedDict):
    name: Annotated[str, about(example="Haifa")]
    state: Annotated[str, about("In the United States only.")]
    country: Annotated[str, about(example="Israel")]
    countryCode: Annotated[str, about(example="IL")]
    latitude: Annotated[Double, about(example=32.81303)]
    longitude: Annotated[Double, about(example=34.99928)]
    population: Annotated[int, about(example=285316)]


class TownsJson(TypedDict):
    results: list[TownJson]


class NearestTownJson(TownJson):
    distanceKm: Annotated[Double, about("To the town's centre.", example=1.45)]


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
            raise serializers.ValidationError(t("Give search or bbox, not both."))
        return attrs


class PointSerializer(serializers.Serializer):
    latitude = Latitude()
    longitude = Longitude()


@cache
def _country_names(language: str) -> dict[str, str]:
    """As the page shows them, so that a user can type what they have read."""
    return {code: fold_name(name) for code, name in locale_of(language).territories.items()}


def _town(town: Town) -> TownJson:
    return {
        "name": town.name,
        "state": town.state,
        "country": town.country.name,
        "countryCode": town.country.alpha2,
        "latitude": town.position.latitude,
        "longitude": town.position.longitude,
        "population": town.population,
    }


def _degrees(name: str, most: int, example: float) -> OpenApiParameter:
    schema = {"type": "number", "minimum": -most, "maximum": most}
    examples = [OpenApiExample("Haifa", example)]
    return OpenApiParameter(name, schema, required=True, examples=examples)


class TownsView(BrowsableView):
    @extend_schema(
        summary="Find towns by name, or in a box",
        description=f"`search` gives the {by_name.MOST_NAMED} likeliest. `bbox` gives up to "
        f"{by_position.CELLS_A_SIDE**2}, spread over the box, largest first. Neither gives none.",
        tags=TAGS,
        parameters=[TownQuerySerializer],
        responses=Shape(TownsJson),
    )
    def get(self, request: Request) -> Response:
        asked = parameters(TownQuerySerializer, request)
        box, name = asked["bbox"], asked["search"]
        if box:
            found = by_position.spread_over(parse_box(box))
        else:
            found = by_name.likeliest(name, _country_names(languages.current()))
        return Response(TownsJson(results=[*map(_town, found)]))


class NearestTownView(BrowsableView):
    @extend_schema(
        summary="Find the town nearest to a point",
        tags=TAGS,
        parameters=[_degrees("latitude", 90, 32.8), _degrees("longitude", 180, 35)],
        responses=Shape(NearestTownJson),
    )
    def get(self, request: Request) -> Response:
        point = Point(**parameters(PointSerializer, request))
        town = by_position.nearest(point)
        distance = round(town.km_from(point), 2)
        return Response(NearestTownJson(**_town(town), distanceKm=distance))


urlpatterns = [
    path("towns", TownsView.as_view()),
    path("towns/nearest", NearestTownView.as_view()),
]
