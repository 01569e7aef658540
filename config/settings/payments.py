"""Card payments. With PAYMENTS=off and the keys left in place, the hires under way are finished."""

import re
from decimal import Decimal

from django.core.exceptions import ImproperlyConfigured

from config.settings.env import env

PAYMENTS = env.choice("PAYMENTS", ["off", "stripe"], default="off")
STRIPE_SECRET_KEY = env.str("STRIPE_SECRET_KEY")
# Stripe gives each destination of events a secret of its own.
STRIPE_WEBHOOK_SECRET = env.list("STRIPE_WEBHOOK_SECRET")
STRIPE_API_URL = env.str("STRIPE_API_URL", default="https://api.stripe.com").rstrip("/")
COMMISSION_PERCENT = Decimal(str(env.float("COMMISSION_PERCENT", default=0, most=99)))

if PAYMENTS == "stripe":
    for _name in ("STRIPE_SECRET_KEY", "STRIPE_WEBHOOK_SECRET", "COMMISSION_PERCENT"):
        if not env.list(_name):
            raise ImproperlyConfigured(f"PAYMENTS is stripe, so {_name} must be set.")
if STRIPE_SECRET_KEY and not re.fullmatch(r"[sr]k_\w+", STRIPE_SECRET_KEY, re.ASCII):
    raise ImproperlyConfigured("STRIPE_SECRET_KEY must be a secret key, like sk_… or rk_….")
if not re.fullmatch(r"https://\S+|http://(127\.0\.0\.1|localhost|\[::1\])(:\d+)?", STRIPE_API_URL):
    raise ImproperlyConfigured(
        f"STRIPE_API_URL is {STRIPE_API_URL!r}; it must use https, or be on this machine."
    )
if round(COMMISSION_PERCENT, 2) != COMMISSION_PERCENT:
    raise ImproperlyConfigured("COMMISSION_PERCENT can have at most two decimals.")
