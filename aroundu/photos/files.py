"""Each photo's two files, in Django's default storage."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import structlog
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage

from aroundu.core import outbox
from aroundu.core.errors import Unavailable
from aroundu.core.languages import t
from aroundu.photos.encoding import Encoded
from aroundu.photos.models import Photo

log = structlog.get_logger(__name__)

Result = TypeVar("Result")

# django-storages makes a client for each thread that calls it, and a server has hundreds.
_threads = ThreadPoolExecutor(4, "storage")


# Each says whether a higher layer still needs the files of a deleted photo. When it no longer does,
# it calls `remove_unless_needed`.
keepers: list[Callable[[int], bool]] = []


def name_of(photo_id: int, *, thumbnail: bool = False) -> str:
    return f"{photo_id % 256:02x}/{photo_id}{'-thumbnail' if thumbnail else ''}.jpg"


def write(photo_id: int, encoded: Encoded) -> None:
    def save_both() -> None:
        default_storage.save(name_of(photo_id), ContentFile(encoded.photo))
        default_storage.save(name_of(photo_id, thumbnail=True), ContentFile(encoded.thumbnail))

    _call(save_both)


def read(photo_id: int, *, thumbnail: bool) -> bytes | None:
    def read_whole() -> bytes | None:
        try:
            with default_storage.open(name_of(photo_id, thumbnail=thumbnail)) as file:
                return file.read()
        except FileNotFoundError:
            log.error("photo_file_missing", photo=photo_id)
            return None

    return _call(read_whole)


def remove_unless_needed(photo_ids: Iterable[int]) -> None:
    REMOVALS.add_all(outbox.NewItem({"photo_id": photo_id}) for photo_id in photo_ids)


def _remove(payload: outbox.Payload) -> None:
    photo_id = payload["photo_id"]

    def delete_both() -> None:
        for thumbnail in (False, True):
            default_storage.delete(name_of(photo_id, thumbnail=thumbnail))

    if not (
        Photo.objects.filter(pk=photo_id).exists() or any(keeps(photo_id) for keeps in keepers)
    ):
        _call(delete_both)


# A trigger adds an item for each photo that is deleted.
REMOVALS = outbox.OutsideKind("photo removal", _remove, threads=2)


def _call(work: Callable[[], Result]) -> Result:
    with outbox.outside_call():
        try:
            return _threads.submit(work).result()
        except Exception as error:  # A storage's errors share no base class.
            log.error("storage_error", error=repr(error))
            detail = t("The storage of photos is unavailable. Retry shortly.")
            raise Unavailable("storage_unavailable", detail) from error
