"""Runs the encoder in a process of its own.

So a decoder that crashes or runs wild takes no server with it, and its memory is given back.
"""

import json
import subprocess
import sys
import threading
from pathlib import Path
from typing import NamedTuple

import structlog

from aroundu.core.errors import Invalid, Unavailable
from aroundu.core.languages import t, t_lazy, tn_lazy
from aroundu.photos import limits

log = structlog.get_logger(__name__)

REFUSALS = {
    "not_an_image": t_lazy("This is not a whole JPEG, PNG, WebP or HEIC image."),
    "damaged_image": t_lazy("This image is damaged or cut short."),
    "too_many_pixels": tn_lazy(
        "This image has more than {count} megapixel.",
        "This image has more than {count} megapixels.",
        limits.MEGAPIXELS,
    ),
    "image_too_complex": t_lazy(
        "This image takes too much time or memory to read. Send it as a JPEG."
    ),
}

_COMMAND = [sys.executable, "-m", "aroundu.photos.encoder"]
_PACKAGE_ROOT = Path(__file__).parents[2]
_one_at_a_time = threading.Lock()


class Encoded(NamedTuple):
    width: int
    height: int
    photo: bytes
    thumbnail: bytes


def encode(content: bytes, *, as_logo: bool = False) -> Encoded:
    try:
        with _one_at_a_time:
            # With no environment, as that holds the site's secrets.
            ended = subprocess.run(
                [*_COMMAND, "logo"] if as_logo else _COMMAND,
                input=content,
                capture_output=True,
                cwd=_PACKAGE_ROOT,
                env={},
                timeout=limits.ENCODER_SECONDS,
            )
    except subprocess.TimeoutExpired:
        raise Unavailable("busy", t("The server is too busy for photos. Retry shortly.")) from None
    if ended.returncode < 0:
        log.warning("photo_encoder_killed", signal=-ended.returncode)
        raise _refusal("image_too_complex")
    if ended.returncode:
        raise RuntimeError(f"The photo encoder failed: {ended.stderr.decode(errors='replace')}")
    line, _, images = ended.stdout.partition(b"\n")
    header = json.loads(line)
    if "refusal" in header:
        raise _refusal(header["refusal"])
    length = header["length"]
    return Encoded(header["width"], header["height"], images[:length], images[length:])


def _refusal(code: str) -> Invalid:
    return Invalid(code, REFUSALS[code], "file")
