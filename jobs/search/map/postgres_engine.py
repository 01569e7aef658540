"""Counts the jobs in each cell by reading them all, with the feed's own filters."""

from aroundu.core.geometry import Point
from jobs.geo.cells import LATITUDE_SPAN, LONGITUDE_SPAN
from jobs.search.feed.query import Query
from jobs.search.feed.statements import scan
from jobs.search.map.grid import Block, Cell, Cluster

_CELL = f"""
    floor((found.latitude + {LATITUDE_SPAN / 2}) / %(cell_height)s::float8)::int,
    floor((found.longitude + {LONGITUDE_SPAN / 2}) / %(cell_width)s::float8)::int"""


def clusters(query: Query, block: Block) -> dict[Cell, Cluster]:
    """Each is at the mean of its jobs' points."""
    grid = block.grid
    statement = scan(query._replace(box=block.bounds()), None)
    statement.values |= {"cell_height": grid.cell_height, "cell_width": grid.cell_width}
    found = statement.search("e.latitude, e.longitude", "OFFSET 0" if statement.probes else "")
    rows = statement.run(f"""
        SELECT {_CELL}, count(*), sum(found.latitude), sum(found.longitude)
        FROM {found} GROUP BY 1, 2""")

    totals: dict[Cell, tuple[int, float, float]] = {}
    for row, column, jobs, latitudes, longitudes in rows:
        cell = grid.nearest_cell(row, column)
        if block.holds(cell):
            before = totals.get(cell, (0, 0, 0))
            totals[cell] = before[0] + jobs, before[1] + latitudes, before[2] + longitudes
    return {
        cell: Cluster(jobs, *Point(latitudes / jobs, longitudes / jobs))
        for cell, (jobs, latitudes, longitudes) in totals.items()
    }
