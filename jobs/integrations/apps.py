from importlib import import_module

from django.apps import AppConfig


class IntegrationsConfig(AppConfig):
    name = "jobs.integrations"

    def ready(self) -> None:
        import_module("jobs.integrations.registration")
