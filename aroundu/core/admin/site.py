"""The admin site: its name, its menu, and the input that none of its pages takes."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponseBadRequest
from django.urls import reverse

from aroundu.core import brand
from aroundu.core.admin.forms import ChangesOnlyAdmin
from aroundu.core.admin.selection import NamesMissingRows

SESSION_ENDED = "Your session had ended, so nothing was done. Log in, and do it again."
MENU = {
    "jobs": "Jobs",
    "payments": "Card payments",
    "accounts": "Accounts",
    "site": "Your site",
    "trades": "Trades",
    "photos": "Photos",
    "enrichment": "Wolt links",
    "integrations": "Other systems",
    "core": "Background work",
    "django_celery_beat": "Schedules",
    "auth": "Staff access",
}


class StaffSite(admin.AdminSite):
    index_title = "Overview"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        brand.expire()  # Whoever has just edited it sees that, whichever process answers.
        title = f"{brand.current().name} admin"
        return {**super().each_context(request), "site_header": title, "site_title": title}

    def register(self, model_or_iterable: Any, admin_class: Any = None, **options: Any) -> None:
        """Every page gets the same care for stale forms, whichever package it comes from."""
        own = [] if admin_class in (None, admin.ModelAdmin) else [admin_class]
        combined = type("StaffAdmin", (*own, ChangesOnlyAdmin, NamesMissingRows), {})
        super().register(model_or_iterable, combined, **options)

    def admin_view(self, view: Callable[..., Any], cacheable: bool = False) -> Any:
        @wraps(view)
        def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # PostgreSQL cannot be asked about one, and filters hand their values straight to it.
            values = [value for _, each in request.GET.lists() for value in each]
            if "\x00" in "".join([request.path, *values]):
                reason = "The address holds a NUL character."
                return HttpResponseBadRequest(reason, content_type="text/plain")
            if not all(map(is_id, request.POST.getlist("_selected_action"))) and _has_ids(view):
                reason = "The selection holds something that is not an id."
                return HttpResponseBadRequest(reason, content_type="text/plain")
            return view(request, *args, **kwargs)

        guarded = super().admin_view(checked, cacheable)

        @wraps(guarded)
        def explained(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            is_leaving = request.path == reverse("admin:logout")
            if request.method == "POST" and not (self.has_permission(request) or is_leaving):
                messages.warning(request, SESSION_ENDED)
            return guarded(request, *args, **kwargs)

        return explained

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        apps = super().get_app_list(request, app_label)
        for app in apps:
            app["name"] = MENU.get(app["app_label"], app["name"])
            for entry in app["models"]:
                model_admin = self.get_model_admin(entry["model"])
                entry["name"] = getattr(model_admin, "menu_name", entry["name"])
            app["models"].sort(key=lambda entry: entry["name"])
        order = {label: position for position, label in enumerate(MENU)}
        return sorted(apps, key=lambda app: order.get(app["app_label"], len(order)))


def is_id(text: str) -> bool:
    return text.isascii() and text.isdecimal() and len(text) < 19


def _has_ids(view: Any) -> bool:
    model = getattr(getattr(view, "__self__", None), "model", None)
    return model is not None and model._meta.pk.get_internal_type().endswith("AutoField")
