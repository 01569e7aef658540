"""What the app registers once Django is ready."""

from django.core import checks

from aroundu.accounts.services import users
from aroundu.sockets.registry import Channel, register_channel
from enrichment import links, states
from enrichment.checks import check_backend

checks.register(check_backend)

users.on_delete.append(lambda user, now: links.forget_user(user.pk))

register_channel(
    Channel(
        name=states.CHANNEL,
        may_subscribe=states.is_owner,
        messages=states.patches,
        subject_and_version=states.subject_and_version,
    )
)
