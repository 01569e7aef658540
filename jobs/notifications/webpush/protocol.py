"""A request to a browser's push service, encrypted by RFC 8291 and signed by RFC 8292."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import datetime, timedelta
from functools import cache

import http_ece
import httpx
import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.utils.crypto import salted_hmac

from aroundu.core import smtp
from jobs.models import PushSubscription

# How long the service keeps a push for a device that is off.
KEPT_FOR = timedelta(days=1)
SIGNED_FOR = timedelta(hours=12)
AUTH_BYTES = 16

_CURVE = ec.SECP256R1()


def request(subscription: PushSubscription, content: bytes, *, now: datetime) -> httpx.Request:
    url = httpx.URL(subscription.endpoint)
    claims = {
        "aud": f"{url.scheme}://{url.netloc.decode()}",
        "exp": now + SIGNED_FOR,
        "sub": f"https://{smtp.site_domain()}",
    }
    token = jwt.encode(claims, _site_key(settings.SECRET_KEY), "ES256")
    body = http_ece.encrypt(
        content,
        private_key=ec.generate_private_key(_CURVE),
        dh=bytes(subscription.public_key),
        auth_secret=bytes(subscription.auth_secret),
    )
    headers = {
        "Authorization": f"vapid t={token}, k={public_key()}",
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(int(KEPT_FOR.total_seconds())),
        # Or a phone that saves power may hold it back until it is next woken.
        "Urgency": "high",
    }
    return httpx.Request("POST", url, headers=headers, content=body)


def public_key() -> str:
    """What a browser subscribes with, as its `applicationServerKey`."""
    key = _site_key(settings.SECRET_KEY).public_key()
    point = key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def read_public_key(text: str) -> bytes:
    """Raises ValueError unless it is a browser's `p256dh`."""
    key = ec.EllipticCurvePublicKey.from_encoded_point(_CURVE, _decoded(text))
    return key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)


def read_auth_secret(text: str) -> bytes:
    """Raises ValueError unless it is a browser's `auth`."""
    if len(secret := _decoded(text)) != AUTH_BYTES:
        raise ValueError
    return secret


def _decoded(text: str) -> bytes:
    # Browsers leave the padding out.
    return urlsafe_b64decode(text + "==")


@cache
def _site_key(secret: str) -> ec.EllipticCurvePrivateKey:
    """Derived, so that push needs no set-up and every process has the same key."""
    digest = salted_hmac("web push", "site key", secret, algorithm="sha512").digest()
    return ec.derive_private_key(int.from_bytes(digest) % (_CURVE.group_order - 1) + 1, _CURVE)
