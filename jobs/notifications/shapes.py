"""Notifications and saved searches, as the API and the socket show them."""

from typing import Annotated, TypedDict

from aroundu.accounts.shapes import SkillJson, skill_json
from aroundu.core import clock
from aroundu.core.shapes import Double, Latitude, Longitude, Time, about, growing
from jobs.models import NotificationKind, SavedSearch


class NotificationJson(TypedDict):
    id: Annotated[int, about(example=91)]
    kind: Annotated[str, growing(NotificationKind.values, "KindEnum")]
    jobId: Annotated[int, about("It may since have gone. 0 for a decision on no job.", example=42)]
    jobTitle: Annotated[
        str | None, about("As it was then. Null once the client's account is deleted.")
    ]
    bidId: Annotated[int | None, about("The bid that it is about.")]
    createdAt: Time
    read: bool


class SavedSearchJson(TypedDict):
    id: Annotated[int, about(example=12)]
    name: Annotated[str, about(example="Leaks near home")]
    latitude: Latitude
    longitude: Longitude
    radius: Annotated[Double, about("Kilometres, edge included.", example=5)]
    skillIds: Annotated[
        list[int], about("A job needs any one of them. With none, every job matches.", example=[3])
    ]
    skills: list[SkillJson]
    trades: Annotated[list[str], about("A job needs a skill of any one.", example=["plumbing"])]
    search: Annotated[str, about("Words that a job must match, as in the feed.", example="leak")]
    createdAt: Time


def saved_search_json(search: SavedSearch) -> SavedSearchJson:
    return {
        "id": search.pk,
        "name": search.name,
        "latitude": search.latitude,
        "longitude": search.longitude,
        "radius": search.radius,
        "skillIds": search.skill_ids,
        "skills": [skill_json(skill.pk, skill.name) for skill in search.skills],
        "trades": search.trades,
        "search": search.search,
        "createdAt": clock.iso(search.created_at),
    }
