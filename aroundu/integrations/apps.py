from importlib import import_module

from django.apps import AppConfig


class IntegrationsConfig(AppConfig):
    name = "aroundu.integrations"

    def ready(self) -> None:
        import_module("aroundu.integrations.registration")
