from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils import timezone

from aroundu.accounts.services.users import active_client
from aroundu.core.admin.actions import ServiceAdmin
from aroundu.core.admin.cells import badge, link, when
from aroundu.core.admin.lists import QuickAdmin
from jobs.integrations.keys import issuing
from jobs.integrations.models import ApiKey


class NewKeyForm(forms.ModelForm[ApiKey]):
    client_email = forms.EmailField(required=False, help_text="The key acts as this client.")
    for_an_operator = forms.BooleanField(
        required=False, help_text="The key reads everyone's events, and does nothing else."
    )
    form_token = forms.UUIDField(required=False, initial=uuid4, widget=forms.HiddenInput)

    def clean(self) -> None:
        given = self.cleaned_data
        if not self.errors and bool(given["client_email"]) == given["for_an_operator"]:
            raise forms.ValidationError("Give a client's email or tick the box, but not both.")


@admin.register(ApiKey)
class ApiKeyAdmin(ServiceAdmin, QuickAdmin):
    list_display = ["name", "prefix", "owner", "state", "created", "last_used"]
    list_select_related = ["client"]
    search_fields = ["name", "prefix", "client__email"]
    actions = ["revoke"]

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The permission lets staff revoke. No key can be edited."""
        return obj is None and super().has_change_permission(request)

    def get_fields(self, request: HttpRequest, obj: Any = None) -> Any:
        return self.list_display if obj else ["name", *NewKeyForm.declared_fields]

    def get_form(self, request: HttpRequest, obj: Any = None, *args: Any, **kwargs: Any) -> Any:
        return super().get_form(
            request, obj, *args, **kwargs, form=self.form if obj else NewKeyForm
        )

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        email = form.cleaned_data["client_email"]
        key, obj.secret = issuing.create(
            name=obj.name,
            client=active_client(email) if email else None,
            form_id=form.cleaned_data["form_token"],
        )
        obj.pk, obj.prefix = key.pk, key.prefix

    def response_add(self, request: HttpRequest, obj: Any, *args: Any, **kwargs: Any) -> Any:
        """In the answer itself: a message would travel in a cookie."""
        page = {"title": f"The key of {obj.name}", "opts": self.opts, "secret": obj.secret}
        context = {**self.admin_site.each_context(request), **page}
        return TemplateResponse(request, "admin/integrations/new_key.html", context)

    def buttons_for(self, request: HttpRequest, obj: ApiKey) -> dict[str, str]:
        return {} if obj.revoked_at else {"revoke": "Revoke"}

    @admin.action(description="Revoke", permissions=["change"])
    def revoke(self, request: HttpRequest, queryset: QuerySet) -> HttpResponse | None:
        keys = self.chosen(request, queryset)
        warning = "A revoked key and its webhooks stop at once. It cannot be restored."
        page = self.confirmation(request, keys, action="revoke", verb="Revoke", warning=warning)
        if page is None:
            now = timezone.now()
            self.do_each(
                request, keys, lambda key: issuing.revoke(key=key, now=now), done="Revoked"
            )
        return page

    def owner(self, key: ApiKey) -> str:
        return link("accounts_user_change", key.client_id, key.client) if key.client else "Operator"

    def state(self, key: ApiKey) -> str:
        return badge("Revoked") if key.revoked_at else badge("Active", "good")

    def created(self, key: ApiKey) -> str | None:
        return when(key.created_at)

    def last_used(self, key: ApiKey) -> str | None:
        return when(key.last_used_at)
