"""Accepting the site's terms. Only the page insists on it."""

from datetime import datetime

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.accounts.services.users import lock_open_account
from aroundu.core.errors import Conflict
from aroundu.core.languages import t
from aroundu.site import texts
from aroundu.site.models import Acceptance


@transaction.atomic
def accept(*, user: User, version: int, now: datetime) -> None:
    """Accepting a version again keeps the first time."""
    user = lock_open_account(user)
    current = texts.terms_version()
    if current is None:
        raise Conflict("no_terms", t("This site has no terms."), "version")
    if version != current:
        detail = t("The current terms are version {version}.", version=current)
        raise Conflict("terms_not_current", detail, "version")
    acceptance = Acceptance(user=user, version=version, accepted_at=now)
    Acceptance.objects.bulk_create([acceptance], ignore_conflicts=True)
    # Any write to the row voids the cached profile.
    user.save(update_fields=["profile_version"])
