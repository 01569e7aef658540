"""The column in which a job, a message or a profile lists its photos."""

from typing import Any

from django.contrib.postgres.fields import ArrayField
from django.db import models

# A photo's id, width and height: all that an answer needs, so showing it reads no other table.
Ref = list[int]
# Null where there are none, which costs a row nothing.
Refs = list[Ref] | None


def photos_field() -> Any:
    """Name it `photos`, and, unless it is a copy, have its migration
    `CALL count_photo_uses_in(the table)`."""
    return ArrayField(ArrayField(models.BigIntegerField()), null=True, blank=True, editable=False)


def ids_of(refs: Refs) -> list[int]:
    return [ref[0] for ref in refs or ()]
