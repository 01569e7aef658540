"""Whom a user may look up by id. To them, anyone else does not exist."""

from aroundu.accounts.models import User
from aroundu.core.postgres import sql
from aroundu.core.postgres.rows import Columns
from jobs.hiring import rules

_WAYS_TO_KNOW = [
    # They bid on the viewer's job.
    "bids WHERE worker_id = %(them)s AND client_id = %(viewer)s AND NOT is_withheld",
    # They have an open job that names them to anyone.
    """jobs WHERE client_id = %(them)s AND job_status = 'OPEN_FOR_BIDS'
       AND visibility = 'PUBLIC' AND NOT hide_exact_location""",
    # The viewer bid on a job that names them.
    """bids WHERE worker_id = %(viewer)s AND client_id = %(them)s
       AND NOT (SELECT hide_exact_location FROM jobs WHERE id = job_id)""",
    # They invited the viewer to a job that names them.
    """invitations WHERE worker_id = %(viewer)s AND client_id = %(them)s
       AND NOT (SELECT hide_exact_location FROM jobs WHERE id = job_id)""",
    "invitations WHERE worker_id = %(them)s AND client_id = %(viewer)s",
    # Confirming names a hidden job's client, however the hire then ends.
    "hires WHERE worker_id = %(viewer)s AND client_id = %(them)s AND confirmed_at IS NOT NULL",
    """blocks WHERE blocker_id = %(viewer)s AND blocked_id = %(them)s
       AND job_id IS NULL AND origin_id IS NULL""",
    # A message outlives its bid.
    """messages WHERE recipient_id = %(viewer)s AND sender_id = %(them)s
       AND NOT sender_was_hidden AND NOT is_withheld""",
]
_KNOWS = " OR ".join(f"EXISTS (SELECT FROM {way})" for way in _WAYS_TO_KNOW)
_USER = Columns(User, "them")
# Planned each time, as which of the two has the shorter history decides the plan.
_KNOWN = f"""
    SELECT {_USER.names} FROM users them WHERE id = %(them)s AND deleted_at IS NULL
       AND (%(them)s = %(viewer)s OR listed OR {_KNOWS})
"""


def known_user(viewer: User, user_id: int) -> User:
    """A suspended user is still known, or the moment that they vanished would match their jobs'."""
    if rows := sql.planned(_KNOWN, {"them": sql.id_or_null(user_id), "viewer": viewer.pk}):
        return _USER.take(iter(rows[0]))
    raise rules.no_such("user")
