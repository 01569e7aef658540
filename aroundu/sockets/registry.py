"""How other apps put their messages on sockets without losing any.

An app publishes with `aroundu.core.push` for speed, and registers here how to read the same
messages back from PostgreSQL. The functions are synchronous, and should make one query each.
"""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import datetime

from aroundu.core.push import Message

CatchUp = Callable[[Collection[int], datetime], Iterable[tuple[int, datetime, Message]]]


@dataclass(frozen=True)
class Channel:
    """Something that a socket subscribes to by request id."""

    name: str
    #: Given a user id and a request id.
    may_subscribe: Callable[[int, str], bool]
    #: (request id, message) for these requests: all there are, or those that changed since a time.
    messages: Callable[[Collection[str], datetime | None], Iterable[tuple[str, Message]]]
    #: A socket is sent a message only if its version sorts after the last one on its subject.
    subject_and_version: Callable[[Message], tuple[str, str]]


channels: dict[str, Channel] = {}
catch_ups: list[CatchUp] = []


def register_channel(channel: Channel) -> None:
    channels[channel.name] = channel


def register_catch_up(catch_up: CatchUp) -> None:
    """`catch_up(user_ids, since)` gives (user id, created at, message) for `push.to_user` messages.

    A socket gets those that it has not had yet and that were created after it opened.
    """
    if catch_up not in catch_ups:
        catch_ups.append(catch_up)
