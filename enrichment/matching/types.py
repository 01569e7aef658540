"""What the matcher is given, and what it answers."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Place:
    """A place to find. `country` is an ISO alpha-2 or alpha-3 code, or an English name."""

    name: str
    city: str = ""
    country: str = ""
    address: str = ""
    latitude: float | None = None
    longitude: float | None = None


@dataclass(frozen=True)
class SearchResult:
    title: str
    url: str
    snippet: str = ""


@dataclass(frozen=True)
class Candidate:
    """One venue, or one page that is no venue, and why it was kept or refused."""

    url: str
    title: str
    score: float
    kept: bool
    reason: str


@dataclass(frozen=True)
class Verdict:
    """The link or None, a sentence for staff, and the candidates, best first."""

    url: str | None
    reason: str
    candidates: tuple[Candidate, ...] = ()
