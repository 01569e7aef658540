"""A crontab whose time zone this server does not know cannot be loaded, so no page can list it."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import TextField
from django.db.models.functions import Cast
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.template.response import TemplateResponse
from django_celery_beat.models import CrontabSchedule

_ZONE: Any = CrontabSchedule._meta.get_field("timezone")


class ReplacementForm(forms.Form):
    replacement = _ZONE.formfield(label="Use this zone instead")


class AsksForUnknownZones(admin.ModelAdmin):
    """Its pages ask for a replacement for each such zone before they show anything else."""

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._ask(request) or super().changelist_view(request, *args, **kwargs)

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self._ask(request) or super().changeform_view(request, *args, **kwargs)

    def _ask(self, request: HttpRequest) -> HttpResponse | None:
        if not self.has_view_or_change_permission(request):
            return None
        crontabs = CrontabSchedule.objects.annotate(zone=Cast("timezone", TextField()))
        zones = crontabs.order_by("zone").values_list("zone", flat=True).distinct()
        if (zone := next(filter(_is_unknown, zones), None)) is None:
            return None
        form = None
        if request.user.has_perm("django_celery_beat.change_crontabschedule"):
            form = ReplacementForm(request.POST or None)
            if form.is_valid():
                replacement = form.cleaned_data["replacement"]
                crontabs.filter(zone=zone).update(timezone=replacement)
                self.message_user(request, f"Replaced {zone} by {replacement}.")
                return HttpResponseRedirect(request.path)
        context = {"title": "Unknown time zone", "zone": zone, "form": form}
        return TemplateResponse(
            request, "admin/unknown_zone.html", self.admin_site.each_context(request) | context
        )


def _is_unknown(zone: str) -> bool:
    try:
        _ZONE.to_python(zone)
    except ValidationError:
        return True
    return False
