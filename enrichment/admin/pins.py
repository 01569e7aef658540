import json
from typing import Any

from django import forms
from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse

from aroundu.core.admin.forms import SHOWN
from aroundu.core.errors import Invalid
from aroundu.core.postgres import locks
from enrichment import providers
from enrichment.lookups import pins
from enrichment.models import Pin

# What a form for a new pin showed. It differs from every pin, even one that says "no link".
NO_PIN = json.dumps({"url": ["no pin", "no pin"]})


class PinForm(forms.ModelForm[Pin]):
    provider = forms.ChoiceField(choices=lambda: [(name, name) for name in providers.known()])
    url = forms.CharField(
        max_length=2000,
        required=False,
        widget=forms.TextInput(attrs={"size": 80}),
        help_text="The venue's page. Leave it empty to say that the place has none.",
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.pk:
            for name in self.fields.keys() & {"provider", "place_id"}:
                self.fields[name].disabled = True

    def clean_url(self) -> str:
        if "provider" not in self.cleaned_data:
            return ""
        try:
            return pins.canonical_url(
                provider=self.cleaned_data["provider"], url=self.cleaned_data["url"]
            )
        except Invalid as error:
            raise forms.ValidationError(error.detail) from None


@admin.register(Pin)
class PinAdmin(admin.ModelAdmin[Pin]):
    form = PinForm
    fields = ["provider", "place_id", "url"]
    list_display = ["place_id", "provider", "url", "pinned_by", "pinned_at"]
    list_filter = ["provider"]
    list_select_related = ["pinned_by"]
    search_fields = ["place_id", "url"]

    @transaction.atomic
    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """A place has one pin, so pinning it again changes that one, once staff have seen it."""
        asked = {**request.GET.dict(), **request.POST.dict()}
        place = {name: str(asked.get(name, "")).strip() for name in ("provider", "place_id")}
        if "\x00" in "".join(place.values()):
            return super().add_view(request, *args, **kwargs)
        locks.hold("pin {provider} {place_id}".format(**place))
        if pin := Pin.objects.filter(**place).first():
            if request.method == "POST" and SHOWN not in request.POST:
                sent: Any = request.POST.copy()
                sent[SHOWN] = NO_PIN
                request.POST = sent
            return self.change_view(request, str(pin.pk))
        return super().add_view(request, *args, **kwargs)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if "url" in request.GET and self.has_change_permission(request):
            context["adminform"].form.initial["url"] = request.GET["url"]
        return super().render_change_form(request, context, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Pin, form: Any, change: bool) -> None:
        if change and not form.has_changed():
            return
        obj.pk = pins.pin(
            provider=obj.provider, place_id=obj.place_id, url=obj.url, staff_id=request.user.pk
        ).pk

    def delete_model(self, request: HttpRequest, obj: Pin) -> None:
        pins.unpin(provider=obj.provider, place_id=obj.place_id)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Pin]) -> None:
        for pin in queryset:
            self.delete_model(request, pin)
