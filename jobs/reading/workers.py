"""The workers who chose to be listed, nearest first.

The order, the radius, the cursor and the distance all come from `listings`, which holds no home.
"""

import struct
from collections.abc import Collection
from datetime import datetime
from math import asin, sin

from aroundu.accounts.models import User
from aroundu.core.geometry import EARTH_RADIUS_KM, Point, unit_vector
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from aroundu.core.shapes import Page
from jobs.models.people import ANY_TRADE
from jobs.reading import profiles
from jobs.reading.answers import ListedWorkerJson

_WORKER = Columns(User, "worker", only=profiles.FIELDS)
# A chord is a straight line through the unit sphere. The radius is applied last: given it sooner,
# the planner expects few workers within it, and sorts them all.
# A block on one job is passed over: it is of a hidden client, and would name them. So is one that
# the viewer's block extends to another account, which would tell them who shares an inbox.
_NEAREST = f"""
    SELECT {_WORKER.names}, chord,
           {profiles.FIGURES.format(user="worker.id", party="'WORKER'")},
           {profiles.SKILLS.format(user="worker")}
    FROM (
        SELECT DISTINCT near.* FROM unnest(%(trades)s::text[]) wanted (slug), LATERAL (
            SELECT user_id, point <-> %(origin)s::cube AS chord FROM listings
            WHERE trade = slug AND point <-> %(origin)s::cube > %(after)s::float8
              AND user_id <> ALL (ARRAY(
                  SELECT blocked_id FROM blocks
                  WHERE blocker_id = %(viewer)s::bigint AND job_id IS NULL AND origin_id IS NULL
                  UNION ALL
                  SELECT blocker_id FROM blocks
                  WHERE blocked_id = %(viewer)s::bigint AND job_id IS NULL))
            ORDER BY chord LIMIT {{limit}}
        ) near
        WHERE chord <= %(reach)s::float8 ORDER BY chord LIMIT {{limit}}
    ) page {_WORKER.join("page.user_id")}
    ORDER BY chord
"""


def near(
    viewer: User,
    *,
    origin: Point,
    radius_km: float,
    trades: Collection[str],
    size: int,
    cursor: int | None,
    now: datetime,
) -> Page[ListedWorkerJson]:
    values = {
        "viewer": viewer.pk,
        # Rounded, so that a vanishing number cannot underflow in PostgreSQL.
        "origin": str(tuple(round(axis, 20) for axis in unit_vector(origin))),
        "reach": round(2 * sin(radius_km / EARTH_RADIUS_KM / 2), 20),
        "trades": list(trades) or [ANY_TRADE],
        "after": _chord_of(cursor) if cursor else -1.0,
        "now": now,
    }
    rows = sql.prepared(_NEAREST.replace("{limit}", str(size + 1)), values)
    found = [(_WORKER.take(row), *row) for row in map(iter, rows)]
    results: list[ListedWorkerJson] = [
        {
            **profiles.shape(worker, figures, skills),
            "distanceKm": round(2 * EARTH_RADIUS_KM * asin(chord / 2), 1),
        }
        for worker, chord, figures, skills in found[:size]
    ]
    return Page(results, _cursor_at(found[size - 1][1]) if len(found) > size else None)


def _cursor_at(chord: float) -> int:
    """The float's own bits, so that the next page starts exactly there. A cursor is never 0."""
    return int.from_bytes(struct.pack(">d", chord)) + 1


def _chord_of(cursor: int) -> float:
    return struct.unpack(">d", (cursor - 1).to_bytes(8))[0]
