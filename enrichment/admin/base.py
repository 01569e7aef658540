from typing import Any

from django.db import models
from django.http import HttpRequest


class ReadOnly:
    """For rows that only the flow or an import may write."""

    # Django builds these fields even though it only shows them, and warns without a scheme.
    formfield_overrides: Any = {models.URLField: {"assume_scheme": "https"}}

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class Undeletable(ReadOnly):
    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
