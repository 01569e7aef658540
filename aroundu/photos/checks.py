"""What `check --deploy` asks of the storage, on the machine where it is run."""

import secrets
from typing import Any

from django.conf import settings
from django.core import checks
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.db import DatabaseError

from aroundu.photos import files
from aroundu.photos.models import Photo

SAMPLE_SIZE = 20
SHARE = "Set STORAGE_URL to s3://bucket, or to file:///a/folder that every machine mounts."


def check_storage(**_: Any) -> list[checks.CheckMessage]:
    if settings.PHOTOS_ARE_APART_FROM_DATABASE:
        problem = "Photos go to this machine's data folder, which other machines would not share."
        return [checks.Warning(problem, hint=SHARE, id="photos.W001")]
    try:
        newest = Photo.objects.order_by("-created_at").values_list("pk", flat=True)
        sample = list(newest[:SAMPLE_SIZE])
    except DatabaseError:
        sample = []  # The check of PostgreSQL tells of that, or it is yet to be migrated.
    try:
        probe = default_storage.save(f"check-{secrets.token_hex(8)}", ContentFile(b"check"))
        default_storage.delete(probe)
        missing = [pk for pk in sample if not default_storage.exists(files.name_of(pk))]
    except Exception as error:  # A storage's errors share no base class.
        problem = f"Photos cannot be stored where STORAGE_URL says: {error}"
        return [checks.Error(problem, id="photos.E001")]
    if missing:
        problem = (
            f"{len(missing)} of the {len(sample)} newest photos are not in this machine's storage. "
            "Another machine has a folder of its own, or the files were not moved or restored."
        )
        return [checks.Error(problem, hint=SHARE, id="photos.E002")]
    return []
