from importlib import import_module

from django.apps import AppConfig


class EnrichmentConfig(AppConfig):
    name = "enrichment"
    verbose_name = "Wolt links"
    default_auto_field = "django.db.models.BigAutoField"

    def ready(self) -> None:
        import_module("enrichment.registration")
