"""Counts the jobs in each cell by reading them all, with the feed's own filters."""

from jobs.geo.cells import LATITUDE_SPAN, LONGITUDE_SPAN
from jobs.search.areas import Rectangle
from jobs.search.map.grid import Block, Cell, Cluster
from jobs.search.orders import Sort
from jobs.search.plans import scan
from jobs.search.query import Query

_CELL = f"""
    floor((found.latitude + {LATITUDE_SPAN / 2}) / %(cell_height)s::float8)::int,
    floor((found.longitude + {LONGITUDE_SPAN / 2}) / %(cell_width)s::float8)::int"""


def clusters(query: Query, block: Block) -> dict[Cell, Cluster]:
    """Each is at the mean of its jobs' points."""
    grid = block.grid
    # As for an order by distance, nothing but positions need be read.
    matches = scan.matches(query._replace(area=Rectangle(block.bounds()), sort=Sort.DISTANCE))
    matches.values |= {"cell_height": grid.cell_height, "cell_width": grid.cell_width}
    found = matches.select("e.latitude, e.longitude", "OFFSET 0" if matches.probes else "")
    rows = matches.run(f"""
        SELECT {_CELL}, count(*), sum(found.latitude), sum(found.longitude)
        FROM {found} GROUP BY 1, 2""")

    totals: dict[Cell, tuple[int, float, float]] = {}
    for row, column, jobs, latitudes, longitudes in rows:
        cell = grid.nearest_cell(row, column)
        if block.holds(cell):
            before = totals.get(cell, (0, 0, 0))
            totals[cell] = before[0] + jobs, before[1] + latitudes, before[2] + longitudes
    return {
        cell: Cluster(jobs, latitudes / jobs, longitudes / jobs)
        for cell, (jobs, latitudes, longitudes) in totals.items()
    }
