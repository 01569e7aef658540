from typing import Any

from django import template
from django.contrib import admin
from django.http import HttpRequest
from django.utils import timezone

from aroundu.core.admin import awaiting
from jobs.overview import page, snapshots

register = template.Library()


@register.inclusion_tag("admin/overview/awaiting.html")
def what_awaits(request: HttpRequest) -> dict[str, Any]:
    return {"awaiting": awaiting.shown_to(request, admin.site)}


@register.inclusion_tag("admin/overview/figures.html")
def site_figures() -> dict[str, Any]:
    now = timezone.now()
    snapshot = snapshots.latest(now=now)
    return page.context_of(snapshot, now=now) if snapshot else {}
