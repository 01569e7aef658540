"""The sites that places are linked to. `LINK_PROVIDERS` lists them."""

from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import import_string

from enrichment.matching.types import Page, Site
from enrichment.providers.base import Provider
from enrichment.providers.bolt import BOLT
from enrichment.providers.tenbis import TENBIS
from enrichment.providers.ubereats import UBER_EATS
from enrichment.providers.wolt import WOLT

__all__ = ["Page", "Provider", "Site", "configured", "enabled", "known", "of_url"]

BUILT_IN = {provider.name: provider for provider in (WOLT, UBER_EATS, BOLT, TENBIS)}


def configured() -> dict[str, Provider]:
    return {provider.name: provider for provider in map(_load, settings.LINK_PROVIDERS)}


def enabled() -> dict[str, Provider]:
    return configured() if settings.ENABLE_WOLT_ENRICHMENT else {}


def known() -> dict[str, Provider]:
    """With the built-in ones that are switched off, whose venues and pins are kept for later."""
    return BUILT_IN | configured()


def of_url(url: str) -> tuple[Provider, Page] | None:
    pages = ((provider, provider.page(url)) for provider in known().values())
    return next(((provider, page) for provider, page in pages if page), None)


@cache
def _load(name: str) -> Provider:
    try:
        provider = BUILT_IN.get(name.lower()) or import_string(name)
    except ImportError as error:
        raise ImproperlyConfigured(
            f"LINK_PROVIDERS has {name!r}, which is neither one of {', '.join(BUILT_IN)} "
            f"nor the dotted path of a Provider ({error})."
        ) from error
    if not isinstance(provider, Provider):
        raise ImproperlyConfigured(f"LINK_PROVIDERS: {name} is not a Provider.")
    return provider
