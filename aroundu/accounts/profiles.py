"""Reading profiles, through caches tied to the versions that authentication has just read."""

from django.contrib.postgres.expressions import ArraySubquery
from django.db.models import Subquery
from django.utils import timezone

from aroundu.accounts import email_addresses
from aroundu.accounts.models import PendingEmail, User
from aroundu.accounts.shapes import ProfileJson, address_json
from aroundu.core import clock, languages
from aroundu.core.geometry import Point
from aroundu.core.redis.caching import Region
from aroundu.photos import links
from aroundu.site.models import Acceptance

PROFILE = Region("user:profile", ttl=3600)
WORKER_SKILLS = Region("worker:skills", ttl=6 * 3600)


def profile_of(user: User) -> ProfileJson:
    profile = PROFILE.fetch(user.pk, lambda: load_profile(user.pk), version=user.profile_version)
    # A pending address expires with no write that would void the cache.
    return profile if profile["pendingEmail"] is None else load_profile(user.pk)


def position_of(user: User) -> Point | None:
    location = profile_of(user)["location"]
    return Point(location["latitude"], location["longitude"]) if location else None


def skill_ids_of(user: User) -> list[int]:
    return WORKER_SKILLS.fetch(
        user.pk,
        lambda: list(user.skills.order_by("pk").values_list("pk", flat=True)),
        version=user.skills_version,
    )


def load_profile(user_id: int) -> ProfileJson:
    waiting = PendingEmail.objects.open_at(timezone.now()).filter(user=user_id)
    accepted = Acceptance.objects.filter(user=user_id).order_by("-version")
    user = (
        User.objects.select_related("location")
        .annotate(
            waiting_email=Subquery(waiting.values("email")),
            terms_version=Subquery(accepted.values("version")[:1]),
            skill_names=ArraySubquery(
                User.skills.through.objects.filter(user=user_id).values("skill__name")
            ),
        )
        .get(pk=user_id)
    )
    location = user.location
    change = None if user.waiting_email == user.email else user.waiting_email
    return {
        "id": user.pk,
        "email": email_addresses.readable(user.email),
        "emailVerified": user.email_verified,
        "pendingEmail": email_addresses.readable(change) if change else None,
        "emailNotifications": user.email_notifications,
        "language": languages.or_default(user.language),
        "hasLanguage": user.language in languages.offered(),
        "name": user.name,
        "role": user.role,
        "roles": user.roles,
        "bio": user.bio,
        "listed": user.listed,
        "phone": user.phone,
        "photo": links.shown_alone(user.photos),
        "location": address_json(location) if location else None,
        "skills": sorted(user.skill_names),
        "termsVersion": user.terms_version,
        "createdAt": clock.iso(user.created_at),
    }
