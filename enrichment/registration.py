"""What the app registers once Django is ready."""

from django.core import checks

from aroundu.accounts import personal_data
from aroundu.accounts.services import users
from aroundu.sockets.registry import Channel, register_channel
from enrichment import links
from enrichment.checks import check_backend, check_no_stub
from enrichment.lookups import answers
from enrichment.models import LinkRequest, Lookup
from enrichment.requests import export

checks.register(check_backend)
checks.register(check_no_stub, deploy=True)

users.on_delete.append(lambda user, now: links.forget_user(user.pk))
personal_data.add_part("linkRequests", export.requests_of, holds=[LinkRequest])
personal_data.add_part("lookups", export.lookups_of, holds=[Lookup])

register_channel(
    Channel(
        name=answers.CHANNEL,
        may_subscribe=answers.is_owner,
        messages=answers.patches,
        subject_and_version=answers.subject_and_version,
    )
)
