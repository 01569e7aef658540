import orjson
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.views import APIView

from aroundu.accounts.api.authentication import IsWorker, actor
from jobs.api import feed_parameters
from jobs.api.feed_views import refuse_long_query, result
from jobs.api.map_schema import map_schema
from jobs.geo.backlog import on_a_replica
from jobs.reading.shapes import Json
from jobs.search.map.views import View, view_for


class MapView(APIView):
    permission_classes = (IsWorker,)
    rate_scopes = {"GET": "map", "HEAD": "map"}

    @map_schema
    def get(self, request: Request) -> HttpResponse:
        refuse_long_query(request)
        asked = feed_parameters.parse_view(request.query_params)
        view = on_a_replica(lambda source: view_for(actor(request), asked, source))
        body = {
            "count": len(view.cards) + sum(cluster.jobs for cluster in view.clusters.values()),
            "clusters": _clusters(view),
            "jobs": [result(card) for card in view.cards],
        }
        return HttpResponse(
            orjson.dumps(body), "application/json", headers={"X-Feed-Engine": view.engine}
        )


def _clusters(view: View) -> list[Json]:
    grid, rows, columns = view.block
    latitudes = {row: grid.latitudes(row) for row in rows}
    longitudes = {column: grid.longitudes(column) for column in columns}
    clusters = []
    for (row, column), (jobs, latitude, longitude) in sorted(view.clusters.items()):
        (south, north), (west, east) = latitudes[row], longitudes[column]
        box = west, south, east, north
        clusters.append({"count": jobs, "latitude": latitude, "longitude": longitude, "bbox": box})
    return clusters
