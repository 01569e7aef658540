"""A program that writes a square PNG, given its side and a colour.

It shows the logo on its standard input or, if that is empty, a mark in the colour.
"""

import sys
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps


def main(side: str, color: str) -> None:
    logo = sys.stdin.buffer.read()
    image = Image.open(BytesIO(logo)) if logo else _mark(color)
    icon = ImageOps.pad(image, (int(side), int(side)), Image.Resampling.LANCZOS)
    icon.save(sys.stdout.buffer, "PNG")


def _mark(color: str) -> Image.Image:
    """A map pin. Drawn large, as shrinking it smooths its edges."""
    image = Image.new("RGBA", (1024, 1024))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 1023, 1023), radius=288, fill=color)
    draw.circle((512, 440), 230, fill="white")
    draw.polygon([(324, 572), (700, 572), (512, 840)], fill="white")
    draw.circle((512, 440), 92, fill=color)
    return image


if __name__ == "__main__":
    main(*sys.argv[1:])
