"""Search back ends. WOLT_SEARCH_BACKEND names one of these, or a class of your own."""

from functools import cache

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.utils.module_loading import import_string

from enrichment.backends.base import SearchBackend

BUILT_IN = {
    "catalog": "enrichment.backends.catalog.CatalogBackend",
    "brave": "enrichment.backends.brave.BraveBackend",
    "searxng": "enrichment.backends.searxng.SearxngBackend",
    "serper": "enrichment.backends.serper.SerperBackend",
    "stub": "enrichment.backends.stub.StubBackend",
}


def current() -> SearchBackend:
    return load(settings.WOLT_SEARCH_BACKEND)


@cache
def load(name: str) -> SearchBackend:
    try:
        backend = import_string(BUILT_IN.get(name, name))
    except ImportError as error:
        raise ImproperlyConfigured(
            f"WOLT_SEARCH_BACKEND is {name!r}, which is neither one of {', '.join(BUILT_IN)} "
            f"nor the dotted path of a class ({error})."
        ) from error
    if not (isinstance(backend, type) and issubclass(backend, SearchBackend)):
        raise ImproperlyConfigured(f"WOLT_SEARCH_BACKEND: {name} is not a SearchBackend subclass.")
    return backend()
