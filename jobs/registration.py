"""What the layers below call back: an account's end, a skill's end, and the sockets' catch-up."""

from aroundu.accounts.services import skills, users
from aroundu.sockets import registry
from jobs.geo import reconcile
from jobs.hiring import closing, skill_moves
from jobs.notifications import inbox, saved_searches

users.on_suspend += [closing.end_dealings]
users.on_delete += [
    closing.erase_dealings,
    saved_searches.forget_user,
    reconcile.forget_user,
]
skills.movers += [skill_moves.move_searches, skill_moves.move_jobs]
registry.register_catch_up(inbox.catch_up)
