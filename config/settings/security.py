"""Secrets, hosts, passwords and what browsers may do."""

from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env, required

SECRET_KEY = required("SECRET_KEY")
ALLOWED_HOSTS = env.list("ALLOWED_HOSTS", default="localhost,127.0.0.1,[::1]")
TRUSTED_PROXIES = env.list("TRUSTED_PROXIES")
for _proxy in TRUSTED_PROXIES:
    try:
        ip_network(_proxy, strict=False)
    except ValueError:
        raise ImproperlyConfigured(
            f"TRUSTED_PROXIES holds {_proxy!r}, which is not an IP address or network."
        ) from None

HTTPS_ONLY = env.bool("HTTPS_ONLY", default=True)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS_ONLY
# config.http.https drops this header unless a trusted proxy sent it.
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
# W008 asks for Django's redirect to HTTPS, whose work config.http.https does.
SILENCED_SYSTEM_CHECKS = ["security.W008"] if HTTPS_ONLY else []
# Browsers' preload lists take a site only at a year or more, so that step is the operator's.
SECURE_HSTS_SECONDS = env.int("HSTS_SECONDS", default=30 * 86400) if HTTPS_ONLY else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
# Tile servers ask to be told which site is showing their tiles.
SECURE_REFERRER_POLICY = "strict-origin-when-cross-origin"

CORS_ALLOWED_ORIGINS = env.list("CORS_ALLOWED_ORIGINS")
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "accept",
    "aroundu-version",  # Ignored, but a browser would refuse a page that sends it.
    "authorization",
    "content-type",
    "idempotency-key",
    "x-request-id",
]
CORS_EXPOSE_HEADERS = ["idempotent-replayed", "location", "retry-after", "x-request-id"]

AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}"}
    for name in ("MinimumLengthValidator", "CommonPasswordValidator", "NumericPasswordValidator")
] + [{"NAME": "aroundu.accounts.services.passwords.ChangeListener"}]
PASSWORD_RESET_TIMEOUT = 3600
ACCOUNTS_PER_INBOX = env.int("ACCOUNTS_PER_INBOX", default=3, least=1)
REQUIRE_VERIFIED_EMAIL = env.bool("REQUIRE_VERIFIED_EMAIL", default=False)
STAFF_TWO_FACTOR = env.bool("STAFF_TWO_FACTOR", default=True)

DATA_UPLOAD_MAX_MEMORY_SIZE = 256 * 1024
