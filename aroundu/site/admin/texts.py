"""The site's texts. A version of the terms is never deleted, nor edited once it is replaced."""

from typing import Any

from django import forms
from django.contrib import admin, messages
from django.db import transaction
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html

from aroundu.core import languages
from aroundu.core.admin.cells import badge, when
from aroundu.core.admin.forms import VisibleText
from aroundu.core.languages.loading import locale_of
from aroundu.site import texts
from aroundu.site.models import Site, Text

TERMS = Text.Kind.TERMS


class TextForm(forms.ModelForm):
    language = forms.ChoiceField(
        choices=lambda: [(code, _name_of(code)) for code in languages.offered()],
        help_text="A reader whose language has no such text gets the one in the default language.",
    )
    # With no `maxlength`, by which a browser would silently cut what is pasted.
    body = VisibleText(
        label="Text",
        widget=forms.Textarea({"dir": "auto", "rows": 24, "class": "vLargeTextField"}),
        help_text="Markdown, with headings, lists, tables and links, but no HTML or images. Up to "
        f"{texts.LONGEST:,} characters, or {texts.LONGEST_WELCOME:,} for the welcome.",
    )

    def is_multipart(self) -> bool:
        """Percent-encoded, a long text in another alphabet would not fit in a request."""
        return True

    def clean_body(self) -> str:
        body = self.cleaned_data["body"].replace("\r\n", "\n")
        kind = self.cleaned_data.get("kind", self.instance.kind)
        most = texts.LONGEST_WELCOME if kind == Text.Kind.WELCOME else texts.LONGEST
        if len(body) > most:
            raise forms.ValidationError(f"It has {len(body):,} characters, and may have {most:,}.")
        return body

    def clean(self) -> None:
        super().clean()
        if self.instance.pk or self.errors:
            return
        kind, language = self.cleaned_data["kind"], self.cleaned_data["language"]
        self.instance.version = (kind == TERMS and texts.terms_version()) or 1
        if Text.objects.filter(kind=kind, version=self.instance.version, language=language):
            self.add_error("language", "This text exists in this language. Edit it there.")


class EditedTextForm(TextForm):
    language = None  # type: ignore[assignment]


class EditedTermsForm(EditedTextForm):
    edit = forms.ChoiceField(
        label="This edit is",
        widget=forms.RadioSelect({"class": "radiolist"}),
        choices=[
            ("correction", "A correction. Nobody is asked again."),
            ("version", "A new version. Everyone is asked to accept it, and the old one is kept."),
        ],
    )

    def clean(self) -> None:
        super().clean()
        if self.instance.is_replaced:
            raise forms.ValidationError(
                "A newer version was published after you opened this page. Edit that one."
            )


@admin.register(Text)
class TextAdmin(admin.ModelAdmin):
    ordering = ["kind", "-version", "language"]
    list_display = ["__str__", "standing", "published", "edited", "page"]
    list_filter = ["kind"]
    sortable_by = ()
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        later = Text.objects.filter(kind=OuterRef("kind"), version__gt=OuterRef("version"))
        return super().get_queryset(request).annotate(is_replaced=Exists(later))

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        with transaction.atomic():
            if request.method == "POST":
                # One edit at a time, so that two cannot take one version's number.
                Site.objects.select_for_update().values("pk").get()
            return super().changeform_view(request, *args, **kwargs)

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        # A form that was opened in time is still answered, with what was typed and the reason.
        is_closed = obj and request.method == "GET" and obj.is_replaced
        return not is_closed and super().has_change_permission(request, obj)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return not (obj and obj.kind == TERMS) and super().has_delete_permission(request, obj)

    def get_form(
        self, request: HttpRequest, obj: Any = None, change: bool = False, **kwargs: Any
    ) -> Any:
        edited = EditedTermsForm if obj and obj.kind == TERMS else EditedTextForm
        return super().get_form(request, obj, change, form=edited if obj else TextForm, **kwargs)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        if obj is None:
            return ["kind", "language", "body"]
        asks = obj.kind == TERMS and self.has_change_permission(request, obj)
        return ["page", "body", "edit"] if asks else ["page", "body"]

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["page"] if obj else []

    def save_model(self, request: HttpRequest, obj: Text, form: Any, change: bool) -> None:
        if form.cleaned_data.get("edit") == "version":
            self._publish_as_next_version(request, obj)
        elif not change:
            obj.save()
        elif "body" in form.changed_data:
            obj.edited_at = timezone.now()
            obj.save(update_fields=["body", "edited_at"])

    def _publish_as_next_version(self, request: HttpRequest, text: Text) -> None:
        """Translations stay with the version that they translate."""
        others = Text.objects.filter(kind=TERMS, version=text.version).exclude(pk=text.pk)
        if names := [_name_of(each.language) for each in others]:
            lacking = f"The new version has no translation yet. Add it in: {', '.join(names)}."
            messages.warning(request, lacking)
        text.pk, text.published_at, text.edited_at = None, timezone.now(), None
        text.version += 1
        text.save()

    def standing(self, text: Any) -> str:
        return badge("Replaced") if text.is_replaced else badge("Current", "good")

    def published(self, text: Text) -> str | None:
        return when(text.published_at)

    def edited(self, text: Text) -> str | None:
        return when(text.edited_at)

    @admin.display(description="shown at")
    def page(self, text: Text) -> str:
        paths = {Text.Kind.WELCOME.value: "/", TERMS.value: f"/terms/{text.version}"}
        path = paths.get(text.kind, f"/{text.kind}")
        return format_html('<a href="{0}?language={1}">{0}</a>', path, text.language)


def _name_of(code: str) -> str:
    return locale_of(code).english_name or code
