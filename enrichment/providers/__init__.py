"""The sites that places are linked to. `LINK_PROVIDERS` lists them."""

from django.conf import settings
from django.utils.module_loading import import_string

from enrichment.providers.base import Provider

__all__ = ["Provider", "configured", "enabled"]


def configured() -> dict[str, Provider]:
    providers = map(import_string, settings.LINK_PROVIDERS)
    return {provider.name: provider for provider in providers}


def enabled() -> dict[str, Provider]:
    return configured() if settings.ENABLE_WOLT_ENRICHMENT else {}
