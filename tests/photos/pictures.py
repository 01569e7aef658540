"""Sample images, and calls that upload and fetch them."""

import struct
import zlib
from io import BytesIO
from pathlib import Path

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone
from PIL import Image

from aroundu.core.models import OutboxItem
from aroundu.photos import files, uploads
from aroundu.photos.encoding import Encoded

# `upright()`, stored on its side with an orientation, a position and SECRET in its EXIF and XMP.
HEIC = Path(__file__).with_name("sideways.heic").read_bytes()
SECRET = "Sample secret"


def upright(size=(120, 80)):
    """Red in the top left quarter, and otherwise blue."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1] // 2))
    return image


def saved(image, kind="JPEG", **options):
    content = BytesIO()
    image.save(content, kind, **options)
    return content.getvalue()


def blank_png(width, height):
    """A whole, valid file, made without holding its pixels."""

    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0)
    pixels = b"IDAT" + zlib.compress(bytes(1 + (width + 7) // 8) * height, 1)
    return b"\x89PNG\r\n\x1a\n" + b"".join(map(chunk, [header, pixels, b"IEND"]))


JPEG = saved(upright())


def upload(caller, content=JPEG, **options):
    body = {"file": SimpleUploadedFile("sample.jpg", content)}
    return caller.post("/photos", body, format="multipart", **options)


def photo_of(caller):
    """The id of a new photo. It skips the encoder, which takes a process."""
    photo = uploads.store(
        owner_id=caller.user.pk, encoded=Encoded(120, 80, JPEG, JPEG), now=timezone.now()
    )
    uploads.keep(photo)
    return photo.pk


def fetch(url):
    """As an <img> does: with no login."""
    return Client().get(url, headers={"Accept": "image/*"})


def opened(url):
    answer = fetch(url)
    assert (answer.status_code, answer["Content-Type"]) == (200, "image/jpeg"), answer.content
    return Image.open(BytesIO(answer.content))


def remove_files():
    """As a worker would. PostgreSQL's clock dated the items, and a test may have moved Python's."""
    OutboxItem.objects.filter(kind=files.REMOVALS.name).update(due_at=timezone.now())
    files.REMOVALS.deliver()


def has_files(photo_id):
    found = {files.read(photo_id, thumbnail=each) is not None for each in (False, True)}
    [both] = found
    return both
