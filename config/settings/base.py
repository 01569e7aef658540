"""Django itself: apps, middleware, templates and static files."""

import django_stubs_ext

from config.settings.env import env

# Lets generic annotations such as ModelAdmin[Job] work at run time.
django_stubs_ext.monkeypatch()

DEBUG = env.bool("DEBUG", default=False)

INSTALLED_APPS = [
    # First, as it says where metrics are kept before another app can define one.
    "config.observability",
    "aroundu.core",
    "aroundu.trades",
    "aroundu.photos",
    "aroundu.site",
    "aroundu.accounts",
    "aroundu.sockets",
    "enrichment",
    "jobs",
    "jobs.integrations",
    "jobs.payments",
    "jobs.overview",
    "aroundu.webclient",
    "config",
    "aroundu.accounts.admin_config.StaffAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.postgres",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "django_celery_beat",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "drf_standardized_errors",
    "rest_framework",
    "rest_framework_simplejwt.token_blacklist",
]

MIDDLEWARE = [
    "config.observability.middleware.observe",
    "config.http.language.language",
    "config.http.https.Https",
    "django.middleware.security.SecurityMiddleware",
    "config.http.cors.cors",
    "config.http.middleware.StaticFiles",
    "config.http.slots.RequestSlots",
    "config.http.middleware.Sessions",
    "config.http.middleware.Common",
    "django.middleware.csrf.CsrfViewMiddleware",
    "config.http.middleware.SessionUser",
    "config.http.middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "jobs.api.idempotency.Middleware",
    # Synchronous and last, so that under ASGI the chain changes threads once, not at each link.
    "config.http.content_policy.content_policy",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

TIME_ZONE = "UTC"
# Users' sentences are translated by aroundu.core.languages, and the admin stays in English.
USE_I18N = False

# Static files are served from the installed packages, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
