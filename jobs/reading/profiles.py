"""What others may know of a user. It costs the same however long their history is.

Triggers keep the totals, by the rules in `jobs/models/sql/profile_figures.sql`.
"""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.accounts.shapes import skill_json
from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.photos import links
from jobs import limits
from jobs.reading.answers import BidderJson, PublicProfileJson
from jobs.reading.hire_answers import ClientStandingJson
from jobs.reading.people import known_user

# By name. One that is missing is 0.
Figures = dict[str, int]
# Each is an id and a name.
Skills = list[tuple[int, str]]

# The fields of a user that `shape` reads.
FIELDS = ["name", "photos", "role", "bio", "created_at"]
# A user's `Figures` as a client or as a worker, in a statement that has the parameter `now`.
# A review counts once its time has come, even if the sweep has yet to publish it.
FIGURES = """(
    SELECT coalesce(json_object_agg(figure, total), '{{}}') FROM (
        SELECT figure, sum(amount) AS total FROM (
            SELECT party, figure, amount FROM profile_figures WHERE user_id = {user}
            UNION ALL
            SELECT party, figure, amount FROM reviews review, figures_of_review(review)
            WHERE subject_id = {user} AND NOT is_published AND publish_by <= %(now)s
        ) part WHERE party = {party} GROUP BY figure
    ) totals
)"""
# The `Skills` of a row of users. A private name that no trade knows is shown once they are listed.
SKILLS = """(
    SELECT coalesce(json_agg(json_build_array(skill.id, skill.name) ORDER BY skill.id), '[]')
    FROM worker_skills, LATERAL (SELECT * FROM skills WHERE id = skill_id LIMIT 1) skill
    WHERE user_id = {user}.id AND ({user}.listed OR NOT is_private OR trade_id IS NOT NULL)
)"""
_OF_ONE = f"""
    SELECT {FIGURES.format(user="person.id", party="%(party)s::text")},
           {SKILLS.format(user="person")}
    FROM users person WHERE id = %(user)s::bigint
"""


def profile_for(
    viewer: User, user_id: int, *, side: str | None = None, now: datetime
) -> PublicProfileJson:
    """The figures are of one side, which by default is the role that they registered."""
    user = known_user(viewer, user_id)
    [row] = sql.prepared(_OF_ONE, {"user": user.pk, "party": side or user.role, "now": now})
    return shape(user, *row)


def shape(user: User, figures: Figures, skills: Skills) -> BidderJson:
    ended, completed, walked_out, ratings, stars = (
        figures.get(name, 0) for name in ("ended", "completed", "walked_out", "ratings", "stars")
    )
    return {
        "id": user.pk,
        "name": user.name,
        "photo": links.shown_alone(user.photos),
        "role": user.role,
        "bio": user.bio,
        "skills": [skill_json(*skill) for skill in skills],
        "memberSince": clock.iso(user.created_at),
        "rating": {"average": round(stars / ratings, 2) if ratings else None, "count": ratings},
        "completedJobs": completed,
        "completionRate": round(1 - walked_out / ended, 4) if ended else None,
    }


def client_standing(figures: Figures) -> ClientStandingJson:
    hires, ratings, stars = (
        figures.get(f"all_{name}", 0) for name in ("hires", "ratings", "stars")
    )
    return {
        "rating": (4 * stars + ratings) // (2 * ratings) / 2 if ratings else None,  # Halves go up.
        "hires": "many" if hires >= limits.MANY_HIRES else "few" if hires else "none",
    }
