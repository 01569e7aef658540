"""Shades of the site's colour that can be read, whichever colour staff chose."""

from functools import lru_cache
from typing import NamedTuple

WHITE, BLACK = "#ffffff", "#000000"
# WCAG asks 4.5 of small text. Against white, this much leaves that on the page's tinted grounds.
CONTRAST_WITH_WHITE = 5.6


class Shades(NamedTuple):
    strong: str  # For links on a pale ground, and for the ground of white text.
    dark: str  # The same, under the pointer.
    wash: str  # A pale ground.
    light: str  # For links on a dark ground.


@lru_cache(maxsize=4)
def shades_of(color: str) -> Shades:
    strong = _moved(color, towards=BLACK, until=CONTRAST_WITH_WHITE, against=WHITE)
    light = _moved(color, towards=WHITE, until=9, against=BLACK)
    return Shades(strong, _mixed(strong, BLACK, 0.25), _mixed(color, WHITE, 0.92), light)


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _moved(color: str, *, towards: str, until: float, against: str) -> str:
    steps = (_mixed(color, towards, percent / 100) for percent in range(101))
    return next(step for step in steps if contrast(step, against) >= until)


def _mixed(color: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(color[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(own + (added - own) * share) for own, added in pairs).hex()


def _luminance(color: str) -> float:
    channels = [value / 255 for value in bytes.fromhex(color[1:])]
    red, green, blue = (
        each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4 for each in channels
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
