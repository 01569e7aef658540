"""PostGIS grid clustering, on the map's own cells so that the two answers can be compared."""

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from aroundu.core.postgres import sql
from benchmarks.feed.peers.common import PeerView
from jobs.api import feed_parameters
from jobs.geo.cells import LATITUDE_SPAN
from jobs.search.map.grid import cells_under

# Averages, as ST_Centroid(ST_Collect(point)) gives the same point more slowly.
_CLUSTERS = """
    SELECT ST_X(centre), ST_Y(centre), jobs, latitude, longitude FROM (
        SELECT ST_SnapToGrid(point, %(x)s, %(y)s, %(width)s, %(height)s) AS centre,
               count(*) AS jobs, avg(ST_Y(point)) AS latitude, avg(ST_X(point)) AS longitude
        FROM {table}
        WHERE point && ST_MakeEnvelope(%(west)s, %(south)s, %(east)s, %(north)s, 4326) {skill}
        GROUP BY centre) cells"""
_ALL = _CLUSTERS.format(table="peer_points", skill="")
_OF_SKILL = _CLUSTERS.format(table="peer_skill_points", skill="AND skill_id = %(skill)s::bigint")


class GridView(PeerView):
    def get(self, request: Request) -> HttpResponse:
        query = feed_parameters.parse_view(request.query_params)
        block = cells_under(query.box)
        bounds, width, height = block.bounds(), block.grid.cell_width, block.grid.cell_height
        values = {
            **bounds._asdict(),
            "x": (width - 360) / 2,
            "y": (height - LATITUDE_SPAN) / 2,
            "width": width,
            "height": height,
            "skill": next(iter(query.skill_ids), None),
        }
        # Planned for each view, so that a wide one gets a parallel scan.
        rows = sql.planned(_OF_SKILL if query.skill_ids else _ALL, values)
        clusters = [
            {
                "count": jobs,
                "latitude": latitude,
                "longitude": longitude,
                "bbox": [x - width / 2, y - height / 2, x + width / 2, y + height / 2],
            }
            for x, y, jobs, latitude, longitude in rows
            # `&&` compares in single precision, and so lets in a few jobs from beyond the cells.
            if bounds.west < x < bounds.east and bounds.south < y < bounds.north
        ]
        body = {"count": sum(each["count"] for each in clusters), "clusters": clusters, "jobs": []}
        return HttpResponse(orjson.dumps(body), "application/json")
