from typing import Any

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import actor
from aroundu.core.api.client_address import client_address
from aroundu.core.api.examples import example_request, example_response
from aroundu.core.api.fields import parameters, validated
from aroundu.core.api.shape_schema import Shape
from aroundu.core.geometry import Point
from enrichment.api.serializers import PlaceLookupSerializer, PlaceSearchSerializer
from enrichment.catalog import finding
from enrichment.lookups import answers
from enrichment.lookups.shapes import FoundPlacesJson, LinkRequestJson
from enrichment.places import Described
from enrichment.requests import allowance, intake

TAGS = ["Wolt links"]
_PLACE = {"placeId": "p_81", "name": "Olive Oven"}
_WHERE = {
    "city": "Tel Aviv",
    "address": "1 Sample Street",
    "latitude": 32.085,
    "longitude": 34.782,
    "distanceKm": 0.59,
}
_PENDING = {"status": "PENDING", "url": None}
_FOUND = {"status": "FOUND", "url": "https://wolt.com/en/isr/tel-aviv/restaurant/olive-oven"}
_SAMPLE_QUERY = OpenApiParameter(
    "query",
    {"type": "string", "minLength": 1, "maxLength": 200},
    description=str(PlaceSearchSerializer().fields["query"].help_text),
    examples=[OpenApiExample("Olive", "olive")],
)


def _answer(link: dict[str, Any], place: dict[str, Any] = _PLACE, **more: str) -> OpenApiExample:
    result = place | {"providers": {"wolt": link | more}, "wolt": link}
    return example_response(results=[result])


def _ask(request: Request, places: list[Described]) -> Response:
    with allowance.charged_to(client_address(request)):
        return Response(intake.ask(user_id=actor(request).pk, places=places))


def _find(asked: dict[str, Any]) -> list[Described]:
    near = None if asked.get("latitude") is None else Point(asked["latitude"], asked["longitude"])
    return finding.find_places(query=asked.get("query"), near=near, radius_km=asked.get("radius"))


class PlaceLookupView(APIView):
    @extend_schema(
        summary="Ask for the delivery links of places",
        description="Answers at once. Subscribe to the request on /ws to hear PENDING ones settle.",
        tags=TAGS,
        request=PlaceLookupSerializer,
        responses=Shape(LinkRequestJson),
        examples=[example_request({"places": [_PLACE | {"city": "Tel Aviv"}]}), _answer(_PENDING)],
    )
    def post(self, request: Request) -> Response:
        places = validated(PlaceLookupSerializer, request)["places"]
        return _ask(request, places)


class PlaceSearchView(APIView):
    @extend_schema(
        summary="Find imported places, with their delivery links",
        description=f"Gives up to {finding.MAX_PLACES_FOUND} places that hold every word: "
        "the nearest if you give a position, and else those most like the query.",
        tags=TAGS,
        request=PlaceSearchSerializer,
        responses=Shape(LinkRequestJson),
        examples=[
            example_request({"query": "olive", "latitude": 32.08, "longitude": 34.78, "radius": 5}),
            _answer(_PENDING, _PLACE | _WHERE),
        ],
    )
    def post(self, request: Request) -> Response:
        return _ask(request, _find(validated(PlaceSearchSerializer, request)))


class PlacesView(APIView):
    @extend_schema(
        operation_id="places_list",
        summary="Find imported places, to attach one to a job",
        description="As `POST /search`, but it starts no lookup, which others could notice.",
        tags=TAGS,
        parameters=[PlaceSearchSerializer, _SAMPLE_QUERY],
        responses=Shape(FoundPlacesJson),
        examples=[example_response(results=[_PLACE | _WHERE])],
    )
    def get(self, request: Request) -> Response:
        results = [
            {"placeId": place.place_id, "name": place.details.name, **place.also_shown}
            for place in _find(parameters(PlaceSearchSerializer, request))
        ]
        return Response({"results": results})


class LinkRequestView(APIView):
    @extend_schema(
        summary="Read the present state of your request",
        tags=TAGS,
        responses=Shape(LinkRequestJson),
        examples=[_answer(_FOUND, updatedAt="2026-05-14T08:30:00.000Z")],
    )
    def get(self, request: Request, requestId: str) -> Response:
        return Response(answers.present_answer(user_id=actor(request).pk, request_id=requestId))
