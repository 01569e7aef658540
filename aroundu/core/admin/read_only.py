from typing import Any

from django.contrib import admin
from django.db import models
from django.http import HttpRequest


class ReadOnly:
    """For rows that only the product itself writes."""

    # Django builds these fields even though it only shows them, and warns without a scheme.
    formfield_overrides: Any = {models.URLField: {"assume_scheme": "https"}}

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Undeletable(ReadOnly):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class RetryOnly(admin.ModelAdmin):
    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """The permission lets staff use the page's actions. No row can be edited."""
        return obj is None and super().has_change_permission(request)
