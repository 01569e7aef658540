"""The logo and its square icons. Another process draws them, so that no server loads Pillow."""

import subprocess
import sys
from functools import lru_cache
from pathlib import Path

from aroundu.core.brand import Brand
from aroundu.photos import limits
from aroundu.site.models import Site

ICON_SIDES = (48, 192, 512)

_PACKAGE_ROOT = Path(__file__).parents[2]


@lru_cache(maxsize=len(ICON_SIDES) + 1)
def png(brand: Brand, side: int | None) -> bytes:
    """With no `side`, the logo in its own proportions."""
    stored = Site.objects.values_list("logo", flat=True).get() if brand.has_logo else None
    logo = bytes(stored or b"")
    return logo if logo and not side else _drawn(logo, side or 192, brand.shades.strong)


@lru_cache(maxsize=len(ICON_SIDES))
def _drawn(logo: bytes, side: int, color: str) -> bytes:
    command = [sys.executable, "-m", "aroundu.site.drawing", str(side), color]
    return subprocess.check_output(
        command, input=logo, cwd=_PACKAGE_ROOT, env={}, timeout=limits.ENCODER_SECONDS
    )
