"""A photo's life: taken in, chosen for something, and pruned or erased."""

import secrets
from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user_model
from django.db import transaction
from django.db.models import QuerySet

from aroundu.core import outbox
from aroundu.core.errors import Conflict, Invalid, Unauthenticated
from aroundu.core.languages import t, tn
from aroundu.core.models import OutboxItem
from aroundu.core.postgres import sql
from aroundu.core.postgres.batches import in_batches
from aroundu.photos import files, limits
from aroundu.photos.encoding import Encoded
from aroundu.photos.fields import Ref, Refs
from aroundu.photos.models import Photo

# The largest whole number that JavaScript holds exactly.
LARGEST_ID = 2**53 - 1
# Far longer than a request may take.
ABANDONED_AFTER = timedelta(minutes=15)

# Takes an owner and photos' ids. Those that it finds cannot go until the transaction ends.
FIND_OWN = """ARRAY(
    SELECT ARRAY[id, width, height] FROM photos
    WHERE owner_id = %s::bigint AND id = ANY (%s::bigint[]) AND NOT is_taken_down
    ORDER BY id FOR NO KEY UPDATE)"""


def store(*, owner_id: int, encoded: Encoded, now: datetime) -> Photo:
    """Writes the files, in no transaction. Follow it with `keep` or `discard`."""
    photo_id = 1 + secrets.randbelow(LARGEST_ID)
    # First, so that no crash leaves files that nothing knows of.
    removal = outbox.NewItem({"photo_id": photo_id}, owner_id, due_at=now + ABANDONED_AFTER)
    files.REMOVALS.add_all([removal])
    files.write(photo_id, encoded)
    return Photo(id=photo_id, owner_id=owner_id, width=encoded.width, height=encoded.height)


@transaction.atomic
def keep(photo: Photo) -> None:
    # With the account's row locked, neither an erasure nor another upload comes in between.
    owner = get_user_model().objects.filter(pk=photo.owner_id, is_active=True)
    if not owner.select_for_update(no_key=True).values_list("pk"):
        raise Unauthenticated("token_not_valid", t("This account is closed."))
    if Photo.objects.filter(owner=photo.owner_id).count() >= settings.PHOTOS_PER_USER:
        detail = tn(
            "An account can have {count} photo, and yours has it.",
            "An account can have {count} photos, and yours has them.",
            settings.PHOTOS_PER_USER,
        )
        raise Conflict("too_many_photos", detail, "file")
    photo.save(force_insert=True)
    _removal_of(photo).delete()


def discard(photo: Photo) -> None:
    for removal in _removal_of(photo):
        outbox.retry(removal)


def choose(*, owner_id: int, photo_ids: Sequence[int], attr: str = "photoIds") -> Refs:
    """For a `photos` field, which this transaction saves."""
    if not photo_ids:
        return None
    [(found,)] = sql.prepared(f"SELECT {FIND_OWN}", [owner_id, sql.id_array(photo_ids)])
    return as_chosen(found, photo_ids, attr)


def as_chosen(found: list[Ref], photo_ids: Sequence[int], attr: str = "photoIds") -> Refs:
    """From what `FIND_OWN` gave."""
    by_id = {ref[0]: ref for ref in found}
    if missing := [pk for pk in photo_ids if pk not in by_id]:
        detail = t(
            "You have no photo {id}. It may have been deleted: upload it again.", id=missing[0]
        )
        raise Invalid("unknown_photo", detail, attr)
    return [by_id[pk] for pk in dict.fromkeys(photo_ids)] or None


def prune(*, now: datetime) -> None:
    for batch in in_batches(Photo.objects.filter(uses=0, created_at__lt=now - limits.KEEP_UNUSED)):
        batch.delete()


def forget_user(*, user: Any) -> None:
    Photo.objects.filter(owner=user).delete()


def _removal_of(photo: Photo) -> QuerySet[OutboxItem]:
    return files.REMOVALS.waiting(photo_id=photo.pk).filter(lane=photo.owner_id)
