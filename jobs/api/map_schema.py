"""The map in OpenAPI. These serializers only describe: the view parses and renders."""

from drf_spectacular.utils import extend_schema
from rest_framework import serializers

from aroundu.core.api.fields import Latitude, Longitude
from aroundu.core.api.schema import example_response
from jobs.api import feed_parameters
from jobs.api.feed_schema import FILTER_PARAMETERS, FeedParametersSerializer, box_parameter
from jobs.api.job_schema import FeedJobSerializer
from jobs.search.map.grid import MOST_CELLS
from jobs.search.map.views import MOST_JOBS


class MapParametersSerializer(FeedParametersSerializer):
    def get_fields(self) -> dict[str, serializers.Field]:
        fields = super().get_fields()
        return {name: fields[name] for name in fields if name in feed_parameters.VIEW_NAMES}


class ClusterSerializer(serializers.Serializer):
    count = serializers.IntegerField(min_value=1, help_text="Exactly the matching jobs in `bbox`.")
    latitude = Latitude(help_text="With `longitude`, where those jobs are.")
    longitude = Longitude()
    bbox = serializers.ListField(
        child=serializers.FloatField(),
        min_length=4,
        max_length=4,
        help_text="West, south, east and north of its cell, which may reach beyond the view.",
    )


class MapViewSerializer(serializers.Serializer):
    count = serializers.IntegerField(help_text="The jobs in `clusters` and `jobs`, with no cap.")
    clusters = ClusterSerializer(many=True, help_text=f"At most {MOST_CELLS}.")
    jobs = FeedJobSerializer(
        many=True, help_text=f"In place of clusters, if there are {MOST_JOBS} jobs or fewer."
    )


_SAMPLE_CLUSTER = {
    "count": 412,
    "latitude": 32.0812,
    "longitude": 34.7805,
    "bbox": [34.7607421875, 32.0810727, 34.78271484375, 32.1018372],
}

map_schema = extend_schema(
    operation_id="worker_map",
    summary="Count open jobs in a view of a map",
    parameters=[
        MapParametersSerializer,
        *FILTER_PARAMETERS,
        box_parameter("The view.", required=True),
    ],
    responses=MapViewSerializer,
    examples=[example_response({"count": 412, "clusters": [_SAMPLE_CLUSTER], "jobs": []})],
)
