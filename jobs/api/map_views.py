from typing import Annotated, TypedDict

import orjson
from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request

from aroundu.accounts.api.authentication import IsWorker, viewer_of
from aroundu.core.api.browsing import BrowsableView
from aroundu.core.api.examples import example_response
from aroundu.core.api.shape_schema import Shape
from aroundu.core.shapes import Double, Latitude, Longitude, about
from jobs.api import feed_parameters
from jobs.api.feed_schema import (
    FILTER_PARAMETERS,
    Approximate,
    FeedParametersSerializer,
    box_parameter,
)
from jobs.api.feed_views import card_json, refuse_long_query
from jobs.geo.backlog import on_replica_or_primary
from jobs.reading.shapes import FeedJobJson
from jobs.search.map.grid import MOST_CELLS
from jobs.search.map.views import MOST_JOBS, View, view_for


class MapParametersSerializer(FeedParametersSerializer):
    def get_fields(self) -> dict[str, serializers.Field]:
        fields = super().get_fields()
        return {name: fields[name] for name in fields if name in feed_parameters.VIEW_NAMES}


class ClusterJson(TypedDict):
    count: Annotated[int, about("Exactly the matching jobs in `bbox`.", minimum=1, example=412)]
    latitude: Annotated[Latitude, about("With `longitude`, where those jobs are.")]
    longitude: Longitude
    bbox: Annotated[
        list[Double],
        about(
            "West, south, east and north of its cell, which may reach beyond the view.",
            minItems=4,
            maxItems=4,
            example=[34.7607421875, 32.0600306, 34.78271484375, 32.0810727],
        ),
    ]


class MapViewJson(TypedDict):
    count: Annotated[int, about("The jobs in `clusters` and `jobs`, with no cap.")]
    approximate: Approximate
    clusters: Annotated[list[ClusterJson], about(f"At most {MOST_CELLS}.")]
    jobs: Annotated[
        list[FeedJobJson], about(f"In place of clusters, if there are {MOST_JOBS} jobs or fewer.")
    ]


map_schema = extend_schema(
    operation_id="worker_map",
    summary="Count open jobs in a view of a map",
    parameters=[
        MapParametersSerializer,
        *FILTER_PARAMETERS,
        box_parameter("The view.", required=True),
    ],
    responses=Shape(MapViewJson),
    examples=[example_response(count=412, jobs=[])],
)


class MapView(BrowsableView):
    permission_classes = (IsWorker,)
    rate_scopes = {"GET": "map", "HEAD": "map"}

    @map_schema
    def get(self, request: Request) -> HttpResponse:
        refuse_long_query(request)
        asked = feed_parameters.parse_view(request.query_params)
        worker = viewer_of(request)
        view = on_replica_or_primary(lambda source: view_for(worker, asked, source))
        body: MapViewJson = {
            "count": len(view.cards) + sum(cluster.jobs for cluster in view.clusters.values()),
            "approximate": view.is_approximate,
            "clusters": _clusters(view),
            "jobs": [card_json(card) for card in view.cards],
        }
        return HttpResponse(
            orjson.dumps(body), "application/json", headers={"X-Feed-Engine": view.engine}
        )


def _clusters(view: View) -> list[ClusterJson]:
    grid, rows, columns = view.block
    latitudes = {row: grid.latitudes(row) for row in rows}
    longitudes = {column: grid.longitudes(column) for column in columns}
    clusters: list[ClusterJson] = []
    for (row, column), (jobs, latitude, longitude) in sorted(view.clusters.items()):
        (south, north), (west, east) = latitudes[row], longitudes[column]
        box = [west, south, east, north]
        clusters.append({"count": jobs, "latitude": latitude, "longitude": longitude, "bbox": box})
    return clusters
