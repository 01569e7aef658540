"""The REST API: authentication, limits and its OpenAPI description."""

from datetime import timedelta

from config.settings.env import MOST_DAYS, env

PUBLIC_BROWSING = env.bool("PUBLIC_BROWSING", default=False)

AROUNDU_THROTTLE = env.bool("AROUNDU_THROTTLE", default=True)
# Uses in a window: a minute, unless `aroundu.core.rate_limits.SCOPES` gives another.
RATE_LIMITS = {
    "login": env.int("RATE_LIMIT_LOGIN", default=10),
    "address": env.int("RATE_LIMIT_ADDRESS", default=60),
    "registrations": env.int("RATE_LIMIT_REGISTRATIONS", default=40),
    "email": env.int("RATE_LIMIT_EMAIL", default=5),
    "export": env.int("RATE_LIMIT_EXPORT", default=5),
    "inbox": env.int("RATE_LIMIT_INBOX", default=10),
    "reset mail": env.int("RATE_LIMIT_RESET_MAIL", default=5),
    "posting": env.int("RATE_LIMIT_POSTING", default=60),
    "edits": env.int("RATE_LIMIT_EDITS", default=60),
    "payments": env.int("RATE_LIMIT_PAYMENTS", default=20),
    "disputes": env.int("RATE_LIMIT_DISPUTES", default=20),
    "browsing": env.int("RATE_LIMIT_BROWSING", default=300),
    "feed": env.int("RATE_LIMIT_FEED", default=300),
    "map": env.int("RATE_LIMIT_MAP", default=300),
    "messages": env.int("RATE_LIMIT_MESSAGES", default=60),
    "invitations": env.int("RATE_LIMIT_INVITATIONS", default=100),
    "reviews": env.int("RATE_LIMIT_REVIEWS", default=30),
    "blocks": env.int("RATE_LIMIT_BLOCKS", default=30),
    "reports": env.int("RATE_LIMIT_REPORTS", default=20),
    "notices": env.int("RATE_LIMIT_NOTICES", default=10),
    "receipts": env.int("RATE_LIMIT_RECEIPTS", default=300),
    "receipts to an inbox": env.int("RATE_LIMIT_RECEIPTS_TO_INBOX", default=5),
    "pushes": env.int("RATE_LIMIT_PUSHES", default=300),
    "photos": env.int("RATE_LIMIT_PHOTOS", default=60),
    "photo views": env.int("RATE_LIMIT_PHOTO_VIEWS", default=3000),
    "other": env.int("RATE_LIMIT_OTHER", default=600),
}

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "jobs.integrations.api.authentication.KeyAuthentication",
        "aroundu.accounts.api.authentication.BearerAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["aroundu.core.api.throttles.UserThrottle"],
    "DEFAULT_PARSER_CLASSES": ["aroundu.core.api.json.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["aroundu.core.api.json.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "aroundu.core.api.json.AlwaysJSON",
    "DEFAULT_SCHEMA_CLASS": "aroundu.core.api.schema.AutoSchema",
    "DEFAULT_METADATA_CLASS": "aroundu.core.api.options.AllowOnly",
    "EXCEPTION_HANDLER": "drf_standardized_errors.handler.exception_handler",
    "TEST_REQUEST_DEFAULT_FORMAT": "json",
}

DRF_STANDARDIZED_ERRORS = {"EXCEPTION_HANDLER_CLASS": "aroundu.core.api.errors.ExceptionHandler"}

SIMPLE_JWT = {
    # Seconds by which the clock of the machine that issued a token may be ahead.
    "LEEWAY": 60,
    "ACCESS_TOKEN_LIFETIME": timedelta(minutes=env.int("ACCESS_TOKEN_MINUTES", default=30)),
    "REFRESH_TOKEN_LIFETIME": timedelta(
        days=env.int("REFRESH_TOKEN_DAYS", default=14, most=MOST_DAYS)
    ),
}

_GUIDE = """\
Clients post local jobs; workers find the open ones near them and bid.

To try it, open each route below, press **Try it out**, choose the example and press **Execute**.

1. `POST /api/v1/auth/register` with the example **Client**.
2. `POST /api/v1/auth/token` with the example **Client**. Give `access` to **Authorize**.
3. `POST /api/v1/jobs` posts a job.
4. `POST /api/v1/auth/register` with the example **Worker**.
5. `POST /api/v1/auth/token` with the example **Worker**. Give `access` to **Authorize**, after
   pressing **Logout** there.
6. `PATCH /api/v1/me` sets the worker's location and skills.
7. `GET /api/v1/worker/feed` shows the job.

If an account already exists, go on to log in. Anyone can read these examples, so on a real site
use an email address and a password of your own.
"""

SPECTACULAR_SETTINGS = {
    "ENUM_NAME_OVERRIDES": {"RoleEnum": "aroundu.accounts.models.Role"},
    "TITLE": "AroundU",
    "DESCRIPTION": _GUIDE,
    "VERSION": "1",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    # One scheme for tokens and keys, so that Authorize has one box.
    "AUTHENTICATION_WHITELIST": ["aroundu.accounts.api.authentication.BearerAuthentication"],
    "COMPONENT_SPLIT_REQUEST": True,
    "SWAGGER_UI_DIST": "SIDECAR",
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "jobs.api.idempotency.describe",
        "aroundu.core.api.examples.complete_examples",
        "jobs.integrations.api.authentication.describe_keys",
    ],
}
