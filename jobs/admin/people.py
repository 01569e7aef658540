"""Adds deciding to the pages of users and photos, which lower packages define."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.http import HttpRequest

from aroundu.accounts.admin.users import UserAdmin
from aroundu.accounts.models import User
from aroundu.core.admin.cells import link
from aroundu.core.errors import Conflict
from aroundu.photos.admin import PhotoAdmin
from aroundu.photos.models import Photo
from jobs.admin.deciding import deciding, latest_on, undoing
from jobs.models import Decision, DecisionKind
from jobs.moderation import decisions

_of_profile, _of_photo = latest_on(DecisionKind.PROFILE), latest_on(DecisionKind.PHOTO)


def _suspension(user: User) -> Decision:
    if user.deleted_at:
        raise Conflict("account_deleted", "A deleted account cannot be reinstated.")
    if user.is_active:
        raise Conflict("no_change", "This account is not suspended.")
    return decisions.in_force_on(DecisionKind.ACCOUNT, user.pk)


_SENT_IN_JOB = """
    SELECT job_id FROM messages
    WHERE sender_id = photos.owner_id AND photos.id = ANY (messages.photos[:][1:1]) LIMIT 1
"""

admin.site.unregister([User, Photo])


@admin.register(User)
class ModeratedUserAdmin(UserAdmin):
    actions = [
        deciding(
            "suspend",
            DecisionKind.ACCOUNT,
            verb="Suspend",
            done="Suspended",
            label="Suspend selected users",
        ),
        undoing("reinstate", _suspension, done="Reinstated", label="Reinstate selected users"),
        deciding(
            "take_down",
            DecisionKind.PROFILE,
            verb="Take down the profile of",
            done="Took down the profile of",
            label="Take down selected users' profiles",
        ),
        undoing(
            "restore",
            _of_profile,
            done="Restored the profile of",
            label="Restore selected users' profiles",
        ),
        *UserAdmin.actions,
    ]

    def buttons_for(self, request: HttpRequest, obj: User) -> dict[str, str]:
        if not (others := super().buttons_for(request, obj)):
            return {}
        bar = {"suspend": "Suspend"} if obj.is_active else {"reinstate": "Reinstate"}
        restore = {"restore": "Restore profile"} if _of_profile(obj) else {}
        return bar | {"take_down": "Take down profile"} | restore | others


@admin.register(Photo)
class ModeratedPhotoAdmin(PhotoAdmin):
    actions = [
        deciding(
            "take_down",
            DecisionKind.PHOTO,
            verb="Take down",
            done="Took down",
            label="Take down selected photos",
        ),
        undoing("restore", _of_photo, done="Restored", label="Restore selected photos"),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).annotate(sent_in_job=RawSQL(_SENT_IN_JOB, []))

    def picture(self, photo: Any) -> str:
        """One in a message is for those who may read its conversation."""
        if job_id := photo.sent_in_job:
            return link("jobs_job_change", job_id, f"Sent in a message of job {job_id}")
        return super().picture(photo)

    def buttons_for(self, request: HttpRequest, obj: Photo) -> dict[str, str]:
        return {"restore": "Restore"} if _of_photo(obj) else {"take_down": "Take down"}
