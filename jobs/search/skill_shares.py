"""How common skills are, by the planner's statistics. A wrong share costs time, and no answer."""

import time
from functools import lru_cache
from math import prod

from aroundu.core.postgres import sql

KEPT_SECONDS = 300

_SHARES = """
    SELECT skill_id, share
    FROM pg_stats, unnest(most_common_elems::text::bigint[], most_common_elem_freqs)
        AS listed (skill_id, share)
    WHERE tablename = 'feed_jobs' AND attname = 'skill_ids' AND skill_id IS NOT NULL
"""


def share_with(skill_ids: tuple[int, ...]) -> float:
    """The share of open jobs that have any of these. With none, every job will do."""
    if not skill_ids:
        return 1
    known = shares(time.monotonic() // KEPT_SECONDS)
    return 1 - prod([1 - known.get(skill_id, 0) for skill_id in skill_ids])


@lru_cache(maxsize=1)
def shares(period: float) -> dict[int, float]:
    return dict(sql.planned(_SHARES))
