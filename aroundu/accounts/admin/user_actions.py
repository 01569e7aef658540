"""Erasing an account. `jobs.admin.people` adds the decisions on one, such as suspending it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.errors import Conflict, Forbidden

ERASING = (
    "This cannot be undone. It does what their own deleting of the account would: their dealings "
    "end, and their personal data is erased. Prices, dates and history stay for the other party."
)


class UserActions(ServiceAdmin):
    actions = ["erase"]

    def buttons_for(self, request: HttpRequest, obj: User) -> dict[str, str]:
        if obj == request.user or not self.has_change_permission(request, obj):
            return {}
        return {"erase": "Erase"}

    def has_erase_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["accounts.change_user", "accounts.delete_user"])

    @admin.action(description="Erase selected users", permissions=["erase"])
    def erase(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        def erase_one(user: User) -> None:
            _check_may_bar(request, user)
            if user.deleted_at:
                raise Conflict("no_change", "This account is already deleted.")
            users.delete_account(user=user, now=timezone.now())
            # The admin's log is about to record its name.
            user.refresh_from_db()

        rows = self.chosen(request, queryset)
        page = self.confirmation(request, rows, action="erase", verb="Erase", warning=ERASING)
        if page is None:
            self.do_each(request, rows, erase_one, done="Erased")
        return page


def is_superuser(request: HttpRequest) -> bool:
    return getattr(request.user, "is_superuser", False)


def may_manage(request: HttpRequest, user: User) -> bool:
    """Whoever can set a colleague's password has that colleague's permissions too."""
    has_access = user.is_staff or user.is_superuser
    return not has_access or user == request.user or is_superuser(request)


def _check_may_bar(request: HttpRequest, user: User) -> None:
    if user == request.user:
        raise Forbidden("permission_denied", "You cannot do this to your own account.")
    if not may_manage(request, user):
        raise Forbidden("permission_denied", "Only a superuser can do this to a member of staff.")
