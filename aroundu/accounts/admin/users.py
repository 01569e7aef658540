from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from aroundu.accounts.admin import user_search
from aroundu.accounts.admin.forms import NewStaffForm, PasswordForm, UserForm
from aroundu.accounts.models import User
from aroundu.accounts.services import users
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.site import is_id
from aroundu.core.errors import Conflict, Forbidden

PROFILE = ["name", "phone"]
ACCESS = ["is_staff", "is_superuser", "groups"]
SUSPENDING = (
    "They are signed out at once. A client's unfinished jobs are cancelled; a worker's bids are "
    "withdrawn and their jobs reopened. Reinstating them does not bring these back."
)


class StandingFilter(admin.SimpleListFilter):
    title = parameter_name = "standing"
    CONDITIONS = {
        "active": {"is_active": True},
        "suspended": {"is_active": False, "deleted_at__isnull": True},
        "deleted": {"is_active": False, "deleted_at__isnull": False},
        "staff": {"is_staff": True},
    }

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, name.capitalize()) for name in self.CONDITIONS]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        return queryset.filter(**self.CONDITIONS.get(self.value() or "", {}))


@admin.register(User)
class UserAdmin(ServiceAdmin, QuickAdmin, auth_admin.UserAdmin):
    form = UserForm
    add_form = NewStaffForm
    change_password_form = PasswordForm
    add_form_template = "admin/accounts/user/add_form.html"
    change_form_template = "admin/accounts/user/change_form.html"
    change_list_template = "admin/accounts/user/change_list.html"

    list_display = ["email", "name", "kind", "standing", "joined"]
    list_filter = [StandingFilter, "role"]
    search_fields = ["email"]
    search_help_text = "An id, the start of an email address, or the start of words in a name."
    actions = ["suspend", "reinstate"]
    filter_horizontal = []
    add_fieldsets = [(None, {"fields": ["email", "name", "password1", "password2"]})]
    fieldsets = [
        (None, {"fields": ["email", "standing", "role", *PROFILE, "jobs", "created_at"]}),
        ("As a worker", {"fields": ["position", "skill_names"]}),
        ("Access to this admin", {"fields": [*ACCESS, "last_login"]}),
    ]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        if obj and (obj.deleted_at or not _may_manage(request, obj)):
            return False
        return super().has_change_permission(request, obj)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        return [each for each in fieldsets if each[0] != "As a worker" or obj.is_worker]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        if obj is None:
            return []
        fixed = ["email", "role", "created_at", "last_login"]
        fixed += ["standing", "jobs", "position", "skill_names"]
        # Nobody raises their own access, or locks themselves out.
        if not _is_superuser(request) or obj == request.user:
            fixed += ACCESS
        return fixed if obj.is_active else fixed + PROFILE

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        if is_id(term):
            return queryset.filter(pk=term), False
        ids = [] if "@" in term else user_search.named(term)
        if len(ids) == user_search.NAME_MATCHES and request.method == "GET":
            messages.info(request, f"These are the newest {len(ids):,} of that name. Add a word.")
        return queryset.filter(Q(email__startswith=term.lower()) | Q(pk__in=ids)), False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.is_staff = True
            obj.save()
            return
        if profile := {name: getattr(obj, name) for name in PROFILE if name in form.changed_data}:
            users.update_profile(user=obj, changes=profile)
        obj.save(update_fields={"is_staff", "is_superuser"} & set(form.changed_data))

    def buttons_for(self, request: HttpRequest, obj: User) -> dict[str, str]:
        if obj == request.user or not self.has_change_permission(request, obj):
            return {}
        return {"suspend": "Suspend"} if obj.is_active else {"reinstate": "Reinstate"}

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

    @admin.display(description="role")
    def kind(self, user: User) -> str:
        return "Staff" if user.is_staff else user.get_role_display()

    def standing(self, user: User) -> str:
        if user.deleted_at:
            return badge("Deleted")
        return badge("Active", "good") if user.is_active else badge("Suspended", "bad")

    def joined(self, user: User) -> str | None:
        return when(user.created_at)

    def jobs(self, user: User) -> str:
        party, text = (
            ("worker", "Their assigned jobs") if user.is_worker else ("client", "Their jobs")
        )
        jobs = reverse("admin:jobs_job_changelist", query={party: user.pk})
        return format_html('<a href="{}">{}</a>', jobs, text)

    @admin.display(description="location")
    def position(self, user: User) -> str:
        return str(user.location or self.get_empty_value_display())

    @admin.display(description="skills")
    def skill_names(self, user: User) -> str:
        names = user.skills.order_by("name").values_list("name", flat=True)
        return ", ".join(names) or self.get_empty_value_display()


def _is_superuser(request: HttpRequest) -> bool:
    return getattr(request.user, "is_superuser", False)


def _may_manage(request: HttpRequest, user: User) -> bool:
    """Whoever can set a colleague's password has that colleague's permissions too."""
    has_access = user.is_staff or user.is_superuser
    return not has_access or user == request.user or _is_superuser(request)


def _check_may_bar(request: HttpRequest, user: User) -> None:
    if user == request.user:
        raise Forbidden("permission_denied", "You cannot do this to your own account.")
    if not _may_manage(request, user):
        raise Forbidden("permission_denied", "Only a superuser can do this to a member of staff.")
