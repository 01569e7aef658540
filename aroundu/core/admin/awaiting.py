"""What awaits staff, for the admin's home page.

A list takes part by having a method `awaiting(request)` that gives a list of `Awaiting`.
"""

from dataclasses import dataclass
from typing import Any, Self

from django.contrib.admin import AdminSite
from django.db.models import QuerySet
from django.http import HttpRequest

from aroundu.core.admin.lists import COUNTED


@dataclass(frozen=True)
class Awaiting:
    label: str
    count: int
    query: str = ""  # What narrows the list to these, such as "cause=stalled".

    @classmethod
    def among(cls, label: str, rows: QuerySet, query: str = "") -> Self:
        return cls(label, rows.order_by()[:COUNTED].count(), query)

    @property
    def total(self) -> str:
        return f"{self.count:,}" if self.count < COUNTED else f"{COUNTED:,} or more"


def shown_to(request: HttpRequest, site: AdminSite) -> list[tuple[Awaiting, str]]:
    """Each with its link, from the lists that this member of staff may open."""
    found = []
    for app in site.get_app_list(request):
        for entry in app["models"]:
            page: Any = site.get_model_admin(entry["model"])
            if hasattr(page, "awaiting") and page.has_view_permission(request):
                for each in page.awaiting(request):
                    found.append((each, f"{entry['admin_url']}?{each.query}".rstrip("?")))
    return found
