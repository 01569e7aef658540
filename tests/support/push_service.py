"""A browser's side of Web Push, written from RFC 8291 and 8292 without the product's libraries."""

import json
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec, utils
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

CURVE = ec.SECP256R1()
LARGEST_BODY = 4096


class Browser:
    """Subscribed at `receiver`, a `tests.support.receiver.Receiver` that plays its push service."""

    def __init__(self, receiver):
        self.receiver, self.path = receiver, f"/send/{secrets.token_hex(8)}"
        self.origin = receiver.url.removesuffix("/hooks")
        self.key, self.auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.subscription = {
            "endpoint": self.origin + self.path,
            "expirationTime": None,
            "keys": {"p256dh": _text(self.point), "auth": _text(self.auth)},
        }

    @property
    def calls(self):
        return [call for call in list(self.receiver.calls) if call.path == self.path]

    def pushes(self, site_key):
        """Raises unless each was signed with this key, and encrypted for this browser."""
        for call in self.calls:
            self._check_signature(call.headers["Authorization"], site_key)
            assert call.headers["Content-Encoding"] == "aes128gcm"
            assert int(call.headers["TTL"]) > 0
            assert len(call.body) <= LARGEST_BODY
        return [json.loads(self._decrypt(call.body)) for call in self.calls]

    def _check_signature(self, authorization, site_key):
        token, key = authorization.removeprefix("vapid t=").split(", k=")
        signed, _, signature = token.rpartition(".")
        halves = (int.from_bytes(half) for half in (_bytes(signature)[:32], _bytes(signature)[32:]))
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, _bytes(site_key)).verify(
            utils.encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256())
        )
        header, claims = (json.loads(_bytes(part)) for part in signed.split("."))
        assert (key, header["alg"], claims["aud"]) == (site_key, "ES256", self.origin)
        assert 0 < claims["exp"] - time.time() <= 86_400
        assert claims["sub"].startswith(("https://", "mailto:"))

    def _decrypt(self, body):
        salt, sender, sealed = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        theirs = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        info = b"WebPush: info\0" + self.point + sender
        shared = HKDF(SHA256(), 32, self.auth, info).derive(self.key.exchange(ec.ECDH(), theirs))
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(shared)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(shared)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


def unused_subscription():
    """At a name that cannot exist, for a test in which nothing is pushed."""
    return Browser(SimpleNamespace(url="https://push.invalid")).subscription


def _text(data):
    return urlsafe_b64encode(data).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")
