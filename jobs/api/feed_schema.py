"""The feed in OpenAPI. These serializers only describe: the view parses and renders."""

from drf_spectacular.utils import OpenApiExample, OpenApiParameter, extend_schema
from rest_framework import serializers

from aroundu.core.api.fields import Id, Latitude, Longitude, amount_field
from aroundu.core.api.pagination import DEFAULT_SIZE, MAX_SIZE
from aroundu.core.api.schema import example_response
from aroundu.core.money import MOST_PLACES
from jobs.api import feed_parameters as limits
from jobs.api.job_schema import SAMPLE_FEED_JOB, FeedJobSerializer
from jobs.limits import SEARCH_LENGTH, SEARCH_WORDS
from jobs.models import Urgency
from jobs.search.feed.query import COUNT_LIMIT, Mode, Sort

_START_HELP = "Inclusive, and UTC unless it has an offset. A job with no start does not match."


class FeedParametersSerializer(serializers.Serializer):
    radius = serializers.FloatField(
        min_value=0,
        max_value=limits.MAX_RADIUS_KM,
        required=False,
        help_text=f"Kilometres, edge included. {limits.DEFAULT_RADIUS_KM:g} if there is no `bbox`.",
    )
    latitude = Latitude(required=False, help_text="With `longitude`. Else your stored location.")
    longitude = Longitude(required=False)
    skillIds = serializers.ListField(
        child=Id(),
        max_length=limits.MAX_SKILLS,
        required=False,
        help_text="Comma-separated or repeated. A job needs any one of them.",
    )
    sortBy = serializers.ChoiceField(
        [sort.value for sort in Sort],
        required=False,
        help_text="Nearest first if absent. `distance` alone is **farthest** first.",
    )
    sortByDistance = serializers.BooleanField(required=False, help_text="As `sortBy=distance`.")
    sortDirection = serializers.ChoiceField(
        ["ASC", "DESC"], required=False, help_text="`DESC` when a sort is named, else `ASC`."
    )
    q = serializers.CharField(
        max_length=limits.MAX_WORDS_LENGTH,
        required=False,
        help_text="Whole words, all of which must be in the title or description.",
    )
    search = serializers.CharField(
        max_length=SEARCH_LENGTH,
        required=False,
        help_text=f"Up to {SEARCH_WORDS} words, all in the title, description or skills. Case and "
        "accents are ignored. Each matches a word's start; from four letters, also its inside; "
        "from five, also with one slip.",
    )
    urgency = serializers.ListField(child=serializers.ChoiceField(Urgency.choices), required=False)
    minPrice = amount_field(MOST_PLACES, required=False, help_text="Needs `currency`.")
    maxPrice = amount_field(MOST_PLACES, required=False, help_text="Needs `currency`.")
    currency = serializers.RegexField(r"^[A-Za-z]{3}$", required=False)
    startsAfter = serializers.DateTimeField(required=False, help_text=_START_HELP)
    startsBefore = serializers.DateTimeField(required=False, help_text=_START_HELP)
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


class FeedPageSerializer(serializers.Serializer):
    mode = serializers.ChoiceField([mode.value for mode in Mode])
    count = serializers.IntegerField(allow_null=True, max_value=COUNT_LIMIT)
    countIsExact = serializers.BooleanField()
    next = serializers.CharField(allow_null=True)
    results = FeedJobSerializer(many=True)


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
    parameters=[FeedParametersSerializer, box_parameter("In place of `radius`.", required=False)],
    responses=FeedPageSerializer,
    examples=[
        example_response(
            {
                "mode": "nearby",
                "count": 1,
                "countIsExact": True,
                "next": None,
                "results": [SAMPLE_FEED_JOB],
            }
        )
    ],
)
