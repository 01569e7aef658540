from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.accounts.models import SKILL_NAME_LENGTH, Skill, normalise_skill_name
from aroundu.core.admin_lists import QuickAdmin


class SkillNameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        # Before the length is checked: folding can make a name longer.
        return normalise_skill_name(super().to_python(value) or "")


class SkillForm(forms.ModelForm):
    name = SkillNameField(
        max_length=SKILL_NAME_LENGTH,
        help_text="Kept in lower case. A new name shows at once on every job and profile.",
    )


@admin.register(Skill)
class SkillAdmin(QuickAdmin):
    form = SkillForm
    ordering = ["name"]
    list_display = ["name", "id"]
    search_fields = ["name"]
    search_help_text = "The start of a name."

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """It would silently vanish from jobs, profiles and saved searches."""
        return False

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        start = normalise_skill_name(search_term)
        return queryset.filter(name__startswith=start) if start else queryset, False
