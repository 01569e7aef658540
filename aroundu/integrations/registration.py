"""What the layers below call back."""

from aroundu.accounts import personal_data
from aroundu.accounts.services import users
from aroundu.integrations.keys import issuing
from aroundu.integrations.models import ApiKey

users.on_delete += [issuing.forget_user]
personal_data.add_part(
    "apiKeys",
    lambda user: personal_data.rows(user.api_keys.all(), without=["digest"]),
    holds=[ApiKey],
)
