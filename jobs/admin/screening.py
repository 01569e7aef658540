"""The list of words and patterns that hold jobs for review, and a page for trying them."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import URLPattern, path

from aroundu.core.admin.lists import QuickAdmin
from aroundu.core.errors import Invalid
from jobs import limits
from jobs.admin.job_form import Lines
from jobs.models import ScreeningRule
from jobs.moderation import matching, screening


def _check(form: forms.BaseForm, field: str) -> ScreeningRule | None:
    """The rule that the form names, if it is sound."""
    if not (text := form.cleaned_data.get(field)):
        return None
    rule = ScreeningRule(pk=0, text=text, is_pattern=form.cleaned_data["is_pattern"])
    try:
        matching.check(rule)
    except Invalid as refusal:
        form.add_error(field, refusal.detail)
        return None
    return rule


class RuleForm(forms.ModelForm):
    class Meta:
        model = ScreeningRule
        fields = ["text", "is_pattern", "note"]
        help_texts = {"text": "Words match whole and in order, whatever their case and accents."}

    def clean(self) -> dict[str, Any] | None:
        if rule := _check(self, "text"):
            most = limits.SCREENING_PATTERNS if rule.is_pattern else limits.SCREENING_PHRASES
            others = ScreeningRule.objects.exclude(pk=self.instance.pk)
            if others.filter(is_pattern=rule.is_pattern).count() >= most:
                kind = "patterns" if rule.is_pattern else "rules of words"
                self.add_error(None, f"The list holds up to {most:,} {kind}. Delete one first.")
        return super().clean()


class TrialForm(forms.Form):
    text = Lines(
        max_length=limits.TITLE_LENGTH + limits.DESCRIPTION_LENGTH,
        widget=forms.Textarea({"rows": 5, "dir": "auto", "class": "vLargeTextField"}),
    )
    rule = forms.CharField(
        max_length=limits.SCREENING_RULE_LENGTH,
        required=False,
        help_text="Words or a pattern, which is not saved. Leave it empty to try the whole list.",
        widget=forms.TextInput({"dir": "auto", "class": "vTextField"}),
    )
    is_pattern = forms.BooleanField(label="It is a pattern", required=False)

    def clean(self) -> dict[str, Any]:
        self.cleaned_data["rule"] = _check(self, "rule")
        return self.cleaned_data


@admin.register(ScreeningRule)
class ScreeningRuleAdmin(QuickAdmin):
    form = RuleForm
    change_list_template = "admin/jobs/screeningrule/change_list.html"
    list_display = ["text", "is_pattern", "note"]
    list_filter = ["is_pattern"]
    search_fields = ["text", "note"]

    def get_urls(self) -> list[URLPattern]:
        trial = self.admin_site.admin_view(self.trial_view)
        return [path("try/", trial, name="jobs_screeningrule_try"), *super().get_urls()]

    def trial_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        form = TrialForm(request.POST or None)
        context = self.admin_site.each_context(request)
        context |= {"title": "Try a text", "opts": self.opts, "form": form}
        if form.is_valid():
            text, rule = form.cleaned_data["text"], form.cleaned_data["rule"]
            matcher = (
                matching.Matcher([rule]) if rule else screening.matcher_at(screening.version())
            )
            context["matches"] = [screening.described(each) for each in matcher.matches(text)]
            context["folded"] = matching.fold(text)
        return TemplateResponse(request, "admin/jobs/screeningrule/try.html", context)
