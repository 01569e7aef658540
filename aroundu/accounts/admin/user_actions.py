"""What staff can do to an account: suspend, reinstate and erase it."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.errors import Conflict, Forbidden

SUSPENDING = (
    "They are signed out at once. A client's unfinished jobs are cancelled; a worker's bids are "
    "withdrawn and their jobs reopened. Reinstating them does not bring these back."
)
ERASING = (
    "This cannot be undone. It does what their own deleting of the account would: their dealings "
    "end, and their personal data is erased. Prices, dates and history stay for the other party."
)


class UserActions(ServiceAdmin):
    actions = ["suspend", "reinstate", "erase"]

    def buttons_for(self, request: HttpRequest, obj: User) -> dict[str, str]:
        if obj == request.user or not self.has_change_permission(request, obj):
            return {}
        bar = {"suspend": "Suspend"} if obj.is_active else {"reinstate": "Reinstate"}
        return bar | {"erase": "Erase"}

    def has_erase_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perms(["accounts.change_user", "accounts.delete_user"])

    @admin.action(description="Suspend selected users", permissions=["change"])
    def suspend(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        def suspend_one(user: User) -> None:
            _check_may_bar(request, user)
            if not user.is_active:
                state = "deleted" if user.deleted_at else "already suspended"
                raise Conflict("no_change", f"This account is {state}.")
            users.suspend(user=user, now=timezone.now())

        rows = self.chosen(request, queryset)
        page = self.confirmation(
            request, rows, action="suspend", verb="Suspend", warning=SUSPENDING
        )
        if page is None:
            self.do_each(request, rows, suspend_one, done="Suspended")
        return page

    @admin.action(description="Reinstate selected users", permissions=["change"])
    def reinstate(self, request: HttpRequest, queryset: QuerySet) -> None:
        def reinstate_one(user: User) -> None:
            _check_may_bar(request, user)
            if user.is_active:
                raise Conflict("no_change", "This account is not suspended.")
            users.reinstate(user=user)

        self.do_each(request, self.chosen(request, queryset), reinstate_one, done="Reinstated")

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
