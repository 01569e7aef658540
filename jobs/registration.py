"""What the layers below call back: an account's end, and the sockets' catch-up."""

from aroundu.accounts.services import users
from aroundu.sockets import registry
from jobs.geo import reconcile
from jobs.services import alerts, closing, notifications

users.on_suspend += [closing.end_dealings]
users.on_delete += [
    closing.erase_dealings,
    alerts.forget_user,
    notifications.forget_user,
    reconcile.forget_user,
]
registry.register_catch_up(notifications.catch_up)
