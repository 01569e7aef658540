"""A program that reads an image on its standard input, and writes it anew, with a thumbnail.

Only pixels pass through. Its output is a line of JSON, and then the two JPEGs unless it refuses.
With the argument `logo`, they are PNGs, which keep transparency.
"""

import json
import os
import resource
import sys
from contextlib import suppress
from io import BytesIO

import pi_heif
from PIL import ExifTags, Image, ImageCms, PngImagePlugin

from aroundu.photos import limits

FORMATS = ["JPEG", "PNG", "WEBP", "HEIF"]
QUALITY = 82
# By EXIF orientation. Pillow's own function also rewrites the EXIF, and fails on an odd one.
TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}


class Refused(Exception):
    """Its argument is the API's code for the cause."""


def main() -> None:
    _restrain_this_process()
    pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)
    Image.MAX_IMAGE_PIXELS = None  # We have a limit of our own, which is exact.
    PngImagePlugin.MAX_TEXT_CHUNK = PngImagePlugin.MAX_TEXT_MEMORY  # Editors write long XMP.
    try:
        image = _upright_pixels(sys.stdin.buffer.read())
    except Refused as refusal:
        print(json.dumps({"refusal": str(refusal)}))
        return
    write = _jpeg
    if sys.argv[1:] == ["logo"]:
        image.thumbnail((limits.LOGO_SIDE, limits.LOGO_SIDE), Image.Resampling.LANCZOS)
        write = _png
    width, height = image.size
    photo = write(image)
    image.thumbnail((limits.THUMBNAIL_SIDE, limits.THUMBNAIL_SIDE))
    header = json.dumps({"width": width, "height": height, "length": len(photo)})
    sys.stdout.buffer.writelines([header.encode(), b"\n", photo, write(image)])


def _restrain_this_process() -> None:
    os.nice(5)
    for kind, most in [
        (resource.RLIMIT_CPU, limits.ENCODER_CPU_SECONDS),
        (resource.RLIMIT_DATA, limits.ENCODER_BYTES),
        (resource.RLIMIT_CORE, 0),
    ]:
        with suppress(ValueError):  # The system's own limit is lower, or it has no such limit.
            resource.setrlimit(kind, (most, most))


def _upright_pixels(content: bytes) -> Image.Image:
    try:
        source = Image.open(BytesIO(content), formats=FORMATS)
        if source.width * source.height > limits.MEGAPIXELS * 10**6:
            raise Refused("too_many_pixels")
        image = _shrunk(source)
    except Refused:
        raise
    except Image.UnidentifiedImageError:
        raise Refused("not_an_image") from None
    except MemoryError:
        raise Refused("image_too_complex") from None
    except Exception:  # Each decoder has errors of its own.
        raise Refused("damaged_image") from None
    # Damaged metadata is no reason to refuse good pixels.
    with suppress(Exception):
        image = image.transpose(TURNS[source.getexif()[ExifTags.Base.Orientation]])
    return _in_srgb(image, source.info.get("icc_profile"))


def _shrunk(source: Image.Image) -> Image.Image:
    """Of an animation, the first frame."""
    scale = min(1, limits.PHOTO_SIDE / max(source.size))
    size = max(1, round(source.width * scale)), max(1, round(source.height * scale))
    source.draft(None, size)  # A JPEG is then decoded at a half, a quarter or an eighth.
    image = source
    if image.mode == "I;16":
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data and image.mode != "RGBA":
        image = image.convert("RGBA")
    elif image.mode in ("1", "P"):
        image = image.convert("RGB")
    return image.resize(size, Image.Resampling.BICUBIC, reducing_gap=2)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """The profile holds text, so it goes. Without this, a phone's colours would then be dull."""
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
            return (
                ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image
            )
    return image


def _jpeg(image: Image.Image) -> bytes:
    """By way of a new image, which has none of the old one's metadata."""
    clean, encoded = Image.new("RGB", image.size, "white"), BytesIO()
    clean.paste(image, mask=image if image.mode == "RGBA" else None)
    clean.save(encoded, "JPEG", quality=QUALITY)
    return encoded.getvalue()


def _png(image: Image.Image) -> bytes:
    clean, encoded = Image.new("RGBA", image.size), BytesIO()
    clean.paste(image)
    clean.save(encoded, "PNG")
    return encoded.getvalue()


if __name__ == "__main__":
    main()
