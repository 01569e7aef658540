"""The mail server, the links in mail, and when what is unread is mailed."""

import re

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env
from config.settings.mail_urls import mail_server
from config.settings.security import ALLOWED_HOSTS, HTTPS_ONLY

_server = mail_server(env.str("EMAIL_URL"))
EMAIL_BACKEND = _server.backend
EMAIL_HOST, EMAIL_PORT = _server.host, _server.port
EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _server.user, _server.password
EMAIL_USE_TLS, EMAIL_USE_SSL = _server.starttls, _server.tls
EMAIL_FILE_PATH = _server.folder
EMAIL_TIMEOUT = 60
DEFAULT_FROM_EMAIL = env.str("DEFAULT_FROM_EMAIL", default="no-reply@localhost")

# Never from a request's Host header, with which a stranger could send a token to their own site.
_sites = [
    f"{'https' if HTTPS_ONLY else 'http'}://{host.lstrip('.')}"
    for host in ALLOWED_HOSTS
    if host not in ("*", "localhost", ".localhost", "127.0.0.1", "[::1]")
]
SITE_URL = env.str("SITE_URL", default=[*_sites, "http://127.0.0.1:8000"][0]).rstrip("/")
if not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", SITE_URL, re.ASCII):
    raise ImproperlyConfigured(
        f"SITE_URL is {SITE_URL!r}; it must be like https://jobs.example.com, in ASCII."
    )

PASSWORD_RESET_URL = env.str("PASSWORD_RESET_URL")
if PASSWORD_RESET_URL and not re.fullmatch(r"[\w+.-]+:\S*\{token\}\S*", PASSWORD_RESET_URL):
    raise ImproperlyConfigured(
        f"PASSWORD_RESET_URL is {PASSWORD_RESET_URL!r}; it must be a URL that holds {{token}}."
    )

UNREAD_MAIL_MINUTES = env.float("UNREAD_MAIL_MINUTES", default=5, least=0.01, most=720)
UNREAD_MAIL_GAP_MINUTES = env.float("UNREAD_MAIL_GAP_MINUTES", default=20, most=720)
