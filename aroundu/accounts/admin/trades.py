from typing import Any

from babel import Locale
from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from aroundu.accounts.services import skill_trades
from aroundu.core.admin.forms import VisibleText
from aroundu.trades import vocabulary
from aroundu.trades.edits import WORD_LENGTH, WORDS_LENGTH, edit_to, problem_with
from aroundu.trades.keys import key_of
from aroundu.trades.models import Trade
from aroundu.trades.shipped import FALLBACK_LANGUAGE, LANGUAGES, Wording, split_list


class TradeForm(forms.ModelForm):
    """It has a label and words for each language, which are added below."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.known = vocabulary.refreshed()
        for language in LANGUAGES:
            label, words = self.known.wording(self.instance.slug, language)
            self.initial[f"label_{language}"] = label
            self.initial[f"words_{language}"] = ", ".join(words)

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        edits = {}
        for language in LANGUAGES:
            label, words = (self.cleaned_data[f"{part}_{language}"] for part in ("label", "words"))
            wanted = Wording(label, tuple(split_list(words)))
            self._check(language, wanted)
            if edit := edit_to(wanted, self.instance.slug or self.cleaned_data["slug"], language):
                edits[language] = edit
        self.instance.edits = edits

    def _check(self, language: str, wanted: Wording) -> None:
        label, words = self.known.wording(self.instance.slug, language)
        had = set(map(key_of, [label, *words])) - {""}
        for part, typed in {"label": [wanted.label], "words": wanted.words}.items():
            for word in (word for word in typed if word and key_of(word) not in had):
                if problem := problem_with(word, self.instance.slug, self.known):
                    self.add_error(f"{part}_{language}", problem)


for _language in LANGUAGES:
    TradeForm.declared_fields[f"label_{_language}"] = VisibleText(
        label="Label",
        required=_language == FALLBACK_LANGUAGE,
        max_length=WORD_LENGTH,
        widget=forms.TextInput({"dir": "auto", "class": "vTextField"}),
    )
    TradeForm.declared_fields[f"words_{_language}"] = VisibleText(
        label="Words",
        required=False,
        max_length=WORDS_LENGTH,
        widget=forms.Textarea({"dir": "auto", "rows": 4, "class": "vLargeTextField"}),
        help_text="For the work and for whoever does it, with commas between them.",
    )


@admin.register(Trade)
class TradeAdmin(admin.ModelAdmin):
    form = TradeForm
    ordering = ["slug"]
    list_display = ["slug", "label", "skill_count", "is_hidden"]
    search_fields = ["slug"]
    search_help_text = "A part of a slug, or the start of a word in any language."

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """Programs and saved searches keep slugs, so a trade is hidden instead."""
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["slug"] if obj else []

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj and not self.has_change_permission(request, obj):
            return [(None, {"fields": ["slug", "label", "is_hidden"]})]
        languages = [
            (Locale(language).english_name, {"fields": [f"label_{language}", f"words_{language}"]})
            for language in LANGUAGES
        ]
        return [(None, {"fields": ["slug", "is_hidden"]}), *languages]

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> Any:
        vocabulary.refreshed()
        return super().changelist_view(request, extra_context)

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).annotate(skill_count=Count("skills"))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet, search_term: str
    ) -> tuple[QuerySet, bool]:
        if not search_term:
            return queryset, False
        slugs = vocabulary.current().trades_starting(search_term)
        return queryset.filter(Q(slug__in=slugs) | Q(slug__contains=search_term.lower())), False

    def save_model(self, request: HttpRequest, obj: Trade, form: Any, change: bool) -> None:
        with skill_trades.editing():
            obj.save()

    def label(self, trade: Trade) -> str:
        return vocabulary.current().label(trade.slug, FALLBACK_LANGUAGE)

    @admin.display(description="Skills", ordering="skill_count")
    def skill_count(self, trade: Any) -> int:
        return trade.skill_count
