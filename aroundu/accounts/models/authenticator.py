import hashlib
import re
import secrets
from base64 import b32encode

from django.contrib.postgres.fields import ArrayField
from django.db import models
from django.utils.crypto import salted_hmac
from django_otp.models import Device, ThrottlingMixin
from django_otp.oath import TOTP

from aroundu.accounts.models.user import User

RECOVERY_CODES = 10


class Authenticator(ThrottlingMixin, Device):
    """A member of staff's app, and their recovery codes. A copy of the row gives no code."""

    # Each user has one, and it is stored only once it has given a right code.
    name = confirmed = None
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    # The app's key is derived from this and SECRET_KEY.
    seed = models.CharField(max_length=64)
    # Tells when SECRET_KEY is no longer the one that the app's key came from.
    key_digest = models.CharField(max_length=64)
    last_step = models.BigIntegerField(default=-1, help_text="When the last code was valid.")
    # Not keyed, so that they outlive SECRET_KEY. At 80 bits, the codes cannot be tried out.
    recovery_digests = ArrayField(models.CharField(max_length=64), default=list)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        db_table = "authenticators"
        default_permissions = ()

    def __str__(self) -> str:
        return f"Authenticator of user {self.user_id}"

    @classmethod
    def from_seed(cls, user: User, seed: str) -> "Authenticator":
        authenticator = cls(user=user, seed=seed)
        authenticator.key_digest = _digest(authenticator.key_text)
        return authenticator

    @property
    def key(self) -> bytes:
        return salted_hmac("authenticator", self.seed, algorithm="sha256").digest()[:20]

    @property
    def key_text(self) -> str:
        return b32encode(self.key).decode()

    @property
    def has_lost_key(self) -> bool:
        return self.key_digest != _digest(self.key_text)

    def get_throttle_factor(self) -> int:
        """The seconds to wait after one wrong code. Each further one doubles them."""
        return 1

    def use_app_code(self, code: str) -> bool:
        """The app's clock may be one step of 30 seconds out. The caller saves."""
        totp = TOTP(self.key)
        if not re.fullmatch(r"\d{6}", code):
            return False
        if not totp.verify(int(code), tolerance=1, min_t=self.last_step + 1):
            return False
        self.last_step = totp.t()
        return True

    def use_recovery_code(self, code: str) -> bool:
        if is_known := _digest(code) in self.recovery_digests:
            self.recovery_digests.remove(_digest(code))
        return is_known

    def renew_recovery_codes(self) -> list[str]:
        codes = [b32encode(secrets.token_bytes(10)).decode() for _ in range(RECOVERY_CODES)]
        self.recovery_digests = [_digest(code) for code in codes]
        return codes


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
