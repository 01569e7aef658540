"""Skills belong to accounts, but their page counts the open jobs that have them."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL
from django.http import HttpRequest, HttpResponse

from aroundu.accounts.models import (
    NO_TRADE,
    SKILL_IN_USE,
    SKILL_NAME_LENGTH,
    Skill,
    normalise_skill_name,
)
from aroundu.accounts.services import skill_trades, skills
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.text import fold_case
from aroundu.trades.models import Trade

# Open jobs and profiles. Many uses are counted hourly, and a few now.
_USES = """coalesce(
    (SELECT uses FROM popular_skills WHERE skill_id = skills.id),
    (SELECT count(*) FROM (
        SELECT FROM feed_skills WHERE skill_id = skills.id
        UNION ALL SELECT FROM worker_skills WHERE skill_id = skills.id LIMIT 1000) uses))"""

MERGE_WARNING = (
    "Their jobs, profiles and saved searches get the skill that you name below. Their ids and "
    "names go on working, and mean that skill. This cannot be undone."
)
REMOVE_WARNING = (
    "They are taken off every job, profile and saved search. A saved search that has no other "
    "skill is deleted. This cannot be undone."
)


class SkillNameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return normalise_skill_name(super().to_python(value) or "")


def _trade_choices() -> list[tuple[str, str]]:
    slugs = Trade.objects.order_by("slug").values_list("slug", "slug")
    return [("", "The one that has its name among its words"), (NO_TRADE, "None"), *slugs]


class SkillForm(forms.ModelForm):
    name = SkillNameField(
        max_length=SKILL_NAME_LENGTH,
        help_text="Kept in lower case. A new name shows at once on every job and profile.",
    )

    trade_choice = forms.ChoiceField(label="Trade", required=False, choices=_trade_choices)

    def clean_name(self) -> str:
        name = self.cleaned_data["name"]
        for other in Skill.objects.filter(key=fold_case(name)):
            if (other.merged_into or other) != self.instance:
                raise forms.ValidationError(
                    f"This name already means the skill “{other.merged_into or other}”."
                )
        return name


class MergeForm(forms.Form):
    into = SkillNameField(label="Merge into", help_text="The name of the skill to keep.")

    def clean_into(self) -> Skill:
        name = self.cleaned_data["into"]
        if kept := Skill.objects.filter(SKILL_IN_USE, key=fold_case(name)).first():
            return kept
        raise forms.ValidationError(f"No skill in use is named “{name}”.")


class WithoutTrade(admin.SimpleListFilter):
    title = parameter_name = "trade"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("none", "None yet, commonest first")]

    def queryset(self, request: HttpRequest, queryset: QuerySet) -> QuerySet:
        if self.value() != "none":
            return queryset
        return queryset.filter(SKILL_IN_USE, trade=None, trade_choice="")


@admin.register(Skill)
class SkillAdmin(ServiceAdmin, QuickAdmin):
    form = SkillForm
    ordering = ["name"]
    list_display = ["name", "id", "trade_slug", "use_count", "state"]
    list_filter = [WithoutTrade]
    list_select_related = ["merged_into"]
    search_fields = ["name"]
    search_help_text = "The start of a name."
    actions = ["merge", "remove"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return (obj is None or obj.is_in_use) and super().has_change_permission(request, obj)

    def has_remove_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.delete_skill")

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).annotate(use_count=RawSQL(_USES, []))

    def get_ordering(self, request: HttpRequest) -> list[Any]:
        by_use = [RawSQL(_USES, []).desc()] if request.GET.get("trade") == "none" else []
        return [*by_use, "name"]

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        start = fold_case(normalise_skill_name(search_term))
        return queryset.filter(key__startswith=start) if start else queryset, False

    def save_model(self, request: HttpRequest, obj: Skill, form: Any, change: bool) -> None:
        if obj.trade_choice or "trade_choice" in form.changed_data:
            with skill_trades.editing():
                super().save_model(request, obj, form, change)
        else:
            super().save_model(request, obj, form, change)
            if change and "name" in form.changed_data:
                skill_trades.assign_all()
        if not change or "is_private" in form.changed_data:
            Skill.objects.filter(pk=obj.pk).update(is_curated=not obj.is_private)

    def buttons_for(self, request: HttpRequest, obj: Skill) -> dict[str, str]:
        return {"merge": "Merge into another", "remove": "Remove"} if obj.is_in_use else {}

    @admin.display(description="Trade")
    def trade_slug(self, skill: Skill) -> str | None:
        return skill.trade_id

    @admin.display(description="Open jobs and profiles")
    def use_count(self, skill: Any) -> int:
        return skill.use_count

    def state(self, skill: Skill) -> str:
        if skill.merged_into:
            return f"{'Being merged' if skill.is_leaving else 'Merged'} into {skill.merged_into}"
        if skill.is_leaving:
            return "Being removed"
        return "Private" if skill.is_private else "Public"

    @admin.action(description="Merge selected skills into one", permissions=["change"])
    def merge(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        if not (rows := self.chosen(request, queryset)):
            return None
        form = MergeForm(request.POST if "confirmed" in request.POST else None)
        if page := self.confirmation(
            request, rows, action="merge", verb="Merge", warning=MERGE_WARNING, form=form
        ):
            return page
        kept = form.cleaned_data["into"]
        # The one to keep may be selected along with the others.
        rows = [row for row in rows if row != kept] or rows
        self._retire(request, rows, partial(skills.merge, into=kept), done="Merged")
        return None

    @admin.action(description="Remove selected skills", permissions=["remove"])
    def remove(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        rows = self.chosen(request, queryset)
        if page := self.confirmation(
            request, rows, action="remove", verb="Remove", warning=REMOVE_WARNING
        ):
            return page
        self._retire(request, rows, skills.remove, done="Removed")
        return None

    def _retire(
        self, request: HttpRequest, rows: list[Skill], do: Callable[..., None], *, done: str
    ) -> None:
        self.do_each(request, rows, lambda row: do(skill=row, staff_id=request.user.pk), done=done)
        skills.LEAVING.deliver()
        if Skill.objects.filter(pk__in=[row.pk for row in rows], is_leaving=True).exists():
            messages.info(request, "Some jobs or profiles are left. A worker will finish them.")
