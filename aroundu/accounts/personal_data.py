"""The export of all that is stored about a user. Each app adds its parts with `add_part`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

import orjson
from django.contrib.auth.models import Group, Permission
from django.db.models import Model, QuerySet
from rest_framework_simplejwt.token_blacklist.models import OutstandingToken

from aroundu.accounts import profiles
from aroundu.accounts.models import Authenticator, KnownAddress, PendingEmail, Skill, User
from aroundu.core import clock, mail
from aroundu.photos import links
from aroundu.photos.models import Photo
from aroundu.site.models import Acceptance

BATCH_SIZE = 500

Json = Mapping[str, Any]
Reader = Callable[[User], Iterable[Json]]


class Part(NamedTuple):
    read: Reader
    holds: Collection[type[Model]]


parts: dict[str, Part] = {}


def add_part(name: str, read: Reader, *, holds: Collection[type[Model]]) -> None:
    """A list in the export, made from the models in `holds`.

    `read` loads a batch at a time, and keeps no transaction or cursor open between its items.
    """
    parts[name] = Part(read, holds)


def rows(
    queryset: QuerySet, *, only: Collection[str] = (), without: Collection[str] = ()
) -> Iterator[Json]:
    """Rows with their columns in camelCase. Leave out what is secret, or is someone else's."""
    meta = queryset.model._meta
    fields = [meta.get_field(name) for name in only] or meta.concrete_fields
    names = {each.attname: _camel(each.attname) for each in fields if each.name not in without}
    rest = everything = queryset.order_by("pk").values("pk", *names)
    while batch := list(rest[:BATCH_SIZE]):
        yield from ({name: row[column] for column, name in names.items()} for row in batch)
        if len(batch) < BATCH_SIZE:
            return
        rest = everything.filter(pk__gt=batch[-1]["pk"])


def export(*, user: User, now: datetime) -> Iterator[bytes]:
    """One JSON object, in pieces. It is not a snapshot: each batch is read when it is wanted."""
    user = User.objects.get(pk=user.pk)
    yield _dump({"exportedAt": now, "profile": _profile(user)}).removesuffix(b"}")
    for name, part in parts.items():
        items, lead = iter(part.read(user)), b"\n"
        yield b",\n%s:[" % _dump(name)
        while batch := list(islice(items, BATCH_SIZE)):
            yield lead + b",\n".join(map(_dump, batch))
            lead = b",\n"
        yield b"]"
    yield b"}\n"


def _profile(user: User) -> Json:
    return {
        **profiles.load_profile(user.pk),
        "emailVerifiedAt": user.email_verified_at,
        "isStaff": user.is_staff,
        "isSuperuser": user.is_superuser,
        "lastAdminLogin": user.last_login,
        "groups": list(Group.objects.filter(user=user).values_list("name", flat=True)),
        "permissions": list(Permission.objects.filter(user=user).values_list("name", flat=True)),
    }


def _photos(user: User) -> Iterator[Json]:
    for photo in Photo.objects.filter(owner=user).order_by("created_at"):
        [shown] = links.shown([photo.ref], offer=links.EVEN_IF_TAKEN_DOWN)
        yield {**shown, "uses": photo.uses, "createdAt": photo.created_at}


def _dump(value: object) -> bytes:
    def as_text(odd: object) -> str:
        return clock.iso(odd) if isinstance(odd, datetime) else str(odd)

    return orjson.dumps(value, default=as_text, option=orjson.OPT_PASSTHROUGH_DATETIME)


def _camel(name: str) -> str:
    first, *rest = name.split("_")
    return first + "".join(map(str.capitalize, rest))


add_part("photos", _photos, holds=[Photo])
add_part(
    "pendingEmails",
    lambda user: rows(PendingEmail.objects.filter(user=user), without=["token_version"]),
    holds=[PendingEmail],
)
add_part(
    "waitingMail",
    lambda user: rows(mail.waiting_for(user.pk), only=["kind", "payload", "created_at"]),
    holds=[],
)
add_part(
    "logins",
    lambda user: rows(OutstandingToken.objects.filter(user=user), without=["jti", "token"]),
    holds=[OutstandingToken],
)
add_part(
    "knownAddresses",
    lambda user: rows(user.known_addresses.all(), without=["digest"]),
    holds=[KnownAddress],
)
add_part(
    "authenticators",
    lambda user: rows(Authenticator.objects.filter(user=user), only=["created_at"]),
    holds=[Authenticator],
)
add_part(
    "coinedSkills",
    lambda user: rows(Skill.objects.filter(coined_by=user), only=["id", "name"]),
    holds=[Skill],
)
add_part(
    "acceptedTerms",
    lambda user: rows(Acceptance.objects.filter(user=user), only=["version", "accepted_at"]),
    holds=[Acceptance],
)
