"""What the layers below call back."""

from aroundu.accounts import personal_data
from aroundu.accounts.services import users
from aroundu.integrations.events import publishing
from aroundu.integrations.keys import issuing
from aroundu.integrations.models import ApiKey
from jobs.hiring import events
from jobs.notifications import inbox

events.on_record += [publishing.add_job_events]
inbox.on_send += [publishing.add_notifications]
users.on_delete += [issuing.forget_user]
personal_data.add_part(
    "apiKeys",
    lambda user: personal_data.rows(user.api_keys.all(), without=["digest"]),
    holds=[ApiKey],
)
