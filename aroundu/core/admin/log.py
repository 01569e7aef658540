"""The admin's log of what staff did, which keeps each row's name as it then was."""

from collections.abc import Iterable

from django.contrib.admin.models import LogEntry
from django.db.models import Model


def erase_names(model: type[Model], ids: Iterable[int]) -> None:
    LogEntry.objects.filter(
        content_type__app_label=model._meta.app_label,
        content_type__model=model._meta.model_name,
        object_id__in=[str(each) for each in ids],
    ).update(object_repr=f"Deleted {model._meta.verbose_name}")
