"""Reads every match in the area, and keeps the best. It serves any query."""

from jobs.search.areas import Lookup
from jobs.search.matches import Matches
from jobs.search.orders import Sort
from jobs.search.query import Found, Query, Window
from jobs.words import index, typed

# Within about a kilometre square, checking every job costs less than the index of words.
SMALLEST_SIDE_FOR_WORDS = 0.015


def find(query: Query, window: Window) -> Found:
    return Found(matches(query, window).page(window))


def matches(query: Query, window: Window | None = None) -> Matches:
    """In no order."""
    box = query.area.extent
    is_small = box and max(box.north - box.south, box.east - box.west) < SMALLEST_SIDE_FOR_WORDS
    if query.has_text and not is_small:
        others = {key: value for key, value in query.filters.items() if key != "search"}
        return Matches(query._replace(filters=others), _by_word(query), window)
    # Only feed_jobs has the words, and an index of skills that needs no area.
    by_skill = box is not None and "words" not in query.filters
    return Matches(query, query.area.by_strip(), window, by_skill=by_skill)


def _by_word(query: Query) -> Lookup:
    """The jobs in the area that match `search`, and that may match `q`."""
    search, inside = query.filters.get("search", ""), query.area.plain()
    has_words, values = typed.condition(search) if search else ("true", {})
    values["questions"] = index.questions(
        search=search,
        whole_words=query.filters.get("words", ""),
        box=query.area.extent,
        source=query.source,
    )
    entries = f"""(
        SELECT job_id, latitude, longitude FROM feed_texts e
        WHERE {index.KEYS} @@ ANY (%(questions)s::tsquery[]) AND {inside.condition} AND {has_words}
        OFFSET 0)"""
    if query.sort is not Sort.DISTANCE or query.skill_ids or query.filters.keys() != {"search"}:
        # More than the position is needed.
        entry = "LATERAL (SELECT * FROM feed_jobs WHERE job_id = found.job_id OFFSET 0) entry"
        entries = f"(SELECT entry.* FROM {entries} found, {entry})"
    return Lookup("true", {**inside.values, **values}, entries=entries, needs_planning=True)
