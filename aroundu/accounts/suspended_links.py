"""The token in the mail to a suspended person, who cannot log in.

It is sent as a bearer token, and opens only the methods that a view lists as `open_to_suspended`.
"""

from datetime import timedelta

from django.core import signing

from aroundu.accounts.models import User
from aroundu.core.errors import Unauthenticated
from aroundu.core.languages import t

PREFIX = "suspended."
LIFE = timedelta(days=180)
_SALT = "suspended link"


def token_for(user: User) -> str:
    """Reinstating or erasing the account raises its token version, and so ends the token."""
    return PREFIX + signing.dumps([user.pk, user.token_version], salt=_SALT)


def holder(token: str) -> User:
    try:
        user_id, version = signing.loads(token.removeprefix(PREFIX), salt=_SALT, max_age=LIFE)
    except signing.BadSignature:
        user_id = version = 0
    suspended = User.objects.filter(is_active=False, deleted_at=None)
    if user := suspended.filter(pk=user_id, token_version=version).first():
        return user
    detail = t("This link has ended. Log in, and if need be you will be mailed a new one.")
    raise Unauthenticated("token_not_valid", detail)
