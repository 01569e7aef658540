from importlib import import_module

from django.apps import AppConfig


class ObservabilityConfig(AppConfig):
    name = "config.observability"

    def ready(self) -> None:
        import_module("config.observability.task_signals")
