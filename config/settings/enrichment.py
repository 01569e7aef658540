"""Wolt links. Each variable is described in docs/configuration.md."""

import math
import os

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env


def _number(name: str, *, least: float = 0) -> float | None:
    text = os.environ.get(name, "").strip()
    if not text:
        return None
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not least <= value <= 1e9:
        raise ImproperlyConfigured(f"{name} must be a number from {least} to 1e9, not {text!r}.")
    return value


def _number_or(name: str, default: float, *, least: float = 0) -> float:
    value = _number(name, least=least)
    return default if value is None else value


ENABLE_WOLT_ENRICHMENT = env.bool("ENABLE_WOLT_ENRICHMENT", default=True)
LINK_PROVIDERS = ["enrichment.providers.wolt.WOLT"]

WOLT_SEARCH_BACKEND = os.environ.get("WOLT_SEARCH_BACKEND", "").strip() or "catalog"
WOLT_SEARCH_URL = os.environ.get("WOLT_SEARCH_URL", "").strip()
WOLT_SEARCH_API_KEY = os.environ.get("WOLT_SEARCH_API_KEY", "").strip()
# None leaves these two to the back end.
WOLT_SEARCH_RATE = _number("WOLT_SEARCH_RATE")
WOLT_DAILY_BUDGET = _number("WOLT_DAILY_BUDGET")
WOLT_USER_HOURLY_LIMIT = int(_number_or("WOLT_USER_HOURLY_LIMIT", 300, least=1))

WOLT_JOB_TIMEOUT = _number_or("WOLT_JOB_TIMEOUT", 30, least=0.01)
WOLT_SEARCH_TIMEOUT = _number_or("WOLT_SEARCH_TIMEOUT", 20, least=0.01)
WOLT_MAX_RETRIES = int(_number_or("WOLT_MAX_RETRIES", 2))
WOLT_RETRY_DELAY = _number_or("WOLT_RETRY_DELAY", 1)

WOLT_FOUND_TTL = _number_or("WOLT_FOUND_TTL", 604_800, least=1)
WOLT_NOT_FOUND_TTL = _number_or("WOLT_NOT_FOUND_TTL", 86_400, least=1)
WOLT_ERROR_TTL = _number_or("WOLT_ERROR_TTL", 300, least=1)
