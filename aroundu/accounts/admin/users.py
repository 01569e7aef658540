from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from aroundu.accounts import email_addresses
from aroundu.accounts.admin import user_search
from aroundu.accounts.admin.forms import NewStaffForm, PasswordForm, UserForm
from aroundu.accounts.admin.user_actions import UserActions, is_superuser, may_manage
from aroundu.accounts.models import Role, User
from aroundu.accounts.services import users
from aroundu.core.admin.cells import badge, when
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.admin.site import is_id
from aroundu.photos.cells import thumbnails

PROFILE = ["name", "phone", "bio", "listed"]
ACCESS = ["is_staff", "is_superuser", "groups"]
JOB_LISTS = {"CLIENT": ("client", "Their jobs"), "WORKER": ("hire__worker", "Their assigned jobs")}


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


class RoleFilter(admin.SimpleListFilter):
    title = parameter_name = "role"

    def lookups(self, request: HttpRequest, model_admin: Any) -> Any:
        return Role.choices

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if not (role := self.value()):
            return queryset
        return queryset.filter(Q(chosen_roles=None, role=role) | Q(chosen_roles__contains=[role]))


@admin.register(User)
class UserAdmin(UserActions, QuickAdmin, auth_admin.UserAdmin):
    form = UserForm
    add_form = NewStaffForm
    change_password_form = PasswordForm
    add_form_template = "admin/accounts/user/add_form.html"
    change_form_template = "admin/accounts/user/change_form.html"
    change_list_template = "admin/accounts/user/change_list.html"

    list_display = ["email", "name", "kind", "standing", "joined"]
    list_filter = [StandingFilter, RoleFilter, "listed"]
    search_fields = ["email"]
    search_help_text = (
        "An id, the start of an email address, a mail domain, a phone number, "
        "or the start of words in a name."
    )
    filter_horizontal = []
    add_fieldsets = [(None, {"fields": ["email", "name", "password1", "password2"]})]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "email",
                    "standing",
                    "roles_held",
                    *PROFILE,
                    "photo",
                    "jobs",
                    "created_at",
                ]
            },
        ),
        ("As a worker", {"fields": ["position", "skill_names"]}),
        ("Access to this admin", {"fields": [*ACCESS, "last_login"]}),
    ]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        if obj and (obj.deleted_at or not may_manage(request, obj)):
            return False
        return super().has_change_permission(request, obj)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        fieldsets = super().get_fieldsets(request, obj)
        return [each for each in fieldsets if each[0] != "As a worker" or obj.is_worker]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        if obj is None:
            return []
        fixed = ["email", "roles_held", "created_at", "last_login"]
        fixed += ["standing", "photo", "jobs", "position", "skill_names"]
        # Staff may take a worker off the list, but only the worker puts themselves on it.
        if not obj.listed:
            fixed.append("listed")
        # Nobody raises their own access, or locks themselves out.
        if not is_superuser(request) or obj == request.user:
            fixed += ACCESS
        return fixed if obj.is_active else fixed + PROFILE

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        term = search_term.strip()
        if not term:
            return queryset, False
        if is_id(term):
            return queryset.filter(pk__in=[int(term), *user_search.with_phone(term)]), False
        ids = user_search.matching(term)
        if len(ids) == user_search.MATCHES and request.method == "GET":
            messages.info(request, f"These are the newest {len(ids):,} matches.")
        start = email_addresses.stored(term) if "@" in term else term.lower()
        return queryset.filter(Q(email__startswith=start) | Q(pk__in=ids)), False

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.is_staff = True
            obj.save()
            return
        if profile := {name: getattr(obj, name) for name in PROFILE if name in form.changed_data}:
            users.update_profile(user=obj, changes=profile)
        obj.save(update_fields={"is_staff", "is_superuser"} & set(form.changed_data))

    @admin.display(description="role")
    def kind(self, user: User) -> str:
        return "Staff" if user.is_staff else self.roles_held(user)

    @admin.display(description="roles")
    def roles_held(self, user: User) -> str:
        return " and ".join(user.roles).capitalize()

    def standing(self, user: User) -> str:
        if user.deleted_at:
            return badge("Deleted")
        return badge("Active", "good") if user.is_active else badge("Suspended", "bad")

    def photo(self, user: User) -> str:
        return thumbnails(user.photos) or self.get_empty_value_display()

    def joined(self, user: User) -> str | None:
        return when(user.created_at)

    def jobs(self, user: User) -> str:
        # Whoever has changed roles may have jobs on either side.
        sides = [JOB_LISTS[role] for role in (Role.values if user.chosen_roles else user.roles)]
        links = [
            (reverse("admin:jobs_job_changelist", query={party: user.pk}), text)
            for party, text in sides
        ]
        return format_html_join(", ", '<a href="{}">{}</a>', links)

    @admin.display(description="location")
    def position(self, user: User) -> str:
        return str(user.location or self.get_empty_value_display())

    @admin.display(description="skills")
    def skill_names(self, user: User) -> str:
        names = user.skills.order_by("name").values_list("name", flat=True)
        return ", ".join(names) or self.get_empty_value_display()
