"""The browsers that a user has asked to be told in."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from django.conf import settings
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from aroundu.accounts import personal_data, tokens
from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.errors import Invalid, NotFound
from aroundu.core.http import addresses
from aroundu.core.languages import t
from jobs import limits
from jobs.models import PushSubscription


def live() -> QuerySet[PushSubscription]:
    """Those whose login lasts. A token that a command printed belongs to no login."""
    login = tokens.live_logins().filter(jti=OuterRef("login_id"))
    return PushSubscription.objects.filter(
        Q(login_id="") | Exists(login), token_version=F("user__token_version")
    )


def of(user: User) -> QuerySet[PushSubscription]:
    return live().filter(user=user)


def subscribe(
    *, user: User, login_id: str, endpoint: str, public_key: bytes, auth_secret: bytes
) -> PushSubscription:
    """A browser has one endpoint for a site, so it hears for whoever subscribed in it last."""
    try:
        addresses.check_url(endpoint, allowed=settings.WEBHOOK_ALLOWED_NETWORKS)
    except Invalid as refusal:
        raise Invalid(refusal.code, refusal.detail, "endpoint") from None
    subscription = PushSubscription(
        user=user,
        login_id=login_id,
        token_version=user.token_version,
        endpoint=endpoint,
        public_key=public_key,
        auth_secret=auth_secret,
    )
    with transaction.atomic():
        users.lock_open_account(user)
        PushSubscription.objects.bulk_create(
            [subscription],
            update_conflicts=True,
            unique_fields=["endpoint"],
            update_fields=[
                "user",
                "login_id",
                "token_version",
                "public_key",
                "auth_secret",
                "subscribed_at",
            ],
        )
        # A browser that is wiped does not say so, so a new one pushes out the longest unused.
        theirs = PushSubscription.objects.filter(user=user)
        newest = theirs.order_by("-subscribed_at", "-pk").values("pk")[: limits.PUSH_SUBSCRIPTIONS]
        theirs.exclude(pk__in=newest).delete()
    return subscription


def unsubscribe(*, user: User, subscription_id: int) -> None:
    if not PushSubscription.objects.filter(user=user, pk=subscription_id).delete()[0]:
        raise NotFound("not_found", t("You have no such subscription."))


def end_those_of_login(*, user_id: int, login_id: str) -> None:
    PushSubscription.objects.filter(user=user_id, login_id=login_id).delete()


def forget_user(*, user: User, **_: object) -> None:
    PushSubscription.objects.filter(user=user).delete()


def service_of(subscription: PushSubscription) -> str:
    return urlsplit(subscription.endpoint).hostname or ""


def exported(user: User) -> Iterator[personal_data.Json]:
    return personal_data.rows(
        user.push_subscriptions.all(), only=["id", "endpoint", "subscribed_at"]
    )
