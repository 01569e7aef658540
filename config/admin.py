"""Other packages' admin pages, cut down to what staff should touch."""

import json
from typing import Any

from celery import current_app
from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.module_loading import autodiscover_modules
from django_celery_beat import admin as beat_admin
from django_celery_beat import models as beat
from rest_framework_simplejwt.token_blacklist import admin as token_admin

from aroundu.core.admin_actions import ServiceAdmin
from aroundu.core.admin_cells import when
from aroundu.core.background import enqueue
from aroundu.core.errors import Conflict

# Any more days would overflow a date, and stop beat.
LONGEST_INTERVAL = 100_000

admin.site.unregister([token_admin.OutstandingToken, token_admin.BlacklistedToken])
admin.site.unregister(
    [beat.SolarSchedule, beat.ClockedSchedule, beat.PeriodicTask, beat.IntervalSchedule]
)


def _task_names() -> list[str]:
    autodiscover_modules("tasks")
    return sorted(name for name in current_app.tasks if not name.startswith("celery."))


class PeriodicTaskForm(forms.ModelForm):
    task = forms.ChoiceField(choices=lambda: [(name, name) for name in _task_names()])


@admin.register(beat.PeriodicTask)
class PeriodicTaskAdmin(ServiceAdmin):
    """The package's own has an inline script, no permissions, and waits for ever for Redis."""

    form = PeriodicTaskForm
    ordering = ["name"]
    list_display = ["name", "enabled", "scheduler", "task", "last_run"]
    list_select_related = ["interval", "crontab"]
    search_fields = ["name", "task"]
    actions = ["run_tasks", "enable_tasks", "disable_tasks"]
    readonly_fields = ["last_run_at"]
    fieldsets = [
        (None, {"fields": ["name", "task", "enabled", "description"]}),
        ("Schedule", {"fields": ["interval", "crontab", "expire_seconds", "last_run_at"]}),
    ]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("django_celery_beat.delete_periodictask")

    def buttons_for(self, request: HttpRequest, obj: Any) -> dict[str, str]:
        return {"run_tasks": "Run now"}

    @admin.action(description="Run selected tasks now", permissions=["change"])
    def run_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        def queue(entry: beat.PeriodicTask) -> None:
            if entry.task not in _task_names():
                raise Conflict("unknown_task", f"There is no task named {entry.task}.")
            if not enqueue(entry.task, *json.loads(entry.args or "[]")):
                raise Conflict("not_queued", "Not queued, because Redis does not answer.")

        self.do_each(request, self.chosen(request, queryset), queue, done="Queued")

    @admin.action(description="Enable selected tasks", permissions=["change"])
    def enable_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        self.do_each(request, rows, lambda entry: _switch(entry, on=True), done="Enabled")

    @admin.action(description="Disable selected tasks", permissions=["change"])
    def disable_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        self.do_each(request, rows, lambda entry: _switch(entry, on=False), done="Disabled")

    @admin.display(description="last recorded run")
    def last_run(self, entry: beat.PeriodicTask) -> str | None:
        return when(entry.last_run_at)


def _switch(entry: beat.PeriodicTask, *, on: bool) -> None:
    entry.enabled = on
    entry.save()


class IntervalForm(forms.ModelForm):
    every = forms.IntegerField(min_value=1, max_value=LONGEST_INTERVAL)
    period = forms.ChoiceField(
        choices=[each for each in beat.PERIOD_CHOICES if each[0] != beat.MICROSECONDS]
    )


@admin.register(beat.IntervalSchedule)
class IntervalAdmin(beat_admin.IntervalScheduleAdmin):
    form = IntervalForm
    list_display = ["__str__", "used_by"]

    def used_by(self, interval: beat.IntervalSchedule) -> str:
        return ", ".join(entry.name for entry in interval.periodictask_set.all())
