from importlib import import_module
from typing import Any

from django.apps import AppConfig
from django.conf import settings

from aroundu.core.internals import metric_files


class ObservabilityConfig(AppConfig):
    name = "config.observability"

    def __init__(self, *args: Any) -> None:
        super().__init__(*args)
        # ready() would be too late: models import modules that define metrics.
        metric_files.share(settings.METRICS_DIR)

    def ready(self) -> None:
        import_module("config.observability.task_signals")
