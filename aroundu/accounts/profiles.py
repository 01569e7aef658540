"""Reading profiles, through caches tied to the versions that authentication has just read."""

from typing import Any

from django.utils import timezone

from aroundu.accounts import email_addresses
from aroundu.accounts.models import PendingEmail, User
from aroundu.core import clock
from aroundu.core.geometry import Point
from aroundu.core.redis.caching import Region

PROFILE = Region("user:profile", ttl=3600)
WORKER_SKILLS = Region("worker:skills", ttl=6 * 3600)


def profile_of(user: User) -> dict[str, Any]:
    profile = PROFILE.fetch(user.pk, lambda: load_profile(user.pk), version=user.profile_version)
    # A link expires with no write that would void the cache, and an older release cached none.
    return profile if profile.get("pendingEmail", "") is None else load_profile(user.pk)


def position_of(user: User) -> Point | None:
    location = profile_of(user)["location"]
    return location and Point(location["latitude"], location["longitude"])


def skill_ids_of(user: User) -> list[int]:
    return WORKER_SKILLS.fetch(
        user.pk,
        lambda: list(user.skills.order_by("pk").values_list("pk", flat=True)),
        version=user.skills_version,
    )


def load_profile(user_id: int) -> dict[str, Any]:
    user = User.objects.select_related("location").get(pk=user_id)
    location = user.location
    waiting = PendingEmail.objects.open_at(timezone.now()).filter(user=user)
    change = waiting.exclude(email=user.email).first()
    return {
        "id": user.pk,
        "email": email_addresses.readable(user.email),
        "emailVerified": user.email_verified,
        "pendingEmail": change and email_addresses.readable(change.email),
        "emailNotifications": user.email_notifications,
        "name": user.name,
        "role": user.role,
        "phone": user.phone,
        "location": location
        and {
            "latitude": location.latitude,
            "longitude": location.longitude,
            "address": location.address,
            "city": location.city,
        },
        "skills": sorted(user.skills.values_list("name", flat=True)),
        "createdAt": clock.iso(user.created_at),
    }
