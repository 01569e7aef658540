"""Delivery links. Each variable is described in docs/configuration.md."""

from config.settings.env import env

ENABLE_WOLT_ENRICHMENT = env.bool("ENABLE_WOLT_ENRICHMENT", default=True)
LINK_PROVIDERS = env.list("LINK_PROVIDERS", default="wolt")

WOLT_SEARCH_BACKEND = env.str("WOLT_SEARCH_BACKEND", default="catalog")
WOLT_SEARCH_URL = env.str("WOLT_SEARCH_URL")
WOLT_SEARCH_API_KEY = env.str("WOLT_SEARCH_API_KEY")
# None leaves these two to the back end.
WOLT_SEARCH_RATE = env.float("WOLT_SEARCH_RATE", default=None)
WOLT_DAILY_BUDGET = env.float("WOLT_DAILY_BUDGET", default=None)
WOLT_USER_HOURLY_LIMIT = env.int("WOLT_USER_HOURLY_LIMIT", default=300, least=1)
WOLT_ADDRESS_HOURLY_LIMIT = env.int("WOLT_ADDRESS_HOURLY_LIMIT", default=3000, least=1)
WOLT_BUDGET_SHARE = env.float("WOLT_BUDGET_SHARE", default=0.3, least=0.0001, most=1)

WOLT_JOB_TIMEOUT = env.float("WOLT_JOB_TIMEOUT", default=30, least=0.01)
WOLT_SEARCH_TIMEOUT = env.float("WOLT_SEARCH_TIMEOUT", default=20, least=0.01)
WOLT_MAX_RETRIES = env.int("WOLT_MAX_RETRIES", default=2)
WOLT_RETRY_DELAY = env.float("WOLT_RETRY_DELAY", default=1)

WOLT_FOUND_TTL = env.float("WOLT_FOUND_TTL", default=604_800, least=1)
WOLT_NOT_FOUND_TTL = env.float("WOLT_NOT_FOUND_TTL", default=86_400, least=1)
WOLT_ERROR_TTL = env.float("WOLT_ERROR_TTL", default=300, least=1)
