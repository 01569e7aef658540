"""Tells workers of the jobs that match their saved searches."""

from functools import cache

from aroundu.accounts.models import IS_WORKER
from aroundu.core import outbox
from aroundu.core.postgres import locks, sql
from aroundu.trades import vocabulary
from jobs.filters import FILTERS, SEARCH, SKILLS, Filter
from jobs.models import NotificationKind, SavedSearch
from jobs.models.feed import column_of
from jobs.notifications import inbox, news
from jobs.words import rule, site_words

JOBS_PER_STEP = 100
WORKERS_PER_STEP = 5000

# During a merge, a job and a search may each have either of the two skills' ids.
_SKILLS_BY_ANY_ID = """ARRAY(
    SELECT unnest(kept || ARRAY(SELECT id FROM skills WHERE merged_into_id = kept))
    FROM (SELECT coalesce(merged_into_id, skills.id) AS kept
          FROM job_skills JOIN skills ON skills.id = skill_id WHERE job_id = %(job_id)s) own)"""


def _column(name: str) -> str:
    return _SKILLS_BY_ANY_ID if name == SKILLS.column else column_of(name)


def _passes(each: Filter) -> str:
    wanted = f"search.{each.key}"
    is_unset = f"cardinality({wanted}) = 0" if each.kind.is_list else f"{wanted} IS NULL"
    return f"({is_unset} OR {each.condition(_column, wanted)})"


_SAVED = {field.name for field in SavedSearch._meta.fields} - {SEARCH.key}
_FILTERS = " AND ".join(_passes(each) for each in FILTERS if each.key in _SAVED)

# Not for a hidden job, whose missing alert would say whose it is; see jobs.hiring.blocking.
_BLOCKED = """
    SELECT other FROM jobs, LATERAL (
        SELECT blocked_id, job_id FROM blocks WHERE blocker_id = client_id
        UNION ALL SELECT blocker_id, job_id FROM blocks WHERE blocked_id = client_id
    ) block (other, only_on)
    WHERE jobs.id = %(job_id)s AND coalesce(only_on = jobs.id, NOT hide_exact_location)
"""
# feed_jobs holds the open jobs only, each at its public point. The user is read in a subquery,
# as a join would tempt the planner to scan all users. A job is not new to anyone who has bid on it.
MATCHES = f"""
    SELECT worker_id FROM (
        SELECT DISTINCT search.worker_id
        FROM feed_jobs e, LATERAL (
            SELECT * FROM saved_searches WHERE reach @> e.point OFFSET 0
        ) search
        WHERE e.job_id = %(job_id)s AND search.worker_id > %(after)s
          AND {_FILTERS}
          AND (search.search = '' OR search.search = ANY (%(searches)s::text[]))
          AND distance_km(without_underflow(search.latitude), without_underflow(search.longitude),
                          e.latitude, e.longitude) <= search.radius
        ORDER BY search.worker_id OFFSET 0
    ) matched
    WHERE (SELECT is_active AND {IS_WORKER} FROM users WHERE id = worker_id)
      AND worker_id <> (SELECT client_id FROM jobs WHERE id = %(job_id)s)
      AND worker_id NOT IN (SELECT worker_id FROM bids WHERE job_id = %(job_id)s)
      AND worker_id NOT IN ({_BLOCKED})
    ORDER BY worker_id LIMIT %(limit)s
"""
_SEARCHES_IN_REACH = f"""
    SELECT ARRAY(
        SELECT DISTINCT search
        FROM (SELECT search, worker_id FROM saved_searches WHERE reach @> job.point OFFSET 0) near
        WHERE search <> '' AND worker_id > %(after)s
    ), {vocabulary.VERSION}, words, runs, skill_ids, {site_words.SKILLS_OF_A_JOB}
    FROM feed_texts, (SELECT point FROM feed_jobs WHERE job_id = %(job_id)s) job
    WHERE job_id = %(job_id)s
"""


def matches(job_id: int, *, after: int = 0, limit: int | None = None) -> list[int]:
    """The workers who have a search that this open job fits, and no bid on it, in order of id."""
    values = {"job_id": job_id, "after": after, "limit": limit}
    rows = sql.planned(MATCHES, {**values, "searches": _fitting_words(values)})
    return [worker_id for (worker_id,) in rows]


def _fitting_words(values: sql.Params) -> list[str]:
    """Of the searches in reach, each `search` that the job surely matches."""
    rows = sql.planned(_SEARCHES_IN_REACH, values)
    if not (rows and rows[0][0]):
        return []
    searches, version, words, runs, skill_ids, skills = rows[0]
    text, trades = rule.Text(words, runs, skill_ids), vocabulary.at(version)
    site = site_words.of_one_job(words, skills)
    return [search for search in searches if rule.surely_matches(search, text, site, trades)]


@cache
def queueing(kind: outbox.Kind, opened: str) -> news.Part:
    """`opened` is a query for `client_id` and `job_id`. A client's jobs wait only behind their own.

    A job in the feed that no search reaches is left out, so that it wakes no worker.
    """
    items = f"""
        SELECT client_id AS owner, client_id AS lane,
               jsonb_build_object('job_ids', array_agg(job_id))
        FROM ({opened}) opened
        WHERE coalesce((SELECT EXISTS (SELECT FROM saved_searches WHERE reach @> point OFFSET 0)
                        FROM feed_jobs WHERE job_id = opened.job_id), true)
        GROUP BY client_id
    """
    return news.Part(f"alert AS ({kind.insert_sql(items)} RETURNING kind)", queued="alert")


def keep_from_copying_title(job_id: int) -> None:
    """Until this transaction ends. Alerts lock no job, so that they hold up nobody's step."""
    locks.hold(_title_lock(job_id))


def _title_lock(job_id: int) -> str:
    return f"title of job {job_id}"


def _announce(payload: outbox.Payload) -> outbox.Payload | None:
    job_ids, after = payload["job_ids"], payload.get("after_worker", 0)
    room = WORKERS_PER_STEP
    for done, job_id in enumerate(job_ids[:JOBS_PER_STEP]):
        workers = matches(job_id, after=after, limit=room)
        if workers:
            locks.hold(_title_lock(job_id), shared=True)
        inbox.send([(worker, job_id, NotificationKind.JOB_NEARBY) for worker in workers])
        after, room = 0, room - len(workers)
        if not room:
            return {"job_ids": job_ids[done:], "after_worker": workers[-1]}
    return {"job_ids": job_ids[JOBS_PER_STEP:]} if len(job_ids) > JOBS_PER_STEP else None


ALERTS = outbox.Kind("alerts", _announce)
# A kind of their own, so that a job posted just now does not wait behind a large import.
IMPORT_ALERTS = outbox.Kind("import alerts", _announce)
