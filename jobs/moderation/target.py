from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from jobs.models import Decision


class Found(NamedTuple):
    subject_id: int
    job_id: int | None = None
    others: tuple[int | None, ...] = ()  # Who else has a stake in it, and so cannot decide.
    has_content: bool = True  # False if a takedown would find nothing to take.


class Target(NamedTuple):
    """One kind of thing that staff can take down.

    `hide` and `put_back` get a stored decision whose subject's row is locked. `hide` notes on the
    decision what it took, and the caller saves that.
    """

    permission: str
    find: Callable[[int], Found | None]
    hide: Callable[[Decision, datetime], None]
    put_back: Callable[[Decision, datetime], None]
