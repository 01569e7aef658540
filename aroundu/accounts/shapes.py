"""What the account routes answer, and the parts that jobs share with them."""

from typing import Annotated, NotRequired, TypedDict

from aroundu.accounts.models import Address, Role
from aroundu.core.shapes import Latitude, Longitude, Time, about, one_of
from aroundu.photos.links import PhotoJson
from aroundu.trades import vocabulary

RoleName = Annotated[str, one_of("RoleEnum", Role.values), about(example="WORKER")]
Bio = Annotated[str, about(example="Ten years of taps and drains.")]
Token = Annotated[str, about(example="eyJhbGciOi…")]


class LocationJson(TypedDict):
    latitude: Latitude
    longitude: Longitude
    address: NotRequired[str]
    city: Annotated[str, about(example="Tel Aviv")]


class SkillJson(TypedDict):
    id: Annotated[int, about(example=3)]
    name: Annotated[str, about(example="plumbing")]
    trade: Annotated[str | None, about("The slug of its trade.", example="plumbing")]


class ProfileJson(TypedDict):
    id: Annotated[int, about(example=7)]
    email: Annotated[str, about(example="worker@example.com")]
    emailVerified: bool
    pendingEmail: Annotated[str | None, about("A new address whose link has not been used yet.")]
    emailNotifications: Annotated[
        bool, about("Whether what stays unread is mailed, once the address is verified.")
    ]
    language: Annotated[str, about("Of your mail and pushes.", example="en")]
    hasLanguage: Annotated[bool, about("If not, `language` is only the site's default.")]
    name: Annotated[str, about(example="Sample Worker")]
    role: Annotated[RoleName, about("The one that was registered.")]
    roles: Annotated[list[RoleName], about("Those that the account has now.", example=["WORKER"])]
    bio: Bio
    listed: Annotated[bool, about("Whether you are in `GET /workers`.")]
    phone: str
    photo: PhotoJson | None
    location: LocationJson | None
    skills: Annotated[list[str], about(example=["plumbing"])]
    termsVersion: Annotated[int | None, about("The newest terms that you accepted.", example=1)]
    createdAt: Time


class TokenPairJson(TypedDict):
    access: Token
    refresh: Token


def address_json(address: Address) -> LocationJson:
    return {
        "latitude": address.latitude,
        "longitude": address.longitude,
        "address": address.address,
        "city": address.city,
    }


def skill_json(skill_id: int, name: str) -> SkillJson:
    return {"id": skill_id, "name": name, "trade": vocabulary.current().trade_of_skill(name)}
