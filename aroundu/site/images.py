"""The logo, and the square icons that are made of it."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw, ImageOps

from aroundu.core.brand import Brand
from aroundu.site.models import Site

ICON_SIDES = (48, 192, 512)


@lru_cache(maxsize=len(ICON_SIDES) + 1)
def png(brand: Brand, side: int | None) -> bytes:
    """With no `side`, the logo in its own proportions."""
    stored = Site.objects.values_list("logo", flat=True).get() if brand.has_logo else None
    if stored and not side:
        return bytes(stored)
    image = Image.open(BytesIO(stored)) if stored else _mark(brand.shades.strong)
    size = (side or 192,) * 2
    encoded = BytesIO()
    ImageOps.pad(image, size, Image.Resampling.LANCZOS).save(encoded, "PNG")
    return encoded.getvalue()


def _mark(color: str) -> Image.Image:
    """A map pin. Drawn large, as shrinking it smooths its edges."""
    image = Image.new("RGBA", (1024, 1024))
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((0, 0, 1023, 1023), radius=288, fill=color)
    draw.circle((512, 440), 230, fill="white")
    draw.polygon([(324, 572), (700, 572), (512, 840)], fill="white")
    draw.circle((512, 440), 92, fill=color)
    return image
