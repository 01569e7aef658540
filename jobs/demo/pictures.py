"""The demo's pictures, which it draws from a few shapes."""

from collections.abc import Sequence
from datetime import datetime
from io import BytesIO
from itertools import cycle
from typing import Any

from django.db import transaction

from aroundu.accounts.models import User
from aroundu.photos import limits, uploads
from aroundu.photos.encoding import Encoded
from aroundu.photos.models import Photo
from jobs.demo import people
from jobs.demo.accounts import SampleUsers
from jobs.models import Job, Message

WALL, FLOOR, STEEL, WATER = "#e8efe9", "#c9a77c", "#8795a1", "#4aa3df"
WOOD, DARK, GREEN, GOLD, SKIN = "#a9713f", "#33424b", "#0b6b5c", "#ffc857", "#d9a47a"

# A method of ImageDraw, its points on a canvas of 100 by 75, and a colour.
Stroke = tuple[str, Sequence[int], str]
SCALE = 12


def _box(colour: str, *corners: int) -> Stroke:
    return "rectangle", corners, colour


def _oval(colour: str, *corners: int) -> Stroke:
    return "ellipse", corners, colour


def _shape(colour: str, *points: int) -> Stroke:
    return "polygon", points, colour


def _person(shirt: str) -> list[Stroke]:
    return [_oval(shirt, 22, 48, 78, 104), _oval(DARK, 35, 10, 65, 40), _oval(SKIN, 37, 17, 63, 47)]


# fmt: off
_GROUND = _box(FLOOR, 0, 62, 100, 75)
_TAP = [
    _box(DARK, 0, 60, 100, 75), _box(STEEL, 30, 18, 37, 60), _box(STEEL, 30, 14, 66, 21),
    _box(STEEL, 59, 14, 66, 29), _box(DARK, 22, 44, 30, 48),
    _shape(WATER, 62, 34, 59, 43, 66, 43), _oval(WATER, 59, 40, 66, 47),
]
_PUDDLE = [
    _GROUND, _box(WOOD, 22, 8, 78, 62), _box(DARK, 26, 12, 74, 58), _box(STEEL, 47, 12, 53, 38),
    _box(STEEL, 47, 34, 74, 40), _oval(WATER, 48, 45, 52, 50), _oval(WATER, 30, 63, 74, 72),
]
_SOFA = [
    _GROUND, _box(GREEN, 18, 28, 82, 60), _box(DARK, 12, 40, 21, 64), _box(DARK, 79, 40, 88, 64),
    _box(GOLD, 25, 35, 39, 48), _box("#118a76", 22, 48, 78, 56),
]
_WARDROBE = [
    _GROUND, _box(WOOD, 30, 8, 51, 65), _box("#bd8650", 51, 8, 72, 65),
    _oval(DARK, 46, 35, 49, 38), _oval(DARK, 53, 35, 56, 38),
]
_LAMP = [
    _shape("#fff3d6", 40, 34, 60, 34, 84, 75, 16, 75), _box(DARK, 49, 0, 51, 20),
    _oval(GOLD, 44, 28, 56, 40), _shape(GREEN, 43, 18, 57, 18, 68, 34, 32, 34),
]
# fmt: on

# By a word of the job's title.
OF_JOBS = {"tap": [_TAP, _PUDDLE], "sofa": [_SOFA], "wardrobe": [_WARDROBE], "lights": [_LAMP]}


def ensure_pictures(users: SampleUsers, *, new_job_ids: list[int], now: datetime) -> None:
    """For the new jobs and, the first time, the profiles and a message. In no transaction."""
    if not (users.client.is_active and users.worker.is_active):
        return
    is_first = not Photo.objects.filter(owner=users.client).exists()
    for word, drawings in OF_JOBS.items():
        if jobs := Job.objects.filter(pk__in=new_job_ids, title__icontains=word):
            _show(drawings, users.client, jobs, now)
    if is_first and new_job_ids:
        sitters = [users.client, users.worker, *people.listed_workers()]
        for user, shirt in zip(sitters, cycle([GOLD, GREEN, WATER, WOOD, STEEL]), strict=False):
            _show([_person(shirt)], user, User.objects.filter(pk=user.pk, photos=None), now)
        first = Message.objects.filter(sender=users.client).order_by("pk").values("pk")[:1]
        _show([_PUDDLE], users.client, Message.objects.filter(pk__in=first), now)


def _show(drawings: list[list[Stroke]], owner: User, rows: Any, now: datetime) -> None:
    photos = [
        uploads.store(owner_id=owner.pk, encoded=_draw(strokes), now=now) for strokes in drawings
    ]
    with transaction.atomic():
        for photo in photos:
            uploads.keep(photo)
        rows.update(photos=[photo.ref for photo in photos])


def _draw(strokes: list[Stroke]) -> Encoded:
    from PIL import Image, ImageDraw  # Not at the top: no server needs it.

    image = Image.new("RGB", (100 * SCALE, 75 * SCALE), WALL)
    pen = ImageDraw.Draw(image)
    for method, points, colour in strokes:
        getattr(pen, method)([SCALE * each for each in points], fill=colour)
    pen.text((2 * SCALE, 2 * SCALE), "Sample picture", fill=DARK, font_size=3 * SCALE)
    width, height = image.size
    photo, thumbnail = BytesIO(), BytesIO()
    image.save(photo, "JPEG")
    image.thumbnail((limits.THUMBNAIL_SIDE, limits.THUMBNAIL_SIDE))
    image.save(thumbnail, "JPEG")
    return Encoded(width, height, photo.getvalue(), thumbnail.getvalue())
