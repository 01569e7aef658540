"""The feed in OpenAPI. Its serializer only describes: the view parses and renders."""

from typing import Annotated, TypedDict

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers

from aroundu.core.api.examples import example_response
from aroundu.core.api.fields import Latitude, Longitude
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.api.shape_schema import Shape
from aroundu.core.shapes import about, one_of
from jobs.api import feed_parameters as limits
from jobs.filters import FILTERS
from jobs.reading.shapes import FeedJobJson
from jobs.search.cursors import Mode
from jobs.search.orders import Sort
from jobs.search.query import COUNT_LIMIT


class FeedParametersSerializer(serializers.Serializer):
    radius = serializers.FloatField(
        min_value=0,
        max_value=limits.MAX_RADIUS_KM,
        required=False,
        help_text=f"Kilometres, edge included. {limits.DEFAULT_RADIUS_KM:g} if there is no `bbox`.",
    )
    latitude = Latitude(required=False, help_text="With `longitude`. Else your stored location.")
    longitude = Longitude(required=False)
    sortBy = serializers.ChoiceField(
        [sort.value for sort in Sort],
        required=False,
        help_text="Nearest first if absent. `distance` alone is **farthest** first. "
        "`relevance` needs `search`: best matches first, and then nearest first.",
    )
    sortByDistance = serializers.BooleanField(required=False, help_text="As `sortBy=distance`.")
    sortDirection = serializers.ChoiceField(
        ["ASC", "DESC"], required=False, help_text="`DESC` when a sort is named, else `ASC`."
    )
    size = serializers.IntegerField(min_value=1, max_value=MAX_SIZE, default=DEFAULT_SIZE)
    page = serializers.IntegerField(
        min_value=1,
        max_value=limits.JUMPABLE_RESULTS,
        required=False,
        help_text=f"Jumps within the first {limits.JUMPABLE_RESULTS} results; `next` has no limit.",
    )
    cursor = serializers.CharField(required=False, help_text="From `next`.")
    count = serializers.BooleanField(default=True, help_text="`false` skips counting.")
    fallback = serializers.BooleanField(
        required=False,
        help_text="With no position, or nothing nearby, show jobs anywhere by skill. "
        "True by default, but false with `bbox` or `search`.",
    )


FILTER_PARAMETERS = [
    OpenApiParameter(each.parameter, each.kind.schema, description=each.help) for each in FILTERS
]


Approximate = Annotated[
    bool,
    about("No job surely matches `search`, and these are guesses.", example=False),
]


class FeedPageJson(TypedDict):
    mode: Annotated[str, one_of("ModeEnum", [mode.value for mode in Mode])]
    count: Annotated[int | None, about(maximum=COUNT_LIMIT)]
    countIsExact: bool
    approximate: Approximate
    next: str | None
    results: list[FeedJobJson]


def box_parameter(meaning: str, *, required: bool) -> OpenApiParameter:
    edge = {"type": "number", "minimum": -180, "maximum": 180}
    return OpenApiParameter(
        "bbox",
        {"type": "array", "items": edge, "minItems": 4, "maxItems": 4},
        required=required,
        style="form",
        explode=False,
        description=f"{meaning} `west,south,east,north` in degrees, edges included. "
        "`west > east` crosses the antimeridian.",
        examples=[OpenApiExample("Tel Aviv", [34.7, 32.0, 34.9, 32.2])] if required else None,
    )


feed_schema = extend_schema(
    operation_id="worker_feed",
    summary="Find open jobs nearby",
    parameters=[
        FeedParametersSerializer,
        *FILTER_PARAMETERS,
        box_parameter("In place of `radius`.", required=False),
    ],
    responses=Shape(FeedPageJson),
    examples=[example_response(count=1, countIsExact=True, results=[{"distanceKm": 0.61}])],
)
