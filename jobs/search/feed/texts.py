"""The jobs that `search` or `q` may mean, found from the index of words."""

from typing import Any

from aroundu.core.geometry import Box, bounding_box
from jobs.search.feed import areas, boxes
from jobs.search.feed.query import Filters, Query, Sort
from jobs.words import index, typed

# Within about a kilometre square, checking every job costs less than a common word's keys.
SMALLEST_SIDE_DEGREES = 0.015


def suits(query: Query) -> bool:
    if not query.filters.has_text:
        return False
    box = _box_around(query)
    return not box or max(box.north - box.south, box.east - box.west) >= SMALLEST_SIDE_DEGREES


def entries(query: Query) -> tuple[str, dict[str, Any]]:
    """A FROM item in place of feed_jobs, and its values. The place and `search` are applied."""
    filters = query.filters
    area = boxes.plain(query.box) if query.box else areas.ANYWHERE
    if query.origin and query.radius_km is not None:
        area = area._replace(condition=areas.IN_CIRCLE)
    has_words, values = typed.condition(filters.search) if filters.search else ("true", {})
    values["questions"] = index.questions(
        search=filters.search, whole_words=filters.words, box=_box_around(query)
    )
    found = f"""(
        SELECT job_id, latitude, longitude FROM feed_texts e
        WHERE {index.KEYS} @@ ANY (%(questions)s::tsquery[]) AND {area.condition} AND {has_words}
        OFFSET 0)"""
    needs_only_the_position = (
        query.sort is Sort.DISTANCE
        and not query.skill_ids
        and filters == Filters(search=filters.search)
    )
    if not needs_only_the_position:
        entry = "LATERAL (SELECT * FROM feed_jobs WHERE job_id = found.job_id OFFSET 0) entry"
        found = f"(SELECT entry.* FROM {found} found, {entry})"
    return found, area.values | values


def _box_around(query: Query) -> Box | None:
    if box := query.box:
        return Box(box.south, box.north, box.west, box.west + box.width)
    if query.origin is None or query.radius_km is None:
        return None
    return bounding_box(query.origin, query.radius_km)
