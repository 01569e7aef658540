"""Reads every match in the area, and keeps the best. It serves any query."""

from jobs.search.areas import Lookup
from jobs.search.matches import Matches
from jobs.search.orders import Sort
from jobs.search.query import Found, Query, Window
from jobs.words import index
from jobs.words import sql as words_sql

# Within about a kilometre square, checking every job costs less than the index of words.
SMALLEST_SIDE_FOR_WORDS = 0.015


def find(query: Query, window: Window) -> Found:
    return Found(matches(query, window).page(window))


def has_any(query: Query) -> bool:
    return bool(matches(query._replace(sort=Sort.DISTANCE)).count(1))


def matches(query: Query, window: Window | None = None) -> Matches:
    """In no order."""
    box = query.area.extent
    is_small = box and max(box.north - box.south, box.east - box.west) < SMALLEST_SIDE_FOR_WORDS
    if query.has_text and not is_small:
        return Matches(query._replace(search=None), by_word(query), window)
    # Only feed_jobs has the words, and an index of skills that needs no area.
    by_skill = box is not None and "words" not in query.filters
    return Matches(query, query.area.by_strip(), window, by_skill=by_skill)


def by_word(query: Query, column: str = "") -> Lookup:
    """The jobs in the area that match `search`, and that may match `q`.

    `column` is SQL on a job's row of feed_texts. Its value is given too, as `computed`.
    """
    inside = query.area.plain()
    has_words, values = words_sql.condition(query.search.needs) if query.search else ("true", {})
    values["questions"] = index.questions(
        query.search, whole_words=query.filters.get("words", ""), box=query.area.extent
    )
    entries = f"""(
        SELECT job_id, latitude, longitude, skill_ids{column and f", {column} AS computed"}
        FROM feed_texts e
        WHERE {index.KEYS} @@ ANY (%(questions)s::tsquery[]) AND {inside.condition} AND {has_words}
        OFFSET 0)"""
    is_by_position = query.sort is Sort.DISTANCE or (query.sort is Sort.RELEVANCE and query.origin)
    if query.filters or not is_by_position:
        entry = "LATERAL (SELECT * FROM feed_jobs WHERE job_id = found.job_id OFFSET 0) entry"
        entries = f"(SELECT entry.*{column and ', computed'} FROM {entries} found, {entry})"
    return Lookup("true", {**inside.values, **values}, entries=entries, needs_planning=True)
