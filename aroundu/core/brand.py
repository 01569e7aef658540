"""The site's name, colour and logo, in each process's memory. `aroundu.site` edits them.

Authentication reads their version along with the caller, so such a request sees every earlier edit
at no extra round trip. Other callers ask PostgreSQL once in a few seconds.
"""

import math
import time
from contextlib import suppress
from dataclasses import dataclass

from django.db import Error as DatabaseError

from aroundu.core import colors
from aroundu.core.postgres import sql

DEFAULT_NAME = "AroundU"
DEFAULT_COLOR = "#0b6b5c"
TRUSTED_SECONDS = 3

VERSION = "(SELECT version FROM site)"
_STORED = "SELECT version, name, color, support_email, logo IS NOT NULL FROM site"


@dataclass(frozen=True)
class Brand:
    version: int = 0
    name: str = DEFAULT_NAME
    color: str = DEFAULT_COLOR
    support_email: str = ""
    has_logo: bool = False

    @property
    def shades(self) -> colors.Shades:
        return colors.shades_of(self.color)

    @property
    def logo_path(self) -> str:
        """A PNG of any proportions. Without a logo, a mark in the site's colour."""
        return self._path_of("logo")

    @property
    def favicon_path(self) -> str:
        return self.icon_path(48)

    def icon_path(self, side: int) -> str:
        """A square PNG, of 48, 192 or 512 pixels."""
        return self._path_of(f"icon-{side}")

    def _path_of(self, image: str) -> str:
        return f"/site/{image}.png?v={self.version}"


_latest = Brand()
_checked_at = -math.inf


def current() -> Brand:
    """While PostgreSQL is away, the last one that this process saw."""
    if time.monotonic() - _checked_at > TRUSTED_SECONDS:
        with suppress(DatabaseError):
            refreshed()
    return _latest


def refreshed() -> Brand:
    global _latest, _checked_at
    try:
        _latest = Brand(*sql.prepared(_STORED)[0])
    finally:
        # After a failure too, so that one request does not wait for PostgreSQL several times.
        _checked_at = time.monotonic()
    return _latest


def at(version: int) -> None:
    """Takes the version that the caller has just read. `current` fetches a newer one."""
    global _checked_at
    _checked_at = time.monotonic() if version == _latest.version else -math.inf


def expire() -> None:
    global _checked_at
    _checked_at = -math.inf


def reset() -> None:
    """As in a new process."""
    global _latest
    _latest = Brand()
    expire()
