from importlib import import_module

from django.apps import AppConfig


class EnrichmentConfig(AppConfig):
    name = "enrichment"
    verbose_name = "Wolt links"

    def ready(self) -> None:
        import_module("enrichment.registration")
