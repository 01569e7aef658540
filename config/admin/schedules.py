"""Other packages' admin pages, cut down to what staff should touch."""

from typing import Any

from celery import current_app, schedules
from django import forms
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.html import format_html
from django.utils.module_loading import autodiscover_modules
from django_celery_beat import admin as beat_admin
from django_celery_beat import models as beat
from rest_framework_simplejwt.token_blacklist import admin as token_admin

from aroundu.core import beat_health
from aroundu.core.admin.actions import ServiceAdmin, queue_task
from aroundu.core.admin.cells import badge, when
from aroundu.core.errors import Conflict
from config.admin.unknown_zones import AsksForUnknownZones
from config.beat import NEVER, arguments_of
from config.schedules import RECONCILE_TASK
from jobs.geo import reconcile

# Any more days would overflow a date.
LONGEST_INTERVAL = 100_000

admin.site.unregister([token_admin.OutstandingToken, token_admin.BlacklistedToken])
admin.site.unregister([beat.SolarSchedule, beat.ClockedSchedule])
admin.site.unregister([beat.PeriodicTask, beat.IntervalSchedule, beat.CrontabSchedule])


def _task_names() -> list[str]:
    autodiscover_modules("tasks")
    return sorted(name for name in current_app.tasks if not name.startswith("celery."))


class PeriodicTaskForm(forms.ModelForm):
    task = forms.ChoiceField(choices=lambda: [(name, name) for name in ["", *_task_names()]])

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name in self.fields.keys() & {"interval", "crontab"}:
            self.fields[name].label_from_instance = _with_its_tasks  # type: ignore[attr-defined]


@admin.display(description="schedule")
def _with_its_tasks(schedule: Any) -> str:
    """Each task has a schedule of its own, so several may read alike."""
    names = sorted(task.name for task in schedule.periodictask_set.all())
    return f"{schedule} ({', '.join(names) or 'unused'})"


class ScheduleAdmin(admin.ModelAdmin[Any]):
    show_full_result_count = False

    def get_queryset(self, request: HttpRequest) -> QuerySet:
        return super().get_queryset(request).prefetch_related("periodictask_set")


@admin.register(beat.PeriodicTask)
class PeriodicTaskAdmin(AsksForUnknownZones, ServiceAdmin):
    """The package's own has an inline script, no permissions, and waits for ever for Redis."""

    form = PeriodicTaskForm
    ordering = ["name"]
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

    def get_list_display(self, request: HttpRequest) -> list[Any]:
        stopped = beat_health.status().stopped

        def state(entry: beat.PeriodicTask) -> str:
            if entry.enabled and entry.name in stopped:
                return format_html("{} {}", badge("Stopped", "bad"), stopped[entry.name])
            return badge("Enabled", "good") if entry.enabled else badge("Disabled")

        return ["name", state, "scheduler", "description", "last_run"]

    def buttons_for(self, request: HttpRequest, obj: Any) -> dict[str, str]:
        return {"run_tasks": "Run now"}

    @admin.action(description="Run selected tasks now", permissions=["change"])
    def run_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        def queue(entry: beat.PeriodicTask) -> None:
            if entry.task not in _task_names():
                raise Conflict("unknown_task", f"There is no task named {entry.task}.")
            try:
                args, kwargs = arguments_of(entry)
            except ValueError as error:
                raise Conflict("bad_arguments", str(error)) from None
            if entry.task == RECONCILE_TASK:
                args, kwargs = [reconcile.asked_for_by(request.user)], {}
            queue_task(entry.task, args, what="It", kwargs=kwargs)

        self.do_each(request, self.chosen(request, queryset), queue, done="Queued")

    @admin.action(description="Enable selected tasks", permissions=["change"])
    def enable_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        self.do_each(request, rows, lambda entry: _switch(entry, on=True), done="Enabled")

    @admin.action(description="Disable selected tasks", permissions=["change"])
    def disable_tasks(self, request: HttpRequest, queryset: QuerySet) -> None:
        rows = self.chosen(request, queryset)
        self.do_each(request, rows, lambda entry: _switch(entry, on=False), done="Disabled")

    @admin.display(description="last scheduled run")
    def last_run(self, entry: beat.PeriodicTask) -> str | None:
        return when(entry.last_run_at)


def _switch(entry: beat.PeriodicTask, *, on: bool) -> None:
    # With no last run, the next is counted from this change.
    other = beat.PeriodicTask.objects.filter(pk=entry.pk, enabled=not on)
    if not other.update(enabled=on, last_run_at=None, date_changed=timezone.now()):
        raise Conflict("no_change", f"It is already {'enabled' if on else 'disabled'}.")


class IntervalForm(forms.ModelForm):
    every = forms.IntegerField(min_value=1, max_value=LONGEST_INTERVAL)
    period = forms.ChoiceField(
        choices=[each for each in beat.PERIOD_CHOICES if each[0] != beat.MICROSECONDS]
    )


@admin.register(beat.IntervalSchedule)
class IntervalAdmin(ScheduleAdmin, beat_admin.IntervalScheduleAdmin):
    form = IntervalForm
    list_display = [_with_its_tasks]


class CrontabForm(forms.ModelForm):
    """The package checks a crontab with one parser, and runs it with another."""

    class Meta:
        help_texts = {"day_of_week": 'Sunday is 0 and Saturday is 6. Use "*" for all, or "1-5".'}

    def clean(self) -> None:
        super().clean()
        for name in ("minute", "hour", "day_of_month", "month_of_year", "day_of_week"):
            try:
                schedules.crontab(**{name: self.cleaned_data.get(name, "*")})
            except (ValueError, schedules.ParseException) as error:
                self.add_error(name, f"This cannot be scheduled. {error}")
        if self.errors:
            return
        parts = {name: self.cleaned_data[name] for name in self.base_fields}
        try:
            beat.CrontabSchedule(**parts).schedule.remaining_estimate(timezone.now())
        except RuntimeError:
            self.add_error("day_of_month", NEVER)


@admin.register(beat.CrontabSchedule)
class CrontabAdmin(AsksForUnknownZones, ScheduleAdmin, beat_admin.CrontabScheduleAdmin):
    form = CrontabForm
    list_display = [_with_its_tasks, "human_readable"]
