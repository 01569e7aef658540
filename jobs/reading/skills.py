"""The skills that are offered as one types: those in use, the most used first.

A use is an open job or an open account's profile. A request counts only up to `POPULAR_FROM` uses
of a skill, and takes greater numbers from `popular_skills`, so its cost does not follow the jobs.
"""

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.shapes import SkillJson, skill_json
from aroundu.core.postgres import locks, sql
from aroundu.core.shapes import Page
from aroundu.core.text import fold_text
from jobs.models import PopularSkill

POPULAR_FROM = 50

_JOBS = "SELECT FROM feed_skills WHERE skill_id = skills.id"
_WORKERS = """
    SELECT FROM worker_skills WHERE skill_id = skills.id
      AND (SELECT is_active FROM users WHERE id = user_id)
"""
# A private name needs a second worker, or to be the viewer's own. OFFSET makes each test one
# look-up in an index, where the planner might hash a whole table.
_OFFERED = f"""
    merged_into_id IS NULL AND NOT is_leaving AND strpos(folded, %(search)s) > 0
    AND (is_curated OR EXISTS ({_JOBS} OFFSET 0) OR EXISTS ({_WORKERS} OFFSET is_private::int)
         OR id IN (SELECT skill_id FROM worker_skills WHERE user_id = %(viewer)s))
"""
_POPULAR = f"""
    SELECT id, name FROM popular_skills JOIN skills ON id = skill_id
    WHERE {_OFFERED} ORDER BY uses DESC, id LIMIT %(limit)s
"""
_OTHERS = f"""
    SELECT id, name FROM skills
    WHERE id NOT IN (SELECT skill_id FROM popular_skills) AND {_OFFERED}
    ORDER BY (SELECT count(*) FROM ({_JOBS} UNION ALL {_WORKERS} LIMIT %(most)s) uses) DESC, id
    LIMIT %(limit)s
"""
_COUNT = """
    INSERT INTO popular_skills (skill_id, uses)
    SELECT skill_id, count(*) FROM (
        SELECT skill_id FROM feed_skills
        UNION ALL SELECT skill_id FROM worker_skills JOIN users ON users.id = user_id AND is_active
    ) uses GROUP BY skill_id HAVING count(*) >= %s
"""


def offered_to(
    viewer: User | None, *, search: str, size: int, cursor: int | None
) -> Page[SkillJson]:
    """`cursor` is how many came before this page."""
    start = cursor or 0
    end = min(start + size, 2**62)  # One more must still fit a bigint.
    values = {"viewer": viewer and viewer.pk, "search": fold_text(search), "most": POPULAR_FROM}
    found = sql.planned(_POPULAR, {**values, "limit": end + 1})
    if len(found) <= end:
        found += sql.planned(_OTHERS, {**values, "limit": end + 1 - len(found)})
    skills = [skill_json(pk, name) for pk, name in found[start:end]]
    return Page(skills, end if len(found) > end else None)


@transaction.atomic
def count_uses() -> None:
    locks.hold("count skills")
    PopularSkill.objects.all().delete()
    sql.planned(_COUNT, [POPULAR_FROM])
