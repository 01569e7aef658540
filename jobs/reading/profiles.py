"""What others may know of a user. It costs the same however long their history is.

Triggers keep the totals, by the rules in `jobs/models/sql/profile_figures.sql`.
"""

from datetime import datetime

from aroundu.accounts.models import User
from aroundu.core import clock
from aroundu.core.postgres import sql
from aroundu.photos import links
from jobs.reading.answers import BidderJson, PublicProfileJson
from jobs.reading.people import known_user

# By name. One that is missing is 0.
Figures = dict[str, int]

# The fields of a user that `shape` reads.
FIELDS = ["name", "photos", "role", "created_at"]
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
_OF_ONE = "SELECT " + FIGURES.format(user="%(user)s::bigint", party="%(party)s::text")


def profile_for(viewer: User, user_id: int, *, now: datetime) -> PublicProfileJson:
    user = known_user(viewer, user_id)
    [(figures,)] = sql.prepared(_OF_ONE, {"user": user.pk, "party": user.role, "now": now})
    return shape(user, figures)


def shape(user: User, figures: Figures) -> BidderJson:
    ended, completed, walked_out, ratings, stars = (
        figures.get(name, 0) for name in ("ended", "completed", "walked_out", "ratings", "stars")
    )
    return {
        "id": user.pk,
        "name": user.name,
        "photo": links.shown_alone(user.photos),
        "role": user.role,
        "memberSince": clock.iso(user.created_at),
        "rating": {"average": round(stars / ratings, 2) if ratings else None, "count": ratings},
        "completedJobs": completed,
        "completionRate": round(1 - walked_out / ended, 4) if ended else None,
    }
